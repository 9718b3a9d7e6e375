// Fetches frames, one at a time: a slow page skips ticks, and nothing queues up for it.
/** @import {Frame, Scene, Setting, Status} from "./protocol.js" */
import { ticksPerSecond } from "./look.js";
import { ask, showError, link, now, redraw, state, tell } from "./state.js";

const busyPause = 30; // ms between frames while time moves
const idlePause = 150;
const stallAfter = 1000;
const maxShapes = 64;

let hurry = () => {};
/** Counts the changes of what to look at, so that a reply to an older question doesn't undo one. */
let wishes = 0;
/** The playhead between two ticks, and when it last moved. */
const head = { fraction: 0, at: 0 };
let fresh = true;
let tickedAt = 0;
let drawn = "";

/** Fetches a frame at once, after a change of what to look at. */
export function refresh() {
  wishes++;
  head.at = performance.now();
  hurry();
  redraw();
}

export async function startFeed() {
  link.start(() => {
    fresh = true;
    refresh();
  });
  for (;;) {
    const asked = wishes;
    if (link.open) await fetchFrame().catch(showError);
    if (asked !== wishes) continue;
    const moving = state.playing || (state.status.live && !state.status.paused);
    await new Promise((resolve) => {
      hurry = () => resolve(undefined);
      setTimeout(resolve, moving && !document.hidden ? busyPause : idlePause);
    });
  }
}

async function fetchFrame() {
  if (fresh) await restoreSession();
  const asked = wishes;
  const since = state.playing ? state.tick : null;
  const frame = /** @type {Frame} */ (await ask("frame", {
    enemy: state.enemy, tick: since === null ? (state.tick ?? -1) : since + ticksDue(), since,
    whatIf: state.showOther, known: [...state.shapes.keys()],
  }));
  if (frame.status.run !== state.status.run || frame.status.game !== state.status.game) return beginRun(frame.status);
  for (const [id, shape] of Object.entries(frame.shapes ?? {})) state.shapes.set(id, shape);
  if (state.shapes.size > maxShapes) state.shapes.clear();
  const stopped = frame.status.hit?.tick !== state.status.hit?.tick && frame.status.hit;
  if (frame.status.note && frame.status.note !== state.status.note) tell(frame.status.note, true);
  if (frame.status.last !== state.status.last || frame.status.paused) tickedAt = performance.now();
  Object.assign(state, { status: frame.status, frame, stalled: performance.now() - tickedAt > stallAfter });

  if (since !== null && asked === wishes) {
    state.tick = frame.tick;
    state.playing = !frame.hit && frame.tick < frame.status.last;
    if (frame.status.live && frame.tick === frame.status.last) state.tick = null;
  }
  if (state.whatIf && !frame.whatIf && asked === wishes) Object.assign(state, { whatIf: undefined, showOther: false });
  const hit = stopped || (asked === wishes && frame.hit);
  if (hit) {
    Object.assign(state, { hit, enemy: hit.enemy, selected: (hit.service ? "s" : "n") + hit.index });
    if (stopped) Object.assign(state, { tick: null, playing: false, showOther: false });
    refresh();
  } else if (state.hit && state.hit.tick !== now()) {
    state.hit = undefined;
  }
  if (state.enemy === 0 && frame.original?.enemies) pickFirst(frame.original);
  const summary = JSON.stringify([frame.status, frame.tick, frame.whatIf, asked, state.shapes.size, state.stalled]);
  if (summary !== drawn) redraw();
  drawn = summary;
  return undefined;
}

function ticksDue() {
  const longest = 0.25; // seconds: a tab that was hidden doesn't leap ahead
  const at = performance.now();
  const ticks = head.fraction + Math.min((at - head.at) / 1000, longest) * ticksPerSecond * state.speed;
  Object.assign(head, { at, fraction: ticks % 1 });
  return Math.floor(ticks);
}

/** Gives a new session what the last one had. */
async function restoreSession() {
  fresh = false;
  if (state.status.breakpoints) await ask("breakpoints", { breakpoints: state.status.breakpoints });
  const { status } = /** @type {Frame} */ (await ask("frame", { run: 0 }));
  if (status.game !== state.status.game) await beginRun(status);
  if (state.whatIf) await ask("whatIf", state.whatIf).catch(() => (state.whatIf = undefined));
}

/** @param {Status} status */
async function beginRun(status) {
  const setting = status.run ? /** @type {Setting} */ (await ask("setting", { run: status.run })) : undefined;
  if (setting?.title !== state.setting?.title) Object.assign(state, { enemy: 0, editing: false, selected: "" });
  tickedAt = performance.now();
  if (status.note && !status.viewsOnly) tell(status.note, true);
  Object.assign(state, {
    status, setting, frame: undefined, tick: status.live ? null : 0, playing: !status.live,
    step: null, hit: undefined, whatIf: undefined, showOther: false,
  });
  refresh();
}

/** Starts on the enemy that the level suggests, or else the one nearest the player. @param {Scene} scene */
function pickFirst({ enemies = [], player }) {
  const away = enemies.map(({ at }) => Math.hypot(at[0] - player.at[0], at[1] - player.at[1]));
  state.enemy = state.setting?.lead || enemies[away.indexOf(Math.min(...away))].id;
  refresh();
}
