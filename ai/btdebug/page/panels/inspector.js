// Describes the selected node, service or key.
/** @import {Child} from "../dom.js" */
/** @import {Arg, Writer} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { seek, watch } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { counted, duration, percent } from "../look.js";
import { nameOf } from "../names.js";
import { plugin, words } from "../plugin.js";
import { scene, state } from "../state.js";
import { costOf, neverRan, ownShareOf, shareOf } from "../tree/costs.js";
import { boundKey, idOf, shownTree, showValue, sourceOf, typeOf } from "../tree/model.js";
import { keyLink, nodeLink, selectedNode } from "../tree/selection.js";
import { boardEntries, declarationOf } from "./blackboard.js";
import { breakpointSwitches } from "./breakpoints.js";

export function drawInspector() {
  const node = selectedNode();
  const facts = state.profiling ? undefined : plugin.facts?.();
  if (node) show(node.kind, node.name, nodeDetails(node));
  else if (state.selectedKey) show("Key", state.selectedKey, keyDetails(state.selectedKey));
  else if (facts) show(facts.title, "", Object.entries(facts.values).map(([name, value]) => fact(name, showValue(value))));
  else patch(byId("inspector"));
}

export function focusInspector() {
  drawInspector();
  byId("inspector").querySelector("button")?.focus();
}

/** @param {string} title @param {string} name @param {Child[]} details */
function show(title, name, details) {
  patch(byId("inspector"),
    h("div.bar", {}, h("h2", {}, title), h("b.name", { title: name }, name)),
    h("div.details", { key: state.selected + state.selectedKey }, details));
}

/** @param {string} name @param {...(Child | Child[])} value */
function fact(name, ...value) {
  return h("div.fact", {}, h("span.key", {}, name), h("span.value", {}, ...value));
}

/** @param {TreeNode} node @returns {Child[]} */
function nodeDetails(node) {
  const mind = scene()?.mind;
  const { why, score } = node.kind === "service" ? { ...mind?.services?.[node.index], score: undefined } : (mind?.nodes[node.index] ?? {});
  return [
    h("div", {},
      sourceOf(node) && h("p.file", { id: "source" }, sourceOf(node)),
      node.description && h("p.doc.own", {}, node.description),
      h("p.doc", {}, typeOf(node)?.doc),
      neverRan(node) && h("p.doc.unused", {}, `It never ran: no ${words.agent} has ticked it.`)),
    h("div", {}, state.profiling ? costs(node) : breakpointSwitches(node)),
    h("div", {},
      fact("type", node.type),
      node.before && fact("before", "true"),
      node.args.map((arg) => parameter(arg, node))),
    // These come and go as the program runs, so nothing stands below them.
    score !== undefined && fact("score now", Number(score.toPrecision(4))),
    why && fact("reason", why),
  ];
}

/** @param {Arg} arg @param {TreeNode} node */
function parameter({ name, value, isDefault }, node) {
  const key = node.keys.find((use) => use.param === name)?.key ?? boundKey(value);
  const held = key && boardEntries().find((entry) => entry.key === key)?.value;
  const shown = key ? [keyLink(key), held ? ` = ${held}` : ", not set"] : showValue(value) || "none";
  const doc = typeOf(node)?.params?.find((param) => param.name === name)?.doc;
  return h("div", { class: isDefault && "default", title: doc }, fact(name, shown));
}

/** @param {TreeNode} node */
function costs(node) {
  const cost = costOf(node);
  if (!cost?.ticks) return [];
  const { ticks, nanos, successes, failures, halts } = cost;
  const counts = Object.entries({ ticks, successes, failures, halts }).filter(([, count]) => count !== undefined);
  return [
    ...counts.map(([name, count]) => fact(name, count?.toLocaleString("en"))),
    fact("a tick", duration(nanos / ticks)),
    fact("in all", `${duration(nanos)}, ${percent(shareOf(node))}`),
    fact("itself", percent(ownShareOf(node))),
    h("hr"),
  ];
}

/** @param {string} key @returns {Child[]} */
function keyDetails(key) {
  const entry = boardEntries().find((other) => other.key === key);
  const declared = declarationOf(key);
  /** @param {string} name @param {boolean} writes */
  const users = (name, writes) => {
    const nodes = shownTree()?.all.filter((node) => node.keys.some((use) => use.key === key && Boolean(use.writes) === writes)) ?? [];
    return nodes.length > 0 && fact(name, nodes.flatMap((node, i) => [i > 0 && ", ", nodeLink(node.id)]));
  };
  return [
    declared?.doc && h("p.doc.own", {}, declared.doc),
    fact("type", entry?.type || declared?.type || "any", declared?.local && ", local", entry?.shared && ", shared"),
    fact("value", entry?.value || "not set", entry?.default && " (the default)"),
    users("read by", false),
    users("written by", true),
    entry?.writer && fact("last change", lastChange(entry.writer)),
  ];
}

/** @param {Writer} writer */
function lastChange({ by, index, name, tick, agent, agentName }) {
  const id = idOf({ service: by === "service", index });
  const another = agent && agent !== state.agent;
  const stillThere = !another && shownTree()?.byId.get(id)?.name === name;
  const when = tick < state.status.first
    ? `${counted(state.status.first - tick, "tick")} before the record`
    : h("button.link", { id: "go-to-write", title: "Go there", onclick: () => seek(tick) }, `tick ${tick}`);
  const whose = another
    ? [h("button.link", { id: "go-to-writer", title: "Watch it", onclick: () => watch(agent) }, nameOf(agent, agentName)), ": "]
    : [];
  return [...whose, by === "program" ? `the ${words.program}` : (stillThere && nodeLink(id)) || name, ", ", when];
}
