// What the editor knows and shows. Whoever changes it calls redraw.
/** @import {Draft, Host, Problem, Setup, Source, TreeDocument, Written} from "./types.js" */

export const editor = {
  /** @type {Host} */
  host: { ask: () => Promise.reject(new Error("the editor has not started")), isConnected: () => false },
  /** @type {Setup} */
  setup: { types: [], dir: "" },
  /** The setup, the files and the stored drafts have arrived. */
  isReady: false,
  /** @type {Map<string, Source>} */
  sources: new Map(),
  /** @type {Map<string, Draft>} */
  drafts: new Map(),
  /** The text of each document that has been checked. @type {WeakMap<TreeDocument, Written>} */
  written: new WeakMap(),
  /** @type {Problem[]} */
  problems: [],

  /** The key of the open file. */
  file: "",
  /** The id of the selected node or service. */
  selected: "",
  /** The ids of the nodes whose branches are hidden. @type {Set<string>} */
  folded: new Set(),
  search: "",
  /** @type {"node" | "file"} */
  tab: "node",
  showsText: false,
  /** What is being typed, which a field shows in place of its value. @type {{id: string, text: string} | undefined} */
  typing: undefined,
  /** @type {{text: string, bad: boolean} | undefined} */
  notice: undefined,
};

/** The Go side hangs up on a message past 4 MiB. */
const maxRequestBytes = 4_000_000;

/** Asks the Go side. @param {Record<string, unknown>} request */
export async function ask(request) {
  if (new Blob([JSON.stringify(request)]).size > maxRequestBytes) throw new Error("The edited files are too large for the editor, whose limit is some thousands of nodes.");
  return editor.host.ask(request);
}

/** @type {(() => void)[]} */
export const views = [];
let isDrawPending = false;

export function redraw() {
  if (isDrawPending) return;
  isDrawPending = true;
  requestAnimationFrame(drawNow);
}

export function drawNow() {
  isDrawPending = false;
  views.forEach((draw) => draw());
}

/** Shows a message for a while. @param {string} text @param {boolean} [bad] */
export function tell(text, bad = false) {
  const notice = { text, bad };
  editor.notice = notice;
  redraw();
  setTimeout(() => {
    if (editor.notice === notice) editor.notice = undefined;
    redraw();
  }, bad ? 10_000 : 3500);
}

/** Shows an error, unless the banner about the lost connection already does. @param {unknown} error */
export function showError(error) {
  if (editor.host.isConnected()) tell(error instanceof Error ? error.message : String(error), true);
}
