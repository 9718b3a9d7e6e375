// The tree is one stop for Tab. With the focus on it, the arrows move the selection as in a file tree.
/** @import {Layout} from "./layout.js" */
import { toggleFirstBreakpoint } from "../panels/breakpoints.js";
import { focusInspector } from "../panels/inspector.js";
import { fold } from "./folding.js";
import { select, selectedNode } from "./selection.js";

/** Handles a key, and reports whether it was one of the tree's. @param {string} key @param {Layout} layout */
export function navigate(key, { cards }) {
  const nodes = cards.flatMap((card) => card.rows.map((row) => row.node));
  const node = selectedNode();
  const at = node ? nodes.indexOf(node) : -1;
  const card = cards.find((other) => other.node === node);
  const go = (/** @type {{id: string} | undefined} */ to) => to && select(to.id);
  switch (key) {
    case "ArrowDown":
      go(nodes[at + 1]);
      break;
    case "ArrowUp":
      go(nodes[Math.max(at - 1, 0)]);
      break;
    case "ArrowRight":
      if (card?.folded) fold(card.node, false);
      else go(node ? node.children[0] : nodes[0]);
      break;
    case "ArrowLeft":
      if (card?.below.length) fold(card.node, true);
      else go(node?.parent);
      break;
    case "Enter":
      focusInspector();
      break;
    case "b":
    case "B":
      if (node) toggleFirstBreakpoint(node);
      break;
    default:
      return false;
  }
  return true;
}
