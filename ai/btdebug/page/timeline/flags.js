// The lines across the timeline, and the flags on them: the playhead, and where a what-if parts from the run.
import { clamp, clock, colors, font } from "../look.js";
import { now, state } from "../state.js";

/** @typedef {{x: number, left: number, width: number, text: string, color: string}} Flag */

const flagFont = `600 11px ${font}`;
const gap = 3; // pixels

/**
 * Returns the flags in view, placed so that none covers another.
 * @param {CanvasRenderingContext2D} pen @param {(tick: number) => number} xOf @param {number} from @param {number} to the room, in pixels
 * @returns {Flag[]}
 */
export function placeFlags(pen, xOf, from, to) {
  pen.font = flagFont;
  /** @param {number} tick @param {string} text @param {string} color */
  const flag = (tick, text, color) => {
    const width = pen.measureText(text).width + 12;
    return { x: xOf(tick), left: clamp(xOf(tick) - width / 2, from, to - width - gap), width, text, color };
  };
  const playhead = flag(now(), clock(now()), colors.text);
  const parting = flag(state.frame?.whatIf?.parting?.tick ?? -Infinity, "runs part", colors.other);
  const before = playhead.left - gap - parting.width;
  const after = playhead.left + playhead.width + gap;
  if (parting.left > before && parting.left < after) {
    // They stand side by side in the order of their lines, and at an edge both give way.
    const goesBefore = parting.x <= playhead.x;
    const shift = goesBefore ? Math.max(from - before, 0) : Math.min(to - after - parting.width, 0);
    parting.left = (goesBefore ? before : after) + shift;
    playhead.left += shift;
  }
  return [parting, playhead].filter(({ x }) => x >= from - gap && x <= to);
}

/** @param {CanvasRenderingContext2D} pen @param {Flag} flag @param {number} bottom */
export function drawFlag(pen, { x, left, width, text, color }, bottom) {
  drawLine(pen, x, bottom, color);
  Object.assign(pen, { fillStyle: color, font: flagFont, textAlign: "center" });
  pen.beginPath();
  pen.roundRect(left, 2, width, 16, 4);
  pen.fill();
  pen.fillStyle = colors.ink;
  pen.fillText(text, left + width / 2, 10.5);
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} bottom @param {string} color @param {number[]} [dash] */
export function drawLine(pen, x, bottom, color, dash = []) {
  Object.assign(pen, { strokeStyle: color, lineWidth: 1.25 });
  pen.setLineDash(dash);
  pen.stroke(new Path2D(`M${Math.round(x) + 0.5} 17V${bottom}`));
  pen.setLineDash([]);
}
