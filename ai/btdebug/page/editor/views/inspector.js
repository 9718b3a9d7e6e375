// The panel with the forms of the selected node, and of the open file.
/** @import {Entry, Param} from "../types.js" */
/** @import {Setting} from "./setting.js" */
import { h } from "../../dom.js";
import { documentOf, fileKeys, findSubtree, openRoot, subtreesFor } from "../files.js";
import { keyUses } from "../model/declarations.js";
import { declared, findType, kindOf, paramOf, settingsOf, subtreeName, typeOf } from "../model/nodes.js";
import { fieldsOf, get, reference, sameWord, set, textOf } from "../model/parts.js";
import { showValue } from "../model/values.js";
import { changeType, editNode } from "../node_commands.js";
import { selectedEntry } from "../selection.js";
import { editor } from "../store.js";
import { choiceField, commandButton, suggestions, textField } from "./controls.js";
import { declarationForms } from "./declarations.js";
import { isInDeclarations, problemMark, problemText } from "./problems.js";
import { labelled, problemsAt, settingField } from "./setting.js";

export function inspector() {
  const entry = selectedEntry();
  const count = declared(openRoot(), "params").length + declared(openRoot(), "keys").length;
  /** @param {"node" | "file"} name @param {string} text */
  const tab = (name, text) => commandButton(`tab-${name}`, { text, pressed: editor.tab === name }, () => (editor.tab = name));
  return h("section.panel.editor-inspector", { id: "editor-inspector", "aria-label": "Settings" },
    h("div.bar", {},
      h("div.group", {}, tab("node", entry?.isService ? "Service" : "Node"), tab("file", count > 0 ? `Params and keys (${count})` : "Params and keys")),
      problemMark(editor.problems.filter((problem) => problem.key === editor.file && isInDeclarations(problem)))),
    entry && h("div.editor-scroll", { key: editor.tab === "node" ? entry.id : editor.file }, editor.tab === "node" ? nodeForms(entry) : declarationForms()),
    suggestions("editor-key-names", keyNames()),
    suggestions("editor-tree-names", subtreesFor(editor.file).map(([name]) => name)));
}

/** Lists the keys that the program or any file declares, and those that the open file uses. */
function keyNames() {
  const root = openRoot();
  const isInScope = (/** @type {string} */ file) => (/** @type {import("../types.js").Part} */ key) => file === editor.file || !get(key, "local");
  const fromFiles = fileKeys().flatMap((file) => declared(documentOf(file)?.root, "keys").filter(isInScope(file)).map((key) => key.key ?? ""));
  const used = root ? keyUses(root).map((use) => use.text ?? "").filter((name) => name && name !== editor.typing?.text) : [];
  return [...(editor.setup.keys ?? []).map((key) => key.name), ...fromFiles, ...used];
}

/** @param {Param} param @param {string[]} holder the keys that lead to the mapping that it is in @returns {Setting} */
function settingFor(param, ...holder) {
  return { ...param, keys: [...holder, param.name] };
}

/** @param {Entry} entry */
function nodeForms(entry) {
  if (reference(entry.node, "param")) return [h("p.hint", {}, `The caller of this file gives this node, as ${showValue(entry.node)}.`), ...problemsAt(entry, []).map(problemText)];
  const type = typeOf(entry);
  const name = settingFor({ name: "name", kind: "text", default: type?.name });
  const own = (type?.params ?? []).map((param) => ({ ...settingFor(param), suggestions: type?.name === "subtree" ? "editor-tree-names" : undefined }));
  const given = argumentSettings(entry);
  const ranking = rankingSettings(entry);
  const options = optionSettings(entry);
  const shown = [name, ...own, ...given, ...ranking, ...options];
  const hasScorer = !entry.isService && Boolean(typeOf(entry.parent)?.scored);
  const others = otherSettings(entry, [...shown.map(({ keys }) => keys), ["type"], ...(hasScorer ? [["score"]] : [])]);
  const atFields = [...shown, ...others].flatMap(({ keys }) => problemsAt(entry, keys));
  const forms = (/** @type {Setting[]} */ settings) => settings.map((setting) => settingField(entry, setting));
  /** @param {string} title @param {import("../../dom.js").Child[]} fields */
  const section = (title, fields) => fields.length > 0 && h("div", { key: title }, h("h3", {}, title), fields);
  return [
    h("div", { key: "problems" }, problemsAt(entry, []).filter((problem) => !atFields.includes(problem) && !isInDeclarations(problem)).map(problemText)),
    typeField(entry),
    settingField(entry, name),
    section("Parameters", forms(own)),
    section("Arguments", forms(given)),
    section("How its parent ranks it", [...(hasScorer ? [scorerField(entry)] : []), ...forms(ranking)]),
    section("Other fields", others.map((setting) => otherField(entry, setting))),
    section("Options", [...forms(options), commentField(entry)]),
  ];
}

/** @param {Entry} entry */
function typeField(entry) {
  const type = typeOf(entry);
  const fits = (/** @type {import("../types.js").Type} */ other) => (other.name === "subtree" ? "leaf" : other.kind) === kindOf(entry);
  const choices = editor.setup.types.filter(fits).map(({ name }) => name).sort().map((name) => [name]);
  const value = type?.name ?? showValue(get(entry.node, "type"));
  return labelled("type", "setting-type", [choiceField({ id: "setting-type", value }, choices, (name) => changeType(entry, name))], type?.doc ?? "");
}

