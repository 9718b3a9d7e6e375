/** @import {Entry} from "../protocol.js" */
import { byId, h, patch } from "../dom.js";
import { brief, counted } from "../look.js";
import { nameOf } from "../names.js";
import { words } from "../plugin.js";
import { scene, shape, state } from "../state.js";
import { shownTree } from "../tree/model.js";
import { selectKey } from "../tree/selection.js";

/** Ticks over which the mark of a change fades. */
const fading = 45;

/** Returns the watched agent's keys, and those without a value that its tree declares and uses, unless local. @returns {Entry[]} */
export function boardEntries() {
  const entries = scene()?.mind?.board ?? [];
  const used = new Set(shownTree()?.all.flatMap((node) => node.keys.map((use) => use.key)));
  const unset = (shape()?.keys ?? []).filter(({ name, local }) => used.has(name) && !local && !entries.some((entry) => entry.key === name));
  const all = [...entries, ...unset.map(({ name, type }) => ({ key: name, type, value: "", changed: -1 }))];
  return all.sort((a, b) => a.key.localeCompare(b.key));
}

/** @param {string} key */
export function declarationOf(key) {
  return shape()?.keys?.find(({ name }) => name === key);
}

export function drawBlackboard() {
  const entries = boardEntries();
  const shared = entries.filter((entry) => entry.shared);
  patch(byId("blackboard"),
    h("div.bar", {}, h("h2", {}, "Blackboard"), entries.some((entry) => entry.writer) && h("span.hint.end", {}, "and who last wrote")),
    h("div.entries", {},
      entries.filter((entry) => !entry.shared).map(row),
      shared.length > 0 && h("h3", { key: "shared" }, words.shared),
      shared.map(row),
      scene()?.mind && entries.length === 0 && h("p.hint", { key: "empty" }, "No key has a value.")));
}

/** @param {Entry} entry */
function row(entry) {
  const { key, shared, value, changed, was, writer } = entry;
  const marked = changed >= 0;
  const when = changed === 0 ? "on this tick" : `${counted(changed, "tick")} ago`;
  const history = marked && `${value ? "Changed" : "Deleted"} ${when}; before that ${was || "not set"}`;
  const origin = entry.default ? "default" : writer && (writer.by === "program" ? `the ${words.program}` : writer.name);
  const whose = writer?.agent ? `${nameOf(writer.agent, writer.agentName)}: ` : "";
  return h("button.entry", {
    key: `${shared}:${key}`, "data-key": key, "aria-pressed": String(state.selectedKey === key),
    class: [marked && "changed", marked && !value && "deleted", (entry.default || !(value || marked)) && "unset"],
    style: marked && `--fresh: ${1 - changed / fading}`,
    title: [`${key} = ${value}`, declarationOf(key)?.doc, history].filter(Boolean).join("\n"),
    onclick: () => selectKey(state.selectedKey === key ? "" : key),
  },
  h("span.key", {}, key),
  h("span.value", {}, brief(value || was || "not set")),
  h("small.writer", {}, origin && (entry.default ? origin : `by ${whose}${origin}`)),
  h("small.was", {}, marked && value && (was ? `was ${brief(was)}` : "new")));
}
