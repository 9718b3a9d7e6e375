// Starts on a run, and gives a new connection what the one before it had.
/** @import {Frame, Setting, Status} from "./protocol.js" */
/** @import {SavedView} from "./saved_view.js" */
import { Lost } from "./link.js";
import { knownNames } from "./names.js";
import { loadPlugin } from "./plugin.js";
import { currentView, loadView } from "./saved_view.js";
import { ask, state, tell } from "./state.js";

/** What is still to be brought back. It outlasts a connection that is cut halfway through. */
let pending = loadView();

export async function restoreSession() {
  if (state.frame) pending ??= currentView();
  const saved = pending;
  const { status } = /** @type {Frame} */ (await ask("frame", { run: 0 }));
  const sameRun = saved?.game === status.game && saved.run === status.run;
  // The program went on when the last page closed, so this is the first thing to undo.
  if (sameRun && saved.tick !== null && status.live) await ask("pause", { run: status.run });
  // Any breakpoints that the program has are those of another open page, and newer.
  if (saved?.breakpoints.length && !status.breakpoints?.length) await ask("breakpoints", { breakpoints: saved.breakpoints });
  if (status.game !== state.status.game || status.run !== state.status.run) await beginRun(status);
  if (sameRun) await restoreView(saved);
  pending = undefined;
}

/** @param {SavedView} saved */
async function restoreView({ view, tick, names }) {
  const { status } = /** @type {Frame} */ (await ask("frame", { run: 0 }));
  const { whatIf, showOther, ...rest } = view;
  const present = status.live && (tick === null || tick === status.last);
  Object.assign(state, rest, { status, tick: present ? null : tick, playing: false, whatIf: undefined, showOther: false });
  for (const [id, name] of names) knownNames.set(id, name);
  if (!whatIf) return;
  try {
    await ask("whatIf", { changes: whatIf.changes });
    Object.assign(state, { whatIf, showOther });
  } catch (error) {
    if (error instanceof Lost) throw error;
    tell(`The what-if could not be run again: ${/** @type {Error} */ (error).message}`, true);
  }
}

/** @param {Status} status */
export async function beginRun(status) {
  const setting = status.run ? /** @type {Setting} */ (await ask("setting", { run: status.run })) : undefined;
  if (setting?.plugin) await loadPlugin().catch((error) => tell(`The program's plug-in failed to load: ${error.message}`, true));
  if (setting?.title !== state.setting?.title) {
    Object.assign(state, { agent: 0, selected: "", selectedKey: "" });
    knownNames.clear();
  }
  if (state.whatIf) tell("A new run has begun. The what-if belonged to the one before, and has ended with it.", true);
  if (status.note && !status.viewsOnly) tell(status.note, true);
  Object.assign(state, {
    status, setting, frame: undefined, tick: status.live ? null : status.first, playing: !status.live,
    step: null, hit: undefined, whatIf: undefined, showOther: false,
  });
}
