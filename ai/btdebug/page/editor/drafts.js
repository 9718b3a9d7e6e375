// The edits of each file, and their history. A draft goes only once it says nothing that its file doesn't.
/** @import {Draft, TreeDocument} from "./types.js" */
import { storeDraft } from "./draft_storage.js";
import { documentOf } from "./files.js";
import { entriesOf } from "./model/nodes.js";
import { sameDocument } from "./model/parts.js";
import { editor, redraw, tell } from "./store.js";

const maxUndone = 200;

/** By file. Steps in a row with the same label, such as the letters of a word, are undone as one. @type {Map<string, {past: TreeDocument[], future: TreeDocument[], label?: string}>} */
const histories = new Map();

/** They are called whenever a draft has changed. @type {(() => void)[]} */
export const draftListeners = [];

/** @param {string} key */
export function historyOf(key) {
  const history = histories.get(key) ?? { past: [], future: [] };
  histories.set(key, history);
  return history;
}

/** @param {string} key */
export function forgetHistory(key) {
  histories.delete(key);
}

/** @param {string} key @param {Draft | undefined} draft */
export function setDraft(key, draft) {
  if (draft) editor.drafts.set(key, draft);
  else editor.drafts.delete(key);
  storeDraft(key);
  draftListeners.forEach((listener) => listener());
  redraw();
}

/** @param {string} key @param {TreeDocument} document */
export function setDocument(key, document) {
  const source = editor.sources.get(key);
  const draft = editor.drafts.get(key) ?? { version: 1, base: source?.revision ?? "", original: source?.document, applied: [] };
  entriesOf(document.root); // gives new nodes their ids
  setDraft(key, { ...draft, document });
}

/** Makes a file's present document a step that can be undone to. @param {string} key @param {string} [label] */
export function remember(key, label) {
  const history = historyOf(key);
  const document = documentOf(key);
  if (document && !(label && label === history.label)) history.past = [...history.past.slice(-maxUndone), document];
  Object.assign(history, { future: [], label });
}

/** Changes a copy of the open file. @param {(document: TreeDocument) => void} change @param {string} [label] */
export function edit(change, label) {
  const before = documentOf(editor.file);
  if (!before) return;
  if (!editor.host.isConnected()) {
    editor.typing = undefined;
    tell("Nothing can be edited until the program answers, since only it can write the file.", true);
    return;
  }
  const document = structuredClone(before);
  change(document);
  if (sameDocument(before, document)) return;
  remember(editor.file, label);
  setDocument(editor.file, document);
}

/** @param {"past" | "future"} direction */
export function travel(direction) {
  const history = historyOf(editor.file);
  const present = documentOf(editor.file);
  const document = present && history[direction].pop();
  if (!document) return;
  history[direction === "past" ? "future" : "past"].push(present);
  history.label = undefined;
  editor.typing = undefined;
  setDocument(editor.file, document);
}

/** @type {WeakMap<Draft, boolean>} */
const editedCache = new WeakMap();

/** Reports whether a file's draft differs from what it began as. @param {string} key */
export function isEdited(key) {
  const draft = editor.drafts.get(key);
  if (draft && !editedCache.has(draft)) editedCache.set(draft, !sameDocument(draft.document, draft.original));
  return Boolean(draft && editedCache.get(draft));
}

/** Returns the text of a file's draft, once it has been checked. @param {string} key */
export function writtenOf(key) {
  const draft = editor.drafts.get(key);
  return draft && editor.written.get(draft.document);
}

/** Reports whether the running program has something other than a file's draft. @param {string} key */
export function isUnapplied(key) {
  const draft = editor.drafts.get(key);
  const running = editor.sources.get(key)?.running;
  if (!draft || !editor.host.apply || (running && running === writtenOf(key)?.revision)) return false;
  return isEdited(key) || (running !== undefined && running !== draft.base);
}

/** Reports whether someone else has changed or deleted a file since its draft began. @param {string} key */
export function isInConflict(key) {
  const draft = editor.drafts.get(key);
  const { revision = "", onDisk = false } = editor.sources.get(key) ?? {};
  return Boolean(draft && revision !== draft.base && (onDisk || !draft.applied.includes(revision)));
}

/** Makes a draft start from its file as that is now. @param {string} key @param {TreeDocument | undefined} original */
export function rebase(key, original) {
  const draft = editor.drafts.get(key);
  if (draft) setDraft(key, { ...draft, base: editor.sources.get(key)?.revision ?? "", original });
}

/** Drops the drafts that have nothing left to save or to apply. */
export function dropSpentDrafts() {
  for (const [key, draft] of [...editor.drafts]) {
    const written = writtenOf(key);
    if (!written) continue;
    if (isInConflict(key) && editor.sources.get(key)?.revision === written.revision) rebase(key, draft.document);
    if (!isEdited(key) && (isInConflict(key) || !isUnapplied(key))) setDraft(key, undefined);
  }
}
