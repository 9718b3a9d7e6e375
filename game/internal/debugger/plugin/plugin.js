// Rimefall's plug-in for the page of ai/btdebug, whose hooks.d.ts says what each export is for.
/** @import {Plugin} from "../api.js" */
/** @import {Scene} from "./protocol.js" */
import { capitalize } from "../api.js";
import { behaviorColors, effectColors, weaponStates } from "./look.js";
import { enemyOf, portrait, scene, setting } from "./shown.js";

export { headline } from "./headline.js";
export { map } from "./map/map.js";
export { lanes, summary, tip } from "./timeline.js";

export const name = "Rimefall";

/** @type {Plugin["words"]} */
export const words = { agent: "enemy", agents: "Enemies", left: "died", program: "game", shared: "Shared with its squad" };

const effects = [
  { effect: "chill", seconds: 5, color: effectColors.chilled },
  { effect: "stun", seconds: 1.5, color: effectColors.stunned },
  { effect: "freeze", seconds: 2, color: effectColors.frozen },
  { effect: "stagger", seconds: 0.4, color: effectColors.staggered },
];

/** @type {Plugin["actions"]} */
export const actions = effects.map(({ effect, seconds, color }) => ({
  id: effect, text: capitalize(effect), color, title: `${capitalize(effect)} the watched enemy for ${seconds} s`,
  command: (enemy) => ({ command: { do: "effect", name: effect, enemy, seconds }, label: `a ${effect} on #${enemy}` }),
}));

/** What the tree's conditions go by. @type {Plugin["facts"]} */
export const facts = () => {
  const enemy = enemyOf();
  const mind = scene()?.mind;
  if (!enemy || !mind) return undefined;
  const { mood, sees, distance, sight, range, leash, aggro } = mind.senses;
  const strayed = aggro && Math.hypot(aggro[0] - enemy.at[0], aggro[1] - enemy.at[1]).toFixed(1);
  const values = {
    health: `${Math.round(enemy.health * 100)}%`, mood, "sees player": sees ? "yes" : "no", distance: distance.toFixed(1), sight, range,
    leash: strayed ? `${strayed} of ${leash}` : "not tied", chill: mind.chill < 1 ? `×${mind.chill}` : "none",
  };
  return { title: "Body and senses", values };
};

/** @type {Plugin["banner"]} */
export const banner = () => {
  const held = scene()?.mind?.held;
  return held && {
    title: held.effect, color: effectColors[held.effect],
    text: `${held.seconds.toFixed(1)} s left. The tree, its services and its clocks are ${held.effect === "frozen" ? "paused" : "stopped"}.`,
  };
};

/** @type {Plugin["agentLook"]} */
export const agentLook = (agent) => {
  const enemy = enemyOf(agent.id);
  const { effect } = enemy ?? {};
  const saidAlready = "behavior" in agent && agent.behavior === effect;
  return {
    picture: portrait(agent.name), numbered: true,
    tag: effect && !saidAlready ? { text: effect, color: effectColors[effect] } : undefined,
    meter: enemy && { name: "Health", share: enemy.health },
  };
};

/** Returns the enemy nearest the player. @param {Scene} first */
export function firstAgent({ enemies = [], player }) {
  const away = enemies.map(({ at }) => Math.hypot(at[0] - player.at[0], at[1] - player.at[1]));
  return enemies[away.indexOf(Math.min(...away))]?.id;
}

/** @type {Plugin["behaviorColor"]} */
export const behaviorColor = (behavior) => behaviorColors.get(behavior);

/** @type {Plugin["serviceColor"]} */
export const serviceColor = (service) => ("state" in service ? weaponStates[String(service.state)]?.color : undefined);

/** @type {Plugin["paramHelp"]} */
export const paramHelp = (param) => {
  const abilities = param.name === "abilities" && setting()?.abilities[enemyOf()?.kind ?? ""];
  return abilities ? `This enemy has ${abilities.join(", ")}.` : undefined;
};
