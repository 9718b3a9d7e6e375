// The words and buttons round the tree: its bar, the notes over it and its legend.
/** @import {Banner} from "../hooks.js" */
/** @import {Icon} from "../icons.js" */
/** @import {Viewport} from "../viewport.js" */
/** @import {Results} from "./results.js" */
import { byId, h, patch } from "../dom.js";
import { openEditor } from "../editor/embedded.js";
import { refresh } from "../feed.js";
import { button, icon } from "../icons.js";
import { counted } from "../look.js";
import { describe } from "../panels/breakpoints.js";
import { shape, state } from "../state.js";
import { toggleProfile, unusedBranches } from "./costs.js";
import { isExpandedAll, isLarge, toggleExpandAll } from "./folding.js";
import { shownTree } from "./model.js";
import { searchBox, selectNext } from "./search.js";
import { selectedNode } from "./selection.js";

/** @param {Viewport} viewport */
export function drawBar(viewport) {
  const tree = shownTree();
  const name = shape()?.file || tree?.root.name;
  patch(byId("tree-bar"),
    h("div.title", { key: "title" }, h("h2", {}, "Tree"), h("b.name", { title: name }, name)),
    state.whatIf && h("div.group", { key: "sides" }, side("show-original", "Original", false), side("show-other", "What-if", true)),
    searchBox(),
    state.setting?.can.profile && button("show-profile", {
      text: "Profile", title: "Time and ticks for each node, over all agents (P)", pressed: state.profiling, disabled: !tree,
    }, toggleProfile),
    tree && isLarge(tree) && button("unfold", { text: "Expand all", title: "Otherwise branches at rest are collapsed", pressed: isExpandedAll() }, () => {
      toggleExpandAll();
      viewport.reset();
    }),
    h("div.group", { key: "zoom" },
      button("zoom-out", { text: "−", title: "Zoom out (wheel)" }, () => viewport.zoom(0.8)),
      button("zoom-in", { text: "+", title: "Zoom in (wheel)" }, () => viewport.zoom(1.25)),
      button("fit", { icon: "fit", title: "Fit the tree" }, () => viewport.reset())),
    state.setting?.can.edit && button("edit", { icon: "edit", text: "Edit tree", disabled: !shape()?.file }, edit));
}

function edit() {
  const origin = selectedNode()?.origin;
  // A line may hold several nodes, and a subtree that is used twice has each of them twice.
  const before = shownTree()?.all.flatMap(({ origin: other }) =>
    (other && other.file === origin?.file && other.line === origin.line && other.column < origin.column ? other.column : []));
  const at = { file: shape()?.file ?? "", path: origin?.file, line: origin?.line, nth: new Set(before).size };
  openEditor(at);
}

/** @param {string} id @param {string} text @param {boolean} other */
function side(id, text, other) {
  return button(id, { text, class: other ? "other" : "", pressed: state.showOther === other }, () => {
    state.showOther = other;
    refresh();
  });
}

/** @param {Results} results @param {Banner | undefined} banner */
export function drawNotes(results, banner) {
  const shown = shape();
  patch(byId("tree-notes"),
    banner && h("div.banner", { key: "banner", id: "banner", style: `--tone: ${banner.color}` }, h("b", {}, banner.title), banner.text),
    h("div.notes", { key: "notes", role: "status" },
      state.hit && h("div.note.hit", { key: "hit", id: "hit" }, h("i.dot"), `Stopped at tick ${state.hit.tick}: ${describe(state.hit)}`),
      shown && results.step && h("div.note", { key: "step", id: "step" },
        h("b", {}, `${results.count} of ${results.mind?.steps?.length}`), results.narrate(shown))),
    state.status.viewsOnly && h("p.apology", { key: "note", id: "note" }, state.status.note));
}

export function drawLegend() {
  /** @param {Icon} tone */
  const key = (tone) => h("span", { class: tone }, h("span.badge", {}, icon(tone)), tone);
  const unused = unusedBranches();
  patch(byId("legend"),
    h("div.keys", { key: "keys" }, state.profiling
      ? h("span", {}, "A bar is a node's share of the time, with all below it. Red ones spend it themselves.")
      : [key("running"), key("success"), key("failure"), key("halted"), h("span", {}, "dashed: not ticked")]),
    unused.length > 0 && button("next-unused", {
      text: `${counted(unused.length, "branch", "branches")} never ran`, class: "unused", title: "Go to the next that no agent has ever ticked",
    }, () => selectNext(unused, 1)));
}
