import { h } from "../../dom.js";
import { newFile } from "../file_commands.js";
import { fileKeys, pathOf } from "../files.js";
import { select } from "../selection.js";
import { editor } from "../store.js";
import { commandButton } from "./controls.js";
import { statusOf } from "./header.js";
import { problemMark } from "./problems.js";

export function fileList() {
  const { dir } = editor.setup;
  const isBuiltIn = (/** @type {string} */ key) => dir !== "" && editor.sources.has(key) && !editor.sources.get(key)?.onDisk;
  const builtIn = fileKeys().filter(isBuiltIn);
  return h("section.panel.editor-files", { "aria-label": "Files" },
    h("div.bar", {}, h("h2", {}, "Files"), h("span.name.hint", { title: dir }, dir), h("div.spring"),
      commandButton("new-file", { icon: "add", text: "New", title: "Start a new tree" }, newFile)),
    h("div.editor-scroll", { id: "editor-files" },
      fileKeys().filter((key) => !isBuiltIn(key)).map(item),
      builtIn.length > 0 && h("h3", { key: "", title: "Saving one of these makes a file of it" }, "Not in the folder"),
      builtIn.map(item)));
}

/** @param {string} key */
function item(key) {
  const status = statusOf(key);
  return h("button.editor-file", {
    key, "data-file": key, title: [pathOf(key), status].filter(Boolean).join(": "),
    "aria-pressed": String(key === editor.file), onclick: () => select(undefined, key),
  }, h("span", {}, pathOf(key)), status && h("i.unsaved", { "aria-label": status }), problemMark(editor.problems.filter((problem) => problem.key === key)));
}
