import { goLive, playOrPause, stepNode, stepTick } from "./actions.js";
import { editKey } from "./editor/editor.js";
import { ticksPerSecond } from "./look.js";
import { redraw, state } from "./state.js";

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const keys = {
  " ": playOrPause,
  ArrowLeft: (event) => stepTick(event.shiftKey ? -ticksPerSecond : -1),
  ArrowRight: (event) => stepTick(event.shiftKey ? ticksPerSecond : 1),
  ArrowUp: () => stepNode(-1),
  ArrowDown: () => stepNode(1),
  End: () => state.status.live && goLive(),
  Escape: () => Object.assign(state, { step: null, selected: "" }),
};

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (!state.frame || event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!(state.editing && editKey(event))) {
      if (!plain || !keys[event.key]) return;
      keys[event.key](event);
    }
    event.preventDefault();
    redraw();
  });
}
