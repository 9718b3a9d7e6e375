// The open file as an outline, with a row for each node and service, or as its text.
/** @import {Entry, Part, Problem} from "../types.js" */
import { h, valueOf } from "../../dom.js";
import { typeIcon } from "../../icons.js";
import { carry, dropMark } from "../drag.js";
import { findSubtree, openRoot } from "../files.js";
import { ancestorsOf, entriesOf, isDisabled, kindOf, option, settingsOf, subtreeName, typeOf } from "../model/nodes.js";
import { get, itemsOf, reference, sameWord, textOf } from "../model/parts.js";
import { showValue } from "../model/values.js";
import { canDelete, canExtract, canPaste, copySelected, cutSelected, deleteSelected, extractSelected, moveSelected, paste } from "../node_commands.js";
import { goToMatch, matchesSearch, openSubtree, searchResults, select, selectedEntry, visibleEntries } from "../selection.js";
import { editor, redraw } from "../store.js";
import { commandButton, symbol } from "./controls.js";
import { problemMark, severityOf } from "./problems.js";
import { textView } from "./text.js";

const rowHeight = 26; // as in editor.css
const spareRows = 20;

export function outlinePanel() {
  const selected = selectedEntry();
  const showsText = editor.showsText || !openRoot();
  return h("section.panel.editor-tree", { "aria-label": "Tree" },
    tools(showsText ? undefined : selected),
    h("div", {
      id: "editor-outline", tabindex: "0", onscroll: redraw,
      role: showsText ? undefined : "tree", "aria-label": "Nodes", "aria-activedescendant": selected?.id,
    }, showsText ? textView() : rows(selected)));
}

/** @param {Entry | undefined} selected */
function tools(selected) {
  const isInner = Boolean(selected?.parent);
  return h("div.bar", {},
    h("div.group", {},
      commandButton("cut", { icon: "cut", title: "Cut the branch (Ctrl+X)", disabled: !isInner }, cutSelected),
      commandButton("copy", { icon: "copy", title: "Copy the branch (Ctrl+C)", disabled: !selected }, copySelected),
      commandButton("paste", { icon: "paste", title: "Paste in or after the selected node (Ctrl+V)", disabled: !selected || !canPaste() }, () => paste()),
      commandButton("delete", { icon: "remove", title: "Delete (Del). A decorator leaves its child.", disabled: !canDelete(selected) }, deleteSelected)),
    h("div.group", {},
      commandButton("up", { icon: "up", title: "Move up (Alt+↑)", disabled: !isInner }, () => moveSelected("up")),
      commandButton("down", { icon: "down", title: "Move down (Alt+↓)", disabled: !isInner }, () => moveSelected("down"))),
    commandButton("extract", { icon: "extract", text: "Extract", title: "Move the branch to a subtree (Ctrl+E)", disabled: !canExtract(selected) }, extractSelected),
    h("div.group", {},
      commandButton("fold", { icon: "fold", title: "Fold all", disabled: !selected }, foldAll),
      commandButton("unfold", { icon: "unfold", title: "Unfold all", disabled: !selected }, () => editor.folded.clear())),
    commandButton("text", { text: "Text", title: "Show the file as it will be written", pressed: editor.showsText }, () => (editor.showsText = !editor.showsText)),
    searchBox());
}

function foldAll() {
  const top = [selectedEntry(), ...ancestorsOf(selectedEntry())].find((entry) => entry && entry.depth <= 1);
  for (const { id, parent } of entriesOf(openRoot())) {
    if (parent) editor.folded.add(id);
  }
  select(top?.id);
}

function searchBox() {
  const results = searchResults();
  const selected = selectedEntry()?.id;
  const at = results.findIndex(({ id }) => id === selected);
  const oninput = (/** @type {Event} */ event) => {
    editor.search = valueOf(event);
    goToMatch(0);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    goToMatch(event.shiftKey ? -1 : 1);
  };
  const count = at < 0 ? `${results.length} found` : `${at + 1} of ${results.length}`;
  return h("div.editor-search", {},
    h("span.hint", { id: "editor-matches" }, editor.search.trim() && count),
    h("input", { id: "editor-search", type: "search", placeholder: "Search all files (Ctrl+F)", "aria-label": "Search all files", autocomplete: "off", oninput, onkeydown }));
}

