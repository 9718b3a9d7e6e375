// Puts the editor into an element, and keeps it up to date.
/** @import {Host} from "./types.js" */
import { byId, h, patch } from "../dom.js";
import { followOtherTabs } from "./draft_storage.js";
import { draftListeners, remember } from "./drafts.js";
import { hasEditsAtRisk } from "./file_commands.js";
import { fileKeys, usedBy } from "./files.js";
import { listenToKeys } from "./keys.js";
import { editor, showError, views } from "./store.js";
import { draftsChanged, sync } from "./sync.js";
import { fileList } from "./views/file_list.js";
import { banners, header } from "./views/header.js";
import { inspector } from "./views/inspector.js";
import { outlinePanel } from "./views/outline.js";
import { palette } from "./views/palette.js";
import { problemList } from "./views/problems.js";
import { question } from "./views/question.js";

const pollInterval = 1000; // ms
const viewName = "btdebug-editor";

/** Returns what this tab's editor showed before a reload, if it was open. @returns {{file: string, selected: string} | undefined} */
export function savedView() {
  try {
    return JSON.parse(sessionStorage.getItem(viewName) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {HTMLElement} element @param {Host} host @param {() => boolean} isActive reports whether the editor is in view */
export function startEditor(element, host, isActive) {
  editor.host = host;
  patch(element, h("div", { id: "editor-panels" }), h("div", { id: "editor-carried" }), h("dialog", { id: "editor-question" }));
  views.push(() => isActive() && draw());
  draftListeners.push(draftsChanged);
  listenToKeys(isActive);
  setInterval(() => isActive() && !document.hidden && sync().catch(showError), pollInterval);
  followOtherTabs((key, draft) => {
    remember(key); // what this tab had can be undone to
    if (draft) editor.drafts.set(key, draft);
    else editor.drafts.delete(key);
    draftsChanged();
  });
  addEventListener("beforeunload", (event) => {
    if (hasEditsAtRisk()) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    if (isActive()) sessionStorage.setItem(viewName, JSON.stringify({ file: editor.file, selected: editor.selected }));
    else sessionStorage.removeItem(viewName);
  });
}

/** Picks a file to start with: one with a draft, or else a tree of the folder that is no other's subtree. */
function firstFile() {
  const own = fileKeys().filter((key) => editor.sources.get(key)?.onDisk);
  const subtrees = own.flatMap(usedBy);
  return [...editor.drafts.keys(), ...own.filter((key) => !subtrees.includes(key)), ...own, ...fileKeys()][0] ?? "";
}

function draw() {
  if (editor.isReady && !fileKeys().includes(editor.file)) editor.file = firstFile();
  patch(byId("editor-panels"),
    header(),
    h("div.editor-left", {}, fileList(), palette()),
    h("div.editor-middle", {}, h("div.editor-banners", {}, banners()), outlinePanel(), problemList()),
    inspector(),
    h("div.editor-notices", { role: "status" }, editor.notice && h("div.notice", { class: editor.notice.bad && "bad" }, editor.notice.text)));
  patch(byId("editor-question"), question());
}
