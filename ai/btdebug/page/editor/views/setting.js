// The form for one value of a node. It goes into the draft as typed, and the check says what is wrong with it.
/** @import {View} from "../../dom.js" */
/** @import {Entry, Param, Part} from "../types.js" */
import { h } from "../../dom.js";
import { openRoot } from "../files.js";
import { declare, freeName } from "../model/declarations.js";
import { declared } from "../model/nodes.js";
import { get, mapping, reference, sameWord, scalar, set } from "../model/parts.js";
import { fromJSON, parseValue, showValue } from "../model/values.js";
import { editNode } from "../node_commands.js";
import { editor } from "../store.js";
import { choiceField, textField } from "./controls.js";
import { problemText } from "./problems.js";

/** A parameter, or anything else that a node has a field for. Keys lead from the node to its value. @typedef {Param & {keys: string[], suggestions?: string}} Setting */

/** Returns the problems of the value that some keys lead to. @param {Entry} entry @param {string[]} keys */
export function problemsAt(entry, keys) {
  return editor.problems.filter((problem) => problem.node === entry.id && keys.every((key, i) => sameWord(key, problem.keys?.[i])));
}

/** @param {string} name @param {string} id of the control @param {(View | false | undefined)[]} controls @param {string} help @param {View[]} [problems] */
export function labelled(name, id, controls, help, problems = []) {
  return h("div.setting", { key: id },
    h("label", { for: id }, name.split(/(?<=_)/).flatMap((word) => [word, h("wbr")])),
    h("div.setting-controls", {}, controls), problems.length > 0 ? problems : help && h("small", {}, help));
}

/** @param {Entry} entry @param {Setting} setting */
export function settingField(entry, setting) {
  const id = `setting-${setting.keys.join("-")}`;
  const value = get(entry.node, ...setting.keys);
  /** @param {Part | undefined} part @param {string} [label] */
  const change = (part, label) => editNode(entry.id, ({ node }) => set(node, setting.keys, part), label);
  const key = reference(value, "key");
  const param = reference(value, "param");
  let control = valueControl(id, setting, value, change);
  if (key) {
    const props = { id, value: showValue(key), list: "editor-key-names", placeholder: "a key's name", class: "from-key" };
    control = textField("input", props, (text, label) => change(mapping([["key", parseValue(text)]]), label));
  } else if (param) {
    const names = declared(openRoot(), "params").map((field) => [field.key ?? ""]);
    control = choiceField({ id, value: showValue(param), class: "from-param" }, names, (name) => change(mapping([["param", scalar(name)]])));
  }
  const source = (key && "key") || (param && "param") || "value";
  const help = [setting.doc, rangeOf(setting), editor.host.paramHelp?.(setting)].filter(Boolean).join(" ");
  const problems = problemsAt(entry, setting.keys).map(problemText);
  const hasSources = setting.kind !== "text" || source !== "value";
  return labelled(setting.name, id, [control, hasSources && sourceChoice(entry, setting, id, source)], help, problems);
}

/** @param {Param} param */
function rangeOf({ min, max }) {
  if (min !== undefined && max !== undefined) return max < 1e9 ? `From ${min} to ${max}.` : "";
  return min ? `At least ${min}.` : "";
}

/** @param {string} id @param {Setting} setting @param {Part | undefined} value @param {(part: Part | undefined, label?: string) => void} change */
function valueControl(id, setting, value, change) {
  const { kind } = setting;
  const isList = kind === "list";
  const show = (/** @type {Part | undefined} */ part) => (isList && part?.shape === "list" ? showValue(part).slice(1, -1) : showValue(part));
  const usual = setting.required ? "" : show(fromJSON(setting.default));
  const choices = kind === "bool" ? ["true", "false"] : !isList && setting.enum;
  if (choices) {
    const chosen = choices.find((choice) => sameWord(choice, show(value))) ?? show(value);
    const options = [["", usual ? `${usual} (default)` : "choose…"], ...choices.map((choice) => [choice])];
    return choiceField({ id, value: chosen, class: !chosen && "unset" }, options, (text) => change(text ? scalar(text) : undefined));
  }
  const parse = (/** @type {string} */ text) => {
    if (isList) return parseValue(`[${text}]`).shape === "list" ? parseValue(`[${text}]`) : scalar(text);
    return kind === "text" ? scalar(text) : parseValue(text);
  };
  const props = {
    id, value: show(value), list: setting.suggestions ?? (kind === "key" ? "editor-key-names" : undefined),
    placeholder: setting.required ? "required" : usual || (isList ? "one, another" : ""),
  };
  return textField(setting.name === "description" ? "textarea" : "input", props, (text, label) => change(text ? parse(text) : undefined, label));
}

/** Describes the choice between a fixed value, {key: NAME} and {param: NAME}. @param {Entry} entry @param {Setting} setting @param {string} id @param {string} source */
function sourceChoice(entry, setting, id, source) {
  const takesKey = !setting.fixed && setting.kind !== "key";
  const choices = [["value"], ...(takesKey ? [["key"]] : []), ["param"]];
  const title = "Where it comes from: a fixed value, a blackboard key, or a param that this file's caller gives";
  return choiceField({ id: `${id}-source`, value: source, class: "setting-source", title, "aria-label": `Source of ${setting.name}` }, choices, (chosen) => {
    editNode(entry.id, ({ node }, { root }) => set(node, setting.keys, valueFrom(chosen, get(node, ...setting.keys), setting, root)));
    if (chosen === "key") requestAnimationFrame(() => document.getElementById(id)?.focus());
  });
}

/** Returns a setting's value from another source. A value becomes the default of a new param, and comes back from it. @param {string} source @param {Part | undefined} old @param {Setting} setting @param {Part} root */
function valueFrom(source, old, setting, root) {
  const params = declared(root, "params");
  /** @param {Part | undefined} part */
  const bare = (part) => part && part.shape !== "null" ? structuredClone({ shape: part.shape, text: part.text, parts: part.parts, inline: true }) : undefined;
  if (source === "key") return mapping([["key", scalar("")]]);
  if (source === "value") return bare(params.find((field) => sameWord(field.key, reference(old, "param")?.text)));
  const isKnown = !old && params.some((field) => sameWord(field.key, setting.name));
  const name = isKnown ? setting.name : freeName(setting.name, params);
  if (!isKnown) declare(root, "params", name, bare(old) ?? fromJSON(setting.required ? null : setting.default));
  return mapping([["param", scalar(name)]]);
}
