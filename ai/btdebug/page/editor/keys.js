// The editor's keyboard.
import { byId } from "../dom.js";
import { travel } from "./drafts.js";
import { download, save } from "./file_commands.js";
import { childrenOf, servicesOf, subtreeName } from "./model/nodes.js";
import { copySelected, cutSelected, deleteSelected, duplicateSelected, extractSelected, moveSelected, paste } from "./node_commands.js";
import { openSubtree, select, selectedEntry, visibleEntries } from "./selection.js";
import { editor, redraw, showError } from "./store.js";

/** @param {string} id */
function focusField(id) {
  const field = document.getElementById(id);
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/** These work wherever the focus is. @type {Record<string, () => unknown>} */
const everywhere = {
  "Ctrl+s": () => (editor.setup.dir ? save() : download()),
  "Ctrl+f": () => focusField("editor-search"),
  "Ctrl+z": () => travel("past"),
  "Ctrl+y": () => travel("future"),
  "Ctrl+Shift+z": () => travel("future"),
};

/** These work but in a field. @type {Record<string, () => unknown>} */
const outsideFields = {
  "Ctrl+c": copySelected,
  "Ctrl+x": cutSelected,
  "Ctrl+d": duplicateSelected,
  "Ctrl+e": extractSelected,
  delete: deleteSelected,
  backspace: deleteSelected,
  "Alt+arrowup": () => moveSelected("up"),
  "Alt+arrowdown": () => moveSelected("down"),
  "Alt+arrowleft": () => moveSelected("out"),
  "Alt+arrowright": () => moveSelected("in"),
  arrowup: () => step(-1),
  arrowdown: () => step(1),
  pageup: () => step(-20),
  pagedown: () => step(20),
  home: () => step(-Infinity),
  end: () => step(Infinity),
  arrowleft: foldOrGoUp,
  arrowright: () => editor.folded.delete(selectedEntry()?.id ?? "") || step(1),
  a: () => focusField("editor-type-filter"),
  "/": () => focusField("editor-search"),
  f2: () => focusField("setting-name"),
};

/** @param {number} by */
function step(by) {
  const entries = visibleEntries();
  const selected = selectedEntry()?.id;
  const at = entries.findIndex(({ id }) => id === selected);
  select(entries[Math.min(Math.max(at + by, 0), entries.length - 1)]?.id);
  byId("editor-outline").focus();
}

function foldOrGoUp() {
  const entry = selectedEntry();
  if (!entry) return;
  const hasBranch = !entry.isService && childrenOf(entry.node).length + servicesOf(entry.node).length > 0;
  if (hasBranch && !editor.folded.has(entry.id)) editor.folded.add(entry.id);
  else select(entry.parent?.id);
}

function enter() {
  const entry = selectedEntry();
  if (entry && subtreeName(entry)) openSubtree(entry);
  else focusField("setting-name");
}

/** @param {Event} event */
function isInField({ target }) {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** @param {KeyboardEvent} event */
function commandFor(event) {
  const withControl = event.ctrlKey || event.metaKey;
  const name = [withControl && "Ctrl", event.altKey && "Alt", withControl && event.shiftKey && "Shift", event.key.toLowerCase()].filter(Boolean).join("+");
  if (isInField(event)) {
    const isSearching = event.target instanceof HTMLInputElement && event.target.type === "search";
    if (isSearching && /^Ctrl.*\+[zy]$/.test(name)) return undefined; // it has a history of its own
    const leaves = name === "escape" || (name === "enter" && event.target instanceof HTMLInputElement);
    return leaves ? () => byId("editor-outline").focus() : everywhere[name];
  }
  if (name === "enter" && event.target === byId("editor-outline")) return enter;
  return everywhere[name] ?? (editor.showsText ? undefined : outsideFields[name]);
}

/** @param {() => boolean} isActive reports whether the editor is in view */
export function listenToKeys(isActive) {
  const listens = () => isActive() && !byId("editor-question").matches("[open]");
  document.addEventListener("keydown", (event) => {
    if (!isActive()) return;
    event.stopPropagation(); // the debugger's own keys are off meanwhile
    const command = event.key && listens() && !event.defaultPrevented && commandFor(event);
    if (!command) return;
    event.preventDefault();
    Promise.resolve(command()).catch(showError);
    redraw();
  });
  document.addEventListener("paste", (event) => {
    if (listens() && !isInField(event)) paste(event.clipboardData?.getData("text/plain")).catch(showError);
  });
}
