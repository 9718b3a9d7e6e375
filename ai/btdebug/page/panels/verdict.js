// The answer to "why didn't it shoot?", in a sentence.
/** @import {Mind, Shape} from "../protocol.js" */
import { seek } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { button } from "../icons.js";
import { capitalize, clock, colors, seconds, weaponStates } from "../look.js";
import { now, portrait, redraw, scene, state, watched } from "../state.js";
import { nearestShot } from "../timeline/tracks.js";

export function drawVerdict() {
  const [enemy, mind] = [watched(), scene()?.mind];
  const shape = mind && state.shapes.get(mind.tree);
  const panel = byId("verdict");
  panel.style.setProperty("--tone", mind ? weaponStates[mind.verdict.state].color : colors.dim);
  if (!enemy || !mind || !shape) {
    patch(panel, h("div.answer", {}, h("h1", {}, absence()), h("p", {}, state.status.viewsOnly
      ? "Recorded under other rules: it plays from its views, with no minds."
      : "Pick an enemy on the map or in the list, or drag the timeline.")),
    death() && button("last-tick", { icon: "back", text: "Go to its last tick" }, () => seek((death()?.tick ?? 0) - 1)));
    return;
  }
  const [answer, detail] = words(mind, shape);
  const who = `${enemy.kind} #${enemy.id}`;
  const [before, after] = [nearestShot(now(), -1), nearestShot(now() + 1, 1)];
  const earlier = before === now() ? nearestShot(now() - 1, -1) : before;
  patch(panel,
    h("img.portrait", { src: portrait(enemy.kind), alt: " " }),
    h("div.answer", {},
      h("h2", {}, mind.verdict.state === "fired" ? `Is ${who} shooting?` : `Why isn't ${who} shooting?`, state.showOther && h("em", {}, "in the what-if")),
      h("h1", { id: "answer", title: detail }, h("b", {}, answer), detail && `: ${detail}`),
      h("p", {}, source(mind, shape))),
    h("div.shots", {},
      h("span", {}, before === undefined ? "No shot lately" : `Last shot ${seconds(now() - before)} ago`),
      h("div.group", {},
        button("shot-back", { icon: "previous", text: "Shot", title: "Go to the shot before", disabled: earlier === undefined }, () => seek(earlier ?? 0)),
        button("shot-on", { icon: "next", title: "Go to the next shot", disabled: after === undefined }, () => seek(after ?? 0)))));
}

/** Returns the watched enemy's latest death before the tick on show. */
function death() {
  return state.frame?.fallen?.findLast(({ id, tick }) => id === state.enemy && tick <= now());
}

function absence() {
  const [enemy, dead] = [watched(), death()];
  if (dead) return `${capitalize(dead.kind)} #${dead.id} died at ${clock(dead.tick)}`;
  if (state.status.viewsOnly) return enemy ? `${enemy.kind} #${enemy.id}: ${enemy.behavior}` : "Not in view";
  return state.enemy && state.frame ? `Enemy #${state.enemy} is not alive at this tick` : "No enemy yet";
}

/** @param {Mind} mind @param {Shape} shape @returns {[string, string | undefined]} */
function words({ verdict, held }, shape) {
  const { why, status = "" } = verdict;
  switch (verdict.state) {
    case "fired": return ["Yes", why ?? "it has just fired"];
    case "windup": return ["It is about to", "winding up"];
    case "cooldown": return ["Reloading", `${parseFloat(status.replace(/^\D+/, "")).toFixed(1)} s to go`];
    case "chilled": return ["Chilled", why];
    case "turn": return ["Waiting its turn", why];
    case "range": return ["Out of range", why];
    case "target": return [/wall|sight|cone/.test(why ?? "") ? "It can't see the player" : "No target", why];
    case "held": return held ? [capitalize(status), `everything stops for ${held.seconds.toFixed(1)} s more`] : [`No longer ${status.toLowerCase()}`, why];
    case "branch": return ["Attack not reached", why || `${shape.nodes[verdict.node].name} failed`];
    default: return ["It can't", "its tree has no attack"];
  }
}

/** Names the part of the tree that has the last word. @param {Mind} mind @param {Shape} shape */
function source({ verdict, senses, nodes }, shape) {
  const facts = `${capitalize(senses.mood)}, ${senses.distance.toFixed(1)} tiles from the player.`;
  if (verdict.node < 0) return facts;
  /** @param {string} id @param {string} name */
  const pointer = (id, name) => h("button.link", { onclick: () => {
    state.selected = id;
    redraw();
  } }, name);
  const node = pointer(`n${verdict.node}`, shape.nodes[verdict.node].name);
  const service = shape.services?.[verdict.service];
  if (service) return [verdict.state === "fired" ? "Set off by the service " : "Says the service ", pointer(`s${service.index}`, service.name), " on ", node, `. ${facts}`];
  return ["The node ", node, nodes[verdict.node].result === "failure" ? " failed." : " has this tick.", ` ${facts}`];
}
