// The form for a node's parameters. Values go to the game as typed, and it says what is wrong with them.
/** @import {Param} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { h, valueOf } from "../dom.js";
import { state, watched } from "../state.js";
import { showValue, typeOf } from "../tree/model.js";
import { edit } from "./editor.js";

/** @param {TreeNode} node @param {TreeNode | undefined} parent */
export function fields(node, parent) {
  /** @param {(node: TreeNode, text: string) => void} change */
  const onchange = (change) => (/** @type {Event} */ event) => edit((draft) => draft.update(node.id, (copy) => change(copy, valueOf(event).trim())));
  const kindred = node.type === "subtree" ? [node.type] : namesOf(node.kind).filter((name) => name !== "subtree");
  return [
    field("name", "", h("input", { id: "field-name", value: node.name, onchange: onchange((copy, text) => (copy.name = text || copy.type)) })),
    field("type", "", h("select", { id: "field-type", value: node.type, onchange: onchange(retype) }, kindred.map((name) => h("option", {}, name)))),
    ...[...(typeOf(node)?.params ?? []), ...ranking(parent, node)].map((param) => {
      const choices = param.kind === "bool" ? ["true", "false"] : param.kind !== "list" && param.enum;
      const usual = showValue(param.default);
      const props = { id: `field-${param.name}`, value: showValue(node.args[param.name]), onchange: onchange((copy, text) => set(copy, param, text)) };
      return field(param.name, help(param), choices
        ? h("select", props, h("option", { value: "" }, usual ? `${usual} (default)` : "none"), choices.map((choice) => h("option", {}, choice)))
        : h("input", { ...props, placeholder: param.required ? "required" : usual }), param.kind === "list");
    }),
  ];
}

/** @param {string} name @param {string} doc @param {import("../dom.js").View} control @param {boolean} [wide] */
function field(name, doc, control, wide) {
  return h("label.field", { key: `field-${name}`, class: wide && "wide" }, h("span", {}, name), control, doc && h("small", {}, doc));
}

/** @param {Param} param */
function help({ name, doc }) {
  const own = name === "abilities" && state.setting?.abilities[watched()?.kind ?? ""];
  return own ? `${doc} This enemy has ${own.join(", ")}.` : doc;
}

/** @param {string} kind */
function namesOf(kind) {
  return (state.setting?.types ?? []).filter((type) => type.kind === kind).map((type) => type.name);
}

/** Returns the parameters that a node has because of its parent. @param {TreeNode | undefined} parent @param {TreeNode} node @returns {Param[]} */
function ranking(parent, node) {
  const { weighted, scored } = (node.kind !== "service" && typeOf(parent)) || {};
  return [
    ...(weighted ? [{ name: "weight", kind: "number", default: 1, doc: "Its share of the draws, or a factor of its score." }] : []),
    ...(scored ? [
      { name: "score", kind: "string", default: "", enum: namesOf("scorer"), doc: "What its parent ranks it by." },
      { name: "score_key", kind: "string", default: "", doc: "A number on the blackboard to rank it by." },
    ] : []),
  ];
}

/** @param {TreeNode} node @param {Param} param @param {string} text */
function set(node, { name, kind }, text) {
  if (text === "") delete node.args[name];
  else node.args[name] = kind === "list" ? text.split(/[\s,]+/).filter(Boolean) : text;
  // Another file's nodes show once the edit runs.
  if (node.type === "subtree" && name === "tree") Object.assign(node, { children: [], file: undefined });
}

/** Changes a node's type, and keeps the parameters that the new type has too. @param {TreeNode} node @param {string} type */
function retype(node, type) {
  Object.assign(node, { name: node.name === node.type ? type : node.name, type, origin: "" });
  const kept = ["weight", "score", "score_key", ...(typeOf(node)?.params ?? []).map((param) => param.name)];
  node.args = Object.fromEntries(Object.entries(node.args).filter(([name]) => kept.includes(name)));
}
