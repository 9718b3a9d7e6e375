// The sentence above the tree: what the watched agent is doing, and what it passed over.
/** @import {Headline} from "../hooks.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { seek } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { button } from "../icons.js";
import { brief, clock, colors, resultColors } from "../look.js";
import { nameOf } from "../names.js";
import { plugin, words } from "../plugin.js";
import { now, scene, state } from "../state.js";
import { formulaOf, shownTree } from "../tree/model.js";
import { Results } from "../tree/results.js";
import { nodeLink } from "../tree/selection.js";

export function drawHeadline() {
  const { question, answer, detail, color = colors.dim, source, picture, aside } = plugin.headline?.() ?? doing() ?? absence();
  byId("headline").style.setProperty("--tone", color);
  patch(byId("headline"),
    picture && h("img.portrait", { key: "picture", src: picture, alt: " " }),
    h("div.answer", { key: "answer" },
      question && h("h2", { key: "question" }, question, state.showOther && h("em", {}, "in the what-if")),
      h("h1", { key: "answer", id: "answer", title: detail }, h("b", {}, answer), detail && `: ${detail}`),
      h("p", { key: "source" }, source)),
    aside && h("div.aside", { key: "aside" }, aside));
}

/** @returns {Headline | undefined} */
function doing() {
  const tree = shownTree();
  if (!tree) return undefined;
  const results = new Results(scene()?.mind, null);
  const tone = results.tone(tree.root);
  if (tone === "unvisited") return { question: nameOf(state.agent), answer: "Not ticked", source: ["Its tree didn't run on this tick."] };
  const path = results.pathFrom(tree.root);
  const last = path[path.length - 1];
  const verb = { success: "finished", failure: "failed in", halted: "was halted in" }[tone] ?? "is running";
  const branches = path.slice(1, -1).filter((node) => node.name !== node.type);
  const failed = path.flatMap((node) => node.children).filter((node) => !path.includes(node) && results.tone(node) === "failure");
  return {
    question: `${nameOf(state.agent)} ${verb}`,
    answer: [...branches.slice(-2), last].map((node) => node.name).join(" › "),
    detail: brief(results.of(last).why ?? ""),
    color: resultColors[tone],
    source: failed.length > 0
      ? ["Passed over: ", ...failed.flatMap((node, i) => [i > 0 && "; ", ...failure(node, results)])]
      : [path.findLast((node) => node.description)?.description],
  };
}

/** Names a branch that failed, and the node and the reason that made it. @param {TreeNode} branch @param {Results} results */
function failure(branch, results) {
  const cause = results.pathFrom(branch).at(-1) ?? branch;
  const formula = formulaOf(cause);
  const why = [formula && `needs ${formula}`, brief(results.of(cause).why ?? results.of(branch).why ?? "")].filter(Boolean).join(", ");
  if (cause === branch) return [nodeLink(branch.id), why && ` (${why})`];
  return [nodeLink(branch.id), " (", nodeLink(cause.id), why ? `: ${why})` : ")"];
}

/** @returns {Headline} */
function absence() {
  const gone = state.frame?.fallen?.findLast(({ id, tick }) => id === state.agent && tick <= now());
  const source = [`Pick another ${words.agent}, or drag the timeline.`];
  if (gone) {
    const aside = [button("last-tick", { icon: "back", text: "Go to its last tick" }, () => seek(gone.tick - 1))];
    return { answer: `${nameOf(gone.id)} ${words.left} at ${clock(gone.tick)}`, source, aside };
  }
  return state.agent && state.frame ? { answer: `${nameOf(state.agent)} is not there at this tick`, source } : { answer: `No ${words.agent} yet` };
}
