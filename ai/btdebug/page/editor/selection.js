// Which file is open and which node is selected, and the search that leads to them.
/** @import {Entry} from "./types.js" */
import { documentOf, fileKeys, findSubtree, openRoot } from "./files.js";
import { ancestorsOf, entriesOf, findEntry, settingsOf, subtreeName } from "./model/nodes.js";
import { showValue } from "./model/values.js";
import { drawNow, editor } from "./store.js";

/** Returns the selected entry, which with no other is the root. */
export function selectedEntry() {
  return findEntry(openRoot(), editor.selected) ?? entriesOf(openRoot()).at(0);
}

/** Selects a node, and brings it into view. @param {string | undefined} id @param {string} [file] */
export function select(id, file = editor.file) {
  Object.assign(editor, { file, selected: id ?? "", tab: "node", typing: undefined });
  for (const above of ancestorsOf(selectedEntry())) editor.folded.delete(above.id);
  drawNow();
  document.getElementById(selectedEntry()?.id ?? "editor-outline")?.scrollIntoView({ block: "nearest" });
}

/** @param {Entry} entry */
export function openSubtree(entry) {
  const key = findSubtree(editor.file, subtreeName(entry));
  if (key) select(undefined, key);
}

/** Lists the entries of the open file that no folded node hides. */
export function visibleEntries() {
  return entriesOf(openRoot()).filter((entry) => !ancestorsOf(entry).some(({ id }) => editor.folded.has(id)));
}

/** @param {Entry} entry */
export function matchesSearch(entry) {
  const wanted = editor.search.trim().toLowerCase();
  if (!wanted) return false;
  const settings = settingsOf(entry).map((field) => (field.key === "type" || field.key === "name" ? showValue(field) : `${field.key} ${showValue(field)}`));
  return [entry.node.text, ...settings, ...entry.node.above ?? [], entry.node.after].join("\n").toLowerCase().includes(wanted);
}

/** Lists the nodes of all files that match the search. */
export function searchResults() {
  if (!editor.search.trim()) return [];
  return fileKeys().flatMap((file) => entriesOf(documentOf(file)?.root).filter(matchesSearch).map(({ id }) => ({ file, id })));
}

/** Goes to the next match or the previous one. 0 stays on a match, or else finds the first in the open file. @param {-1 | 0 | 1} by */
export function goToMatch(by) {
  const results = searchResults();
  const at = results.findIndex(({ id }) => id === selectedEntry()?.id);
  const next = at < 0 ? results.find(({ file }) => file === editor.file) ?? results[0] : results.at((at + by) % results.length);
  if (next) select(next.id, next.file);
  else drawNow();
}
