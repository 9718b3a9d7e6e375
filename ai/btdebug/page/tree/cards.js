// A card is one node with its decorators and its services, and an edge joins two.
/** @import {Card} from "./layout.js" */
/** @import {TreeNode} from "./model.js" */
/** @import {Results} from "./results.js" */
import { h } from "../dom.js";
import { state } from "../state.js";
import { neverRan, shareOf, unusedBranches } from "./costs.js";
import { fold } from "./folding.js";
import { isScored } from "./layout.js";
import { ancestors, sourceOf } from "./model.js";
import { drawRow, toneOf } from "./rows.js";

/** @param {Card} card @param {Results} results */
export function drawCard(card, results) {
  const { node, folded } = card;
  const selected = card.rows.find((row) => row.node.id === state.selected)?.node;
  const hidesUnused = folded && unusedBranches().some((branch) => ancestors(branch).includes(node));
  return h("div.card", {
    key: node.id, role: "none", class: [toneOf(node, results), neverRan(card.top) && "never"],
    style: `left: ${card.x}px; top: ${card.y}px; width: ${card.width}px`,
  },
  card.rows.map((row) => drawRow(row, card, results)),
  selected && sourceOf(selected) && h("span.source", { key: "source" }, sourceOf(selected)),
  !state.profiling && isScored(card.top) && scoreTag(card, results),
  node.children.length > 0 && h("button.fold", {
    key: "fold", tabindex: -1, class: hidesUnused && "hides-unused", style: `top: ${card.port}px`,
    title: folded ? `Show the ${node.below} below${hidesUnused ? ", some of which never ran" : ""}` : "Collapse",
    onclick: () => fold(node, !folded),
    onpointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
  }, folded ? `+${node.below}` : "−"));
}

/** Shows what a utility selector made of a child, and lights the best. @param {Card} card @param {Results} results */
function scoreTag({ top, port }, results) {
  const { score } = results.of(top);
  if (score === undefined) return undefined;
  const best = score > 0 && top.parent?.children.every((rival) => (results.of(rival).score ?? 0) <= score);
  return h("span.score", { key: "score", id: `score-${top.id}`, class: best && "best", style: `top: ${port}px`, title: `Utility score: ${score}` },
    Math.abs(score) < 10 ? score.toFixed(2) : Number(score.toPrecision(3)));
}

/** @param {Card} from @param {Card} to @param {Results} results */
export function drawEdge(from, to, results) {
  const [x1, y1] = [from.x + from.width, from.y + from.port];
  const [x2, y2] = [to.x, to.y + to.port];
  const trunk = x1 + 20;
  const radius = Math.min(8, Math.abs(y2 - y1) / 2);
  const bend = radius * Math.sign(y2 - y1);
  return h("path", {
    d: `M${x1} ${y1}H${trunk - radius}Q${trunk} ${y1} ${trunk} ${y1 + bend}V${y2 - bend}Q${trunk} ${y2} ${trunk + radius} ${y2}H${x2}`,
    class: toneOf(to.top, results), style: state.profiling && `stroke-width: ${(1 + 5 * shareOf(to.top)).toFixed(1)}`,
  });
}
