// Loads the program's plug-in, which hooks.d.ts describes. The page is complete without one.
/** @import {Plugin, Words} from "./hooks.js" */

/** @type {Plugin} */
export const plugin = {};

/** @type {Words} */
export const words = { agent: "agent", agents: "Agents", left: "left", program: "program", shared: "Shared" };

export async function loadPlugin() {
  Object.assign(plugin, await import(new URL("plugin/plugin.js", import.meta.url).href));
  Object.assign(words, plugin.words);
}
