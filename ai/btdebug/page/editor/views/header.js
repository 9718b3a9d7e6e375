// The editor's top bar, and the banners about the open file.
import { h } from "../../dom.js";
import { historyOf, isEdited, isInConflict, isUnapplied, travel } from "../drafts.js";
import { apply, discard, download, editedFiles, firstError, keepMine, save, tryOut } from "../file_commands.js";
import { canSave, fileKeys, pathOf } from "../files.js";
import { editor } from "../store.js";
import { commandButton } from "./controls.js";

/** Says in a few words how a file stands, or "". @param {string} key */
export function statusOf(key) {
  if (isInConflict(key)) return "changed meanwhile";
  const words = [];
  if (isEdited(key)) words.push(canSave(key) ? "not saved" : "edited");
  if (editor.host.apply && editor.drafts.has(key)) words.push(isUnapplied(key) ? "not applied" : "applied");
  return words.join(", ");
}

export function header() {
  const { host, file, setup } = editor;
  const history = historyOf(file);
  const status = statusOf(file);
  const saveable = editedFiles().filter(canSave).length;
  const drafts = [...editor.drafts.keys()];
  const error = firstError(drafts);
  const whyNot = error && `First fix the error in ${pathOf(error.key)}`;
  return h("header.editor-header", {},
    h("h2", {}, "Editing"),
    h("h1", { id: "editor-title" }, file && pathOf(file)),
    h("span.chip", { id: "editor-status" }, status),
    h("div.spring"),
    h("div.group", {},
      commandButton("undo", { icon: "undo", title: "Undo (Ctrl+Z)", disabled: history.past.length === 0 }, () => travel("past")),
      commandButton("redo", { icon: "redo", title: "Redo (Ctrl+Y)", disabled: history.future.length === 0 }, () => travel("future"))),
    commandButton("discard", { text: "Discard", title: "Take this file back to what it was", disabled: !isEdited(file) }, discard),
    commandButton("download", { icon: "download", text: "Download", title: "Download every edited file", disabled: !file }, download),
    setup.dir && commandButton("save", {
      text: saveable > 1 ? `Save ${saveable} files` : "Save", class: host.apply ? "" : "primary",
      title: `Write every edited file to ${setup.dir} (Ctrl+S)`, disabled: saveable === 0,
    }, save),
    host.tryOut && commandButton("what-if", {
      text: "What if", class: "primary other", disabled: drafts.length === 0 || Boolean(error),
      title: whyNot ?? "Run the same inputs again from the tick on show, with the edited trees",
    }, tryOut),
    host.apply && commandButton("apply", {
      text: "Apply live", class: "primary", disabled: !fileKeys().some(isUnapplied) || Boolean(error),
      title: whyNot ?? "Give the running program the edited trees",
    }, apply),
    host.close && commandButton("close", { icon: "close", class: "quiet", title: "Close the editor (Esc). Drafts are kept." }, host.close));
}

export function banners() {
  const { file, host } = editor;
  const exists = editor.sources.has(file);
  return [
    editor.isReady && !host.isConnected() && h("div.editor-banner", { key: "offline", id: "editor-offline" },
      h("span", {}, "The program doesn't answer. Your drafts are kept, and you can download them.")),
    isInConflict(file) && h("div.editor-banner", { key: "conflict", id: "editor-conflict" },
      h("span", {}, `${pathOf(file)} was ${exists ? "changed" : "removed"} since you began to edit it.`, exists && " The text view shows both versions."),
      commandButton("take-theirs", { text: exists ? "Use that version" : "Discard mine" }, discard),
      commandButton("keep-mine", { text: "Keep mine", title: "Saving will then replace the other version" }, keepMine)),
  ];
}
