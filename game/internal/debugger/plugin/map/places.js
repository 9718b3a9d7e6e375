// The watched enemy's latest query for a place: its candidates, their scores and the winner.
/** @import {Candidate, PlaceQuery} from "../protocol.js" */
/** @import {Sketch} from "./sketch.js" */
import { colors } from "../../api.js";

export const placeColor = colors.good;

const labelRoom = 28; // pixels from one score to the next

/** @param {Candidate} candidate */
const scoreText = ({ score }) => score.toFixed(Math.abs(score) < 10 ? 1 : 0);

/** Draws the candidates: a better one is larger and brighter, and a dropped one is a speck. @param {Sketch} sketch @param {PlaceQuery} query */
export function drawCandidates(sketch, { candidates = [] }) {
  const ranked = candidates.filter(({ failed }) => !failed).sort((a, b) => b.score - a.score);
  const unit = Math.min(sketch.view.scale, 30); // pixels
  for (const { at, failed } of candidates) {
    if (failed) sketch.dot(at, Math.max(unit * 0.06, 1), { fill: `${colors.bad}a0` });
  }
  const [best, worst] = [ranked[0]?.score ?? 0, ranked.at(-1)?.score ?? 0];
  for (const { at, score } of ranked) {
    const merit = best > worst ? (score - worst) / (best - worst) : 1;
    sketch.pen.globalAlpha = 0.3 + 0.6 * merit;
    sketch.dot(at, unit * (0.08 + 0.14 * merit), { fill: placeColor });
  }
  sketch.pen.globalAlpha = 1;
}

/** Rings the winner, and writes as many scores as there is room for, the best first. @param {Sketch} sketch @param {PlaceQuery} query */
export function drawScores(sketch, { candidates = [], winner }) {
  const best = candidates[winner];
  if (!best) return;
  sketch.dot(best.at, 9, { stroke: placeColor, width: 2.5 });
  sketch.label(best.at, scoreText(best), placeColor, -17);
  const labelled = [best];
  const room = labelRoom / sketch.view.scale; // tiles
  for (const candidate of candidates.filter(({ failed }) => !failed).sort((a, b) => b.score - a.score)) {
    const [x, y] = candidate.at;
    if (labelled.some(({ at }) => Math.abs(at[0] - x) < room && Math.abs(at[1] - y) < room)) continue;
    labelled.push(candidate);
    sketch.label(candidate.at, scoreText(candidate), colors.dim, -10);
  }
}

/** Says how a query came out, such as "cover at tick 90: 12 of 240 passed (dropped by safe 221, walk 7)". @param {PlaceQuery} query */
export function summary({ name = "query", tick, candidates = [] }) {
  /** @type {Map<string, number>} */
  const dropped = new Map();
  for (const { failed } of candidates) {
    if (failed) dropped.set(failed, (dropped.get(failed) ?? 0) + 1);
  }
  const passed = candidates.filter(({ failed }) => !failed).length;
  const tests = [...dropped].sort((a, b) => b[1] - a[1]).map(([test, count]) => `${test} ${count}`);
  return `${name} at tick ${tick}: ${passed} of ${candidates.length} passed${tests.length > 0 ? ` (dropped by ${tests.join(", ")})` : ""}`;
}
