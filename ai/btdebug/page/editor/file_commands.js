// What the user can do with whole files.
import { isKept } from "./draft_storage.js";
import { forgetHistory, isEdited, isInConflict, isUnapplied, rebase, remember, setDocument, setDraft, writtenOf } from "./drafts.js";
import { canSave, fileKeys, newNameProblem, pathOf, usedBy } from "./files.js";
import { mapping, scalar } from "./model/parts.js";
import { select } from "./selection.js";
import { ask, editor, tell } from "./store.js";
import { sync } from "./sync.js";
import { askName, confirm } from "./views/question.js";

export function editedFiles() {
  return fileKeys().filter(isEdited);
}

/** @param {string[]} keys */
function listed(keys) {
  return new Intl.ListFormat("en").format(keys.map(pathOf));
}

export async function newFile() {
  const name = await askName("Name the new tree", "Create", "", newNameProblem);
  if (!name) return;
  setDocument(name, { root: { ...mapping([["type", scalar("selector")]]), inline: false } });
  select(undefined, name);
}

/** Saves every edited file that nobody else has changed meanwhile. */
export async function save() {
  await sync();
  const keys = editedFiles().filter(canSave);
  const conflicts = keys.filter(isInConflict);
  // New files come first, so that a program that reloads never misses a subtree.
  const order = (/** @type {string} */ key) => Number(editor.sources.has(key));
  const saved = keys.filter((key) => !conflicts.includes(key)).sort((a, b) => order(a) - order(b));
  const failures = conflicts.map((key) => `${pathOf(key)} was not saved: it was changed meanwhile.`);
  for (const key of saved) {
    const draft = editor.drafts.get(key);
    const replaces = editor.sources.get(key)?.onDisk ? draft?.base : "";
    try {
      const base = String(await ask({ do: "save", key, document: draft?.document, replaces }));
      const latest = editor.drafts.get(key);
      if (latest) setDraft(key, { ...latest, base, original: draft?.document });
    } catch (error) {
      failures.push(error instanceof Error ? error.message : String(error));
    }
  }
  await sync();
  if (conflicts.length > 0) select(undefined, conflicts[0]);
  if (failures.length > 0) tell(failures.join("\n"), true);
  else if (saved.length > 0) tell(`Saved ${listed(saved)}.${editor.host.apply && saved.some(isUnapplied) ? " Apply live runs it now." : ""}`);
}

/** Downloads every edited file, or with none the open one. */
export async function download() {
  if (editor.host.isConnected()) await sync();
  const edited = editedFiles();
  for (const key of edited.length > 0 ? edited : [editor.file]) {
    const draft = editor.drafts.get(key);
    const text = draft ? writtenOf(key)?.text : editor.sources.get(key)?.text;
    if (text === undefined) {
      tell(`${pathOf(key)} can't be written until it has been checked.`, true);
      continue;
    }
    const anchor = document.createElement("a");
    anchor.download = pathOf(key).replace(/^.*[/\\]/, "");
    anchor.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
    if (draft) setDraft(key, { ...draft, downloaded: writtenOf(key)?.revision });
  }
}

/** Lists some files with the subtrees that they lead to. @param {string[]} keys */
function withSubtrees(keys) {
  const all = new Set(keys);
  for (const key of all) usedBy(key).forEach((used) => all.add(used));
  return [...all];
}

/** Returns the first error in some files or their subtrees. @param {string[]} keys */
export function firstError(keys) {
  const errors = editor.problems.filter((problem) => !problem.warning);
  const all = errors.length > 0 ? withSubtrees(keys) : [];
  return errors.find((problem) => all.includes(problem.key));
}

/** Returns the texts that a program needs in order to run some drafts. @param {string[]} keys */
function textsToRun(keys) {
  const error = firstError(keys);
  if (error) throw new Error(`${pathOf(error.key)}: ${error.text}`);
  return Object.fromEntries(withSubtrees(keys).flatMap((key) => {
    const source = editor.sources.get(key);
    const file = writtenOf(key) ?? source;
    return file?.text !== undefined && (keys.includes(key) || file.revision !== source?.running) ? [[key, file.text]] : [];
  }));
}

export async function apply() {
  await sync();
  const keys = fileKeys().filter(isUnapplied);
  const files = textsToRun(keys);
  for (const key of keys) {
    const draft = editor.drafts.get(key);
    const revision = writtenOf(key)?.revision;
    if (draft && revision) setDraft(key, { ...draft, applied: [...draft.applied, revision] });
  }
  await editor.host.apply?.(files);
}

export async function tryOut() {
  await sync();
  const keys = [...editor.drafts.keys()];
  await editor.host.tryOut?.(textsToRun(keys), `${listed(keys)} edited`);
}

/** Takes the open file back to what it was. Undo brings the edits back, but for a new file, which asks first. */
export async function discard() {
  const key = editor.file;
  const original = editor.drafts.get(key)?.original;
  if (!editor.sources.has(key) || !original) {
    if (!await confirm(`Discard ${pathOf(key)}? It has not been saved.`, "Discard")) return;
    forgetHistory(key);
    setDraft(key, undefined);
    return;
  }
  remember(key);
  if (isInConflict(key)) setDraft(key, undefined);
  else setDocument(key, original);
  tell("The edits are discarded. Undo brings them back.");
}

/** Settles a conflict in favour of the draft, so that saving replaces the other version. */
export function keepMine() {
  rebase(editor.file, editor.sources.get(editor.file)?.document);
}

/** Reports whether leaving the page might lose an edit. */
export function hasEditsAtRisk() {
  return editedFiles().some((key) => {
    const downloaded = editor.drafts.get(key)?.downloaded;
    return !isKept(key) && !(downloaded && downloaded === writtenOf(key)?.revision);
  });
}
