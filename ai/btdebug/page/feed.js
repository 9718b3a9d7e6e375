// Fetches frames, one at a time: a slow page skips ticks, and nothing queues up for it.
/** @import {Frame, Hit, Scene} from "./protocol.js" */
import { clock, ticksPerSecond } from "./look.js";
import { plugin } from "./plugin.js";
import { beginRun, restoreSession } from "./session.js";
import { ask, link, now, redraw, showError, state, tell } from "./state.js";
import { idOf } from "./tree/model.js";

const busyPause = 30; // ms between frames while time moves
const idlePause = 150;
const stallAfter = 1000;
const maxShapes = 64;

let hurry = () => {};
/** Counts the changes of what to look at, so that a reply to an older question doesn't undo one. */
let wishes = 0;
/** The playhead between two ticks, and when it last moved. */
const head = { fraction: 0, at: 0 };
let reconnected = true;
let tickedAt = 0;
let drawn = "";
/** Those who wait for a frame that answers the latest wish. @type {(() => void)[]} */
const waiting = [];

/** Fetches a frame at once, after a change of what to look at. */
export function refresh() {
  wishes++;
  head.at = performance.now();
  hurry();
  redraw();
}

/** Resolves once the frame on show has every change of what to look at. @returns {Promise<void>} */
export function caughtUp() {
  refresh();
  return new Promise((resolve) => waiting.push(resolve));
}

export async function startFeed() {
  link.start(() => {
    reconnected = true;
    refresh();
  });
  for (;;) {
    const asked = wishes;
    if (link.open) await fetchFrame().catch(showError);
    if (asked !== wishes) continue;
    for (const resolve of waiting.splice(0)) resolve();
    const moving = state.playing || (state.status.live && !state.status.paused);
    await new Promise((resolve) => {
      hurry = () => resolve(undefined);
      setTimeout(resolve, moving && !document.hidden ? busyPause : idlePause);
    });
  }
}

async function fetchFrame() {
  if (reconnected) {
    reconnected = false;
    tickedAt = performance.now();
    await restoreSession();
  }
  const asked = wishes;
  const since = state.playing ? state.tick : null;
  const frame = /** @type {Frame} */ (await ask("frame", {
    agent: state.agent, tick: since === null ? (state.tick ?? -1) : since + ticksDue(), since,
    whatIf: state.showOther, known: [...state.shapes.keys()], filter: state.filter,
  }));
  if (frame.status.run !== state.status.run || frame.status.game !== state.status.game) {
    tickedAt = performance.now();
    await beginRun(frame.status);
    refresh();
    return;
  }
  const stopped = frame.status.hit?.serial !== state.status.hit?.serial ? frame.status.hit : undefined;
  accept(frame);
  if (asked === wishes) followPlayhead(frame, since !== null);
  if (stopped) Object.assign(state, { tick: null, playing: false, showOther: false });
  showHit(stopped ?? (asked === wishes ? frame.hit : undefined));
  if (state.agent === 0 && frame.original?.agents?.length) watchFirst(frame.original);
  const summary = JSON.stringify([frame.status, frame.tick, frame.whatIf, frame.original?.count, asked, state.stalled]);
  if (summary !== drawn) redraw();
  drawn = summary;
}

/** Takes a frame as the one on show. @param {Frame} frame */
function accept(frame) {
  const { status } = frame;
  for (const [id, shape] of Object.entries(frame.shapes ?? {})) state.shapes.set(id, shape);
  const inUse = [frame.original?.mind?.tree, frame.other?.mind?.tree];
  for (const id of [...state.shapes.keys()].slice(0, -maxShapes)) {
    if (!inUse.includes(id)) state.shapes.delete(id);
  }
  if (status.note && status.note !== state.status.note) tell(status.note, true);
  if (status.last !== state.status.last || status.paused) tickedAt = performance.now();
  Object.assign(state, { status, frame, stalled: performance.now() - tickedAt > stallAfter });
}

/** Goes where the reply says that the page is. @param {Frame} frame @param {boolean} played */
function followPlayhead({ status, tick, hit, whatIf }, played) {
  if (played) {
    state.tick = status.live && tick === status.last ? null : tick;
    state.playing = !hit && tick < status.last;
  } else if (state.tick !== null && state.tick < status.first) {
    state.tick = status.first;
    tell(`The record now begins at ${clock(status.first)}. It has forgotten what came before.`);
  }
  if (state.whatIf && !whatIf) {
    Object.assign(state, { whatIf: undefined, showOther: false });
    tell("The what-if could not go on, and has ended.", true);
  }
}

/** Turns to the agent and the node that stopped the run. @param {Hit | undefined} hit */
function showHit(hit) {
  if (hit) {
    Object.assign(state, { hit, agent: hit.agent, selected: idOf(hit), selectedKey: "", profiling: false });
    refresh();
  } else if (state.hit && state.hit.tick !== now()) {
    // With agents on several goroutines, the program may have begun another tick before it stopped.
    const stillStopped = state.tick === null && state.status.paused && state.status.hit?.serial === state.hit.serial;
    if (!stillStopped) state.hit = undefined;
  }
}

function ticksDue() {
  const longest = 0.25; // seconds: a tab that was hidden doesn't leap ahead
  const at = performance.now();
  const ticks = head.fraction + Math.min((at - head.at) / 1000, longest) * ticksPerSecond() * state.speed;
  Object.assign(head, { at, fraction: ticks % 1 });
  return Math.floor(ticks);
}

/** @param {Scene} scene */
function watchFirst(scene) {
  state.agent = state.setting?.lead || plugin.firstAgent?.(scene) || (scene.agents?.[0].id ?? 0);
  refresh();
}
