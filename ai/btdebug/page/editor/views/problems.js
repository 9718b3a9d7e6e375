// Errors and warnings: their list, and their marks in the other views.
/** @import {Problem} from "../types.js" */
import { h } from "../../dom.js";
import { pathOf } from "../files.js";
import { select } from "../selection.js";
import { editor, redraw } from "../store.js";
import { symbol } from "./controls.js";

/** @param {Problem[]} problems */
export function severityOf(problems) {
  return problems.some((problem) => !problem.warning) ? "error" : "warning";
}

/** Describes a sign for some problems, if there are any. @param {Problem[]} problems */
export function problemMark(problems) {
  const title = problems.map((problem) => problem.text).join("\n");
  return problems.length > 0 && h("span.editor-problem", { class: `is-${severityOf(problems)}`, title }, symbol(severityOf(problems)));
}

/** @param {Problem} problem */
export function problemText(problem) {
  const severity = severityOf([problem]);
  return h("p.editor-problem", { class: `is-${severity}` }, symbol(severity), h("span", {}, problem.text));
}

/** Reports whether a problem lies in a file's params or keys. @param {Problem} problem */
export function isInDeclarations({ keys = [] }) {
  return keys.length > 1 && (keys[0] === "params" || keys[0] === "keys");
}

export function problemList() {
  const rank = (/** @type {Problem} */ problem) => Number(problem.key !== editor.file) * 2 + Number(Boolean(problem.warning));
  const problems = editor.problems.toSorted((a, b) => rank(a) - rank(b));
  return h("section.panel.editor-problems", { id: "editor-problems", "aria-label": "Problems" },
    h("div.bar", {}, h("h2", {}, "Problems"), problems.length > 0 ? h("span.count", {}, problems.length) : h("span.hint", {}, "None in any file.")),
    h("div.editor-scroll", {}, problems.map((problem) => h("button", { title: problem.text, onclick: () => goTo(problem) },
      problemText(problem), h("small", {}, `${pathOf(problem.key)}:${problem.line}`)))));
}

/** @param {Problem} problem */
function goTo(problem) {
  editor.showsText = false;
  select(problem.node, problem.key);
  if (isInDeclarations(problem)) editor.tab = "file";
  redraw();
}
