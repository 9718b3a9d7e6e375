// Decides which branches are collapsed. A large tree shows where things happen, and the user can overrule that.
/** @import {Room} from "./layout.js" */
/** @import {Tree, TreeNode} from "./model.js" */
/** @import {Results} from "./results.js" */
import { redraw, scene, state } from "../state.js";
import { shareOf, unusedBranches } from "./costs.js";
import { ancestors } from "./model.js";
import { selectedNode } from "./selection.js";

/** A tree with more nodes and services than this folds the branches that are at rest. */
const roomy = 16;
/** In the profile, a branch with less of the time than this is at rest. */
const negligible = 0.05;
/** The profile opens the way to the branches that never ran, unless there are more than this. */
const fewUnused = 8;

/** The user's own folds, by tree and node. @type {Map<string, boolean>} */
const folds = new Map();
let expandedAll = false;

const keyOf = (/** @type {TreeNode} */ node) => `${scene()?.mind?.tree} ${node.id}`;

/** @param {Tree} tree */
export function isLarge(tree) {
  return tree.all.length > roomy;
}

export function isExpandedAll() {
  return expandedAll;
}

export function toggleExpandAll() {
  expandedAll = !expandedAll;
  folds.clear();
}

/** @param {TreeNode} node @param {boolean} folded */
export function fold(node, folded) {
  folds.set(keyOf(node), folded);
  if (folded && ancestors(selectedNode()).includes(node)) state.selected = node.id;
  redraw();
}

/** @param {Tree} tree @param {Results} results @returns {Room} */
export function roomFor(tree, results) {
  const pointedAt = [selectedNode(), tree.byId.get(results.current() ?? "")];
  const mustShow = new Set(pointedAt.flatMap((node) => ancestors(node?.kind === "service" ? node.parent : node)));
  const unused = state.profiling ? unusedBranches() : [];
  const leadsToUnused = new Set(unused.length <= fewUnused ? unused.flatMap(ancestors) : []);
  /** @param {TreeNode} node */
  const atRest = (node) => {
    if (state.profiling) return shareOf(node) < negligible && !leadsToUnused.has(node);
    const { ran, active, result } = results.of(node);
    return ran < 0 && !active && !(results.step && result);
  };
  const large = isLarge(tree);
  return {
    folded: (node) => !mustShow.has(node) && (folds.get(keyOf(node)) ?? (large && !expandedAll && node !== tree.root && atRest(node))),
    slim: (node) => {
      const ticked = results.mind?.nodes[node.index].result || results.of(node).halted >= 0;
      return large && atRest(node) && (state.profiling || !ticked);
    },
  };
}
