// What the page knows and what it is looking at. Whoever changes it calls redraw.
/** @import {Command, Frame, Hit, Setting, Shape, Status} from "./protocol.js" */
import { Link, Lost } from "./link.js";

/** One thing that a what-if does differently. @typedef {{tick: number, commands: Command[], label: string}} Change */

export const link = new Link();

export const state = {
  /** @type {Status} */
  status: { game: 0, run: 0, first: 0, last: 0, live: false, paused: false },
  /** @type {Setting | undefined} */
  setting: undefined,
  /** @type {Frame | undefined} */
  frame: undefined,
  /** @type {Map<string, Shape>} */
  shapes: new Map(),

  /** The id of the watched agent, or 0. */
  agent: 0,
  /** What the list of agents is narrowed to. */
  filter: "",
  /** The tick to show, or null to keep up with the program. @type {number | null} */
  tick: null,
  /** It is playing through the past. */
  playing: false,
  speed: 1,
  /** The program could go on and doesn't, as when it shows a menu. */
  stalled: false,
  /** How many events of the tick to show, less one, or null for all. @type {number | null} */
  step: null,
  /** @type {Hit | undefined} */
  hit: undefined,

  /** Its changes are in order of time. @type {{serial: number, changes: Change[]} | undefined} */
  whatIf: undefined,
  /** The tree and the blackboard are those of the what-if. */
  showOther: false,

  /** The id of the selected node or service. */
  selected: "",
  /** The name of the selected blackboard key. */
  selectedKey: "",
  /** The tree shows what its nodes cost, in place of their results. */
  profiling: false,
  /** @type {{text: string, bad: boolean} | undefined} */
  notice: undefined,
};

/** Returns the scene of the run whose mind is on show. */
export function scene() {
  return (state.showOther && state.frame?.other) || state.frame?.original;
}

/** Returns the watched agent, if it is there on this tick. */
export function watched() {
  return scene()?.agents?.find((agent) => agent.id === state.agent);
}

/** Returns the nodes and services of the watched agent's tree. */
export function shape() {
  return state.shapes.get(scene()?.mind?.tree ?? "");
}

/** Returns the tick on show. */
export function now() {
  return state.frame?.tick ?? 0;
}

/** Reports whether the page shows the running program's present, which a command can change. */
export function atPresent() {
  return state.status.live && state.tick === null;
}

/** Asks about the current run. @param {string} verb @param {Record<string, unknown>} [rest] */
export function ask(verb, rest) {
  return link.ask({ do: verb, run: state.status.run, ...rest });
}

/** @type {(() => void)[]} */
export const views = [];
let drawing = false;

export function redraw() {
  if (drawing) return;
  drawing = true;
  requestAnimationFrame(() => {
    drawing = false;
    for (const draw of views) {
      try {
        draw();
      } catch (error) {
        reportError(error); // a fault in a plug-in leaves the other panels working
      }
    }
  });
}

/** Shows a message for a while. @param {string} text @param {boolean} [bad] */
export function tell(text, bad = false) {
  const notice = { text, bad };
  state.notice = notice;
  redraw();
  setTimeout(() => {
    if (state.notice === notice) state.notice = undefined;
    redraw();
  }, bad ? 8000 : 3500);
}

/** Shows an error, unless the banner about the lost connection already does. @param {unknown} error */
export function showError(error) {
  if (!(error instanceof Lost)) tell(error instanceof Error ? error.message : String(error), true);
}
