// Adds, moves and removes the nodes of a document. Each function changes the document that it is given.
/** @import {Entry, Part, Place, Spot, TreeDocument} from "../types.js" */
import { ancestorsOf, childrenField, childrenOf, fileFields, findEntry, kindOf, rankingKeys, servicesOf, typeOf } from "./nodes.js";
import { addField, fieldsOf, get, removeField, spellOut } from "./parts.js";

/** A node or a service that is on its way to a place. @typedef {{node: Part, isService: boolean}} Carried */

/** Gives a node other children or services. @param {Part} node @param {boolean} areServices @param {Part[]} items */
function setList(node, areServices, items) {
  const old = areServices ? get(node, "services") : childrenField(node);
  const list = old?.shape === "list" ? old : undefined;
  for (const item of items) delete item.key;
  if (list && !(get(node, "child") === list && items.length > 1)) {
    list.parts = items;
    const hasComment = list.after || list.above?.some((line) => line.trim());
    if (items.length === 0 && !hasComment) removeField(node, list);
    return;
  }
  removeField(node, old);
  if (items.length === 1 && !areServices && kindOf({ node }) === "decorator") addField(node, Object.assign(items[0], { key: "child" }));
  else if (items.length > 0) addField(node, { key: areServices ? "services" : "children", shape: "list", parts: items });
}

/** Returns an entry and its siblings. @param {Entry} entry */
export function siblingsOf({ parent, isService, node }) {
  if (!parent) return [node];
  return isService ? servicesOf(parent.node) : childrenOf(parent.node);
}

/** @param {Part} from @param {Part} to @param {Part[]} fields */
export function moveFields(from, to, fields) {
  for (const field of fields) {
    removeField(from, field);
    removeField(to, get(to, field.key ?? ""));
    addField(to, field);
  }
}

/** @param {Part} node */
export function rankingFields(node) {
  return rankingKeys.flatMap((key) => get(node, key) ?? []);
}

/** Puts a node in another's place. It takes over the weight and the score, or a root's params and keys. @param {TreeDocument} document @param {Entry} entry @param {Part} node */
export function replace(document, entry, node) {
  if (entry.parent) {
    moveFields(entry.node, node, rankingFields(entry.node));
    setList(entry.parent.node, entry.isService, siblingsOf(entry).with(entry.index, node));
    return;
  }
  const fields = fileFields(entry.node);
  fields.forEach((field) => removeField(entry.node, field));
  rankingFields(node).forEach((field) => removeField(node, field));
  spellOut(node);
  delete node.key;
  document.root = Object.assign(node, { inline: false, parts: [...fields, ...fieldsOf(node)] });
}

/** Takes out a node with all below it. @param {Entry} entry */
export function detach(entry) {
  if (entry.parent) setList(entry.parent.node, entry.isService, siblingsOf(entry).toSpliced(entry.index, 1));
}

/** Reports whether deleting a node leaves its only child in its place. @param {Entry} entry */
export function leavesItsChild(entry) {
  return !entry.isService && childrenOf(entry.node).length === 1 && (kindOf(entry) === "decorator" || !entry.parent);
}

/** @param {TreeDocument} document @param {Entry} entry */
export function remove(document, entry) {
  if (leavesItsChild(entry)) replace(document, entry, childrenOf(entry.node)[0]);
  else detach(entry);
}

/**
 * Settles where a node would go if it were dropped on another, or returns undefined.
 * @param {Carried} carried @param {Entry | undefined} target @param {Place} wish @returns {Spot | undefined}
 */
export function spotFor(carried, target, wish) {
  if (!target || [target, ...ancestorsOf(target)].some(({ id }) => id === carried.node.id)) return undefined;
  const { id, parent } = target;
  const beside = wish === "before" ? wish : "after";
  if (carried.isService) return { id, place: target.isService ? beside : "into" };
  if (target.isService) return spotFor(carried, parent, "into");

  const canWrap = !carried.node.id && kindOf(carried) !== "leaf" && childrenOf(carried.node).length === 0;
  if (canWrap && (wish === "wrap" || kindOf(carried) === "decorator")) return { id, place: "wrap" };
  const hasRoom = kindOf(target) === "composite" || (kindOf(target) === "decorator" && childrenOf(target.node).length === 0);
  if (hasRoom && (wish === "into" || !parent)) return { id, place: "into" };
  if (!parent) return canWrap ? { id, place: "wrap" } : undefined;
  return kindOf(parent) === "composite" ? { id, place: beside } : spotFor(carried, parent, beside);
}

/** Adds a node, or moves one of the document's own, and returns it. @param {TreeDocument} document @param {Carried} carried @param {Spot} spot */
export function put(document, { node: original, isService }, { id, place }) {
  const node = structuredClone(original);
  const from = findEntry(document.root, node.id ?? "");
  if (from) detach(from);
  const target = findEntry(document.root, id);
  if (!target) return node;
  if (place === "wrap") {
    replace(document, target, node);
    setList(node, false, [target.node]);
    return node;
  }
  const parent = place === "into" ? target : target.parent ?? target;
  const siblings = isService ? servicesOf(parent.node) : childrenOf(parent.node);
  const at = { into: siblings.length, before: target.index, after: target.index + 1 }[place];
  setList(parent.node, isService, siblings.toSpliced(at, 0, node));
  if (!isService && parent.id !== from?.parent?.id) dropUnusedRanking(node, parent);
  return node;
}

/** @param {Part} node @param {Entry} parent */
function dropUnusedRanking(node, parent) {
  const { weighted, scored } = typeOf(parent) ?? {};
  for (const key of rankingKeys) {
    if (!(key === "weight" ? weighted : scored)) removeField(node, get(node, key));
  }
}
