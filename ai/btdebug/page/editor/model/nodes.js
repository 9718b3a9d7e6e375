// A document's parts as nodes and services.
/** @import {Entry, Param, Part, Type} from "../types.js" */
import { editor } from "../store.js";
import { fieldsOf, get, itemsOf, sameWord, textOf } from "./parts.js";

/** The keys of a node that say what lies below it, and those that its parent goes by. */
export const structureKeys = ["services", "child", "children"];
export const rankingKeys = ["weight", "score", "score_key"];

/** @param {string} name @param {"node" | "service" | "scorer"} role */
export function findType(name, role) {
  const hasRole = (/** @type {Type} */ { kind }) => role === (kind === "service" || kind === "scorer" ? kind : "node");
  const { types } = editor.setup;
  return types.find((type) => type.name === name && hasRole(type)) ?? types.find((type) => hasRole(type) && sameWord(type.name, name));
}

/** @param {{node: Part, isService?: boolean} | undefined} entry */
export function typeOf(entry) {
  return entry && findType(textOf(entry.node, "type"), entry.isService ? "service" : "node");
}

/** Returns an entry's kind. A subtree counts as a leaf, since its nodes are in another file. @param {{node: Part, isService?: boolean}} entry */
export function kindOf(entry) {
  const type = typeOf(entry);
  if (entry.isService) return "service";
  if (type) return type.name === "subtree" ? "leaf" : type.kind;
  return childrenOf(entry.node).length > 0 ? "composite" : "leaf";
}

/** @param {Type | undefined} type @param {string} name @returns {Param | undefined} */
export function paramOf(type, name) {
  return type?.params?.find((param) => sameWord(param.name, name));
}

/** Returns a field that any node may have, unless its type has a parameter of that name. @param {{node: Part, isService?: boolean}} entry @param {string} key */
export function option(entry, key) {
  return paramOf(typeOf(entry), key) ? undefined : get(entry.node, key);
}

/** @param {Entry} entry */
export function isDisabled(entry) {
  return /^(false|no|off)$/i.test(textOf(option(entry, "enabled")));
}

/** Returns the fields of a root that are about its file. @param {Part} root */
export function fileFields(root) {
  return fieldsOf(root).filter((field) => ["version", "$schema", "params", "keys"].some((key) => option({ node: root }, key) === field));
}

/** Returns what a file declares. @param {Part | undefined} root @param {"params" | "keys"} what */
export function declared(root, what) {
  return root ? fieldsOf(option({ node: root }, what)) : [];
}

/** @param {Part} node */
export function childrenField(node) {
  return get(node, "children") ?? get(node, "child");
}

/** @param {Part} node */
export function childrenOf(node) {
  return itemsOf(childrenField(node));
}

/** @param {Part} node */
export function servicesOf(node) {
  return itemsOf(get(node, "services"));
}

/** Returns a node's fields but for its children, its services and the file's own. @param {Entry} entry */
export function settingsOf({ node, parent, isService }) {
  const ofFile = parent ? [] : fileFields(node);
  const isStructure = (/** @type {Part} */ field) => !isService && structureKeys.some((key) => sameWord(key, field.key));
  return fieldsOf(node).filter((field) => !isStructure(field) && !ofFile.includes(field));
}

const idPrefix = Math.random().toString(36).slice(2, 8);
let lastId = 0;

/** Lists a node and all below it, each before its services and children. It gives ids to those that have none. @param {Part | undefined} root */
export function entriesOf(root) {
  /** @type {Entry[]} */
  const entries = [];
  /** @param {Part} node @param {Entry | undefined} parent @param {boolean} isService @param {number} index */
  const visit = (node, parent, isService, index) => {
    node.id ??= `node-${idPrefix}-${++lastId}`;
    const entry = { node, id: node.id, parent, isService, index, depth: parent ? parent.depth + 1 : 0 };
    entries.push(entry);
    if (isService) return;
    servicesOf(node).forEach((service, i) => visit(service, entry, true, i));
    childrenOf(node).forEach((child, i) => visit(child, entry, false, i));
  };
  if (root) visit(root, undefined, false, 0);
  return entries;
}

/** @param {Part | undefined} root @param {string} id */
export function findEntry(root, id) {
  return entriesOf(root).find((entry) => entry.id === id);
}

/** Lists the nodes above an entry, the nearest first. @param {Entry | undefined} entry @returns {Entry[]} */
export function ancestorsOf(entry) {
  return entry?.parent ? [entry.parent, ...ancestorsOf(entry.parent)] : [];
}

/** Returns the name of the file that a node stands for, or "". @param {Entry} entry */
export function subtreeName(entry) {
  return typeOf(entry)?.name === "subtree" && !entry.isService ? textOf(entry.node, "tree") : "";
}
