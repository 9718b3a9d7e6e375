// Asks the user something, in a dialog over the editor.
import { byId, h, valueOf } from "../../dom.js";
import { drawNow, redraw } from "../store.js";
import { commandButton } from "./controls.js";

/** @type {{title: string, action: string, answer: string, problemWith?: (name: string) => string} | undefined} */
let asked;

function dialog() {
  return /** @type {HTMLDialogElement} */ (byId("editor-question"));
}

/** Returns the name that the user gave, or "". @param {string} title @param {string} action @param {string} suggested @param {(name: string) => string} [problemWith] */
export async function askName(title, action, suggested, problemWith) {
  const current = { title, action, answer: suggested, problemWith };
  asked = current;
  drawNow();
  byId("editor-outline").focus(); // where the focus goes back to
  dialog().returnValue = "";
  dialog().showModal();
  dialog().querySelector("input")?.select();
  await new Promise((closed) => dialog().addEventListener("close", closed, { once: true }));
  asked = undefined;
  drawNow();
  return dialog().returnValue === action ? current.answer.trim() : "";
}

/** @param {string} title @param {string} action */
export async function confirm(title, action) {
  return Boolean(await askName(title, action, action));
}

export function question() {
  const current = asked;
  if (!current) return undefined;
  const problem = () => current.problemWith?.(current.answer.trim()) ?? "";
  const accept = () => problem() || dialog().close(current.action);
  const oninput = (/** @type {Event} */ event) => {
    current.answer = valueOf(event);
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    accept();
  };
  return h("div", {},
    h("b", {}, current.title),
    current.problemWith && [
      h("input", { id: "editor-answer", value: current.answer, placeholder: "jobs/gather", "aria-label": "Name", autocomplete: "off", oninput, onkeydown }),
      h("small", {}, current.answer.trim() && (problem() || `It will be ${current.answer.trim()}.yaml.`)),
    ],
    h("div.answers", {},
      commandButton("cancel", { text: "Cancel" }, () => dialog().close()),
      commandButton("accept", { text: current.action, class: "primary", disabled: problem() !== "" }, accept)));
}
