/** @import {Track} from "./lanes.js" */
import { seek } from "../actions.js";
import { byId, follow, freshCanvas } from "../dom.js";
import { clamp, clock, colors, font, ticksPerSecond } from "../look.js";
import { now, redraw, state } from "../state.js";
import { drawSummary, drawTip } from "./captions.js";
import { lanes } from "./lanes.js";
import { samples, want } from "./tracks.js";

const canvas = byId("timeline");
// In pixels.
const gutter = 76;
const rightMargin = 14;
const rulerHeight = 20;
const overviewHeight = 20;

/** The ticks in view. */
const view = { from: 0, span: 15 * ticksPerSecond };
const [minSpan, mostSpan] = [ticksPerSecond, 120 * ticksPerSecond];
let shownTick = -1;
let dragging = false;
/** @type {{x: number, tick: number} | undefined} */
let pointer;

const trackWidth = () => canvas.clientWidth - gutter - rightMargin;
const xOf = (/** @type {number} */ tick) => gutter + ((tick - view.from) / view.span) * trackWidth();
const shareAt = (/** @type {MouseEvent} */ event) => (event.clientX - canvas.getBoundingClientRect().left - gutter) / trackWidth();

canvas.addEventListener("pointerdown", (down) => {
  if (!state.frame) return;
  const inOverview = down.offsetY > canvas.clientHeight - overviewHeight;
  const { first, last } = state.status;
  const go = (/** @type {PointerEvent} */ event) =>
    seek(inOverview ? first + shareAt(event) * (last - first) : view.from + clamp(shareAt(event), -0.02, 1.02) * view.span);
  dragging = true;
  go(down);
  follow(down, go, () => (dragging = false));
});

canvas.addEventListener("pointermove", (event) => {
  const over = event.offsetY < canvas.clientHeight - overviewHeight && shareAt(event) >= 0;
  pointer = over && !dragging ? { x: event.offsetX, tick: 0 } : undefined;
  redraw();
});

canvas.addEventListener("pointerleave", () => {
  pointer = undefined;
  redraw();
});

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
    view.from += ((event.deltaX || event.deltaY) / trackWidth()) * view.span;
  } else {
    const span = clamp(view.span * Math.exp(clamp(event.deltaY, -60, 60) / 200), minSpan, mostSpan);
    Object.assign(view, { from: view.from + shareAt(event) * (view.span - span), span });
  }
  redraw();
}, { passive: false });

/** Scrolls just enough to show the playhead, when that has moved. */
function keepUp() {
  const { first, last } = state.status;
  const edge = dragging ? 0 : view.span / 25;
  if (now() !== shownTick) {
    const away = now() < view.from - view.span / 10 || now() > view.from + view.span * 1.1;
    view.from = away ? now() - view.span / 2 : clamp(view.from, now() + edge - view.span, now() - edge);
  }
  shownTick = now();
  view.from = clamp(view.from, first, last + view.span / 25 - view.span);
}

export function drawTimeline() {
  const { pen, height } = freshCanvas(canvas);
  if (!state.frame?.original) return;
  keepUp();
  const [from, to] = [Math.ceil(view.from), Math.min(Math.floor(view.from + view.span), state.status.last)];
  want(from, to);
  const tracks = (state.whatIf ? [false, true] : [false]).map((other) => samples(from, to, other));
  const bottom = height - overviewHeight;
  drawRuler(pen, bottom);
  drawLanes(pen, tracks, from, bottom);
  drawOverview(pen, bottom + 7);

  const { fork, parting } = state.frame.whatIf ?? {};
  if (fork !== undefined) mark(pen, fork, bottom, `${colors.other}90`, [3, 3]);
  if (parting) mark(pen, parting.tick, bottom, colors.other, [], "runs part", -1);
  if (pointer) {
    pointer.tick = Math.round(view.from + ((pointer.x - gutter) / trackWidth()) * view.span);
    mark(pen, pointer.tick, bottom, `${colors.text}50`, []);
  }
  mark(pen, now(), bottom, colors.text, [], clock(now()));
  drawSummary(tracks[state.showOther ? tracks.length - 1 : 0]);
  drawTip(pointer);
}

