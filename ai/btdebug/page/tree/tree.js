// Draws the watched agent's tree, and keeps the part that matters in view.
/** @import {Card, Layout} from "./layout.js" */
import { byId, h, patch } from "../dom.js";
import { clamp } from "../look.js";
import { plugin } from "../plugin.js";
import { scene, state } from "../state.js";
import { Viewport } from "../viewport.js";
import { drawBar, drawLegend, drawNotes } from "./bar.js";
import { drawCard, drawEdge } from "./cards.js";
import { roomFor } from "./folding.js";
import { layOut } from "./layout.js";
import { drawMinimap } from "./minimap.js";
import { shownTree } from "./model.js";
import { navigate } from "./navigation.js";
import { Results } from "./results.js";
import { select } from "./selection.js";

// In pixels.
const margin = 24;
const foldButton = 24;
const bannerHeight = 40;
/** Below this the words can't be read, and it is better to pan. */
const minFit = 0.72;
const maxFit = 1.25;
/** A tree with more cards than this draws only those in view. */
const manyCards = 80;
/** Later edges are drawn over earlier ones. */
const edgeOrder = ["unvisited", "measured", "failure", "halted", "success", "running", "visiting"];

const element = byId("tree");
const viewport = new Viewport(element, [0.1, 2], ({ target }) => select((target instanceof Element && target.closest(".row")?.id) || ""));

/** @type {Layout | undefined} */
let layout;
let drawnTree = "";
/** The node that was last brought into view. */
let revealed = "";
/** The point of the tree that an automatic view has in its middle. @type {{x: number, y: number} | undefined} */
let middle;

element.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (layout && navigate(event.key, layout)) event.preventDefault();
});

export function drawTree() {
  const tree = shownTree();
  const results = new Results(scene()?.mind);
  const banner = state.profiling ? undefined : plugin.banner?.();
  drawBar(viewport);
  drawNotes(results, banner);
  drawLegend();
  element.classList.toggle("stopped", Boolean(banner));
  element.setAttribute("aria-activedescendant", state.selected);
  layout = tree && layOut(tree.root, roomFor(tree, results));
  if (layout) aim(layout, results, banner ? bannerHeight : 0);
  drawSheet(results);
  drawMinimap(layout, viewport, results);
}

/** @param {Results} results */
function drawSheet(results) {
  const { cards = [], width = 0, height = 0 } = layout ?? {};
  const top = -viewport.y / viewport.scale;
  const bottom = top + element.clientHeight / viewport.scale;
  const inView = (/** @type {number} */ from, /** @type {number} */ to) => cards.length <= manyCards || (to > top && from < bottom);
  const edges = cards.flatMap((card) => card.below
    .filter((child) => inView(Math.min(card.y, child.y), Math.max(card.y + card.height, child.y + child.height)))
    .map((child) => drawEdge(card, child, results)));
  edges.sort((a, b) => edgeOrder.indexOf(String(a.props.class)) - edgeOrder.indexOf(String(b.props.class)));
  byId("sheet").style.transform = `translate(${viewport.x}px, ${viewport.y}px) scale(${viewport.scale})`;
  patch(byId("sheet"),
    h("svg.edges", { key: "edges", width, height, "aria-hidden": "true" }, edges),
    cards.filter((card) => inView(card.y, card.y + card.height)).map((card) => drawCard(card, results)));
}

/** Moves the view. @param {Layout} shown @param {Results} results @param {number} covered pixels at the top */
function aim(shown, results, covered) {
  if (drawnTree !== results.mind?.tree) {
    drawnTree = results.mind?.tree ?? "";
    viewport.automatic = true;
    middle = undefined;
  }
  const pointedAt = results.current() ?? state.selected;
  const target = shown.cards.find((card) => card.rows.some((row) => row.node.id === pointedAt));
  if (viewport.automatic) {
    const running = state.profiling ? undefined : shown.cards.findLast((card) => results.tone(card.node) === "running");
    fit(shown, target ?? running ?? shown.cards[0], covered);
  } else if (target && revealed !== pointedAt) {
    reveal(target);
  }
  revealed = pointedAt;
}

/**
 * Shows the whole tree. Of one that is too large it shows a card, and moves only when that would leave the view.
 * @param {Layout} shown @param {Card} focus @param {number} covered
 */
function fit(shown, focus, covered) {
  const width = shown.width + foldButton;
  const across = element.clientWidth - margin;
  const down = element.clientHeight - margin - covered;
  const scale = clamp(Math.min(across / width, down / shown.height), minFit, maxFit);
  /** @param {number | undefined} was @param {number} from @param {number} length @param {number} size @param {number} room */
  const along = (was, from, length, size, room) => {
    if (size <= room) return size / 2;
    const stays = was !== undefined && from >= was - room / 2 && from + length <= was + room / 2;
    return clamp(stays ? was : from + length / 2, room / 2, size - room / 2);
  };
  middle = {
    x: along(middle?.x, focus.x, focus.width, width, across / scale),
    y: along(middle?.y, focus.y, focus.height, shown.height, down / scale),
  };
  viewport.centre(middle.x, middle.y - covered / 2 / scale, scale);
}

/** Puts a card in the middle, unless it is in view. @param {Card} card */
function reveal(card) {
  const { x, y, scale } = viewport;
  const left = x + card.x * scale;
  const top = y + card.y * scale;
  const inView = left >= 0 && top >= 0 && left + card.width * scale <= element.clientWidth && top + card.height * scale <= element.clientHeight;
  if (!inView) viewport.centre(card.x + card.width / 2, card.y + card.height / 2, scale);
}
