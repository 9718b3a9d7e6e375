// The watched agent's past, fetched in stretches as the timeline needs them.
/** @import {Sample} from "../protocol.js" */
import { ask, link, redraw, scene, state } from "../state.js";
import { selectedNode } from "../tree/selection.js";

/** Which run a track is of, and the node or key that its samples also tell of. @typedef {{whatIf: boolean, node?: number, tree?: string, key?: string}} Source */

const stretch = 300; // ticks
const maxStretches = 200;
const pause = 80; // ms between requests for a running program's latest ticks

/** Stretches by run, agent, source and place, the least recently wanted first. @type {Map<string, (Sample | null)[]>} */
const cache = new Map();
let busy = false;

/** Returns the source of the run, and then that of any what-if. @returns {Source[]} */
export function runSources() {
  return state.whatIf ? [{ whatIf: false }, { whatIf: true }] : [{ whatIf: false }];
}

/** Returns the same for the selected node or key, or none. @returns {Source[]} */
export function selectionSources() {
  const node = selectedNode();
  if (state.selectedKey) return runSources().map((run) => ({ ...run, key: state.selectedKey }));
  return node && node.kind !== "service" ? runSources().map((run) => ({ ...run, node: node.index, tree: scene()?.mind?.tree })) : [];
}

/** @param {number} tick @param {Source} source */
function keyOf(tick, { whatIf, node, tree, key }) {
  const run = `${state.status.game}/${state.status.run}/${whatIf && state.whatIf?.serial}`;
  return `${run}/${state.agent}/${Math.floor(tick / stretch)}/${node}/${tree}/${key}`;
}

/** Returns null where the agent wasn't there, and undefined where that isn't known yet. @param {number} tick @param {boolean} whatIf */
export function sampleAt(tick, whatIf) {
  return samples(tick, tick, { whatIf })[0];
}

/** @param {number} from @param {number} to @param {Source} source */
export function samples(from, to, source) {
  /** @type {(Sample | null | undefined)[]} */
  const found = [];
  let known = cache.get(keyOf(from, source));
  for (let tick = from; tick <= to; tick++) {
    if (tick % stretch === 0) known = cache.get(keyOf(tick, source));
    found.push(known?.[tick % stretch]);
  }
  return found;
}

/** Fetches the next thing missing between two ticks, and redraws, which asks again. @param {number} from @param {number} to */
export function want(from, to) {
  if (busy || !link.open || !state.agent) return;
  const { first, last } = state.status;
  const sources = [...runSources(), ...selectionSources()];
  for (let start = stretch * Math.floor(Math.max(from, first) / stretch); start <= Math.min(to, last); start += stretch) {
    // The track that lags goes first, or a running program would starve all but one.
    const [{ known, source }] = sources.map((each) => ({ known: touch(start, each), source: each })).sort((a, b) => a.known.length - b.known.length);
    if (known.length < stretch && start + known.length <= last) {
      extend(known, start, source);
      return;
    }
  }
}

/** Returns a stretch, and marks it as wanted. @param {number} start @param {Source} source */
function touch(start, source) {
  const key = keyOf(start, source);
  const known = cache.get(key) ?? [];
  while (start + known.length < state.status.first) known.push(null); // the record has forgotten those
  cache.delete(key);
  cache.set(key, known);
  return known;
}

/** @param {(Sample | null)[]} known @param {number} start @param {Source} source */
async function extend(known, start, source) {
  busy = true;
  const tick = start + known.length;
  // A failure is the frame's to report. Here it only means trying again.
  const reply = await ask("track", { ...source, agent: state.agent, tick, until: start + stretch - 1 }).catch(() => []);
  known.push(...(/** @type {(Sample | null)[] | undefined} */ (reply) ?? []));
  for (const key of [...cache.keys()].slice(0, -maxStretches)) cache.delete(key);
  if (known.length < stretch) await new Promise((resolve) => setTimeout(resolve, pause));
  busy = false;
  redraw();
}
