import { byId, h, patch } from "../dom.js";
import { button } from "../icons.js";

const sections = {
  Anywhere: [
    ["Space", "Pause or play"],
    ["← →", "One tick back or on; with Shift, a second"],
    ["↑ ↓", "One node back or on within the tick"],
    ["Home, End", "The start of the record; the present"],
    ["G", "Type a tick"],
    ["A, T, /", "Go to the agents, the tree, the search"],
    ["P", "Show or hide the profile"],
    ["Esc", "Clear the selection, and leave a control"],
  ],
  "In the tree": [
    ["↑ ↓", "The row above or below"],
    ["← →", "Collapse or expand; the parent or the child"],
    ["Enter", "Go to the node's breakpoints and parameters"],
    ["B", "Break when the node next runs"],
    ["+ − 0", "Zoom in, zoom out, fit. Shift with an arrow pans."],
  ],
  "In the list of agents": [["↑ ↓", "Watch the one above or below"]],
  "On the timeline": [["+ −", "Zoom in or out"], ["Page Up, Page Down", "A screen back or on"]],
};

export function showHelp() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
  patch(dialog,
    h("div.bar", {}, h("h2", {}, "Keys"), h("div.spring"), button("close-help", { icon: "failure", title: "Close", class: "quiet" }, () => dialog.close())),
    Object.entries(sections).flatMap(([title, keys]) => [
      h("h3", {}, title),
      h("dl", {}, keys.flatMap(([key, deed]) => [h("dt", {}, key), h("dd", {}, deed)])),
    ]));
  dialog.showModal();
}
