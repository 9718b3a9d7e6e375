import { act, goToEnd, moving, playOrPause, seek, stepNode, stepTick } from "../actions.js";
import { byId, h, patch, valueOf } from "../dom.js";
import { button, icon } from "../icons.js";
import { clock, colors, seconds } from "../look.js";
import { plugin, words } from "../plugin.js";
import { atPresent, link, now, redraw, scene, state, tell } from "../state.js";
import { served } from "../transport.js";
import { showHelp } from "./help.js";

const speeds = [0.1, 0.25, 0.5, 1, 2, 4];

export function drawToolbar() {
  const disabled = !state.frame?.original || !link.open;
  const mindless = disabled || !scene()?.mind;
  const name = plugin.name ?? state.setting?.title ?? "Debugger";
  const subtitle = plugin.name && state.setting?.title;
  const title = `${name} · behavior tree debugger`;
  if (document.title !== title) document.title = title;
  patch(byId("toolbar"),
    h("div.brand", { title: state.setting?.title }, icon("tree"), h("b", {}, name), subtitle && h("span", {}, subtitle)),
    h("div.group", {},
      button("tick-back", { icon: "back", title: "One tick back (←, with Shift a second)", disabled }, () => stepTick(-1)),
      button("play", { icon: moving() ? "pause" : "play", text: moving() ? "Pause" : "Play", title: "Space", class: "primary", disabled }, playOrPause),
      button("tick-on", { icon: "forward", title: "One tick on (→)", disabled }, () => stepTick(1))),
    h("div.group", {},
      button("node-back", { icon: "previous", title: "One node back (↑)", disabled: mindless }, () => stepNode(-1)),
      button("node-on", { text: "Step by node", title: "Go through this tick node by node (↓)", disabled: mindless }, () => stepNode(1))),
    h("select", { id: "speed", title: "Speed of playing through the past", value: state.speed, onchange: setSpeed },
      speeds.map((speed) => h("option", { value: speed }, `${speed}×`))),
    h("div.clock", {}, h("b", {}, clock(now())), h("label", {}, "tick", h("input", {
      id: "tick", inputmode: "numeric", autocomplete: "off", title: "Type a tick to go to (G)", disabled,
      onfocus: () => tickField().select(), onblur: redraw, onkeydown: goToTypedTick,
    }))),
    mode(),
    h("div.extras", { key: "extras" },
      actions(mindless),
      served && state.setting?.can.save && h("a.button", {
        key: "save", id: "save", href: "record", download: "record", title: "Save the record as a file, to open later or attach to a bug report",
      }, icon("download"), "Save record"),
      button("show-help", { text: "?", title: "Keys (?)" }, showHelp)));
  if (document.activeElement !== tickField()) tickField().value = String(now());
}

const tickField = () => /** @type {HTMLInputElement} */ (byId("tick"));

/** @param {KeyboardEvent} event */
function goToTypedTick(event) {
  if (event.key !== "Enter") return;
  const { first, last } = state.status;
  const typed = valueOf(event).replace(/[\s,_]/g, "");
  if (!/^\d+$/.test(typed)) {
    tell(`A tick is a whole number, from ${first} to ${last}.`, true);
    return;
  }
  if (Number(typed) < first || Number(typed) > last) tell(`The record has the ticks from ${first} to ${last}.`);
  seek(Number(typed));
  tickField().blur();
}

/** @param {Event} event */
function setSpeed(event) {
  state.speed = Number(valueOf(event));
  redraw();
}

/** @param {boolean} mindless */
function actions(mindless) {
  const disabled = mindless || !(atPresent() || state.setting?.can.whatIf);
  return plugin.actions && h("div.actions", { key: "actions" },
    h("span.label", {}, atPresent() ? "Apply" : "What if"),
    h("div.group", {}, plugin.actions.map((action) => h("button.action", {
      id: action.id, disabled, style: `--tone: ${action.color ?? colors.dim}`, onclick: () => act(action),
      title: atPresent() ? action.title : `${action.title}, in a second run from this tick`,
    }, action.text))));
}

function mode() {
  const { run, live, paused, last } = state.status;
  if (!link.open || !run) return null;
  if (!live) return h("span.mode", { id: "mode" }, "Recording");
  if (!atPresent()) return button("live", { text: `${seconds(last - now())} ago · Back to live`, class: "mode past", title: "End" }, goToEnd);
  if (state.stalled) return h("span.mode.stalled", { id: "mode", title: "It isn't paused here, but no tick comes" }, `The ${words.program} stands still`);
  return h("span.mode", { id: "mode", class: paused ? "paused" : "live" }, paused ? "Paused" : "Live");
}
