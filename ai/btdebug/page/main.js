import { byId } from "./dom.js";
import { startFeed } from "./feed.js";
import { listenToKeys } from "./keys.js";
import { drawBlackboard } from "./panels/blackboard.js";
import { drawBreakpoints } from "./panels/breakpoints.js";
import { drawHeadline } from "./panels/headline.js";
import { drawInspector } from "./panels/inspector.js";
import { drawNotices } from "./panels/notices.js";
import { drawProfile } from "./panels/profile.js";
import { drawRoster } from "./panels/roster.js";
import { drawToolbar } from "./panels/toolbar.js";
import { plugin } from "./plugin.js";
import { saveView } from "./saved_view.js";
import { link, redraw, state, views } from "./state.js";
import { drawTimeline } from "./timeline/timeline.js";
import { startProfileFeed } from "./tree/costs.js";
import { drawTree } from "./tree/tree.js";

function setMode() {
  const modes = {
    offline: !link.open, "has-map": plugin.map, "has-lanes": plugin.lanes,
    comparing: state.whatIf, other: state.showOther, profiling: state.profiling,
  };
  for (const [name, on] of Object.entries(modes)) document.body.classList.toggle(name, Boolean(on));
}

/** @type {(() => void) | undefined} */
let drawPluginMap;

function drawMap() {
  drawPluginMap ??= plugin.map?.(byId("place"));
  drawPluginMap?.();
}

views.push(
  setMode, drawToolbar, drawNotices, drawRoster, drawHeadline, drawInspector, drawBreakpoints,
  drawBlackboard, drawProfile, drawTree, drawMap, drawTimeline, saveView,
);
addEventListener("resize", redraw);
addEventListener("pagehide", saveView);
listenToKeys();
redraw();
startFeed();
startProfileFeed();
