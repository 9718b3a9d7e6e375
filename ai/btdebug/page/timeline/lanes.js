// The timeline's rows. With a what-if each has the original above and the what-if below.
/** @import {Sample} from "../protocol.js" */
import { behaviorColor, colors, effectColors, font, weaponStates } from "../look.js";

/** @typedef {(Sample | null | undefined)[]} Track */
/** Where a track is drawn: x gives the left edge of its nth sample. @typedef {{pen: CanvasRenderingContext2D, x: (n: number) => number, top: number, height: number}} Strip */

/** @type {{name: string, share: number, draw: (strip: Strip, track: Track, other: boolean, all: Track[]) => void, overlaid?: boolean}[]} */
export const lanes = [
  { name: "Behavior", share: 3, draw: (strip, track) => spans(strip, track, (s) => s.behavior, behaviorColor) },
  { name: "Weapon", share: 3, draw: (strip, track) => spans(strip, track, weaponWords, weaponColor) },
  { name: "Shots", share: 1.7, draw: shots },
  { name: "Effects", share: 2.3, draw: (strip, track) => spans(strip, track, (s) => s.effect ?? "", (effect) => effectColors[effect]) },
  { name: "Speed", share: 3, draw: speed, overlaid: true },
];

/** Says what a weapon was doing, with the reason unless its numbers change by the tick. @param {Sample} sample */
function weaponWords({ state, why }) {
  const name = weaponStates[state]?.name ?? "";
  if (why?.includes("tiles, sight")) return `${name}: too far to see`;
  return why && state !== "held" && state !== "turn" && !/\d/.test(why) ? `${name}: ${why}` : name;
}

/** @param {string} words */
function weaponColor(words) {
  return Object.values(weaponStates).find(({ name }) => words.startsWith(name))?.color ?? colors.dim;
}

/** @param {Strip} strip @param {Track} track @param {(sample: Sample) => string} read @param {(words: string) => string} colorOf */
function spans({ pen, x, top, height }, track, read, colorOf) {
  const words = track.map((sample) => (sample ? read(sample) : ""));
  Object.assign(pen, { font: `${height < 14 ? 10 : 11}px ${font}`, textAlign: "left", textBaseline: "middle" });
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (words[end] === words[start]) end++;
    if (!words[start]) continue;
    const [color, width] = [colorOf(words[start]), x(end) - x(start)];
    pen.fillStyle = `${color}48`;
    pen.fillRect(x(start), top, width, height);
    pen.fillStyle = color;
    pen.fillRect(x(start), top, Math.min(width, 2), height);
    const label = [words[start], words[start].split(":")[0]].find((text) => pen.measureText(text).width + 9 < width);
    pen.fillStyle = colors.text;
    if (label && height >= 10) pen.fillText(label, x(start) + 6, top + height / 2 + 0.5);
  }
}

/** @param {Strip} strip @param {Track} track @param {boolean} other */
function shots({ pen, x, top, height }, track, other) {
  const half = Math.min(height / 2 + 0.5, 5.5);
  const middle = top + height / 2;
  pen.fillStyle = other ? colors.other : colors.shot;
  pen.beginPath();
  track.forEach((sample, n) => {
    if (!sample?.shot) return;
    pen.moveTo(x(n) - half, middle);
    [[0, -half], [half, 0], [0, half]].forEach(([dx, dy]) => pen.lineTo(x(n) + dx, middle + dy));
  });
  pen.fill();
}

/** @param {Strip} strip @param {Track} track @param {boolean} other @param {Track[]} all */
function speed({ pen, x, top, height }, track, other, all) {
  // Knockback is far faster than walking, and would flatten the rest.
  const speeds = all.flat().map((sample) => sample?.speed ?? 0).sort((a, b) => a - b);
  const most = Math.max(1.15 * speeds[Math.floor(speeds.length * 0.97)], 5);
  const color = other ? colors.other : colors.good;
  Object.assign(pen, { strokeStyle: color, fillStyle: `${color}22`, lineWidth: 1.25 });
  const [line, area] = [new Path2D(), new Path2D()];
  track.forEach((sample, n) => {
    if (!sample) return;
    const y = top + height - 1 - (height - 2) * Math.min(sample.speed / most, 1);
    line[track[n - 1] ? "lineTo" : "moveTo"](x(n), y);
    if (!track[n - 1]) area.moveTo(x(n), top + height);
    area.lineTo(x(n), y);
    if (!track[n + 1]) area.lineTo(x(n), top + height);
  });
  pen.fill(area);
  pen.stroke(line);
}
