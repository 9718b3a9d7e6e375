// The forms for the params and keys that the open file declares.
/** @import {Part} from "../types.js" */
import { h, valueOf } from "../../dom.js";
import { edit } from "../drafts.js";
import { openRoot } from "../files.js";
import { declare, freeName, renameDeclared } from "../model/declarations.js";
import { declared } from "../model/nodes.js";
import { get, mapping, sameWord, scalar, set, textOf } from "../model/parts.js";
import { parseValue, showValue } from "../model/values.js";
import { drawNow, editor, tell } from "../store.js";
import { choiceField, commandButton, textField } from "./controls.js";
import { problemText } from "./problems.js";

const keyTypes = ["number", "bool", "text", "point", "list", "any"];

export function declarationForms() {
  const ownKeys = editor.setup.keys ?? [];
  return [
    ...section("params", "Params", "What a caller can give this file. One with no default is required.", paramForm),
    ...section("keys", "Keys", "Blackboard keys. Each use of the file has its own copy of a local one.", keyForm),
    ownKeys.length > 0 && h("h3", { key: "own" }, "The program's keys"),
    ...ownKeys.map(({ name, type, doc }) => h("p.own-key", { key: `own ${name}` }, h("code", {}, name), ` ${type} `, h("small", {}, doc))),
  ];
}

/** @param {"params" | "keys"} what @param {string} title @param {string} help @param {(field: Part, id: string) => import("../../dom.js").View[]} form */
function section(what, title, help, form) {
  const fields = declared(openRoot(), what);
  const add = () => {
    const name = freeName(what === "params" ? "new_param" : "new_key", fields);
    edit(({ root }) => declare(root, what, name, what === "params" ? { shape: "null" } : mapping([["type", scalar("number")]])));
    drawNow();
    const input = document.getElementById(`${what}-${fields.length}-name`);
    if (input instanceof HTMLInputElement) input.select();
  };
  return [
    h("div.declarations-title", { key: what }, h("h3", {}, title), commandButton(`add-${what}`, { icon: "add", text: "Add" }, add)),
    h("small", { key: `${what} help` }, help),
    ...fields.map((field, i) => {
      const id = `${what}-${i}`;
      const name = field.key ?? "";
      const problems = editor.problems.filter(({ key, keys = [] }) => key === editor.file && keys[0] === what && sameWord(keys[1], name));
      const remove = () => edit(({ root }) => set(root, [what, name], undefined));
      const [first, ...more] = form(field, id);
      return h("div.declaration", { key: id },
        captioned(nameField(what, name, id)), captioned(first), commandButton(`remove-${id}`, { icon: "remove", class: "quiet", title: `Remove ${name}` }, remove),
        more.map(captioned), problems.map(problemText));
    }),
  ];
}

/** Puts a control's label above it. @param {import("../../dom.js").View} control */
function captioned(control) {
  const caption = String(control.props["aria-label"]);
  return h("label", { class: caption === "Description" && "wide" }, h("small", {}, caption), control);
}

/** A name counts once it is whole, since its uses are renamed with it. @param {"params" | "keys"} what @param {string} old @param {string} id */
function nameField(what, old, id) {
  const onchange = (/** @type {Event} */ event) => {
    const name = valueOf(event).trim();
    const isTaken = !sameWord(name, old) && declared(openRoot(), what).some((field) => sameWord(field.key, name));
    if (name && !isTaken) {
      edit(({ root }) => renameDeclared(root, what, old, name));
      return;
    }
    Object.assign(event.target ?? {}, { value: old });
    tell(isTaken ? `The file has ${name} already.` : "It needs a name.", true);
  };
  return h("input", { id: `${id}-name`, value: old, onchange, "aria-label": "Name", spellcheck: "false", autocomplete: "off" });
}

/** @param {Part} field @param {string} id */
function paramForm(field, id) {
  const props = { id: `${id}-default`, value: showValue(field), placeholder: "required", "aria-label": "Default" };
  return [textField("input", props, (text, label) => {
    edit(({ root }) => set(root, ["params", field.key ?? ""], text ? parseValue(text) : { shape: "null" }), label);
  })];
}

/** @param {Part} field @param {string} id */
function keyForm(field, id) {
  /** @param {string} name @param {Part | false} value @param {string} [label] */
  const change = (name, value, label) => edit(({ root }) => {
    const declaration = get(root, "keys", field.key ?? "");
    if (declaration) set(declaration, [name], value || undefined);
  }, label);
  const types = [...new Set([...keyTypes, ...(editor.setup.keys ?? []).map((key) => key.type)])].map((type) => [type]);
  const isLocal = /^(true|yes|on)$/i.test(textOf(field, "local"));
  return [
    choiceField({ id: `${id}-type`, value: textOf(field, "type") || "any", "aria-label": "Type" }, types, (type) => change("type", scalar(type))),
    textField("input", { id: `${id}-default`, value: showValue(get(field, "default")), placeholder: "none", "aria-label": "Default" },
      (text, label) => change("default", text !== "" && parseValue(text), label)),
    choiceField({ id: `${id}-local`, value: isLocal ? "local" : "whole tree", "aria-label": "Scope" }, [["whole tree"], ["local"]],
      (scope) => change("local", scope === "local" && scalar("true"))),
    textField("input", { id: `${id}-description`, value: textOf(field, "description"), "aria-label": "Description" },
      (text, label) => change("description", text !== "" && scalar(text), label)),
  ];
}
