/** @import {Icon} from "../icons.js" */
/** @import {Mind} from "../protocol.js" */
/** @import {Card} from "./layout.js" */
/** @import {TreeNode} from "./model.js" */
import { byId, h, patch } from "../dom.js";
import { draftProblems, editorButtons, shownTree, startEditing } from "../editor/editor.js";
import { refresh } from "../feed.js";
import { button, icon } from "../icons.js";
import { clamp, effectColors } from "../look.js";
import { describe } from "../panels/breakpoints.js";
import { redraw, scene, state } from "../state.js";
import { Viewport } from "../viewport.js";
import { drawCard, drawEdge } from "./cards.js";
import { layOut } from "./layout.js";
import { flatten } from "./model.js";
import { Results } from "./results.js";

/** A tree with more nodes than this folds the branches that are at rest. */
const roomy = 16;
// In pixels.
const margin = 20;
const foldButton = 16;
const banner = 40;
/** Below this the words can't be read, and it is better to pan. */
const minFit = 0.72;

const viewport = new Viewport(byId("tree"), [0.1, 2], (event) => {
  if (event.target instanceof Element && event.target.closest(".row")) return;
  state.selected = "";
  redraw();
});

/** The user's own folds, by tree and node. @type {Map<string, boolean>} */
const folds = new Map();
let unfolded = false;
let drawnFor = 0;

export function drawTree() {
  const [root, mind] = [shownTree(), scene()?.mind];
  const results = new Results(mind);
  const large = Boolean(root && flatten(root).length > roomy);
  drawBar(mind, large);
  drawNotes(mind, results);
  byId("tree").classList.toggle("stopped", Boolean(mind?.held) && !state.editing);
  if (!root) {
    patch(byId("sheet"));
    return;
  }
  const { cards, width, height } = layOut(root, {
    folded: (node) => folds.get(node.origin + node.id) ?? (large && !unfolded && node !== root && atRest(node, results)),
    slim: (node) => large && !state.editing && atRest(node, results) && !mind?.nodes[node.index].result && !(Number(results.of(node)?.halted) >= 0),
  });
  if (drawnFor !== state.enemy) viewport.automatic = true;
  drawnFor = state.enemy;
  if (viewport.automatic) fit(cards, width + foldButton, height, results);
  byId("sheet").style.transform = `translate(${viewport.x}px, ${viewport.y}px) scale(${viewport.scale})`;
  const edges = cards.flatMap((card) => card.below.map((child) => drawEdge(card, child, results)));
  const layer = (/** @type {import("../dom.js").View} */ edge) => ["unvisited", "failure", "halted", "success", "running", "visiting"].indexOf(String(edge.props.class));
  patch(byId("sheet"),
    h("svg.edges", { key: "edges", width, height }, edges.sort((a, b) => layer(a) - layer(b))),
    cards.map((card) => drawCard(card, results, fold)));
}

/**
 * Shows the whole tree, or of one that is too large the part where things happen.
 * @param {Card[]} cards @param {number} width @param {number} height @param {Results} results
 */
function fit(cards, width, height, results) {
  const covered = results.mind?.held && !state.editing ? banner : 0;
  const [across, down] = [viewport.element.clientWidth - margin, viewport.element.clientHeight - margin - covered];
  const scale = clamp(Math.min(across / width, down / height), minFit, 1.3);
  const parts = (/** @type {Card} */ card) => [...card.decorators, card.node, ...card.node.services];
  const focus = cards.find((card) => parts(card).some((part) => results.at(part))) ??
    cards.findLast((card) => results.tone(card.node) === "running") ?? cards[0];
  /** @param {number} at @param {number} size @param {number} room */
  const middle = (at, size, room) => (size <= room ? size / 2 : clamp(at, room / 2, size - room / 2));
  viewport.centre(middle(focus.x, width, across / scale), middle(focus.y, height, down / scale) - covered / 2 / scale, scale);
}

/** @param {TreeNode} node @param {Results} results */
function atRest(node, results) {
  const found = results.of(node);
  const inside = flatten(node).slice(1);
  const wanted = inside.some((below) => below.id === state.selected || !below.origin);
  return Boolean(found && found.ran < 0 && !wanted && !(results.step && found.result));
}

/** @param {TreeNode} node @param {boolean} folded */
function fold(node, folded) {
  folds.set(node.origin + node.id, folded);
  redraw();
}

/** @param {Mind | undefined} mind @param {boolean} large */
function drawBar(mind, large) {
  const file = mind && state.shapes.get(mind.tree)?.file;
  /** @param {string} id @param {string} text @param {boolean} other */
  const side = (id, text, other) => button(id, { text, class: other ? "other" : "", pressed: state.showOther === other }, () => {
    state.showOther = other;
    refresh();
  });
  patch(byId("tree-bar"),
    h("h2", {}, state.editing ? "Editing" : "Tree"), h("b.name", {}, file),
    state.whatIf && !state.editing && h("div.group", { key: "sides" }, side("show-original", "Original", false), side("show-other", "What-if", true)),
    h("div.spring", { key: "spring" }),
    large && button("unfold", { text: "Expand all", title: "Otherwise branches at rest are collapsed", pressed: unfolded }, () => {
      unfolded = !unfolded;
      folds.clear();
      viewport.reset();
    }),
    h("div.group", { key: "zoom" },
      !state.editing && button("zoom-out", { text: "−", title: "Zoom out (wheel)" }, () => viewport.zoom(0.8)),
      !state.editing && button("zoom-in", { text: "+", title: "Zoom in (wheel)" }, () => viewport.zoom(1.25)),
      button("fit", { icon: "fit", title: "Fit the tree" }, () => viewport.reset())),
    state.editing ? editorButtons() : button("edit", { icon: "edit", text: "Edit tree", disabled: !mind }, startEditing));
}

/** @param {Mind | undefined} mind @param {Results} results */
function drawNotes(mind, results) {
  const shape = mind && state.shapes.get(mind.tree);
  const held = !state.editing && mind?.held;
  const problems = draftProblems();
  /** @param {Icon} tone @param {string} [words] */
  const key = (tone, words = tone) => h("span", { class: tone }, h("span.badge", {}, icon(tone)), words);
  patch(byId("tree-notes"),
    held && h("div.banner", { key: "held", id: "held", style: `--tone: ${effectColors[held.effect]}` },
      h("b", {}, held.effect), `${held.seconds.toFixed(1)} s left. The tree, its services and its clocks are ${held.effect === "frozen" ? "paused" : "stopped"}.`),
    h("div.notes", { key: "notes" },
      state.hit && h("div.note.hit", { key: "hit", id: "hit" }, h("i.dot"), `Stopped at tick ${state.hit.tick}: ${describe(state.hit)}`),
      shape && results.step && h("div.note", { key: "step", id: "step" }, h("b", {}, `${results.count} of ${mind.steps?.length}`), results.narrate(shape)),
      problems.slice(0, 3).map((problem) => h("div.note.wrong", {}, problem))),
    state.status.viewsOnly && h("p.apology", { key: "note", id: "note" }, state.status.note),
    mind && h("div.legend", { key: "legend" }, key("running"), key("success"), key("failure"), key("halted"), h("span", {}, "dashed: not ticked")));
}