/** @param {CanvasRenderingContext2D} pen @param {number} bottom */
function drawRuler(pen, bottom) {
  const step = [6, 15, 30, 60, 120, 300, 600, 1800].find((ticks) => (ticks / view.span) * trackWidth() > 64) ?? 3600;
  const flags = [xOf(now()), xOf(state.frame?.whatIf?.parting?.tick ?? -Infinity) - 34];
  Object.assign(pen, { font: `11px ${font}`, textAlign: "left", textBaseline: "middle" });
  for (let tick = Math.ceil(view.from / step) * step; tick <= view.from + view.span; tick += step) {
    pen.fillStyle = colors.line;
    pen.fillRect(Math.round(xOf(tick)), 5, 1, bottom - 5);
    pen.fillStyle = colors.dim;
    const covered = flags.some((x) => Math.abs(xOf(tick) + 18 - x) < 48);
    if (!covered && xOf(tick) + 50 < canvas.clientWidth) pen.fillText(clock(tick, step < ticksPerSecond ? 2 : 0), xOf(tick) + 5, 11);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Track[]} tracks @param {number} from @param {number} bottom */
function drawLanes(pen, tracks, from, bottom) {
  const unit = (bottom - rulerHeight) / lanes.reduce((sum, lane) => sum + lane.share, 0);
  let top = rulerHeight;
  for (const [i, name] of (tracks.length > 1 ? ["original", "what-if"] : []).entries()) {
    Object.assign(pen, { font: `600 10px ${font}`, textAlign: "right", fillStyle: i ? colors.other : colors.text });
    pen.fillText(name, gutter - 3, 5 + 10 * i);
  }
  for (const lane of lanes) {
    const full = Math.round(lane.share * unit) - 3;
    const height = lane.overlaid ? full : Math.floor((full + 1) / tracks.length) - 1;
    Object.assign(pen, { font: `11px ${font}`, textAlign: "left", textBaseline: "middle", fillStyle: colors.dim });
    pen.fillText(lane.name, 12, top + full / 2);
    tracks.forEach((track, i) => {
      const strip = { pen, x: (/** @type {number} */ n) => xOf(from + n), top: lane.overlaid ? top : top + i * (height + 1), height };
      pen.fillStyle = "#0b0d1780";
      if (i === 0 || !lane.overlaid) pen.fillRect(gutter, strip.top, trackWidth(), height);
      pen.fillStyle = i ? colors.other : colors.text;
      if (tracks.length > 1 && !lane.overlaid) pen.fillRect(gutter - 6, strip.top, 3, height);
      lane.draw(strip, track, i > 0, tracks);
    });
    top += full + 3;
  }
}

/** Draws the whole run as a bar, with the part in view lit. @param {CanvasRenderingContext2D} pen @param {number} top */
function drawOverview(pen, top) {
  const { first, last } = state.status;
  const x = (/** @type {number} */ tick) => gutter + clamp((tick - first) / Math.max(last - first, 1), 0, 1) * trackWidth();
  /** @param {number} left @param {number} right @param {string} color @param {number} [grow] */
  const bar = (left, right, color, grow = 0) => {
    pen.fillStyle = color;
    pen.beginPath();
    pen.roundRect(left, top - grow, Math.max(right - left, 3), 6 + 2 * grow, 3);
    pen.fill();
  };
  Object.assign(pen, { textAlign: "left", fillStyle: colors.dim });
  pen.fillText(`All ${clock(last, 0)}`, 12, top + 3);
  bar(x(first), x(last), colors.line);
  bar(x(view.from), x(view.from + view.span), "#5c6b8a");
  const parting = state.frame?.whatIf?.parting;
  if (parting) bar(x(parting.tick) - 1, x(parting.tick) + 2, colors.other, 2);
  bar(x(now()) - 2, x(now()) + 2, colors.text, 3);
}

/**
 * Draws a line across the lanes, with a flag on top.
 * @param {CanvasRenderingContext2D} pen @param {number} tick @param {number} bottom @param {string} color
 * @param {number[]} dash @param {string} [flag] @param {number} [side] -1 to fly the flag left of the line
 */
function mark(pen, tick, bottom, color, dash, flag, side = 0) {
  if (tick < view.from - 1 || tick > view.from + view.span + 1) return;
  const x = Math.round(xOf(tick)) + 0.5;
  Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: flag ? 1.5 : 1, font: `600 11px ${font}`, textAlign: "center" });
  pen.setLineDash(dash);
  pen.stroke(new Path2D(`M${x} 8V${bottom}`));
  pen.setLineDash([]);
  if (!flag) return;
  const width = pen.measureText(flag).width + 12;
  const middle = clamp(x + (side * width) / 2, width / 2, canvas.clientWidth - width / 2 - 2);
  pen.beginPath();
  pen.roundRect(middle - width / 2, 2, width, 16, 4);
  pen.fill();
  pen.fillStyle = colors.ink;
  pen.fillText(flag, middle, 10.5);
}
