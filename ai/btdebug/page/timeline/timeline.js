/** @import {Lane} from "../hooks.js" */
/** @import {Flag} from "./flags.js" */
/** @import {Track} from "./lanes.js" */
import { seek } from "../actions.js";
import { byId, follow, freshCanvas } from "../dom.js";
import { clamp, clock, colors, font, ticksPerSecond } from "../look.js";
import { now, redraw, state } from "../state.js";
import { drawSummary, drawTip } from "./captions.js";
import { drawLane, isOverlaid, lanes, selectionLane, shareOf } from "./lanes.js";
import { drawFlag, drawLine, placeFlags } from "./flags.js";
import { runSources, samples, selectionSources, want } from "./tracks.js";

const canvas = byId("timeline");
// In pixels.
const gutter = 76;
const rightMargin = 14;
const rulerHeight = 20;
const overviewHeight = 20;

/** The ticks in view. */
const view = { from: 0, span: 900 };
const minSpan = 30;
const maxSpan = 7200;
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
    zoom(Math.exp(clamp(event.deltaY, -60, 60) / 200), shareAt(event));
  }
  redraw();
}, { passive: false });

// The arrows, Home and End work as they do anywhere.
canvas.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const factor = { "+": 0.7, "=": 0.7, "-": 1 / 0.7 }[event.key];
  const screens = { PageUp: -1, PageDown: 1 }[event.key];
  if (factor) zoom(factor, (now() - view.from) / view.span);
  else if (screens) seek(now() + screens * view.span);
  else return;
  event.preventDefault();
  redraw();
});

/** @param {number} factor of the span @param {number} share how far across the view is the tick that stays put */
function zoom(factor, share) {
  const span = clamp(view.span * factor, minSpan, maxSpan);
  Object.assign(view, { from: view.from + share * (view.span - span), span });
}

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
  Object.assign(canvas, { ariaValueMin: state.status.first, ariaValueMax: state.status.last, ariaValueNow: now() });
  const [from, to] = [Math.ceil(view.from), Math.min(Math.floor(view.from + view.span), state.status.last)];
  want(from, to);
  const tracks = runSources().map((source) => samples(from, to, source));
  const selected = selectionSources().map((source) => samples(from, to, source));
  const rows = lanes().map((lane) => ({ lane, tracks }));
  if (selected.length > 0) rows.push({ lane: selectionLane(selected), tracks: selected });
  const bottom = height - overviewHeight;
  const flags = placeFlags(pen, xOf, gutter, canvas.clientWidth);
  drawRuler(pen, bottom, flags);
  drawLanes(pen, rows, from, bottom);
  drawOverview(pen, bottom + 7);

  for (const { tick } of state.whatIf?.changes ?? []) {
    if (tick >= from) drawLine(pen, xOf(tick), bottom, `${colors.other}90`, [3, 3]);
  }
  if (pointer) {
    pointer.tick = Math.round(view.from + ((pointer.x - gutter) / trackWidth()) * view.span);
    drawLine(pen, xOf(pointer.tick), bottom, `${colors.text}50`);
  }
  for (const flag of flags) drawFlag(pen, flag, bottom);
  drawSummary(tracks[state.showOther ? tracks.length - 1 : 0]);
  drawTip(pointer);
}

/** @param {CanvasRenderingContext2D} pen @param {number} bottom @param {Flag[]} flags */
function drawRuler(pen, bottom, flags) {
  const steps = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800].map((seconds) => seconds * ticksPerSecond());
  const step = steps.find((ticks) => (ticks / view.span) * trackWidth() > 64) ?? view.span;
  Object.assign(pen, { font: `11px ${font}`, textAlign: "left", textBaseline: "middle" });
  for (let tick = Math.ceil(view.from / step) * step; tick <= view.from + view.span; tick += step) {
    pen.fillStyle = colors.line;
    pen.fillRect(Math.round(xOf(tick)), 5, 1, bottom - 5);
    pen.fillStyle = colors.dim;
    const label = clock(tick, step < ticksPerSecond() ? 2 : 0);
    const left = xOf(tick) + 5;
    const right = left + pen.measureText(label).width + 3;
    const covered = flags.some((flag) => flag.left < right && left < flag.left + flag.width + 3);
    if (!covered && right < canvas.clientWidth) pen.fillText(label, left, 11);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {{lane: Lane, tracks: Track[]}[]} rows @param {number} from @param {number} bottom */
function drawLanes(pen, rows, from, bottom) {
  const unit = (bottom - rulerHeight) / rows.reduce((sum, { lane }) => sum + shareOf(lane), 0);
  let top = rulerHeight;
  for (const [i, name] of (state.whatIf ? ["original", "what-if"] : []).entries()) {
    Object.assign(pen, { font: `600 10px ${font}`, textAlign: "right", fillStyle: i ? colors.other : colors.text });
    pen.fillText(name, gutter - 3, 5 + 10 * i);
  }
  for (const { lane, tracks } of rows) {
    const full = Math.round(shareOf(lane) * unit) - 3;
    const height = isOverlaid(lane) ? full : Math.floor((full + 1) / tracks.length) - 1;
    Object.assign(pen, { font: `11px ${font}`, textAlign: "left", textBaseline: "middle", fillStyle: colors.dim });
    pen.fillText(shortened(pen, lane.name, gutter - 20), 12, top + full / 2);
    tracks.forEach((_, i) => {
      const strip = { pen, x: (/** @type {number} */ n) => xOf(from + n), top: isOverlaid(lane) ? top : top + i * (height + 1), height };
      pen.fillStyle = "#0b0d1780";
      if (i === 0 || !isOverlaid(lane)) pen.fillRect(gutter, strip.top, trackWidth(), height);
      pen.fillStyle = i ? colors.other : colors.text;
      if (tracks.length > 1 && !isOverlaid(lane)) pen.fillRect(gutter - 6, strip.top, 3, height);
      drawLane(lane, strip, tracks, i);
    });
    top += full + 3;
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} room in pixels */
function shortened(pen, text, room) {
  const { width } = pen.measureText(text);
  return width <= room ? text : `${text.slice(0, Math.floor((text.length * room) / width) - 1)}…`;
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
  pen.fillText(`All ${clock(last - first, 0)}`, 12, top + 3);
  bar(x(first), x(last), colors.line);
  bar(x(view.from), x(view.from + view.span), "#5c6b8a");
  const parting = state.frame?.whatIf?.parting;
  if (parting) bar(x(parting.tick) - 1, x(parting.tick) + 2, colors.other, 2);
  bar(x(now()) - 2, x(now()) + 2, colors.text, 3);
}
