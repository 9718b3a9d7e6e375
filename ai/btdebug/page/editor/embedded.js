// The editor as a dialog over the debugger's page.
/** @import {Host} from "./types.js" */
import { applyLive, tryOut } from "../actions.js";
import { byId } from "../dom.js";
import { plugin } from "../plugin.js";
import { ask, link, state, tell } from "../state.js";
import { savedView, startEditor } from "./editor.js";
import { documentOf, fileKeys, pathOf } from "./files.js";
import { entriesOf } from "./model/nodes.js";
import { fieldsOf } from "./model/parts.js";
import { select } from "./selection.js";
import { drawNow, editor, showError } from "./store.js";
import { sync } from "./sync.js";

const dialog = Object.assign(document.createElement("dialog"), { id: "editor", ariaLabel: "Tree editor" });

export function isEditorOpen() {
  return dialog.open;
}

/** @param {Record<string, string>} files */
async function applyAndWatch(files) {
  await applyLive({ do: "reload", files });
  dialog.close();
  tell(`From the next tick, all that use ${Object.keys(files).map(pathOf).join(" or ")} run the edited tree. Applying changes no file.`);
}

/** @param {Record<string, string>} files @param {string} label */
async function tryOutAndWatch(files, label) {
  await tryOut({ do: "reload", files }, label);
  dialog.close();
}

/** @type {Host} */
const host = {
  ask: (edit) => ask("edit", { edit }),
  isConnected: () => link.open,
  get apply() {
    return state.status.live ? applyAndWatch : undefined;
  },
  get tryOut() {
    return state.setting?.can.whatIf ? tryOutAndWatch : undefined;
  },
  close: () => dialog.close(),
  paramHelp: (param) => plugin.paramHelp?.({ doc: "", default: null, ...param }),
};

function show() {
  if (!dialog.isConnected) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("editor.css", import.meta.url).href }));
    document.body.append(dialog);
    startEditor(dialog, host, isEditorOpen);
  }
  dialog.showModal();
  drawNow();
  byId("editor-outline").focus();
}

/**
 * Opens the editor on a tree, or on one of its nodes.
 * @param {{file: string, path?: string, line?: number, nth?: number}} at the key of the tree's file, and where
 * the node was read: its file, its line, and its place among that line's nodes and services, from 0
 */
export function openEditor({ file, path, line, nth = 0 }) {
  editor.file = file;
  show();
  sync().then(() => {
    const key = fileKeys().find((other) => other === path || `${other}.yaml` === path || pathOf(other) === path);
    const entry = key && entriesOf(documentOf(key)?.root).filter(({ node }) => (fieldsOf(node).at(0) ?? node).line === line)[nth];
    if (entry) select(entry.id, key);
  }).catch(showError);
}

const before = savedView();
if (before) {
  Object.assign(editor, before);
  // The page's own modules, which import this one, finish loading first.
  setTimeout(show);
}
