// What the user can do to time and to the run.
/** @import {Command} from "./protocol.js" */
/** @import {Change} from "./state.js" */
import { refresh } from "./feed.js";
import { clamp } from "./look.js";
import { ask, atPresent, now, scene, showError, state } from "./state.js";

/** Reports whether time is moving on the page. */
export function moving() {
  return state.playing || (atPresent() && !state.status.paused);
}

/** @param {"pause" | "resume" | "step"} verb */
function steer(verb) {
  state.status.paused = verb !== "resume";
  return ask(verb).then(refresh, showError);
}

/** Shows a tick. The program waits meanwhile, so that nothing happens while nobody looks. @param {number} tick */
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
  if (state.playing && state.tick === state.status.last) state.tick = state.whatIf?.changes[0].tick ?? state.status.first;
  refresh();
}

/** Returns to the running program, or goes to the end of a recording. */
export function goToEnd() {
  if (!state.status.live) {
    seek(state.status.last);
    return;
  }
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
  const start = by > 0 ? 0 : Number.MAX_SAFE_INTEGER;
  let step = state.step === null ? start : Math.min(state.step, events - 1) + by;
  if (state.step !== null && (step < 0 || step >= events)) {
    stepTick(by);
    step = start;
  }
  Object.assign(state, { step, profiling: false });
  refresh();
}

/** Watches an agent. The selection stays if it runs the same tree. @param {number} id */
export function watch(id) {
  const sameTree = scene()?.agents?.some((agent) => agent.id === id && agent.tree === scene()?.mind?.tree);
  Object.assign(state, { agent: id, selected: sameTree ? state.selected : "", step: null });
  refresh();
}

/** Changes the running program. @param {Command} command */
export async function applyLive(command) {
  await ask("command", { commands: [command] });
  Object.assign(state, { tick: null, playing: false, step: null, showOther: false });
  refresh();
}

/** Changes to the what-if wait for each other, so that a second click builds on the first. @type {Promise<unknown>} */
let whatIfQueue = Promise.resolve();

/** @param {(changes: Change[]) => Change[]} edit */
function editWhatIf(edit) {
  const done = whatIfQueue.then(async () => {
    const changes = edit(state.whatIf?.changes ?? []);
    await ask("whatIf", { changes });
    state.whatIf = changes.length > 0 ? { serial: Math.random(), changes } : undefined;
    state.showOther = changes.length > 0;
    refresh();
  });
  whatIfQueue = done.catch(() => {}); // the caller reports it
  return done;
}

/**
 * Runs the same inputs again with a command at the tick on show. It adds to the what-if that there is.
 * @param {Command} command @param {string} label
 */
export async function tryOut(command, label) {
  const change = { tick: state.tick ?? now(), commands: [command], label };
  await editWhatIf((changes) => [...changes, change].sort((a, b) => a.tick - b.tick));
  Object.assign(state, { step: null, playing: !atPresent() });
}

/** Takes one change out of the what-if, which ends with its last. @param {Change} change */
export function dropChange(change) {
  editWhatIf((changes) => changes.filter((other) => other !== change)).catch(showError);
}

/** Does a plug-in's action: for real in the present, and as a what-if in the past. @param {import("./hooks.js").Action} action */
export function act(action) {
  const { command, label } = action.command(state.agent);
  (atPresent() ? applyLive(command) : tryOut(command, label)).catch(showError);
}
