// The keys that work anywhere. A control that has the focus keeps those that it uses itself.
import { goToEnd, playOrPause, seek, stepNode, stepTick } from "./actions.js";
import { byId } from "./dom.js";
import { ticksPerSecond } from "./look.js";
import { showHelp } from "./panels/help.js";
import { redraw, state } from "./state.js";
import { toggleProfile } from "./tree/costs.js";

const stride = (/** @type {KeyboardEvent} */ event) => (event.shiftKey ? Math.round(ticksPerSecond()) : 1);

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const keys = {
  " ": playOrPause,
  ArrowLeft: (event) => stepTick(-stride(event)),
  ArrowRight: (event) => stepTick(stride(event)),
  ArrowUp: () => stepNode(-1),
  ArrowDown: () => stepNode(1),
  Home: () => seek(state.status.first),
  End: goToEnd,
  Escape: () => Object.assign(state, { step: null, selected: "", selectedKey: "" }),
  a: () => byId("filter").focus(),
  g: () => byId("tick").focus(),
  p: toggleProfile,
  t: () => byId("tree").focus(),
  "/": () => byId("search").focus(),
  "?": showHelp,
};

/** Reports whether a key is for the control that has the focus. @param {KeyboardEvent} event */
function taken({ target, key, defaultPrevented }) {
  if (defaultPrevented || document.querySelector("dialog[open]")) return true;
  return target instanceof Element && !target.closest("dialog") && target.matches(key === " " ? "input, select, button" : "input, select");
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape" && target instanceof HTMLElement && !target.closest("dialog")) target.blur();
    const action = keys[key] ?? keys[key.toLowerCase()];
    if (!action || !state.frame || event.ctrlKey || event.metaKey || event.altKey || taken(event)) return;
    action(event);
    event.preventDefault();
    redraw();
  });
  // After a click, Space and the arrows still move time. Only the keyboard leaves the focus on a control.
  addEventListener("pointerup", () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.matches("input, select") && !focused.closest("dialog")) focused.blur();
  });
}
