/** @import {TreeNode} from "../tree/model.js" */
import { byId, h, patch } from "../dom.js";
import { shownTree } from "../editor/editor.js";
import { fields } from "../editor/fields.js";
import { state } from "../state.js";
import { find, showValue, typeOf } from "../tree/model.js";
import { breakpointSwitches } from "./breakpoints.js";

export function drawInspector() {
  const root = shownTree();
  const found = root && find(root, state.selected);
  if (!found) {
    patch(byId("inspector"), h("div.bar", {}, h("h2", {}, "Node")), h("p.hint", {}, state.editing
      ? "Drag from the palette into the tree, or drag a node to move it. Select one to set its parameters."
      : "Select a node or a service to see what it does."));
    return;
  }
  const { node, parent } = found;
  patch(byId("inspector"),
    h("div.bar", {}, h("h2", {}, node.kind), h("b.name", {}, node.name)),
    h("div.details", { key: node.id + state.editing },
      h("p.doc", {}, typeOf(node)?.doc),
      state.editing ? fields(node, parent) : [
        h("h3", {}, "Break when it becomes"), h("div.switches", {}, breakpointSwitches(node)), ...parameters(node),
      ]));
}

/** @param {TreeNode} node */
function parameters(node) {
  const declared = (typeOf(node)?.params ?? []).map((param) => [param.name, param.default]);
  return Object.entries({ type: node.type, ...Object.fromEntries(declared), ...node.args }).map(([name, value]) =>
    h("div.entry", {}, h("span.key", {}, name), h("span.value", { title: showValue(value) }, showValue(value) || "none")));
}
