// The editor's mode: which draft is open, what is wrong with it, and what can be done with it.
/** @import {Command, Review} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { applyLive, tryOut } from "../actions.js";
import { h } from "../dom.js";
import { button } from "../icons.js";
import { ask, showError, now, redraw, scene, state, tell } from "../state.js";
import { find, treeOf } from "../tree/model.js";
import { Draft } from "./draft.js";
import { download, filesOf } from "./files.js";

/** Drafts by the tree that they began as. Closing the editor or watching another enemy loses none. @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Draft | undefined} */
let draft;
/** The draft that was applied last. A new one of the same file can undo it. @type {Draft | undefined} */
let applied;
/** @type {{id: string | undefined, text: string}[]} */
let problems = [];

/** Returns the tree on show: the draft, or else the watched enemy's own. */
export function shownTree() {
  if (state.editing) return draft?.root;
  const id = scene()?.mind?.tree ?? "";
  const shape = state.shapes.get(id);
  return shape && treeOf(id, shape);
}

export function openDraft() {
  return state.editing ? draft : undefined;
}

export function startEditing() {
  const root = shownTree();
  const shape = root && state.shapes.get(root.origin);
  if (!root || !shape) return;
  draft = drafts.get(root.origin) ?? new Draft(shape.file, root);
  if (!drafts.has(root.origin) && applied?.file === draft.file) draft.past = [...applied.past];
  drafts.set(root.origin, draft);
  Object.assign(state, { editing: true, step: null });
  edit(() => {});
}

function stopEditing() {
  Object.assign(state, { editing: false, selected: "" });
  redraw();
}

/** Changes the open draft, and has the game check it. @param {(draft: Draft) => void} change */
export function edit(change) {
  if (!draft) return;
  change(draft);
  redraw();
  review(draft).catch(showError);
}

/** Returns the draft's files as YAML, or undefined if it has problems. @param {Draft} checked */
async function review(checked) {
  const { root } = checked;
  const written = filesOf(checked.file, root);
  const files = Object.fromEntries([...written].map(([file, { text }]) => [file, text]));
  const result = /** @type {Review} */ (await ask("review", { tick: now(), edit: { root: checked.file, files } }));
  if (draft?.root === root) {
    problems = (result.problems ?? []).map(({ file, line, text }) => ({ id: written.get(file)?.ids[line - 1], text }));
    redraw();
  }
  return result.files;
}

export function draftProblems() {
  return state.editing ? problems.map((problem) => problem.text) : [];
}

/** @param {TreeNode} node */
export function problemWith(node) {
  return state.editing ? problems.find((problem) => problem.id === node.id)?.text : undefined;
}

/** @param {(command: Command, file: string) => Promise<void>} send */
async function submit(send) {
  const sent = draft;
  const files = sent && await review(sent);
  if (!files) return;
  await send({ do: "reload", files }, sent.file);
  applied = sent;
  stopEditing();
}

/** @param {Command} command @param {string} file */
async function sendLive(command, file) {
  await applyLive(command);
  tell(`Every enemy on ${file} runs the edited tree from the next tick. No file was changed.`);
}

/** Downloads each file that was edited, or with none the tree's own. */
async function save() {
  const saved = draft;
  const files = saved && await review(saved);
  if (!files) return;
  const before = filesOf(saved.file, saved.past[0] ?? saved.start);
  const edited = [...filesOf(saved.file, saved.root)].filter(([file, { text }]) => before.get(file)?.text !== text).map(([file]) => file);
  for (const file of edited.length > 0 ? edited : [saved.file]) download(file, files[file]);
}

function removeSelected() {
  if (draft?.canRemove(state.selected)) edit((open) => open.remove(state.selected));
}

/** Moves the selected node among its siblings. @param {1 | -1} by */
function shift(by) {
  const { node, parent } = (draft && find(draft.root, state.selected)) ?? {};
  const siblings = (node?.kind === "service" ? parent?.services : parent?.children) ?? [];
  const neighbour = node && siblings[siblings.indexOf(node) + by];
  if (neighbour) edit((open) => open.put(node, { id: neighbour.id, place: by > 0 ? "after" : "before" }));
}

/** Handles a key of the editor's, and reports whether it was one. @param {KeyboardEvent} event */
export function editKey({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (letter === "z" || letter === "y") edit((open) => (letter === "y" || shiftKey ? open.redo() : open.undo()));
  else if (key === "Delete" || key === "Backspace") removeSelected();
  else if (altKey && (key === "ArrowUp" || key === "ArrowDown")) shift(key === "ArrowUp" ? -1 : 1);
  else return false;
  return true;
}

export function editorButtons() {
  const disabled = problems.length > 0;
  return [
    h("div.group", { key: "history" },
      button("undo", { icon: "undo", title: "Undo (Ctrl+Z)", disabled: !draft?.past.length }, () => edit((open) => open.undo())),
      button("redo", { icon: "redo", title: "Redo (Ctrl+Y)", disabled: !draft?.future.length }, () => edit((open) => open.redo())),
      button("remove", { icon: "remove", title: "Delete the selected node (Delete)", disabled: !draft?.canRemove(state.selected) }, removeSelected)),
    button("download", { icon: "download", text: "YAML", title: "Download the edited files", disabled }, () => save().catch(showError)),
    state.status.live && button("apply", { text: "Apply live", title: "Swap the tree in the running game", disabled }, () => submit(sendLive).catch(showError)),
    button("what-if", { icon: "fork", text: "What if", class: "primary other", title: "Run the same inputs again from the tick on show, with this tree", disabled },
      () => submit((command, file) => tryOut(command, `${file} edited`)).catch(showError)),
    button("close", { icon: "failure", title: "Close the editor. The draft is kept.", class: "quiet" }, stopEditing),
  ];
}
