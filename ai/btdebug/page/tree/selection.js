// One node, service or blackboard key is selected at a time, and the inspector describes it.
import { h } from "../dom.js";
import { redraw, state } from "../state.js";
import { shownTree } from "./model.js";

export function selectedNode() {
  return shownTree()?.byId.get(state.selected);
}

/** Selects a node ("n3") or a service ("s0"), which the tree then brings into view. @param {string} id */
export function select(id) {
  Object.assign(state, { selected: id, selectedKey: "" });
  redraw();
}

/** @param {string} name */
export function selectKey(name) {
  Object.assign(state, { selected: "", selectedKey: name });
  redraw();
}

/** Returns the name of a node ("n3") or a service ("s0") as a link that selects it. @param {string} id */
export function nodeLink(id) {
  return h("button.link", { onclick: () => select(id) }, shownTree()?.byId.get(id)?.name);
}

/** @param {string} name */
export function keyLink(name) {
  return h("button.link", { onclick: () => selectKey(name) }, name);
}
