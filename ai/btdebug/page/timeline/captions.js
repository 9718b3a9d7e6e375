// The words round the timeline: its heading, and the tip under the pointer.
/** @import {Sample} from "../protocol.js" */
/** @import {Track} from "./lanes.js" */
import { endWhatIf, seek } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { button, icon } from "../icons.js";
import { clock, weaponStates } from "../look.js";
import { state } from "../state.js";
import { sampleAt } from "./tracks.js";

/** Sums up where the weapon's time went, over the ticks in view. @param {Track} track */
export function drawSummary(track) {
  const alive = track.flatMap((sample) => (sample?.state ? [sample] : []));
  const shares = Object.entries(weaponStates)
    .map(([key, look]) => ({ ...look, percent: Math.round((100 * alive.filter((sample) => sample.state === key).length) / alive.length) }))
    .filter(({ percent }) => percent >= 1)
    .sort((a, b) => b.percent - a.percent);
  const shots = alive.filter((sample) => sample.shot).length;
  patch(byId("timeline-bar"),
    h("h2", {}, "Timeline"),
    state.whatIf ? comparison() : h("span.hint", {}, "Drag to rewind, scroll to zoom"),
    h("div.spring"),
    alive.length > 0 && h("div.shares", { title: "What the weapon was doing, over the time in view" },
      h("b", {}, `${shots} ${shots === 1 ? "shot" : "shots"}`),
      shares.map(({ name, color, percent }) => h("span.key", { style: `--tone: ${color}` }, name, h("b", {}, `${percent}%`)))));
}

function comparison() {
  const { parting, compared = 0 } = state.frame?.whatIf ?? {};
  const sofar = compared < state.status.last || state.status.live ? `up to ${clock(compared)}` : "to the end";
  return h("div.comparison", { id: "comparison" }, icon("fork"),
    h("span", {}, `With ${state.whatIf?.label} at ${clock(state.whatIf?.tick ?? 0)}, `),
    parting
      ? h("button.link", { id: "parting", title: "Go there", onclick: () => seek(parting.tick) }, `the runs part at tick ${parting.tick}: ${parting.what}`)
      : h("span", {}, `both runs are the same ${sofar}`),
    button("end-what-if", { icon: "failure", title: "End the what-if", class: "quiet" }, endWhatIf));
}

/** @param {{x: number, tick: number} | undefined} pointer */
export function drawTip(pointer) {
  const [original, other] = [false, true].map((run) => pointer && (!run || state.whatIf) && sampleAt(pointer.tick, run));
  const flip = pointer && pointer.x > byId("timeline").clientWidth - 340;
  patch(byId("tip"), pointer && (original || other) && h("div", { style: `left: ${pointer.x}px; translate: ${flip ? "calc(-100% - 12px)" : "12px"}` },
    h("small", {}, `${clock(pointer.tick)} · tick ${pointer.tick}`), original && tell(original, ""), other && tell(other, "What-if: ")));
}

/** @param {Sample} sample @param {string} prefix */
function tell({ behavior, speed, effect, state: weapon, status, why }, prefix) {
  const look = weaponStates[weapon];
  return h("p", {},
    prefix, [behavior, `${speed.toFixed(1)} tiles/s`, effect !== behavior && effect].filter(Boolean).join(" · "),
    look && h("b", { style: `color: ${look.color}` }, status || look.name, why && `: ${why}`));
}
