// Rimefall's rows of the timeline, and the words about them.
/** @import {Plugin} from "../api.js" */
/** @import {Sample} from "./protocol.js" */
import { colors, h } from "../api.js";
import { effectColors, shotColor, weaponStates } from "./look.js";

/** @type {Plugin["lanes"]} */
export const lanes = [
  { name: "Weapon", span: weaponSpan },
  { name: "Shots", mark: (/** @type {Sample} */ { shot }) => Boolean(shot), color: shotColor },
  { name: "Effects", span: (/** @type {Sample} */ { effect }) => (effect ? { text: effect, color: effectColors[effect] } : undefined) },
  { name: "Speed", value: (/** @type {Sample} */ { speed }) => speed, color: colors.good, atLeast: 5 },
];

/** @param {Sample} sample */
function weaponSpan({ state, brief }) {
  const look = weaponStates[state];
  const explained = brief && state !== "held" && state !== "turn";
  return look && { text: explained ? `${look.name}: ${brief}` : look.name, color: look.color };
}

/** Sums up where the weapon's time went. @param {Sample[]} samples */
export function summary(samples) {
  const shots = samples.filter((sample) => sample.shot).length;
  return {
    title: "What the weapon was doing, over the time in view",
    count: samples.some((sample) => sample.state) ? `${shots} ${shots === 1 ? "shot" : "shots"}` : undefined,
    shares: Object.entries(weaponStates).map(([state, look]) => ({ ...look, share: samples.filter((sample) => sample.state === state).length / samples.length })),
  };
}

/** @param {Sample} sample */
export function tip({ behavior, speed, effect, state, status, why }) {
  const look = weaponStates[state];
  return [
    [behavior, `${speed.toFixed(1)} tiles/s`, effect !== behavior && effect].filter(Boolean).join(" · "),
    look && h("b", { style: `color: ${look.color}` }, status || look.name, why && `: ${why}`),
  ];
}
