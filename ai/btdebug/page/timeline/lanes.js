// The timeline's rows. With a what-if each has the original above and the what-if below.
/** @import {Lane, Span} from "../hooks.js" */
/** @import {Sample} from "../protocol.js" */
import { behaviorColor, colors, font, resultColors } from "../look.js";
import { plugin } from "../plugin.js";
import { state } from "../state.js";
import { selectedNode } from "../tree/selection.js";

/** @typedef {(Sample | null | undefined)[]} Track */
/** Where a track is drawn: x gives the left edge of its nth sample. @typedef {{pen: CanvasRenderingContext2D, x: (n: number) => number, top: number, height: number}} Strip */

/** @type {Lane} */
const behavior = { name: "Behavior", span: (sample) => (sample.behavior ? { text: sample.behavior, color: behaviorColor(sample.behavior) } : undefined) };

/** @type {Lane} */
const leaf = {
  name: "Node",
  span: (sample) => resultSpan(sample.leaf, sample.result, sample.reason),
};

/** @param {string | undefined} name @param {string} [result] @param {string} [reason] */
function resultSpan(name, result = "", reason = "") {
  if (!name) return undefined;
  // A reason with a number in it would start a new stretch on every tick.
  return { text: reason && !/\d/.test(reason) ? `${name}: ${reason}` : name, color: resultColors[result] ?? colors.dim };
}

/** Returns the lane that follows the selected node's results, or the selected key's values. @param {Track[]} tracks @returns {Lane} */
export function selectionLane(tracks) {
  const name = state.selectedKey;
  if (!name) return { name: selectedNode()?.name ?? "", span: ({ nodeResult, nodeWhy }) => resultSpan(nodeResult, nodeResult, nodeWhy) };
  const numeric = tracks.flat().every((sample) => !sample?.value || Number.isFinite(Number(sample.value)));
  if (numeric) return { name, value: ({ value }) => (value ? Number(value) : NaN), color: colors.warn };
  return { name, span: ({ value }) => (value ? { text: value, color: colors.warn } : undefined) };
}

export function lanes() {
  return [behavior, ...(plugin.lanes ?? [leaf])];
}

/** Returns a lane's height, in shares of the timeline's. @param {Lane} lane */
export function shareOf(lane) {
  return "mark" in lane ? 2 : 3;
}

/** Reports whether both runs are drawn in one strip. @param {Lane} lane */
export function isOverlaid(lane) {
  return "value" in lane;
}

/** @param {Lane} lane @param {Strip} strip @param {Track[]} tracks @param {number} run 1 for the what-if */
export function drawLane(lane, strip, tracks, run) {
  if ("span" in lane) drawSpans(strip, tracks[run].map((sample) => (sample ? lane.span(sample) : undefined)));
  else if ("mark" in lane) drawMarks(strip, tracks[run].map((sample) => Boolean(sample && lane.mark(sample))), run ? colors.other : lane.color);
  else drawCurve(strip, tracks.map((track) => track.map((sample) => (sample ? lane.value(sample) : NaN))), run, lane);
}

/** @param {Strip} strip @param {(Span | undefined)[]} spans */
function drawSpans({ pen, x, top, height }, spans) {
  Object.assign(pen, { font: `${height < 14 ? 10 : 11}px ${font}`, textAlign: "left", textBaseline: "middle" });
  for (let start = 0, end = 1; start < spans.length; start = end++) {
    const span = spans[start];
    if (!span) continue;
    while (spans[end]?.text === span.text && spans[end]?.color === span.color) end++;
    const width = x(end) - x(start);
    pen.fillStyle = `${span.color}48`;
    pen.fillRect(x(start), top, width, height);
    pen.fillStyle = span.color;
    pen.fillRect(x(start), top, Math.min(width, 2), height);
    const label = width > 20 && [span.text, span.text.split(":")[0]].find((text) => pen.measureText(text).width + 9 < width);
    pen.fillStyle = colors.text;
    if (label && height >= 10) pen.fillText(label, x(start) + 6, top + height / 2 + 0.5);
  }
}

/** @param {Strip} strip @param {boolean[]} marks @param {string} color */
function drawMarks({ pen, x, top, height }, marks, color) {
  const half = Math.min(height / 2 + 0.5, 5.5);
  const middle = top + height / 2;
  pen.fillStyle = color;
  pen.beginPath();
  marks.forEach((marked, n) => {
    if (!marked) return;
    pen.moveTo(x(n) - half, middle);
    [[0, -half], [half, 0], [0, half]].forEach(([dx, dy]) => pen.lineTo(x(n) + dx, middle + dy));
  });
  pen.fill();
}

/** @param {Strip} strip @param {number[][]} runs with NaN for no value @param {number} run @param {{color: string, atLeast?: number}} lane */
function drawCurve({ pen, x, top, height }, runs, run, lane) {
  const sorted = runs.flat().filter(Number.isFinite).sort((a, b) => a - b);
  const least = Math.min(sorted[0], 0);
  // A rare peak would flatten the rest.
  const most = Math.max(1.15 * sorted[Math.floor(sorted.length * 0.97)], lane.atLeast ?? 0, least + 1e-9);
  const color = run ? colors.other : lane.color;
  Object.assign(pen, { strokeStyle: color, fillStyle: `${color}22`, lineWidth: 1.25 });
  const [line, area] = [new Path2D(), new Path2D()];
  const known = (/** @type {number} */ n) => Number.isFinite(runs[run][n]);
  runs[run].forEach((value, n) => {
    if (!known(n)) return;
    const y = top + height - 1 - (height - 2) * Math.min((value - least) / (most - least), 1);
    line[known(n - 1) ? "lineTo" : "moveTo"](x(n), y);
    if (!known(n - 1)) area.moveTo(x(n), top + height);
    area.lineTo(x(n), y);
    if (!known(n + 1)) area.lineTo(x(n), top + height);
  });
  pen.fill(area);
  pen.stroke(line);
}
