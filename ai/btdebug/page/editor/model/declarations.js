// The params and keys that a file declares, and the places that name them.
/** @import {Entry, Part} from "../types.js" */
import { declared, entriesOf, findType, paramOf, settingsOf, typeOf } from "./nodes.js";
import { addField, allParts, fieldsOf, get, itemsOf, reference, sameWord, spellOut, textOf } from "./parts.js";

/** @param {Part} root @param {"params" | "keys"} what @param {string} name @param {Part} value */
export function declare(root, what, name, value) {
  spellOut(root);
  if (!get(root, what)) {
    const fields = fieldsOf(root);
    const type = fields.findIndex((field) => sameWord(field.key, "type"));
    root.parts = fields.toSpliced(Math.max(type, 0), 0, { key: what, shape: "mapping" });
  }
  addField(/** @type {Part} */ (get(root, what)), { ...value, key: name });
}

/** Returns a name like the wanted one that none of some fields has. @param {string} wanted @param {Part[]} fields */
export function freeName(wanted, fields) {
  let name = wanted;
  for (let n = 2; fields.some((field) => sameWord(field.key, name)); n++) name = `${wanted}_${n}`;
  return name;
}

/** Lists the NAME of each {param: NAME} in a part. @param {Part} part */
export function paramUses(part) {
  return allParts(part).flatMap((inner) => reference(inner, "param") ?? []);
}

/** Lists the words in and below a node that are known to name a blackboard key. @param {Part} node */
export function keyUses(node) {
  const bound = entriesOf(node).flatMap(settingsOf).flatMap(allParts).flatMap((part) => reference(part, "key") ?? []);
  return [...bound, ...entriesOf(node).flatMap(keyParamsOf).flatMap(itemsOf)].filter((part) => part.shape === "scalar");
}

/** @param {Entry} entry */
function keyParamsOf(entry) {
  const score = get(entry.node, "score");
  const holders = /** @type {const} */ ([[entry.node, typeOf(entry)], [score, findType(textOf(score, "type"), "scorer")]]);
  return holders.flatMap(([holder, type]) => fieldsOf(holder).filter((field) => {
    const param = paramOf(type, field.key ?? "");
    const namesKey = param?.kind === "key" || param?.item?.kind === "key" || (param?.wordIsKey && field.shape === "scalar");
    return namesKey || sameWord(field.key, "score_key");
  }));
}

/** Renames a param or a key, and its uses in the file. @param {Part} root @param {"params" | "keys"} what @param {string} old @param {string} name */
export function renameDeclared(root, what, old, name) {
  const uses = what === "params" ? paramUses(root).filter((use) => sameWord(use.text, old)) : keyUses(root).filter((use) => use.text === old);
  for (const use of uses) use.text = name;
  for (const field of declared(root, what).filter((field) => field.key === old)) field.key = name;
}
