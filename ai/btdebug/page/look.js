// The words and colours that several panels share.

export const ticksPerSecond = 60;
export const font = "system-ui, 'Segoe UI', 'Liberation Sans', sans-serif";

/** Those that the canvases need. style/base.css has the same. */
export const colors = {
  ink: "#0b0d17", well: "#0f1320", line: "#283149", text: "#e6ebf7", dim: "#8f9bb8",
  accent: "#7fe7ff", other: "#c49bff", shot: "#ff4f9a", bad: "#ff7a6b", good: "#5fe0a0", warn: "#ffd166",
};

/** What a weapon can be doing, in the timeline's order. @type {Record<string, {name: string, color: string}>} */
export const weaponStates = {
  fired: { name: "Fired", color: colors.shot },
  windup: { name: "Wind-up", color: "#ffa45c" },
  cooldown: { name: "Cooldown", color: "#7f9cf5" },
  chilled: { name: "Chilled", color: colors.accent },
  turn: { name: "Waiting turn", color: "#b5d96b" },
  range: { name: "Out of range", color: colors.warn },
  target: { name: "No target", color: colors.bad },
  branch: { name: "Not reached", color: "#a3adc7" },
  held: { name: "Held", color: "#f4f0e6" },
  unarmed: { name: "No attack", color: "#77829f" },
};

/** @type {Record<string, string>} */
export const effectColors = { chilled: colors.accent, frozen: "#d5f6ff", stunned: colors.warn, staggered: "#ffa45c" };

const behaviorColors = new Map([
  ["chase", "#f08a75"], ["search", colors.warn], ["return_to_aggro", "#7f9cf5"], ["patrol", colors.good], ["idle", "#a3adc7"],
  ...Object.entries(effectColors),
]);

/** Gives any behavior a colour that is the same each time. @param {string} name */
export function behaviorColor(name) {
  const others = ["#5fd3c6", "#f2a1c2", "#b5d96b", "#e9b872", "#8fb8ff"];
  return behaviorColors.get(name) ?? others[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % others.length];
}

/** Writes a tick as minutes and seconds. @param {number} tick @param {number} [digits] */
export function clock(tick, digits = 2) {
  const perMinute = 60 * ticksPerSecond;
  const seconds = ((tick % perMinute) / ticksPerSecond).toFixed(digits).padStart(digits ? digits + 3 : 2, "0");
  return `${Math.floor(tick / perMinute)}:${seconds}`;
}

/** @param {number} ticks */
export function seconds(ticks) {
  return `${(ticks / ticksPerSecond).toFixed(1)} s`;
}

/** @param {string} words */
export function capitalize(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} x @param {number} least @param {number} most */
export function clamp(x, least, most) {
  return Math.max(least, Math.min(x, most));
}
