// The files that the editor knows: each is a source, a draft, or a draft of a source.
import { entriesOf, subtreeName } from "./model/nodes.js";
import { sameWord } from "./model/parts.js";
import { editor } from "./store.js";

const extension = /\.(ya?ml|json)$/i;

export function fileKeys() {
  return [...new Set([...editor.sources.keys(), ...editor.drafts.keys()])].sort();
}

/** Returns undefined for a file that can't be read. @param {string} key */
export function documentOf(key) {
  return editor.drafts.get(key)?.document ?? editor.sources.get(key)?.document;
}

export function openRoot() {
  return documentOf(editor.file)?.root;
}

/** @param {string} key */
export function pathOf(key) {
  return editor.sources.get(key)?.path ?? (extension.test(key) ? key : `${key}.yaml`);
}

/** @param {string} key */
export function canSave(key) {
  return editor.sources.get(key)?.canSave ?? (editor.setup.dir !== "" && !extension.test(key));
}

/** Lists the subtrees that a file can name, as [name, key]: those beside a file that has a path, then the named ones. @param {string} from */
export function subtreesFor(from) {
  const folder = from.replace(/[^/]*$/, "");
  const keys = fileKeys().filter((key) => key !== from);
  const beside = keys.filter((key) => extension.test(from) && extension.test(key) && key.startsWith(folder));
  return [
    ...beside.map((key) => [key.slice(folder.length).replace(extension, ""), key]),
    ...keys.filter((key) => !extension.test(key)).map((key) => [key, key]),
  ];
}

/** Returns the key of the file that another means by a name. @param {string} from @param {string} name */
export function findSubtree(from, name) {
  const wanted = name.replaceAll("\\", "/").replace(extension, "");
  return name ? subtreesFor(from).find(([other]) => sameWord(other, wanted))?.[1] : undefined;
}

/** Lists the files that a file names. @param {string} key */
export function usedBy(key) {
  return entriesOf(documentOf(key)?.root).flatMap((entry) => findSubtree(key, subtreeName(entry)) ?? []);
}

/** Says what is wrong with the name for a new file, or "". @param {string} name */
export function newNameProblem(name) {
  if (extension.test(name)) return "Leave out the extension.";
  if (!/^([\p{L}\p{N}_][\p{L}\p{N}_ -]*\/)*[\p{L}\p{N}_][\p{L}\p{N}_ -]*$/u.test(name)) return "Use letters, digits, _ and -, with / after a subfolder.";
  const isTaken = fileKeys().some((key) => sameWord(key, name)) || findSubtree(editor.file, name);
  return isTaken ? "There is a tree of that name already." : "";
}
