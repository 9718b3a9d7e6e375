// The colours and the ways of writing numbers that several panels share.
import { plugin } from "./plugin.js";
import { state } from "./state.js";

export const font = "system-ui, 'Segoe UI', 'Liberation Sans', sans-serif";

/** Those that the canvases need. style/base.css has the same. */
export const colors = {
  ink: "#0b0d17", well: "#0f1320", line: "#283149", text: "#e6ebf7", dim: "#8f9bb8",
  accent: "#7fe7ff", other: "#c49bff", bad: "#ff7a6b", good: "#5fe0a0", warn: "#ffd166",
};

/** @type {Record<string, string>} */
export const resultColors = { running: colors.accent, success: colors.good, failure: colors.bad, halted: colors.warn };

const palette = ["#5fd3c6", "#f2a1c2", "#b5d96b", "#e9b872", "#8fb8ff", "#d9a8f5", "#f08a75", "#7fe7ff", "#e6e07a", "#a3adc7"];
/** @type {Map<string, string>} */
const behaviorColors = new Map();

/** Gives each behavior the next colour as it is first seen, so that few share one. @param {string} name */
export function behaviorColor(name) {
  const color = plugin.behaviorColor?.(name) ?? behaviorColors.get(name) ?? palette[behaviorColors.size % palette.length];
  behaviorColors.set(name, color);
  return color;
}

export function ticksPerSecond() {
  return state.setting?.ticksPerSecond || 60;
}

/** Writes a tick as minutes and seconds. @param {number} tick @param {number} [digits] */
export function clock(tick, digits = 2) {
  const unit = 10 ** digits;
  const time = Math.floor((tick * unit) / ticksPerSecond() + 1e-6) / unit;
  const rest = (time % 60).toFixed(digits).padStart(digits ? digits + 3 : 2, "0");
  return `${Math.floor(time / 60)}:${rest}`;
}

/** @param {number} ticks */
export function seconds(ticks) {
  return `${(ticks / ticksPerSecond()).toFixed(1)} s`;
}

/** @param {number} nanos */
export function duration(nanos) {
  const units = /** @type {const} */ ([[1e9, "s"], [1e6, "ms"], [1e3, "µs"]]);
  const [size, unit] = units.find(([least]) => nanos >= least) ?? [1, "ns"];
  return `${(nanos / size).toFixed(size > 1 && nanos < 100 * size ? 1 : 0)} ${unit}`;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Writes a count of things, as in "1 tick" or "12.3K ticks". @param {number} count @param {string} one */
export function counted(count, one, many = `${one}s`) {
  return `${compact.format(count)} ${count === 1 ? one : many}`;
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
}

/** Rounds long fractions to what the eye can use, and leaves quoted text alone. @param {string} value */
export function brief(value) {
  return value.replace(/"(?:[^"\\]|\\.)*"|\d+\.\d{4,}(?![\de])/g, (part) => {
    if (part.startsWith('"')) return part;
    return Number(part) < 0.1 ? Number(part).toPrecision(2) : Number(part).toFixed(2);
  });
}

/** @param {string} words */
export function capitalize(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} x @param {number} least @param {number} most */
export function clamp(x, least, most) {
  return Math.max(least, Math.min(x, most));
}