/** @param {Entry | undefined} selected */
function rows(selected) {
  /** How many entries lie below each, and the problems to show at each: its own, and those that it hides. @type {Map<string, number>} */
  const sizes = new Map();
  /** @type {Map<string, Problem[]>} */
  const problems = new Map();
  for (const entry of entriesOf(openRoot())) {
    const above = ancestorsOf(entry);
    above.forEach(({ id }) => sizes.set(id, (sizes.get(id) ?? 0) + 1));
    const { id } = above.findLast((other) => editor.folded.has(other.id)) ?? entry;
    problems.set(id, [...problems.get(id) ?? [], ...editor.problems.filter((problem) => problem.node === entry.id)]);
  }
  const firstInView = (document.getElementById("editor-outline")?.scrollTop ?? 0) / rowHeight;
  return visibleEntries().map((entry, i) => {
    const isSelected = entry.id === selected?.id;
    const isNearView = i > firstInView - spareRows && i < firstInView + innerHeight / rowHeight + spareRows;
    return isNearView || isSelected ? row(entry, isSelected, sizes.get(entry.id) ?? 0, problems.get(entry.id) ?? []) : distantRow(entry);
  });
}

/** Holds the place of a row that is scrolled far out of view, so that a large tree is quick to draw. @param {Entry} entry */
function distantRow({ id }) {
  return h("div.outline-row", { id, key: id });
}

/** @param {Entry} entry @param {boolean} isSelected @param {number} size @param {Problem[]} problems */
function row(entry, isSelected, size, problems) {
  const { id, node } = entry;
  const isFolded = editor.folded.has(id);
  const type = showValue(get(node, "type") ?? node) || "no type";
  const name = showValue(get(node, "name")) || subtreeName(entry);
  const isOff = [entry, ...ancestorsOf(entry)].some(isDisabled);
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    if (event.target instanceof Element && event.target.closest("button")) return;
    select(id);
    if (entry.parent) carry(event, entry);
  };
  const toggle = () => {
    if (!editor.folded.delete(id)) editor.folded.add(id);
    if (ancestorsOf(selectedEntry()).some((above) => above.id === id)) select(id);
    redraw();
  };
  return h("div.outline-row", {
    id, key: id, role: "treeitem", style: `--depth: ${entry.depth}`, onpointerdown, ondblclick: () => openSubtree(entry),
    class: [`kind-${kindOf(entry)}`, isOff && "off", matchesSearch(entry) && "match", problems.length > 0 && `has-${severityOf(problems)}`, dropMark(id)],
    "aria-level": entry.depth + 1, "aria-selected": String(isSelected), "aria-expanded": size > 0 ? String(!isFolded) : undefined,
  },
  size > 0 ? h("button.caret", { tabindex: "-1", "aria-label": isFolded ? "Unfold" : "Fold", onclick: toggle }, symbol(isFolded ? "right" : "down")) : h("i.caret"),
  caseLabel(entry),
  typeIcon(type, kindOf(entry)),
  h("b", {}, name || type),
  name && h("span.row-type", {}, type),
  isFolded && size > 0 && h("span.count", {}, size),
  isDisabled(entry) && h("span.count", {}, "disabled"),
  h("span.row-details", {}, shownSettings(entry).map(settingSummary), h("em", {}, textOf(option(entry, "description")) || commentOf(node))),
  findSubtree(editor.file, subtreeName(entry)) && h("button.link", { tabindex: "-1", onclick: () => openSubtree(entry) }, "open"),
  problemMark(problems));
}

/** @param {Entry} entry */
function shownSettings(entry) {
  const apart = [get(entry.node, "type"), get(entry.node, "name"), option(entry, "description"), isDisabled(entry) && option(entry, "enabled")];
  if (subtreeName(entry) && !get(entry.node, "name")) apart.push(get(entry.node, "tree"));
  const isParamNode = Boolean(reference(entry.node, "param"));
  const settings = isParamNode ? [] : settingsOf(entry).filter((field) => !apart.includes(field));
  return settings.flatMap((field) => (sameWord(field.key, "with") ? field.parts ?? [] : [field]));
}

/** @param {Part} field */
function settingSummary(field) {
  const key = reference(field, "key");
  const param = reference(field, "param");
  const source = (key && "from-key") || (param && "from-param");
  return h("span.row-setting", {}, `${field.key} `, h("code", { class: source }, showValue(field)));
}

/** @param {Part} node */
function commentOf(node) {
  return [...node.above ?? [], node.after ?? ""].map((line) => line.replace(/^\s*#*\s*/, "")).filter(Boolean).join(" ");
}

/** Shows which case of a switch leads to a child. @param {Entry} entry */
function caseLabel({ parent, index, isService }) {
  const type = typeOf(parent);
  if (isService || type?.name !== "switch" || !type.builtIn) return undefined;
  const cases = itemsOf(get(parent?.node, "cases"));
  return h("span.row-case", {}, index < cases.length ? showValue(cases[index]) : "else");
}
