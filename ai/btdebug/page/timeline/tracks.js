// The watched enemy's past, fetched in stretches as the timeline needs them.
/** @import {Sample} from "../protocol.js" */
import { ask, link, redraw, state } from "../state.js";

const stretch = 300; // ticks
const maxStretches = 100;
const pause = 80; // ms between requests for a running game's latest ticks

/** Stretches by run, enemy and place, the least recently wanted first. @type {Map<string, (Sample | null)[]>} */
const cache = new Map();
let busy = false;

/** @param {number} tick @param {boolean} other */
function keyOf(tick, other) {
  return `${state.status.game}/${state.status.run}/${state.enemy}/${other ? state.whatIf?.serial : 0}/${Math.floor(tick / stretch)}`;
}

/** Returns null where the enemy wasn't alive, and undefined where that isn't known yet. @param {number} tick @param {boolean} other of the what-if */
export function sampleAt(tick, other) {
  return cache.get(keyOf(tick, other))?.[tick % stretch];
}

/** @param {number} from @param {number} to @param {boolean} other */
export function samples(from, to, other) {
  return Array.from({ length: Math.max(to - from + 1, 0) }, (_, i) => sampleAt(from + i, other));
}

/** Returns the tick of the nearest known shot from a tick on, or back. @param {number} tick @param {1 | -1} way */
export function nearestShot(tick, way) {
  const lag = 30; // ticks that a running game may be ahead of the track
  for (let at = tick; at >= 0; at += way) {
    const sample = sampleAt(at, state.showOther);
    if (sample?.shot) return at;
    if (sample === undefined && Math.abs(at - tick) > lag) break;
  }
  return undefined;
}

/** Fetches the next thing missing between two ticks, and redraws, which asks again. @param {number} from @param {number} to */
export function want(from, to) {
  if (busy || !link.open || !state.enemy) return;
  const { first, last } = state.status;
  for (let start = Math.max(from, first) - (Math.max(from, first) % stretch); start <= Math.min(to, last); start += stretch) {
    for (const other of state.whatIf ? [false, true] : [false]) {
      const key = keyOf(start, other);
      const known = cache.get(key) ?? Array(Math.max(first - start, 0)).fill(null);
      cache.delete(key);
      cache.set(key, known);
      if (known.length < stretch && start + known.length <= last) {
        // Of the two runs the one that lags goes first, or a running game would starve the second.
        const twin = state.whatIf && !other && (cache.get(keyOf(start, true))?.length ?? 0) < known.length;
        if (twin) continue;
        extend(known, start, other);
        return;
      }
    }
  }
}

/** @param {(Sample | null)[]} known @param {number} start @param {boolean} whatIf */
async function extend(known, start, whatIf) {
  busy = true;
  // A failure is the frame's to report. Here it only means trying again.
  const more = await ask("track", { enemy: state.enemy, tick: start + known.length, until: start + stretch - 1, whatIf }).catch(() => []);
  known.push(...(/** @type {(Sample | null)[] | undefined} */ (more) ?? []));
  for (const key of [...cache.keys()].slice(0, -maxStretches)) cache.delete(key);
  if (known.length < stretch) await new Promise((resolve) => setTimeout(resolve, pause));
  busy = false;
  redraw();
}
