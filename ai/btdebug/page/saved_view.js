// What a reload brings back: the breakpoints, the tick, the agent, the selection and the what-if.
// Each tab has its own. A new tab starts from that of the tab which changed last.
/** @import {Breakpoint} from "./protocol.js" */
import { knownNames } from "./names.js";
import { now, state } from "./state.js";

const storageKey = `btdebug view ${location.pathname.replace(/index\.html$/, "")}`;
const version = 1;

/**
 * @typedef {object} SavedView
 * @property {number} version
 * @property {number} game
 * @property {number} run
 * @property {Breakpoint[]} breakpoints
 * @property {[number, string][]} names
 * @property {number | null} tick null while it keeps up with a running program
 * @property {Pick<typeof state, "agent" | "step" | "hit" | "whatIf" | "showOther" | "selected" | "selectedKey" | "profiling" | "speed">} view
 */

/** Returns where the page stands. @returns {SavedView} */
export function currentView() {
  const { status, agent, step, hit, whatIf, showOther, selected, selectedKey, profiling, speed } = state;
  const breakpoints = status.breakpoints ?? [];
  return {
    version, game: status.game, run: status.run, breakpoints,
    names: [...knownNames].filter(([id]) => id === agent || breakpoints.some((breakpoint) => breakpoint.agent === id)),
    tick: state.tick ?? (status.paused ? now() : null),
    view: { agent, step, hit, whatIf, showOther, selected, selectedKey, profiling, speed },
  };
}

let stored = "";

export function saveView() {
  if (!state.frame) return;
  const text = JSON.stringify(currentView());
  if (text === stored) return;
  stored = text;
  try {
    sessionStorage.setItem(storageKey, text);
    localStorage.setItem(storageKey, text);
  } catch {
    // The browser forbids storage, or it is full. The page works, and forgets on a reload.
  }
}

/** @returns {SavedView | undefined} */
export function loadView() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey) ?? "{}");
    return saved.version === version ? saved : undefined;
  } catch {
    return undefined;
  }
}
