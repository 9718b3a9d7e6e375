// A tree as the page draws and edits it. A service is a node too, in its composite's own list.
/** @import {NodeInfo, ServiceInfo, Shape, Type} from "../protocol.js" */
import { state } from "../state.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string} origin the compiled tree that it came from, or "" for a new node
 * @property {number} index its place there
 * @property {string} type
 * @property {string} kind
 * @property {string} name
 * @property {Record<string, unknown>} args those that aren't the default, with weight, score and score_key
 * @property {TreeNode[]} services
 * @property {TreeNode[]} children
 * @property {string} [file] of a subtree node: the file that its child is the root of
 */

/** @type {WeakMap<Shape, TreeNode>} */
const built = new WeakMap();

/** @param {string} origin @param {Shape} shape */
export function treeOf(origin, shape) {
  /** @param {ServiceInfo} info @param {string} kind @returns {TreeNode} */
  const part = ({ index, type, name, args }, kind) => ({
    id: (kind === "service" ? "s" : "n") + index, origin, index, type, kind, name, services: [], children: [],
    args: Object.fromEntries((args ?? []).filter((arg) => !arg.isDefault).map((arg) => [arg.name, arg.value])),
  });
  /** @param {NodeInfo} info @returns {TreeNode} */
  const node = (info) => {
    const made = part(info, info.kind);
    if (info.weight !== 1) made.args.weight = info.weight;
    if (info.score) made.args.score = info.score;
    if (info.scoreKey) made.args.score_key = info.scoreKey;
    made.services = (info.services ?? []).map((i) => part((shape.services ?? [])[i], "service"));
    made.children = (info.children ?? []).map((i) => node(shape.nodes[i]));
    return { ...made, file: shape.subtrees[info.index] };
  };
  const root = built.get(shape) ?? node(shape.nodes[0]);
  built.set(shape, root);
  return root;
}

/** Lists a node, its services and all below it. @param {TreeNode} node @returns {TreeNode[]} */
export function flatten(node) {
  return [node, ...node.services, ...node.children.flatMap(flatten)];
}

/** @param {TreeNode} node @param {string} id @param {TreeNode} [parent] @returns {{node: TreeNode, parent?: TreeNode} | undefined} */
export function find(node, id, parent) {
  if (node.id === id) return { node, parent };
  for (const below of [...node.services, ...node.children]) {
    const found = find(below, id, node);
    if (found) return found;
  }
  return undefined;
}

/** @param {TreeNode | undefined} node @returns {Type | undefined} */
export function typeOf(node) {
  return state.setting?.types.find((type) => type.name === node?.type && type.kind === node.kind);
}

/** @param {unknown} value */
export function showValue(value) {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

/** Sums up a node's parameters in a few words. @param {TreeNode} node */
export function summary({ args }) {
  const brief = Object.entries(args).map(([name, value]) =>
    ["abilities", "tree", "score"].includes(name) ? showValue(value).replaceAll("ability.", "") : `${name} ${showValue(value)}`);
  return brief.join(" · ");
}
