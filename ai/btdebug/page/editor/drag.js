// Carries a node from the palette or the outline to its new place.
/** @import {Carried} from "./model/structure.js" */
/** @import {Spot} from "./types.js" */
import { byId, follow, h, patch } from "../dom.js";
import { openRoot } from "./files.js";
import { findEntry } from "./model/nodes.js";
import { textOf } from "./model/parts.js";
import { spotFor } from "./model/structure.js";
import { drop } from "./node_commands.js";
import { redraw } from "./store.js";

/** @type {Spot | undefined} */
let spot;

/** Returns the class that shows where the carried node would land. @param {string} id */
export function dropMark(id) {
  return spot?.id === id && `drop-${spot.place}`;
}

/** @param {PointerEvent} down @param {Carried} carried */
export function carry(down, carried) {
  if (down.button !== 0) return;
  const label = byId("editor-carried");
  /** @type {PointerEvent | undefined} */
  let latest;
  const aim = () => {
    spot = latest && spotAt(latest, carried);
    redraw();
  };
  const scrolling = setInterval(() => latest && scrollNearEdge(latest) && aim(), 30);
  follow(down, (event) => {
    latest = event;
    const style = `left: ${event.clientX + 14}px; top: ${event.clientY + 10}px`;
    patch(label, h("div", { style }, textOf(carried.node, "name") || textOf(carried.node, "type")));
    aim();
  }, (_, cancelled) => {
    clearInterval(scrolling);
    const landing = spot;
    spot = undefined;
    patch(label);
    if (landing && !cancelled) drop(carried, landing);
    redraw();
  });
}

/** Scrolls the outline if the pointer is at its top or its bottom, and reports whether it was. @param {PointerEvent} event */
function scrollNearEdge({ clientX: x, clientY: y }) {
  const margin = 16;
  const outline = byId("editor-outline");
  const { left, right, top, bottom } = outline.getBoundingClientRect();
  const by = Math.min(y - top - margin, 0) + Math.max(y - bottom + margin, 0);
  if (x < left || x > right || by === 0) return false;
  outline.scrollTop += by;
  return true;
}

/** @param {PointerEvent} event @param {Carried} carried */
function spotAt({ clientX: x, clientY: y }, carried) {
  const row = document.elementFromPoint(x, y)?.closest(".outline-row");
  if (!row) return undefined;
  const { top, height } = row.getBoundingClientRect();
  const down = (y - top) / height;
  const target = findEntry(openRoot(), row.id);
  const inside = spotFor(carried, target, "into");
  if (inside?.place === "into" && Math.abs(down - 0.5) < 0.25) return inside;
  return spotFor(carried, target, down < 0.5 ? "before" : "after");
}
