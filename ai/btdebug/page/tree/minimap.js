// A tree that doesn't fit has a small picture of the whole in a corner. Press or drag there to go to a place.
/** @import {Viewport} from "../viewport.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Results} from "./results.js" */
import { byId, follow, freshCanvas } from "../dom.js";
import { colors, resultColors } from "../look.js";
import { redraw, state } from "../state.js";
import { neverRan, ownShareOf } from "./costs.js";
import { isFound } from "./search.js";

const canvas = byId("minimap");
/** The minimap shows once the tree is this many times as wide or as high as its panel. */
const overflow = 1.4;
const costly = 0.05;

/** @param {Layout | undefined} layout @param {Viewport} viewport @param {Results} results */
export function drawMinimap(layout, viewport, results) {
  const across = viewport.element.clientWidth / viewport.scale;
  const down = viewport.element.clientHeight / viewport.scale;
  const needed = layout && (layout.width > overflow * across || layout.height > overflow * down);
  canvas.hidden = !needed;
  if (!needed) return;
  const { pen, width, height } = freshCanvas(canvas);
  const [sx, sy] = [width / layout.width, height / layout.height];
  for (const card of layout.cards) {
    pen.fillStyle = colorOf(card, results);
    pen.fillRect(card.x * sx, card.y * sy, card.width * sx, Math.max(card.height * sy, pen.fillStyle === resting ? 0.5 : 2));
  }
  pen.strokeStyle = colors.text;
  pen.strokeRect((-viewport.x / viewport.scale) * sx, (-viewport.y / viewport.scale) * sy, across * sx, down * sy);
  const go = (/** @type {PointerEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    viewport.centre((event.clientX - box.left) / sx, (event.clientY - box.top) / sy, viewport.scale);
    viewport.automatic = false;
    redraw();
  };
  canvas.onpointerdown = (press) => {
    go(press);
    follow(press, go);
  };
}

const resting = "#3a4666";

/** @param {import("./layout.js").Card} card @param {Results} results */
function colorOf({ node, rows }, results) {
  if (rows.some((row) => row.node.id === state.selected || isFound(row.node))) return colors.text;
  if (!state.profiling) return resultColors[results.tone(node)] ?? resting;
  if (neverRan(node)) return colors.other;
  return ownShareOf(node) > costly ? colors.bad : resting;
}
