// A tree as the page draws it. A service is a node too, in a list of its own on the node that it sits on.
/** @import {Arg, KeyUse, NodeInfo, Origin, ServiceInfo, Shape, Type} from "../protocol.js" */
import { shape, state } from "../state.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id "n" or "s", and its index
 * @property {number} index among the tree's nodes, or among its services
 * @property {string} type
 * @property {string} kind
 * @property {string} name
 * @property {string} description
 * @property {Arg[]} args with those that it has for its parent's sake, such as a weight
 * @property {KeyUse[]} keys
 * @property {boolean} before it is a service that runs before its node
 * @property {Origin} [origin]
 * @property {TreeNode} [parent]
 * @property {TreeNode[]} services
 * @property {TreeNode[]} children
 * @property {number} below how many nodes are below it
 */

/** `all` has each node before its services and its children. @typedef {{root: TreeNode, all: TreeNode[], byId: Map<string, TreeNode>}} Tree */

/** @type {WeakMap<Shape, Tree>} */
const built = new WeakMap();

/** Returns the watched agent's tree. */
export function shownTree() {
  const shown = shape();
  if (shown && !built.has(shown)) built.set(shown, build(shown));
  return shown && built.get(shown);
}

/** @param {Shape} from @returns {Tree} */
function build({ nodes, services = [] }) {
  /** @type {TreeNode[]} */
  const all = [];
  /** @param {ServiceInfo} info @param {string} kind @param {TreeNode} [parent] */
  const add = ({ index, type, name, args, description = "", keys = [], before = false, origin }, kind, parent) => {
    const id = idOf({ service: kind === "service", index });
    all.push({ id, index, type, kind, name, description, args: args ?? [], keys, before, origin, parent, services: [], children: [], below: 0 });
    return all[all.length - 1];
  };
  /** @param {NodeInfo} info @param {TreeNode} [parent] */
  const addNode = (info, parent) => {
    const node = add(info, info.kind, parent);
    if (node.type === "subtree" && node.name === node.type) node.name = showValue(node.args.find((arg) => arg.name === "tree")?.value) || node.name;
    node.args = [...node.args, ...placeArgs(info)];
    node.services = (info.services ?? []).map((i) => add(services[i], "service", node));
    node.children = (info.children ?? []).map((i) => addNode(nodes[i], node));
    node.below = node.children.reduce((sum, child) => sum + 1 + child.below, 0);
    return node;
  };
  const root = addNode(nodes[0]);
  return { root, all, byId: new Map(all.map((node) => [node.id, node])) };
}

/** Returns what any node can be given, whatever its type. @param {NodeInfo} info @returns {Arg[]} */
function placeArgs({ weight, score, scoreKey, scoreArgs = [], haltFirst }) {
  const given = { weight: weight !== 1 && weight, score: score || Boolean(scoreKey) && { key: scoreKey }, halt_first: haltFirst ?? false };
  return [
    ...Object.entries(given).filter(([, value]) => value !== false).map(([name, value]) => ({ name, value, isDefault: false })),
    ...scoreArgs.map((arg) => ({ ...arg, name: `score.${arg.name}` })),
  ];
}

/** @param {{service: boolean, index: number}} part */
export function idOf({ service, index }) {
  return (service ? "s" : "n") + index;
}

/** Lists the nodes above one, from its parent up. @param {TreeNode | undefined} node @returns {TreeNode[]} */
export function ancestors(node) {
  return node?.parent ? [node.parent, ...ancestors(node.parent)] : [];
}

/** @param {TreeNode} node @returns {Type | undefined} */
export function typeOf(node) {
  return state.setting?.types?.find((type) => type.name === node.type && type.kind === node.kind);
}

/** Returns the blackboard key that stands for a parameter's value, if one does. @param {unknown} value */
export function boundKey(value) {
  return value instanceof Object && "key" in value ? String(value.key) : undefined;
}

/** @param {unknown} value @returns {string} */
export function showValue(value) {
  if (Array.isArray(value)) return value.map(showValue).join(", ");
  if (boundKey(value)) return `{${boundKey(value)}}`;
  if (value instanceof Object) return Object.entries(value).map(([name, field]) => `${name}: ${showValue(field)}`).join(", ");
  return String(value ?? "");
}

/** Sums up the parameters that a node was given. @param {TreeNode} node */
export function summary(node) {
  const formula = formulaOf(node);
  const said = formula ? ["key", "op", "value"] : [];
  const given = node.args.filter((arg) => !arg.isDefault && !said.includes(arg.name));
  const parts = given.map(({ name, value }) => (node.type === "subtree" && name === "tree" ? showValue(value) : `${name} ${showValue(value)}`));
  return [formula, ...parts].filter((part) => part && part !== node.name).join(" · ");
}

const operators = new Map(Object.entries({ eq: "=", ne: "≠", lt: "<", le: "≤", gt: ">", ge: "≥", add: "+=", set: "←" }));

/** Writes what a node compares or sets, as in "hunger > 0.4". It is "" for other nodes. @param {TreeNode} node */
export function formulaOf({ type, args }) {
  const { key, op, value } = Object.fromEntries(args.map((arg) => [arg.name, showValue(arg.value)]));
  const asksIfSet = op === "set" && type !== "set";
  return key && value && operators.has(op) && !asksIfSet ? `${key} ${operators.get(op)} ${value}` : "";
}

/** Returns "file:line", or "" for a node that doesn't come from a file. @param {TreeNode} node */
export function sourceOf({ origin }) {
  return origin?.line ? `${origin.file}:${origin.line}` : "";
}
