/** @import {Type} from "../protocol.js" */
import { byId, h, patch, valueOf } from "../dom.js";
import { typeIcon } from "../icons.js";
import { redraw, state, tell } from "../state.js";
import { find } from "../tree/model.js";
import { newNode } from "./draft.js";
import { carry, drop } from "./drag.js";
import { openDraft } from "./editor.js";

const groups = { leaf: "Leaves", service: "Services", composite: "Composites", decorator: "Decorators" };
let filter = "";

export function drawPalette() {
  if (!state.editing) return;
  const types = (state.setting?.types ?? []).filter((type) => type.name.includes(filter));
  const oninput = (/** @type {Event} */ event) => {
    filter = valueOf(event).trim().toLowerCase();
    redraw();
  };
  patch(byId("palette"),
    h("div.bar", {}, h("h2", {}, "Palette"), h("div.spring"), h("input", { type: "search", placeholder: "Find a type", "aria-label": "Find a type", oninput })),
    h("div.list", {}, Object.entries(groups).map(([kind, title]) => {
      const members = types.filter((type) => type.kind === kind).sort((a, b) => a.name.localeCompare(b.name));
      return members.length > 0 && h("div.types", { key: kind }, h("h3", {}, title), members.map(item));
    })));
}

/** @param {Type} type */
function item(type) {
  return h("button.type", {
    key: type.name, id: `add-${type.kind}-${type.name}`, title: type.doc, onclick: () => add(type),
    onpointerdown: (/** @type {PointerEvent} */ event) => carry(event, newNode(type)),
  }, typeIcon(type.name, type.kind), type.name);
}

/** A click adds the node in or after the selected one, or else at the end of the root. @param {Type} type */
function add(type) {
  const draft = openDraft();
  if (!draft) return;
  const node = newNode(type);
  const spot = draft.spot(node, find(draft.root, state.selected) ? state.selected : draft.root.id, "into");
  if (spot) drop(node, spot);
  else tell(`There is no place for ${type.name} here. Add a composite first.`, true);
}
