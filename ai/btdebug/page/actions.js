// What the user can do to time, to breakpoints and to the run.
/** @import {Breakpoint, Command} from "./protocol.js" */
import { refresh } from "./feed.js";
import { clamp } from "./look.js";
import { ask, atPresent, showError, now, scene, state } from "./state.js";

/** Reports whether time is moving on the page. */
export function moving() {
  return state.playing || (atPresent() && !state.status.paused);
}

/** @param {"pause" | "resume" | "step"} verb */
function steer(verb) {
  state.status.paused = verb !== "resume";
  return ask(verb).then(refresh, showError);
}

/** Shows a tick. The game waits meanwhile, or the player would be hit while nobody looks. @param {number} tick */
export function seek(tick) {
  const { live, paused, first, last } = state.status;
  if (live && !paused) steer("pause");
  const to = clamp(Math.round(tick), first, last);
  Object.assign(state, { tick: live && to === last ? null : to, playing: false, step: null });
  refresh();
}

export function playOrPause() {
  state.step = null;
  if (atPresent()) {
    steer(state.status.paused ? "resume" : "pause");
    return;
  }
  state.playing = !state.playing;
  if (state.playing && state.tick === state.status.last) state.tick = state.whatIf?.tick ?? state.status.first;
  refresh();
}

export function goLive() {
  Object.assign(state, { tick: null, playing: false, step: null });
  steer("resume");
}

/** @param {number} by */
export function stepTick(by) {
  if (by > 0 && atPresent()) {
    state.step = null;
    steer("step");
  } else {
    seek((state.tick ?? now()) + by);
  }
}

/** Goes one event on or back within the tick, and past its ends into the next or the last. @param {1 | -1} by */
export function stepNode(by) {
  if (moving()) playOrPause();
  const events = scene()?.mind?.steps?.length ?? 0;
  const start = by > 0 ? 0 : Infinity;
  let step = state.step === null ? start : Math.min(state.step, events - 1) + by;
  if (state.step !== null && (step < 0 || step >= events)) {
    stepTick(by);
    step = start;
  }
  state.step = step;
  refresh();
}

/** @param {number} id */
export function watch(id) {
  Object.assign(state, { enemy: id, selected: "", step: null });
  refresh();
}

/** @param {Breakpoint} a @param {Breakpoint} b */
export function sameBreakpoint(a, b) {
  return a.enemy === b.enemy && a.tree === b.tree && a.service === b.service && a.index === b.index && a.on === b.on;
}

/** @param {Breakpoint} breakpoint */
export function toggleBreakpoint(breakpoint) {
  const all = state.status.breakpoints ?? [];
  const others = all.filter((other) => !sameBreakpoint(other, breakpoint));
  state.status.breakpoints = others.length < all.length ? others : [...all, breakpoint];
  ask("breakpoints", { breakpoints: state.status.breakpoints }).then(refresh, showError);
}

/** Changes the running game. @param {Command} command */
export async function applyLive(command) {
  await ask("command", { commands: [command] });
  Object.assign(state, { tick: null, playing: false, step: null, showOther: false });
  refresh();
}

let whatIfs = 0;

/**
 * Runs the same inputs again from the tick on show, with a command. Several at one tick add up.
 * @param {Command} command @param {string} label
 */
export async function tryOut(command, label) {
  const tick = now();
  const earlier = state.whatIf?.tick === tick ? state.whatIf : undefined;
  const whatIf = {
    serial: ++whatIfs, tick, commands: [...(earlier?.commands ?? []), command],
    label: earlier && !earlier.label.includes(label) ? `${earlier.label} and ${label}` : label,
  };
  await ask("whatIf", whatIf);
  Object.assign(state, { whatIf, showOther: true, step: null, playing: !atPresent() });
  refresh();
}

export function endWhatIf() {
  Object.assign(state, { whatIf: undefined, showOther: false });
  ask("whatIf").then(refresh, showError);
}

/** How long each button's effect lasts, in seconds. */
export const effects = { chill: 5, stun: 1.5, freeze: 2, stagger: 0.4 };

/** Puts an effect on the watched enemy: for real in the present, and as a what-if in the past. @param {string} name @param {number} seconds */
export function applyEffect(name, seconds) {
  /** @type {Command} */
  const command = { do: "effect", name, enemy: state.enemy, seconds };
  (atPresent() ? applyLive(command) : tryOut(command, `a ${name} on #${state.enemy}`)).catch(showError);
}
