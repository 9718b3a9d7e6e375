/** @import {Breakpoint, StatusName} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { watch } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { refresh } from "../feed.js";
import { button } from "../icons.js";
import { nameOf } from "../names.js";
import { words } from "../plugin.js";
import { ask, redraw, scene, showError, state } from "../state.js";
import { profile } from "../tree/costs.js";
import { idOf, shownTree } from "../tree/model.js";
import { select } from "../tree/selection.js";

const results = ["running", "success", "failure", "halted"];
/** The names, by id, of the statuses that each type of service has been seen to have. @type {Map<string, Map<string, string>>} */
const seen = new Map();
/** New breakpoints are for every agent that runs the tree. */
let forAll = false;
/** The list that is on its way to the program. A frame that was asked for earlier still has the old one. @type {Breakpoint[] | undefined} */
let sending;
/** The agent and the version of its tree that followEdit last looked at. */
let copiedTo = "";
const maxBreakpoints = 64;

const breakpoints = () => sending ?? state.status.breakpoints ?? [];
/** Returns the agent that a new breakpoint is for, or 0 for any. */
const scope = () => (forAll ? 0 : state.agent);

/** @param {Breakpoint} a @param {Breakpoint} b */
function same(a, b) {
  const sameCause = a.statusId ? a.statusId === b.statusId : a.on === b.on;
  return a.agent === b.agent && a.tree === b.tree && idOf(a) === idOf(b) && sameCause;
}

/** Reports whether two breakpoints are one, as it stands in two versions of an agent's tree. @param {Breakpoint} a @param {Breakpoint} b */
function areCopies(a, b) {
  const sameCause = a.statusId ? a.statusId === b.statusId : a.on === b.on;
  return a.agent !== 0 && a.agent === b.agent && a.tree !== b.tree && a.name === b.name && Boolean(a.service) === Boolean(b.service) && sameCause;
}

/** @param {Breakpoint} breakpoint */
function toggle(breakpoint) {
  const isSet = breakpoints().some((other) => same(other, breakpoint));
  const others = breakpoints().filter((other) => !same(other, breakpoint) && !areCopies(other, breakpoint));
  send(isSet ? others : [...breakpoints(), breakpoint]);
}

/** Copies the watched agent's breakpoints into an edited version of its tree, by the node's name, and among namesakes by its place. */
function followEdit() {
  const tree = scene()?.mind?.tree;
  if (!tree || sending || copiedTo === `${state.agent} ${tree}` || !shownTree()) return;
  copiedTo = `${state.agent} ${tree}`;
  const list = [...breakpoints()];
  for (const old of breakpoints().filter((other) => other.agent === state.agent && other.tree !== tree)) {
    const nodes = shownTree()?.all.filter((node) => node.name === old.name && (node.kind === "service") === Boolean(old.service)) ?? [];
    const node = nodes.length === 1 ? nodes[0] : nodes.find(({ index }) => index === old.index);
    const copy = { ...old, tree, index: node?.index ?? -1 };
    if (node && list.length < maxBreakpoints && !list.some((other) => same(other, copy))) list.push(copy);
  }
  if (list.length > breakpoints().length) send(list);
}

/** @param {Breakpoint[]} list */
async function send(list) {
  sending = list;
  redraw();
  try {
    await ask("breakpoints", { breakpoints: list });
    state.status.breakpoints = list;
  } catch (error) {
    showError(error);
  }
  if (sending === list) sending = undefined;
  refresh();
}

export function drawBreakpoints() {
  noteStatuses();
  followEdit();
  // Of the copies of a breakpoint, show the one in the tree on show, or else the latest.
  const shown = (/** @type {Breakpoint} */ breakpoint) => breakpoint.tree === scene()?.mind?.tree;
  const all = breakpoints().filter((breakpoint, i, list) => shown(breakpoint)
    || !list.some((other, j) => areCopies(other, breakpoint) && (shown(other) || j > i)));
  patch(byId("breakpoints"),
    h("div.bar", {}, h("h2", {}, "Breakpoints"),
      all.length > 0 ? h("span.count", {}, all.length) : h("span.hint.end", {}, "select a node")),
    all.map(row));
}

