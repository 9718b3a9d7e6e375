// The profile as two lists: the branches that never ran, and the nodes that take most time themselves.
/** @import {TreeNode} from "../tree/model.js" */
import { byId, h, patch } from "../dom.js";
import { button } from "../icons.js";
import { counted, duration, percent } from "../look.js";
import { plugin, words } from "../plugin.js";
import { state } from "../state.js";
import { ownShareOf, profile, resetProfile, totalNanos, unusedBranches } from "../tree/costs.js";
import { shownTree, sourceOf } from "../tree/model.js";
import { select } from "../tree/selection.js";

const maxCostly = 8;
const maxUnused = 8;

export function drawProfile() {
  // Beside a map there is room for it only when it is asked for.
  const shown = state.profiling || !plugin.map ? profile() : undefined;
  if (!shown) {
    patch(byId("profile"));
    return;
  }
  const unused = unusedBranches();
  const costly = (shownTree()?.all ?? []).filter((node) => ownShareOf(node) > 0).sort((a, b) => ownShareOf(b) - ownShareOf(a));
  const agents = counted(shown.agents, words.agent, words.agents.toLowerCase());
  const each = shown.ticks > 0 ? `, ${duration(totalNanos() / shown.ticks)} each` : "";
  patch(byId("profile"),
    h("div.bar", {}, h("h2", {}, "Profile"), h("div.spring"),
      state.status.live && button("reset-profile", { text: "Reset", title: "Count times and ticks afresh" }, resetProfile)),
    h("p.hint", { id: "profile-total" }, `${counted(shown.ticks, "tick")} of ${agents}${each}. Times are sampled.`),
    h("div.entries", { id: "unused" }, h("h3", { key: "title" }, "Never ran"),
      unused.slice(0, maxUnused).map((node) => row(node, counted(node.below + 1, "node"))),
      unused.length > maxUnused && h("p.hint", { key: "more" }, `And ${unused.length - maxUnused} more. The button below the tree goes through all.`),
      unused.length === 0 && h("p.hint", { key: "none" }, "Every node has run.")),
    h("div.entries", { id: "costly" }, h("h3", { key: "title" }, "Most time, without children"),
      costly.slice(0, maxCostly).map((node) => row(node, percent(ownShareOf(node))))));
}

/** @param {TreeNode} node @param {string} figure */
function row(node, figure) {
  return h("button.entry", { key: node.id, "aria-pressed": String(state.selected === node.id), onclick: () => select(node.id) },
    h("span.key", {}, node.name),
    h("span.value", {}, figure),
    h("small.writer", {}, sourceOf(node) || (node.parent && `in ${node.parent.name}`)));
}
