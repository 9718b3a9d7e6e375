// Reads and changes the YAML values of a document. Keys match in any letter case, as in the files.
/** @import {Part, TreeDocument} from "../types.js" */

/** @param {string} text @returns {Part} */
export function scalar(text) {
  return { shape: "scalar", text };
}

/** @param {[string, Part][]} fields @returns {Part} */
export function mapping(fields) {
  return { shape: "mapping", inline: true, parts: fields.map(([key, value]) => ({ ...value, key })) };
}

/** @param {string | undefined} a @param {string | undefined} b */
export function sameWord(a, b) {
  return a === b || a?.trim().toLowerCase() === b?.trim().toLowerCase();
}

/** @param {Part | undefined} holder */
export function fieldsOf(holder) {
  return holder?.shape === "mapping" ? holder.parts ?? [] : [];
}

/** Returns the value that some keys lead to. A bare word stands for {type: word}. @param {Part | undefined} holder @param {string[]} keys @returns {Part | undefined} */
export function get(holder, ...keys) {
  if (!holder || keys.length === 0) return holder;
  if (holder.shape === "scalar" && keys.length === 1 && keys[0] === "type") return holder;
  return get(fieldsOf(holder).find((field) => sameWord(field.key, keys[0])), ...keys.slice(1));
}

/** @param {Part | undefined} holder @param {string[]} keys */
export function textOf(holder, ...keys) {
  return get(holder, ...keys)?.text ?? "";
}

/** Returns NAME if a value is {word: NAME}. @param {Part | undefined} value @param {"key" | "param"} word */
export function reference(value, word) {
  return fieldsOf(value).length === 1 ? get(value, word) : undefined;
}

/** Returns the items of a list. One item may stand for a list of one. @param {Part | undefined} value */
export function itemsOf(value) {
  if (!value || value.shape === "null") return [];
  return value.shape === "list" ? value.parts ?? [] : [value];
}

/** Lists a part and all the parts in it. @param {Part} part @returns {Part[]} */
export function allParts(part) {
  return [part, ...(part.parts ?? []).flatMap(allParts)];
}

/** Returns what a part says, without its comments and layout. @param {Part} part @returns {unknown} */
function contentOf(part) {
  return [part.key ?? "", part.shape, part.text ?? "", (part.parts ?? []).map(contentOf)];
}

/** Gives a part another value. It keeps its key and its comments, and so do the parts in it that stay. @param {Part} part @param {Part} value */
export function assign(part, value) {
  const unused = [...part.parts ?? []];
  const parts = value.parts?.map((inner) => {
    const content = JSON.stringify(contentOf(inner));
    const at = unused.findIndex((old) => JSON.stringify(contentOf(old)) === content);
    return at < 0 ? inner : unused.splice(at, 1)[0];
  });
  if (part.shape !== value.shape) {
    part.inline = value.inline;
    part.quoted = false;
  }
  if (value.quoted) part.quoted = true;
  Object.assign(part, { shape: value.shape, text: value.text, parts });
}

/** Turns a bare word into {type: word}, so that it can take more fields. @param {Part} part */
export function spellOut(part) {
  if (part.shape === "mapping") return;
  const { shape, text, parts, inline } = part;
  assign(part, mapping(shape === "null" ? [] : [["type", { shape, text, parts, inline }]]));
}

/** The reverse of spellOut. @param {Part} part */
export function shorten(part) {
  const [only, ...others] = fieldsOf(part);
  if (part.inline && only?.shape === "scalar" && only.key === "type" && others.length === 0) assign(part, scalar(only.text ?? ""));
}

/** The keys that come last in a node, in their order. */
const lastKeys = ["services", "child", "children"];

/** Adds a field where a reader would look for it. @param {Part} holder @param {Part} field */
export function addField(holder, field) {
  spellOut(holder);
  const fields = fieldsOf(holder);
  const rank = (/** @type {Part} */ part) => lastKeys.indexOf(part.key?.toLowerCase() ?? "");
  const next = fields.findIndex((other) => rank(other) > rank(field));
  const type = fields.findIndex((other) => sameWord(other.key, "type"));
  let at = next < 0 ? fields.length : next;
  if (field.key === "name" && type >= 0) at = type + 1;
  holder.parts = fields.toSpliced(at, 0, field);
}

/** @param {Part} holder @param {Part | undefined} field */
export function removeField(holder, field) {
  if (field && holder.shape === "mapping") holder.parts = fieldsOf(holder).filter((other) => other !== field);
}

/**
 * Sets the value that some keys lead to, or with none removes it, and then any mapping on the way that is empty.
 * @param {Part} holder @param {string[]} keys @param {Part | undefined} value
 */
export function set(holder, [key, ...deeper], value) {
  let field = get(holder, key);
  if (!field && !value) return;
  if (!field) {
    field = { key, shape: "null" };
    addField(holder, field);
  }
  if (deeper.length > 0) {
    set(field, deeper, value);
    if (field.shape === "mapping" && fieldsOf(field).length === 0) removeField(holder, field);
    else if (key === "score") shorten(field);
  } else if (value) {
    assign(field, value);
  } else {
    removeField(holder, field);
  }
}

/** @param {string[]} [a] @param {string[]} [b] */
function sameLines(a = [], b = []) {
  return a.length === b.length && a.every((line, i) => line === b[i]);
}

/** @param {Part} a @param {Part} b @returns {boolean} */
function samePart(a, b) {
  const [partsA, partsB] = [a.parts ?? [], b.parts ?? []];
  const textsOf = (/** @type {Part} */ { key = "", shape, text = "", after = "" }) => [key, shape, text, after];
  return sameLines(textsOf(a), textsOf(b)) && sameLines(a.above, b.above)
    && partsA.length === partsB.length && partsA.every((part, i) => samePart(part, partsB[i]));
}

/** Reports whether two documents have the same values and comments. @param {TreeDocument} a @param {TreeDocument | undefined} b */
export function sameDocument(a, b) {
  return b !== undefined && sameLines(a.head, b.head) && samePart(a.root, b.root);
}
