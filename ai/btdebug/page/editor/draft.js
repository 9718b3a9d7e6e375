// A tree being edited, with its history. It knows nothing of the page.
/** @import {Type} from "../protocol.js" */
/** @import {TreeNode} from "../tree/model.js" */
import { find, flatten, typeOf } from "../tree/model.js";
import { write } from "./files.js";

/** Where a node goes, in relation to another. @typedef {"before" | "after" | "into" | "wrap"} Place */

const maxUndone = 200;
let serial = 0;

/** @param {Type} type @returns {TreeNode} */
export function newNode({ name, kind }) {
  return { id: `new${++serial}`, origin: "", index: -1, type: name, kind, name, args: {}, services: [], children: [] };
}

export class Draft {
  /** @type {TreeNode[]} */ past = [];
  /** @type {TreeNode[]} */ future = [];

  /** @param {string} file @param {TreeNode} root */
  constructor(file, root) {
    this.file = file;
    this.start = root;
    this.root = root;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {TreeNode[]} from @param {TreeNode[]} to */
  #travel(from, to) {
    const root = from.pop();
    if (!root) return;
    to.push(this.root);
    this.root = root;
  }

  /** Changes a copy of the tree. The copy hangs under a holder, so that the root has a parent too. @param {(holder: TreeNode) => void} change */
  #edit(change) {
    const holder = { ...newNode({ name: "", kind: "decorator", doc: "", params: null }), children: [structuredClone(this.root)] };
    change(holder);
    tidy(holder);
    mirror(this.root, holder.children[0]);
    this.past = [...this.past.slice(-maxUndone), this.root];
    this.future = [];
    this.root = holder.children[0];
  }

  /** @param {string} id @param {(node: TreeNode) => void} change */
  update(id, change) {
    this.#edit((holder) => change(locate(holder, id).node));
  }

  /** Reports whether a node can be deleted: a file can't do without its root. @param {string} id */
  canRemove(id) {
    const found = find(this.root, id);
    return Boolean(found && (unwraps(found.node) || (found.parent && !found.parent.file)));
  }

  /** Deletes a node with all below it. A decorator leaves its child in its place. @param {string} id */
  remove(id) {
    this.#edit((holder) => {
      const { node, list, at } = locate(holder, id);
      list.splice(at, 1, ...(unwraps(node) ? handOver(node, node.children[0]) : []));
    });
  }

  /**
   * Settles where a node would go if it were dropped on another, or returns undefined.
   * @param {TreeNode} node @param {string} id @param {Place} wish @returns {{id: string, place: Place} | undefined}
   */
  spot(node, id, wish) {
    const { node: target, parent } = find(this.root, id) ?? {};
    const inTree = find(this.root, node.id);
    if (!target || (inTree && (find(node, id) || !inTree.parent || inTree.parent.file))) return undefined;
    const beside = wish === "before" ? wish : "after";
    if (node.kind === "service") {
      if (target.kind === "service") return { id, place: beside };
      return target.kind === "composite" ? { id, place: "into" } : parent && this.spot(node, parent.id, "into");
    }
    if (target.kind === "service") return parent && this.spot(node, parent.id, "into");
    if (!inTree && node.kind === "decorator" && node.type !== "subtree") return { id, place: "wrap" };
    const roomy = target.kind === "composite" || (target.kind === "decorator" && target.children.length === 0 && target.type !== "subtree");
    if (roomy && (wish === "into" || !parent)) return { id, place: "into" };
    if (!parent) return !inTree && node.kind === "composite" ? { id, place: "wrap" } : undefined;
    return parent.kind === "composite" ? { id, place: beside } : this.spot(node, parent.id, beside);
  }

  /** Adds a node, or moves one of the tree's own. @param {TreeNode} node @param {{id: string, place: Place}} spot */
  put(node, { id, place }) {
    this.#edit((holder) => {
      const moved = structuredClone(node);
      if (find(holder, node.id)) {
        const from = locate(holder, node.id);
        from.list.splice(from.at, 1);
      }
      const { node: target, list, at } = locate(holder, id);
      if (place === "into") (moved.kind === "service" ? target.services : target.children).push(moved);
      else if (place === "wrap") list.splice(at, 1, ...handOver(target, Object.assign(moved, { children: [target] })));
      else list.splice(place === "after" ? at + 1 : at, 0, moved);
    });
  }
}

/** @param {TreeNode} node */
function unwraps(node) {
  return node.kind === "decorator" && node.type !== "subtree" && node.children.length === 1;
}

/** @param {TreeNode} holder @param {string} id */
function locate(holder, id) {
  const { node, parent } = /** @type {{node: TreeNode, parent: TreeNode}} */ (find(holder, id));
  const list = node.kind === "service" ? parent.services : parent.children;
  return { node, list, at: list.indexOf(node) };
}

/** Gives a node's weight and score to the one that takes its place. @param {TreeNode} from @param {TreeNode} to */
function handOver(from, to) {
  for (const key of ["weight", "score", "score_key"].filter((key) => key in from.args)) to.args[key] = from.args[key];
  return [to];
}

/** Drops the weights and scores that a node's new parent has no use for. @param {TreeNode} holder */
function tidy(holder) {
  for (const parent of flatten(holder)) {
    const { weighted, scored } = typeOf(parent) ?? {};
    for (const { args } of parent.children) {
      if (!weighted) delete args.weight;
      if (!scored) ["score", "score_key"].forEach((key) => delete args[key]);
    }
  }
}

/** A subtree that is used in several places is one file, so an edit of one copy goes to all. @param {TreeNode} before @param {TreeNode} after */
function mirror(before, after) {
  const text = (/** @type {TreeNode} */ subtree) => write(subtree.children[0]).text;
  const old = new Map(flatten(before).filter((node) => node.file).map((node) => [node.file, text(node)]));
  for (const file of old.keys()) {
    const copies = flatten(after).filter((node) => node.file === file);
    const edited = copies.find((node) => text(node) !== old.get(file));
    for (const copy of copies.filter((node) => edited && node !== edited)) {
      copy.children = structuredClone(edited?.children ?? []);
      flatten(copy.children[0]).forEach((node) => Object.assign(node, { id: `new${++serial}`, origin: "" }));
    }
  }
}
