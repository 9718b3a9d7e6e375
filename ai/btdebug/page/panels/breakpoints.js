/** @import {Breakpoint} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { sameBreakpoint, toggleBreakpoint } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { button } from "../icons.js";
import { scene, state } from "../state.js";

const results = ["running", "success", "failure", "halted"];
const attackStatuses = ["Fired", "Winding up", "Cooldown", "Chilled", "Waiting turn", "Out of range", "No target"];
/** The statuses that each other type of service has been seen to have. @type {Map<string, Set<string>>} */
const seen = new Map();

export function drawBreakpoints() {
  const mind = scene()?.mind;
  for (const { type, index } of (mind && state.shapes.get(mind.tree)?.services) ?? []) {
    const status = mind?.services?.[index].status.replace(/\s*\d.*/, "");
    if (status) seen.set(type, (seen.get(type) ?? new Set()).add(status));
  }
  const all = state.status.breakpoints ?? [];
  patch(byId("breakpoints"),
    h("div.bar", {}, h("h2", {}, "Breakpoints"), all.length > 0 && h("span.count", {}, all.length)),
    all.map((breakpoint, i) => {
      const asleep = breakpoint.enemy === state.enemy && mind && breakpoint.tree !== mind.tree;
      return h("div.breakpoint", {
        class: [state.hit && sameBreakpoint(state.hit, breakpoint) && "hit", asleep && "asleep"],
        title: asleep && "It was set on another version of the tree.",
      }, h("i.dot"), h("span", {}, describe(breakpoint)),
      button(`unbreak-${i}`, { icon: "failure", title: "Remove", class: "quiet" }, () => toggleBreakpoint(breakpoint)));
    }),
    all.length === 0 && h("p.hint", {}, "None. Select a node or a service to set one."));
}

/** @param {Breakpoint} breakpoint */
export function describe({ enemy, name, on }) {
  return `#${enemy} ${name} → ${on}`;
}

/** Reports whether a node of the watched enemy has a breakpoint. @param {TreeNode} node */
export function hasBreakpoint(node) {
  return (state.status.breakpoints ?? []).some((other) => sameBreakpoint(other, breakpointOn(node, other.on)));
}

/** @param {TreeNode} node @param {string} on @returns {Breakpoint} */
function breakpointOn({ origin, kind, index, name }, on) {
  return { enemy: state.enemy, tree: origin, service: kind === "service", index, name, on };
}

/** Returns a switch for each breakpoint that a node can have. @param {TreeNode} node */
export function breakpointSwitches(node) {
  const statuses = node.type === "attack" ? attackStatuses : [...(seen.get(node.type) ?? [])];
  return (node.kind === "service" ? statuses : results).map((on) => {
    const breakpoint = breakpointOn(node, on);
    const pressed = (state.status.breakpoints ?? []).some((other) => sameBreakpoint(other, breakpoint));
    return button(`break-${on.replaceAll(" ", "-")}`, { text: on, class: "switch", pressed }, () => toggleBreakpoint(breakpoint));
  });
}
