// Keeps the editor's files and problems in step with the Go side.
/** @import {Check, Part, Problem, Setup, Source} from "./types.js" */
import { sendDrafts, storeDraft, storedDrafts } from "./draft_storage.js";
import { dropSpentDrafts, forgetHistory } from "./drafts.js";
import { documentOf, fileKeys } from "./files.js";
import { entriesOf } from "./model/nodes.js";
import { ask, editor, redraw, tell } from "./store.js";

let needsCheck = true;
/** The latest round. Rounds never overlap. @type {Promise<unknown>} */
let latest = Promise.resolve();
/** The round that has not begun yet, which all who ask meanwhile share. @type {Promise<void> | undefined} */
let waiting;

export function draftsChanged() {
  needsCheck = true;
  sync().catch(() => {}); // the next regular round reports it
}

/** Fetches the files that have changed, and checks the drafts as they are now. */
export function sync() {
  waiting ??= latest.then(() => {
    waiting = undefined;
    return round().finally(redraw);
  });
  latest = waiting.catch(() => {});
  return waiting;
}

async function round() {
  if (!editor.isReady) {
    editor.setup = /** @type {Setup} */ (await ask({ do: "setup" }));
    editor.drafts = storedDrafts();
    [...editor.drafts.keys()].forEach(storeDraft); // the browser or the folder may lack one
    if (editor.setup.draftsProblem) tell(editor.setup.draftsProblem, true);
  }
  await fetchSources();
  editor.isReady = true;
  if (needsCheck) await check();
  dropSpentDrafts();
  await sendDrafts();
}

async function fetchSources() {
  const before = new Map(editor.sources);
  const known = Object.fromEntries([...before].map(([key, source]) => [key, source.revision]));
  const listed = /** @type {Source[]} */ (await ask({ do: "files", known }));
  needsCheck ||= listed.length !== before.size;
  editor.sources = new Map(listed.map((source) => {
    const old = before.get(source.key);
    if (old?.revision === source.revision) return [source.key, { ...source, document: old.document, text: old.text }];
    needsCheck = true;
    const draft = editor.drafts.get(source.key);
    if (!draft) forgetHistory(source.key);
    // A file that has become its draft keeps the draft's ids, and with them the selection.
    const isTheDraft = draft && editor.written.get(draft.document)?.revision === source.revision;
    entriesOf(source.document?.root);
    return [source.key, isTheDraft ? { ...source, document: draft.document } : source];
  }));
}

async function check() {
  needsCheck = false;
  const roots = new Map(fileKeys().map((key) => [key, documentOf(key)?.root]));
  const drafts = [...editor.drafts].map(([key, { document }]) => /** @type {const} */ ([key, document]));
  try {
    const result = /** @type {Check} */ (await ask({ do: "check", documents: Object.fromEntries(drafts) }));
    for (const [key, document] of drafts) {
      if (Object.hasOwn(result.written, key)) editor.written.set(document, result.written[key]);
    }
    editor.problems = result.problems.map((problem) => placed(problem, roots.get(problem.key)));
  } catch (error) {
    needsCheck = true;
    throw error;
  }
}

/** Follows a problem's way to its node, and on to its value. @param {Problem} problem @param {Part | undefined} root @returns {Problem} */
function placed(problem, root) {
  let part = root;
  let node = root?.id;
  /** @type {string[]} */
  let keys = [];
  for (const index of problem.way ?? []) {
    part = part?.parts?.[index];
    node = part?.id ?? node;
    keys = part?.id ? [] : [...keys, part?.key?.toLowerCase() ?? ""];
  }
  return { ...problem, node, keys };
}
