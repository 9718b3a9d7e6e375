// The answer to "why didn't it shoot?", in a sentence.
/** @import {Headline, Shape} from "../api.js" */
/** @import {Mind} from "./protocol.js" */
import { button, capitalize, frame, h, nodeLink, now, seconds, seek, shape, showsWhatIf } from "../api.js";
import { weaponStates } from "./look.js";
import { enemyOf, portrait, sampleAt, scene } from "./shown.js";

/** @returns {Headline | undefined} */
export function headline() {
  const enemy = enemyOf();
  if (!enemy) return undefined;
  const who = `${enemy.kind} #${enemy.id}`;
  if (frame()?.status.viewsOnly) {
    return { answer: who, detail: enemy.behavior, source: ["Recorded under other rules: it plays from its views, with no minds."] };
  }
  const mind = scene()?.mind;
  const tree = shape();
  if (!mind || !tree) return undefined;
  const [answer, detail] = words(mind, tree);
  return {
    question: mind.verdict.state === "fired" ? `Is ${who} shooting?` : `Why isn't ${who} shooting?`,
    answer, detail, color: weaponStates[mind.verdict.state].color,
    picture: portrait(enemy.kind), source: source(mind), aside: shots(),
  };
}

/** @param {Mind} mind @param {Shape} tree @returns {[string, string | undefined]} */
function words({ verdict, held }, tree) {
  const { why, status = "" } = verdict;
  switch (verdict.state) {
    case "fired": return ["Yes", why ?? "it has just fired"];
    case "windup": return ["It is about to", "winding up"];
    case "cooldown": return ["Reloading", `${(verdict.seconds ?? 0).toFixed(1)} s to go`];
    case "chilled": return ["Chilled", why];
    case "turn": return ["Waiting its turn", why];
    case "range": return ["Out of range", why];
    case "target": return [verdict.cause === "unseen" ? "It can't see the player" : "No target", why];
    case "held": return held ? [capitalize(held.effect), `everything stops for ${held.seconds.toFixed(1)} s more`] : [`No longer ${status.toLowerCase()}`, why];
    case "branch": return ["Attack not reached", why || `${tree.nodes[verdict.node].name} failed`];
    default: return ["It can't", "its tree has no attack"];
  }
}

/** Names the part of the tree that has the last word. @param {Mind} mind */
function source({ verdict, senses, nodes }) {
  const facts = `${capitalize(senses.mood)}, ${senses.distance.toFixed(1)} tiles from the player.`;
  if (verdict.node < 0) return [facts];
  const node = nodeLink(`n${verdict.node}`);
  if (verdict.service < 0) return ["The node ", node, nodes[verdict.node].result === "failure" ? " failed." : " has this tick.", ` ${facts}`];
  return [verdict.state === "fired" ? "Set off by the service " : "Says the service ", nodeLink(`s${verdict.service}`), " on ", node, `. ${facts}`];
}

/** Says when the enemy last fired, with buttons that go from shot to shot. */
function shots() {
  const last = nearestShot(now(), -1);
  const before = nearestShot(now() - 1, -1);
  const after = nearestShot(now() + 1, 1);
  return [
    h("span", {}, last === undefined ? "No shot lately" : `Last shot ${seconds(now() - last)} ago`),
    h("div.group", {},
      button("shot-back", { icon: "previous", text: "Shot", title: "Go to the shot before", disabled: before === undefined }, () => seek(before ?? 0)),
      button("shot-on", { icon: "next", title: "Go to the next shot", disabled: after === undefined }, () => seek(after ?? 0))),
  ];
}

/** Returns the tick of the nearest known shot from a tick on, or back. @param {number} tick @param {1 | -1} way */
function nearestShot(tick, way) {
  const lag = 30; // ticks that a running game may be ahead of the timeline
  for (let at = tick; at >= 0; at += way) {
    const sample = sampleAt(at, showsWhatIf());
    if (sample?.shot) return at;
    if (sample === undefined && Math.abs(at - tick) > lag) break;
  }
  return undefined;
}
