// Keeps drafts past a reload in the browser, and past a restart of the program in its folder of trees.
/** @import {Draft} from "./types.js" */
import { served } from "../transport.js";
import { ask, editor, tell } from "./store.js";

/** The keys of the drafts that the browser, and the folder, don't have yet. @type {Set<string>} */
const notInBrowser = new Set();
/** @type {Set<string>} */
const notInFolder = new Set();
let isSending = false;

function prefix() {
  return `btdebug-draft:${editor.setup.dir}:`;
}

/** Stores a file's draft, or that it has none. @param {string} key */
export function storeDraft(key) {
  const draft = editor.drafts.get(key);
  try {
    if (draft) localStorage.setItem(prefix() + key, JSON.stringify(draft));
    else localStorage.removeItem(prefix() + key);
    notInBrowser.delete(key);
  } catch {
    notInBrowser.add(key); // the storage is full or switched off, so leaving the page asks first
  }
  if (editor.setup.dir && !editor.setup.draftsProblem) notInFolder.add(key);
  sendDrafts();
}

/** Sends the folder the drafts that it lacks. */
export async function sendDrafts() {
  if (isSending) return;
  isSending = true;
  try {
    while (notInFolder.size > 0) {
      const [key] = notInFolder;
      const draft = editor.drafts.get(key);
      await ask({ do: "keepDraft", key, draft: draft ?? null });
      if (editor.drafts.get(key) === draft) notInFolder.delete(key);
    }
  } catch (error) {
    if (!editor.host.isConnected()) return; // the next round sends them
    editor.setup.draftsProblem = `Drafts can't be kept in ${editor.setup.dir}: ${error instanceof Error ? error.message : error}`;
    notInFolder.clear();
    tell(editor.setup.draftsProblem, true);
  } finally {
    isSending = false;
  }
}

/** Reports whether a draft will be found again. A server has another port on each start, and the browser stores by port. @param {string} key */
export function isKept(key) {
  const inFolder = editor.setup.dir !== "" && !editor.setup.draftsProblem && !notInFolder.has(key);
  return inFolder || (!served && !notInBrowser.has(key));
}

/** @param {string | null} text @returns {Draft | undefined} */
function parseDraft(text) {
  try {
    const draft = JSON.parse(text ?? "null");
    return draft?.version === 1 && draft.document?.root && Array.isArray(draft.applied) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the stored drafts. The browser's are the newer. */
export function storedDrafts() {
  const texts = Object.entries(editor.setup.drafts ?? {}).map(([key, draft]) => [key, JSON.stringify(draft)]);
  try {
    const own = Object.entries(localStorage).filter(([name]) => name.startsWith(prefix()));
    texts.push(...own.map(([name, text]) => [name.slice(prefix().length), text]));
  } catch {
    // The storage is switched off.
  }
  /** @type {Map<string, Draft>} */
  const drafts = new Map();
  for (const [key, text] of texts) {
    const draft = parseDraft(text);
    if (draft) drafts.set(key, draft);
  }
  return drafts;
}

/** @param {(key: string, draft: Draft | undefined) => void} changed is called when another tab stores a draft */
export function followOtherTabs(changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix())) changed(key.slice(prefix().length), parseDraft(newValue));
  });
}
