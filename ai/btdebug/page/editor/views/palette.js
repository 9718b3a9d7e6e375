// The types that can be added.
/** @import {Type} from "../types.js" */
import { byId, h, valueOf } from "../../dom.js";
import { typeIcon } from "../../icons.js";
import { carry } from "../drag.js";
import { add, newNode } from "../node_commands.js";
import { editor, redraw } from "../store.js";

const groups = { leaf: "Leaves", composite: "Composites", decorator: "Decorators", service: "Services" };
let filter = "";

/** Lists the types that match the filter, the best match first. The program's own come first, by name, and the engine's in its order. */
function matchingTypes() {
  const wanted = filter.trim().toLowerCase();
  const rank = (/** @type {Type} */ type) => [type.name === wanted, type.name.startsWith(wanted), true].indexOf(true);
  const types = editor.setup.types.filter((type) => type.kind in groups && type.name.toLowerCase().includes(wanted));
  const own = types.filter((type) => !type.builtIn).sort((a, b) => a.name.localeCompare(b.name));
  return [...own, ...types.filter((type) => type.builtIn)].sort((a, b) => rank(a) - rank(b));
}

export function palette() {
  const types = matchingTypes();
  const groupOf = (/** @type {Type} */ type) => (type.name === "subtree" ? "leaf" : type.kind);
  const oninput = (/** @type {Event} */ event) => {
    filter = valueOf(event);
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [best] = matchingTypes();
    if (event.key !== "Enter" || !filter || !best) return;
    filter = "";
    Object.assign(byId("editor-type-filter"), { value: "" });
    add(newNode(best), event.shiftKey ? "wrap" : "into");
  };
  return h("section.panel.editor-palette", { "aria-label": "Types to add" },
    h("div.bar", {}, h("h2", {}, "Add"),
      h("input", { id: "editor-type-filter", type: "search", placeholder: "Find a type (A)", "aria-label": "Find a type", autocomplete: "off", oninput, onkeydown })),
    h("div.editor-scroll", {}, Object.entries(groups).map(([kind, title]) => {
      const members = types.filter((type) => groupOf(type) === kind);
      return members.length > 0 && h("div.editor-types", { key: kind, class: `kind-${kind}` },
        h("h3", {}, title), members.map((type) => item(type, filter !== "" && type === types[0])));
    })));
}

/** @param {Type} type @param {boolean} isBest */
function item(type, isBest) {
  return h("button", {
    key: type.name, id: `add-${type.kind}-${type.name}`, class: isBest && "best",
    title: type.kind === "composite" ? `${type.doc}\nShift+click puts it around the selected node.` : type.doc,
    onclick: (/** @type {MouseEvent} */ event) => add(newNode(type), event.shiftKey ? "wrap" : "into"),
    onpointerdown: (/** @type {PointerEvent} */ event) => carry(event, newNode(type)),
  }, typeIcon(type.name, type.kind), type.name);
}