/** @param {Entry} entry */
function scorerField(entry) {
  const score = get(entry.node, "score");
  const type = findType(textOf(score, "type"), "scorer");
  const choices = [["", "none"], ...editor.setup.types.filter(({ kind }) => kind === "scorer").map(({ name }) => [name])];
  const value = type?.name ?? showValue(get(score, "type") ?? score);
  const control = choiceField({ id: "setting-score", value, class: !value && "unset" }, choices, (name) => changeType(entry, name, true));
  return labelled("score", "setting-score", [control], type?.doc ?? "One of the program's scorers.");
}

/** Returns a setting for each param of the file that a subtree node names. @param {Entry} entry */
function argumentSettings(entry) {
  const root = documentOf(findSubtree(editor.file, subtreeName(entry)) ?? "")?.root;
  return declared(root, "params").map((field) => {
    const doc = [...field.above ?? [], field.after ?? ""].map((line) => line.replace(/^\s*#*\s*/, "")).join(" ").trim();
    return settingFor({ name: field.key ?? "", kind: "value", required: field.shape === "null", default: showValue(field), doc }, "with");
  });
}

/** @param {Entry} entry */
function rankingSettings(entry) {
  const { weighted, scored } = (!entry.isService && typeOf(entry.parent)) || {};
  const scorer = scored ? findType(textOf(entry.node, "score", "type"), "scorer") : undefined;
  const weightDoc = scored ? "A factor of its score." : "Its share of the draws.";
  return [
    ...(scorer?.params ?? []).map((param) => settingFor(param, "score")),
    ...(scored ? [settingFor({ name: "score_key", kind: "key", doc: "A number on the blackboard that is a factor of its score." })] : []),
    ...(weighted ? [settingFor({ name: "weight", kind: "number", default: 1, fixed: true, doc: weightDoc })] : []),
  ];
}

/** Returns the settings that nodes of any type have. A parameter of the same name wins. @param {Entry} entry */
function optionSettings(entry) {
  const type = typeOf(entry);
  /** @type {(Param | false)[]} */
  const options = [
    { name: "description", kind: "text" },
    { name: "enabled", kind: "bool", default: true, fixed: true, doc: "With false it is left out of the tree, and stays in the file." },
    type?.kind === "composite" && !type.concurrent
      && { name: "halt_first", kind: "bool", default: false, fixed: true, doc: "Halt the running child before an action is entered in another." },
    entry.isService && { name: "before", kind: "bool", default: false, fixed: true, doc: "Tick just before its node, and not after the tree." },
  ];
  return options.flatMap((param) => (param && !paramOf(type, param.name) ? [settingFor(param)] : []));
}

/** Returns the fields that no form shows, such as a misspelt parameter. @param {Entry} entry @param {string[][]} shown */
function otherSettings(entry, shown) {
  const isShown = (/** @type {string[]} */ keys) => shown.some((other) => other.length === keys.length && other.every((key, i) => sameWord(key, keys[i])));
  const paths = settingsOf(entry).flatMap((field) => {
    const key = field.key ?? "";
    const holdsSettings = field.shape === "mapping" && (sameWord(key, "with") || (isShown([key]) && sameWord(key, "score")));
    return holdsSettings ? fieldsOf(field).filter((inner) => !sameWord(inner.key, "type")).map((inner) => [key, inner.key ?? ""]) : [[key]];
  });
  return paths.filter((keys) => !isShown(keys)).map((keys) => ({ name: keys.join("."), kind: "value", keys }));
}

/** @param {Entry} entry @param {Setting} setting */
function otherField(entry, { name, keys }) {
  const remove = () => editNode(entry.id, ({ node }) => set(node, keys, undefined));
  const controls = [h("code", {}, showValue(get(entry.node, ...keys))), commandButton(`remove-${name}`, { icon: "remove", title: `Remove ${name}` }, remove)];
  return labelled(name, `editor-remove-${name}`, controls, "", problemsAt(entry, keys).map(problemText));
}

/** The root's comment is the one at the top of the file. @param {Entry} entry */
function commentField(entry) {
  const lines = (entry.parent ? entry.node.above : documentOf(editor.file)?.head) ?? [];
  const isComment = (/** @type {string} */ line) => line.trim().startsWith("#");
  const value = lines.filter(isComment).map((line) => line.replace(/^\s*# ?/, "")).join("\n");
  const control = textField("textarea", { id: "setting-comment", value }, (text, label) => editNode(entry.id, ({ node, parent }, document) => {
    const indent = " ".repeat(parent ? node.layout?.column ?? 0 : 0);
    const comments = text ? text.split("\n").map((line) => `${indent}# ${line}`.trimEnd()) : [];
    const others = lines.filter((line) => !isComment(line));
    if (parent) node.above = [...others, ...comments];
    else document.head = [...comments, ...others];
  }, label));
  return labelled("comment", "setting-comment", [control], "");
}
