// Finds nodes by name, type, description, parameter, key or file.
/** @import {TreeNode} from "./model.js" */
import { byId, h, valueOf } from "../dom.js";
import { redraw, state } from "../state.js";
import { shownTree, sourceOf, summary } from "./model.js";
import { select } from "./selection.js";

let query = "";

/** Reports whether a node fits the search, or uses the selected key. @param {TreeNode} node */
export function isFound(node) {
  if (!query) return node.keys.some((use) => use.key === state.selectedKey);
  const texts = [node.name, node.type, node.description, summary(node), sourceOf(node), ...node.keys.map((use) => use.key)];
  return texts.some((text) => text.toLowerCase().includes(query));
}

/** Selects the one of some nodes that follows the selection, or comes before it. @param {TreeNode[]} nodes @param {1 | -1} by */
export function selectNext(nodes, by) {
  const at = nodes.findIndex((node) => node.id === state.selected);
  const next = nodes.at(at < 0 && by < 0 ? -1 : (at + by) % nodes.length);
  if (next) select(next.id);
}

const found = () => (query && shownTree()?.all.filter(isFound)) || [];

export function searchBox() {
  const nodes = found();
  const at = nodes.findIndex((node) => node.id === state.selected);
  return h("div.search", { key: "search" },
    h("input", { id: "search", type: "search", placeholder: "Find a node", "aria-label": "Find a node", title: "Find a node (/). Enter goes to the next.", oninput, onkeydown }),
    query && h("span", { id: "found" }, at < 0 ? nodes.length : `${at + 1}/${nodes.length}`));
}

/** @param {Event} event */
function oninput(event) {
  query = valueOf(event).trim().toLowerCase();
  const [first] = found();
  if (first) select(first.id);
  redraw();
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (event.key === "Enter") selectNext(found(), event.shiftKey ? -1 : 1);
  else if (event.key === "ArrowDown") byId("tree").focus();
  else return;
  event.preventDefault();
}
