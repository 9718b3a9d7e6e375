// The open file as text and, in a conflict, the other version beside it.
import { h } from "../../dom.js";
import { isInConflict, writtenOf } from "../drafts.js";
import { openRoot } from "../files.js";
import { editor } from "../store.js";

export function textView() {
  const { file } = editor;
  if (!file) return h("p.hint", { key: "none" }, editor.isReady ? "There are no trees here yet. Start one with New." : "Loading…");
  const source = editor.sources.get(file)?.text ?? "";
  const mine = editor.drafts.has(file) ? writtenOf(file)?.text ?? "" : source;
  return h("div.editor-text", { key: "text" },
    h("div", {},
      !openRoot() && h("p.hint", {}, "This file can't be read as YAML. Fix it in a text editor, and it will open here."),
      isInConflict(file) && h("h3", {}, "Yours"), listing(mine, source)),
    isInConflict(file) && h("div", {}, h("h3", {}, "The other version"), listing(source, mine)));
}

/** Describes a text's lines, and marks those that another text lacks. @param {string} text @param {string} other */
function listing(text, other) {
  const linesOf = (/** @type {string} */ all) => all.replace(/\r?\n$/, "").split(/\r?\n/);
  const shared = new Set(linesOf(other));
  return h("pre", {}, linesOf(text).map((line) => h("span", { class: !shared.has(line) && "differs" }, `${line}\n`)));
}
