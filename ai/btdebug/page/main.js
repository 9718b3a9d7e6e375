import { drawPalette } from "./editor/palette.js";
import { startFeed } from "./feed.js";
import { listenToKeys } from "./keys.js";
import { drawMap } from "./map/map.js";
import { drawBlackboard } from "./panels/blackboard.js";
import { drawBreakpoints } from "./panels/breakpoints.js";
import { drawInspector } from "./panels/inspector.js";
import { drawNotices } from "./panels/notices.js";
import { drawRoster } from "./panels/roster.js";
import { drawToolbar } from "./panels/toolbar.js";
import { drawVerdict } from "./panels/verdict.js";
import { link, redraw, state, views } from "./state.js";
import { drawTimeline } from "./timeline/timeline.js";
import { drawTree } from "./tree/tree.js";

function setMode() {
  document.body.classList.toggle("offline", !link.open);
  document.body.classList.toggle("editing", state.editing);
  document.body.classList.toggle("comparing", Boolean(state.whatIf));
  document.body.classList.toggle("other", state.showOther);
}

views.push(
  setMode, drawToolbar, drawNotices, drawRoster, drawPalette, drawVerdict,
  drawBlackboard, drawInspector, drawBreakpoints, drawTree, drawMap, drawTimeline,
);
addEventListener("resize", redraw);
listenToKeys();
redraw();
startFeed();
