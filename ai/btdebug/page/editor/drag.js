// Carries a node from the palette or the tree to its new place.
/** @import {TreeNode} from "../tree/model.js" */
/** @import {Place} from "./draft.js" */
import { byId, follow, h, patch } from "../dom.js";
import { typeIcon } from "../icons.js";
import { redraw, state } from "../state.js";
import { edit, openDraft } from "./editor.js";

/** @type {{id: string, place: Place} | undefined} */
let spot;

/** Returns the class that shows where the carried node would land. @param {TreeNode} node */
export function dropMark(node) {
  return spot?.id === node.id && `drop-${spot.place}`;
}

/** @param {PointerEvent} down @param {TreeNode} node */
export function carry(down, node) {
  const carried = byId("carried");
  follow(down, (event) => {
    patch(carried, h("div", { style: `left: ${event.clientX + 12}px; top: ${event.clientY + 8}px` }, typeIcon(node.type, node.kind), node.name));
    spot = spotAt(event, node);
    redraw();
  }, (_, cancelled) => {
    if (spot && !cancelled) drop(node, spot);
    spot = undefined;
    patch(carried);
    redraw();
  });
}

/** @param {TreeNode} node @param {{id: string, place: Place}} at */
export function drop(node, at) {
  edit((draft) => draft.put(node, at));
  state.selected = node.id;
}

/** Finds the row at the pointer, or just beside it, as in the gap between two. @param {PointerEvent} event @param {TreeNode} node */
function spotAt({ clientX: x, clientY: y }, node) {
  const row = [0, -12, 12].map((off) => document.elementFromPoint(x, y + off)?.closest("#sheet .row")).find(Boolean);
  if (!row) return undefined;
  const { top, height } = row.getBoundingClientRect();
  const down = (y - top) / height;
  const inside = openDraft()?.spot(node, row.id, "into");
  if (inside?.place === "into" && Math.abs(down - 0.5) < 0.25) return inside;
  return openDraft()?.spot(node, row.id, down < 0.5 ? "before" : "after");
}
