// The names and colours of Rimefall's states.
import { colors } from "../api.js";

export const shotColor = "#ff4f9a";

/** What a weapon can be doing. @type {Record<string, {name: string, color: string}>} */
export const weaponStates = {
  fired: { name: "Fired", color: shotColor },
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

export const behaviorColors = new Map([
  ["chase", "#f08a75"], ["search", colors.warn], ["return_to_aggro", "#7f9cf5"], ["patrol", colors.good], ["idle", "#a3adc7"],
  ...Object.entries(effectColors),
]);
