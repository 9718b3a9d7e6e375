// What to call an agent, also one that isn't in the list on show.
import { plugin } from "./plugin.js";
import { scene, state } from "./state.js";

/** The names of the agents that have been watched in this run. @type {Map<number, string>} */
export const knownNames = new Map();

/** Reports whether an agent's name needs its id beside it. @param {import("./protocol.js").Agent | import("./protocol.js").Gone} agent */
export function numbered(agent) {
  const twin = scene()?.agents?.some(({ id, name }) => name === agent.name && id !== agent.id);
  return plugin.agentLook?.(agent).numbered ?? (!agent.name || Boolean(twin));
}

/** @param {number} id @param {string} [lastName] for an agent that isn't listed */
export function nameOf(id, lastName = "") {
  const agent = scene()?.agents?.find((other) => other.id === id) ?? state.frame?.fallen?.find((other) => other.id === id);
  if (agent) knownNames.set(id, numbered(agent) ? `${agent.name} #${id}`.trim() : agent.name);
  return knownNames.get(id) ?? `${lastName} #${id}`.trim();
}