/** @param {Breakpoint} breakpoint @param {number} i */
function row(breakpoint, i) {
  const mind = scene()?.mind;
  const asleep = breakpoint.agent === state.agent && mind && breakpoint.tree !== mind.tree;
  const hit = state.hit && same(breakpoint, { ...state.hit, agent: breakpoint.agent && state.hit.agent });
  const visit = () => {
    const agent = breakpoint.agent || (breakpoint.tree !== mind?.tree && scene()?.agents?.find(({ tree }) => tree === breakpoint.tree)?.id);
    if (agent) watch(agent);
    if (!asleep) select(idOf(breakpoint));
  };
  return h("div.breakpoint", { class: [hit && "hit", asleep && "asleep"] },
    h("i.dot"),
    h("button.link", { onclick: visit }, describe(breakpoint), asleep && h("small", {}, " (asleep: set on another version of the tree)")),
    button(`unbreak-${i}`, { icon: "failure", title: `Remove ${describe(breakpoint)}`, class: "quiet" }, () => toggle(breakpoint)));
}

/** @param {Breakpoint} breakpoint */
export function describe({ agent, name, on }) {
  return `${agent ? nameOf(agent) : `any ${words.agent}`} · ${name} → ${on}`;
}

/** Reports whether a node has a breakpoint that the watched agent can hit. @param {TreeNode} node */
export function hasBreakpoint(node) {
  return breakpoints().some((other) => idOf(other) === node.id && other.tree === scene()?.mind?.tree && [0, state.agent].includes(other.agent));
}

function noteStatuses() {
  for (const { type, index } of shownTree()?.all.filter((node) => node.kind === "service") ?? []) {
    const { statusId: id = "", statusName: name = "" } = scene()?.mind?.services?.[index] ?? {};
    const statuses = seen.get(type) ?? new Map();
    for (const status of [...(profile()?.services?.[index]?.statuses ?? []), { id, name }]) {
      if (status.id) statuses.set(status.id, status.name);
    }
    seen.set(type, statuses);
  }
}

/** Returns the breakpoints that a node can have. @param {TreeNode} node @returns {Breakpoint[]} */
function choices({ kind, type, index, name }) {
  const place = { agent: scope(), tree: scene()?.mind?.tree ?? "", service: kind === "service", index, name };
  if (!place.service) return results.map((on) => ({ ...place, on }));
  const declared = state.setting?.statuses ?? {};
  const statuses = Object.hasOwn(declared, type) ? declared[type] : [...(seen.get(type) ?? [])].map(([id, on]) => ({ id, name: on }));
  return statuses.map((status) => ({ ...place, on: status.name, statusId: status.id }));
}

/** Sets or clears a node's breakpoint on running, or a service's on its first status. @param {TreeNode} node */
export function toggleFirstBreakpoint(node) {
  const [first] = choices(node);
  if (first) toggle(first);
}

/** Returns a switch for each breakpoint that a node can have. @param {TreeNode} node */
export function breakpointSwitches(node) {
  const switches = choices(node).map((breakpoint) => {
    const pressed = breakpoints().some((other) => same(other, breakpoint));
    const press = () => toggle({ ...breakpoint, agent: scope() }); // which may have changed since this was drawn
    return button(`break-${breakpoint.on.replace(/ …$/, "").replaceAll(" ", "-")}`, { text: breakpoint.on, class: "switch", pressed }, press);
  });
  const chooseScope = () => {
    forAll = !forAll;
    redraw();
  };
  return [
    h("h3", {}, "Break when it becomes"),
    h("div.switches", {}, switches.length > 0 ? switches : h("span.hint", {}, "It has reported no status so far.")),
    h("label.scope", {}, h("input", { id: "break-for-all", type: "checkbox", checked: forAll, onchange: chooseScope }), `for any ${words.agent} on this tree`),
  ];
}
