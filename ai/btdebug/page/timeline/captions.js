// The words round the timeline: its heading, and the tip under the pointer.
/** @import {Summary} from "../hooks.js" */
/** @import {Sample} from "../protocol.js" */
/** @import {Track} from "./lanes.js" */
import { dropChange, seek } from "../actions.js";
import { byId, h, patch } from "../dom.js";
import { button, icon } from "../icons.js";
import { behaviorColor, clock, colors, percent, resultColors } from "../look.js";
import { plugin } from "../plugin.js";
import { state } from "../state.js";
import { sampleAt } from "./tracks.js";

/** Sums up the ticks in view. @param {Track} track */
export function drawSummary(track) {
  const samples = track.flatMap((sample) => sample ?? []);
  const { title, count, shares } = (plugin.summary ?? behaviorShares)(samples);
  patch(byId("timeline-bar"),
    h("h2", {}, "Timeline"),
    state.whatIf ? comparison() : h("span.hint", {}, "Drag to rewind, scroll to zoom"),
    samples.length > 0 && h("div.shares", { key: "shares", title },
      count && h("b", {}, count),
      shares.filter(({ share }) => share >= 0.005).sort((a, b) => b.share - a.share)
        .map(({ name, color, share }) => h("span.key", { style: `--tone: ${color}` }, name, h("b", {}, percent(share))))));
}

/** @param {Sample[]} samples @returns {Summary} */
function behaviorShares(samples) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { behavior } of samples) {
    if (behavior) counts.set(behavior, (counts.get(behavior) ?? 0) + 1);
  }
  const shares = [...counts].map(([name, count]) => ({ name, color: behaviorColor(name), share: count / samples.length }));
  return { title: "What it was doing, over the time in view", shares };
}

function comparison() {
  const { parting, compared = 0 } = state.frame?.whatIf ?? {};
  const sofar = compared < state.status.last || state.status.live ? `up to ${clock(compared)}` : "to the end";
  const changes = state.whatIf?.changes ?? [];
  const title = changes.length > 1 ? "Take this change out of the what-if" : "End the what-if";
  return h("div.comparison", { id: "comparison" }, icon("fork"), "With",
    changes.map((change, i) => h("span.change", {},
      h("button.link", { title: "Go there", onclick: () => seek(change.tick) }, `${change.label} at ${clock(change.tick)}`),
      button(`drop-change-${i}`, { icon: "failure", title, class: "quiet" }, () => dropChange(change)))),
    parting
      ? h("button.link", { id: "parting", title: "Go there", onclick: () => seek(parting.tick) }, `the runs part at tick ${parting.tick}: ${parting.what}`)
      : h("span", {}, `both runs are the same ${sofar}`));
}

/** @param {{x: number, tick: number} | undefined} pointer */
export function drawTip(pointer) {
  const original = pointer && sampleAt(pointer.tick, false);
  const other = pointer && state.whatIf && sampleAt(pointer.tick, true);
  const describe = plugin.tip ?? describeSample;
  const flip = pointer && pointer.x > byId("timeline").clientWidth / 2;
  patch(byId("tip"), pointer && (original || other) && h("div", { style: `left: ${pointer.x}px; translate: ${flip ? "calc(-100% - 12px)" : "12px"}` },
    h("small", {}, `${clock(pointer.tick)} · tick ${pointer.tick}`),
    original && h("p", {}, describe(original)),
    other && h("p", {}, "What-if: ", describe(other))));
}

/** @param {Sample} sample */
function describeSample({ behavior, leaf, result = "", reason }) {
  return [behavior, leaf && h("b", { style: `color: ${resultColors[result] ?? colors.dim}` }, leaf, reason && `: ${reason}`)];
}
