import { applyEffect, effects, goLive, moving, playOrPause, stepNode, stepTick } from "../actions.js";
import { byId, h, patch, valueOf } from "../dom.js";
import { button, icon } from "../icons.js";
import { capitalize, clock, seconds } from "../look.js";
import { atPresent, link, now, scene, state } from "../state.js";

export function drawToolbar() {
  const disabled = !state.frame?.original || !link.open;
  const mindless = disabled || !scene()?.mind;
  patch(byId("toolbar"),
    h("div.brand", {}, icon("flake"), h("b", {}, "Rimefall"), h("span", {}, state.setting?.title ?? "Debugger")),
    h("div.group", {},
      button("tick-back", { icon: "back", title: "One tick back (←, with Shift a second)", disabled }, () => stepTick(-1)),
      button("play", moving()
        ? { icon: "pause", text: "Pause", title: "Space", class: "primary", disabled }
        : { icon: "play", text: "Play", title: "Space", class: "primary", disabled }, playOrPause),
      button("tick-on", { icon: "forward", title: "One tick on (→)", disabled }, () => stepTick(1))),
    h("div.group", {},
      button("node-back", { icon: "previous", title: "One node back (↑)", disabled: mindless }, () => stepNode(-1)),
      button("node-on", { text: "Step by node", title: "Go through this tick node by node (↓)", disabled: mindless }, () => stepNode(1))),
    h("select", { title: "Speed of playing through the past", value: state.speed, onchange: setSpeed },
      [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => h("option", { value: speed }, `${speed}×`))),
    h("div.clock", {}, h("b", {}, clock(now())), h("span", { id: "tick" }, `tick ${now()}`)),
    mode(),
    h("div.effects", { key: "effects" }, h("span.label", {}, atPresent() ? "Apply" : "What if"), h("div.group", {}, Object.entries(effects).map(([name, length]) => button(name, {
      text: capitalize(name), class: `effect ${name}`, disabled: mindless,
      title: `${capitalize(name)} the watched enemy for ${length} s${atPresent() ? "" : ", in a second run from this tick"}`,
    }, () => applyEffect(name, length))))));
}

/** @param {Event} event */
function setSpeed(event) {
  state.speed = Number(valueOf(event));
  /** @type {HTMLElement} */ (event.target).blur();
}

function mode() {
  const { run, live, paused, last } = state.status;
  if (!link.open || !run) return null;
  if (!live) return h("span.mode", { id: "mode" }, "Recording");
  if (atPresent() && state.stalled) return h("span.mode.stalled", { id: "mode", title: "It may be showing a menu, or be hidden" }, "The game stands still");
  if (atPresent()) return h("span.mode", { id: "mode", class: paused ? "paused" : "live" }, paused ? "Paused" : "Live");
  return button("live", { text: `${seconds(last - now())} ago · Back to live`, class: "mode past", title: "End" }, goLive);
}
