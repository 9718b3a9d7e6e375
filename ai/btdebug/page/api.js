// All of the page that a plug-in may import. hooks.d.ts has what the plug-in gives in return.
/** @typedef {import("./hooks.js").Plugin} Plugin */
/** @typedef {import("./hooks.js").Headline} Headline */
/** @typedef {import("./protocol.js").Mind} Mind */
/** @typedef {import("./protocol.js").Sample} Sample */
/** @typedef {import("./protocol.js").Scene} Scene */
/** @typedef {import("./protocol.js").Setting} Setting */
/** @typedef {import("./protocol.js").Shape} Shape */
import { state } from "./state.js";

// What is on show.
export { now, scene, shape } from "./state.js";
export { sampleAt } from "./timeline/tracks.js";

/** Returns what the program says of the whole run. */
export const setting = () => state.setting;
/** Returns the tick on show, with the scenes of the run and of any what-if. */
export const frame = () => state.frame;
/** Returns the id of the watched agent, or 0. */
export const watchedId = () => state.agent;
/** Reports whether scene() is that of the what-if. */
export const showsWhatIf = () => state.showOther;

// Changing it.
export { seek, watch } from "./actions.js";
export { redraw } from "./state.js";

// Drawing. Strings given to h only ever become text.
export { freshCanvas, h, patch } from "./dom.js";
export { button } from "./icons.js";
export { capitalize, clamp, clock, colors, font, seconds } from "./look.js";
export { nodeLink } from "./tree/selection.js";
export { Viewport } from "./viewport.js";
