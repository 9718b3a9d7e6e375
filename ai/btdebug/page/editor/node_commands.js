// What the user can do to the selected node.
/** @import {Carried} from "./model/structure.js" */
/** @import {Entry, Place, Spot, TreeDocument, Type} from "./types.js" */
import { edit, setDocument } from "./drafts.js";
import { newNameProblem, openRoot } from "./files.js";
import { extract } from "./model/extract.js";
import { childrenOf, entriesOf, fileFields, findEntry, findType, kindOf, paramOf, typeOf } from "./model/nodes.js";
import { allParts, get, mapping, reference, removeField, scalar, set, shorten, textOf } from "./model/parts.js";
import { detach, leavesItsChild, put, remove, siblingsOf, spotFor } from "./model/structure.js";
import { select, selectedEntry } from "./selection.js";
import { ask, redraw, tell } from "./store.js";
import { askName } from "./views/question.js";

/** Changes a node of the open file. @param {string} id @param {(entry: Entry, document: TreeDocument) => void} change @param {string} [label] */
export function editNode(id, change, label) {
  edit((document) => {
    const entry = findEntry(document.root, id);
    if (!entry) return;
    change(entry, document);
    if (entry.parent) shorten(entry.node);
  }, label);
}

/** @param {Type} type @returns {Carried} */
export function newNode(type) {
  const isBare = type.kind === "leaf" || type.kind === "service";
  const node = isBare ? scalar(type.name) : { ...mapping([["type", scalar(type.name)]]), inline: type.name === "subtree" };
  return { node, isService: type.kind === "service" };
}

/** @param {Carried} carried @param {Spot} spot */
export function drop(carried, spot) {
  let node = carried.node;
  edit((document) => {
    node = put(document, carried, spot);
  });
  select(node.id);
}

/** Adds a node in, after or around the selected one. @param {Carried} carried @param {Place} [wish] */
export function add(carried, wish = "into") {
  const spot = spotFor(carried, selectedEntry(), wish);
  if (spot) drop(carried, spot);
  else tell("There is no place for it here. Add a sequence or a selector first.", true);
}

/** @param {Entry | undefined} entry */
export function canDelete(entry) {
  return Boolean(entry && (entry.parent || leavesItsChild(entry)));
}

/** @param {Entry} entry */
function neighbourOf(entry) {
  const siblings = siblingsOf(entry);
  return (siblings[entry.index + 1] ?? siblings[entry.index - 1] ?? entry.parent?.node)?.id;
}

export function deleteSelected() {
  const entry = selectedEntry();
  if (!entry || !canDelete(entry)) return;
  editNode(entry.id, (copy, document) => remove(document, copy));
  select(leavesItsChild(entry) ? childrenOf(entry.node)[0].id : neighbourOf(entry));
}

/** Moves the selected node among its siblings, out of its parent, or into the composite before it. @param {"up" | "down" | "out" | "in"} direction */
export function moveSelected(direction) {
  const entry = selectedEntry();
  if (!entry) return;
  const sibling = (/** @type {number} */ by) => findEntry(openRoot(), siblingsOf(entry)[entry.index + by]?.id ?? "");
  const previous = sibling(-1);
  const spot = {
    up: () => spotFor(entry, previous, "before"),
    down: () => spotFor(entry, sibling(1), "after"),
    out: () => entry.parent?.parent && spotFor(entry, entry.isService ? entry.parent.parent : entry.parent, "after"),
    in: () => (previous && kindOf(previous) !== "leaf" ? spotFor(entry, previous, "into") : undefined),
  }[direction]();
  if (spot) drop(entry, spot);
}

/** Changes a node's type, or its scorer's, and keeps the parameters that the new type has too. @param {Entry} entry @param {string} name @param {boolean} [ofScorer] */
export function changeType(entry, name, ofScorer = false) {
  editNode(entry.id, ({ node }) => {
    const role = entry.isService ? "service" : "node";
    const holder = ofScorer ? get(node, "score") : node;
    if (!holder || !name) return set(node, ["score"], name ? scalar(name) : undefined);
    const old = ofScorer ? findType(textOf(holder, "type"), "scorer") : typeOf(entry);
    const type = findType(name, ofScorer ? "scorer" : role);
    for (const param of old?.params ?? []) {
      if (!paramOf(type, param.name)) removeField(holder, get(holder, param.name));
    }
    set(holder, ["type"], scalar(name));
    return ofScorer ? shorten(holder) : undefined;
  });
}

/** Returns a branch that can be added anywhere, any number of times. @param {Carried} carried @returns {Carried} */
function copyOf({ node: original, isService }) {
  const node = structuredClone(original);
  for (const part of allParts(node)) delete part.id;
  if (!isService) fileFields(node).forEach((field) => removeField(node, field));
  delete node.key;
  return { node, isService };
}

/** The branch that was copied last, with its text once the system's clipboard has that. @type {{carried: Carried, text?: string} | undefined} */
let clipboard;

export function canPaste() {
  return Boolean(clipboard);
}

export function copySelected() {
  const entry = selectedEntry();
  if (!entry) return;
  const copied = { carried: copyOf(entry), text: /** @type {string | undefined} */ (undefined) };
  clipboard = copied;
  redraw();
  ask({ do: "write", document: { root: copied.carried.node } }).then(async (text) => {
    await navigator.clipboard.writeText(String(text));
    copied.text = String(text);
  }).catch(() => {}); // it can still be pasted within the editor
}

export function cutSelected() {
  const entry = selectedEntry();
  if (!entry?.parent) return;
  copySelected();
  editNode(entry.id, detach);
  select(neighbourOf(entry));
}

/** Pastes the branch that was copied here, unless the system's clipboard has other YAML by now. @param {string} [text] */
export async function paste(text = "") {
  const isOurs = clipboard && (!text || clipboard.text === undefined || clipboard.text === text.replaceAll("\r\n", "\n"));
  if (clipboard && isOurs) return add(copyOf(clipboard.carried));
  if (!text.trim()) return undefined;
  const { root } = /** @type {TreeDocument} */ (await ask({ do: "read", text }));
  const nodes = root.shape === "list" ? root.parts ?? [] : [root];
  return nodes.forEach((node, i) => {
    const name = textOf(node, "type");
    const isService = !findType(name, "node") && Boolean(findType(name, "service"));
    add(copyOf({ node, isService }), i === 0 ? "into" : "after");
  });
}

export function duplicateSelected() {
  const entry = selectedEntry();
  if (entry?.parent) add(copyOf(entry), "after");
}

/** @param {Entry | undefined} entry */
export function canExtract(entry) {
  return Boolean(entry?.parent && !entry.isService && !reference(entry.node, "param"));
}

export async function extractSelected() {
  const entry = selectedEntry();
  if (!entry || !canExtract(entry)) return;
  const count = entriesOf(entry.node).filter(({ isService }) => !isService).length;
  const title = `Move ${count === 1 ? "this node" : `these ${count} nodes`} to a new file`;
  const name = await askName(title, "Extract", textOf(entry.node, "name").toLowerCase(), newNameProblem);
  if (!name) return;
  editNode(entry.id, (copy, document) => setDocument(name, extract(document, copy, name)));
  select(entry.id);
}
