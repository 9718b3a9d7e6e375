/** @import {TreeNode} from "../tree/model.js" */
import { byId, h, patch } from "../dom.js";
import { shownTree } from "../editor/editor.js";
import { fields } from "../editor/fields.js";
import { scene, state, watched } from "../state.js";
import { find, showValue, typeOf } from "../tree/model.js";
import { breakpointSwitches } from "./breakpoints.js";

export function drawInspector() {
  const root = shownTree();
  const found = root && find(root, state.selected);
  if (!found) {
    patch(byId("inspector"), h("div.bar", {}, h("h2", {}, state.editing ? "Node" : "Body and senses")), state.editing
      ? h("p.hint", {}, "Drag from the palette into the tree, or drag a node to move it. Select one to set its parameters.")
      : h("div.details", {}, entries(facts())));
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
  return entries({ type: node.type, ...Object.fromEntries(declared), ...node.args });
}

/** Returns what the tree's conditions go by. */
function facts() {
  const [enemy, mind] = [watched(), scene()?.mind];
  if (!enemy || !mind) return {};
  const { mood, sees, distance, sight, range, leash, aggro } = mind.senses;
  const strayed = aggro && Math.hypot(aggro[0] - enemy.at[0], aggro[1] - enemy.at[1]).toFixed(1);
  return {
    health: `${Math.round(enemy.health * 100)}%`, mood, "sees player": sees ? "yes" : "no", distance: distance.toFixed(1), sight, range,
    leash: strayed ? `${strayed} of ${leash}` : "not tied", ...(mind.chill < 1 && { chill: `×${mind.chill}` }),
  };
}

/** @param {Record<string, unknown>} values */
function entries(values) {
  return Object.entries(values).map(([name, value]) =>
    h("div.entry", {}, h("span.key", {}, name), h("span.value", { title: showValue(value) }, showValue(value) || "none")));
}
