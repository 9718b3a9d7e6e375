/** @import {Figure, Point, Scene, Setting} from "../protocol.js" */
import { button, clamp, colors, frame, freshCanvas, h, now, patch, showsWhatIf, Viewport, watch } from "../../api.js";
import { enemyOf, otherScene, sampleAt, scene, setting } from "../shown.js";
import { drawFigure, drawGhosts, drawLineOfFire, drawSenses, drawShots, senseColors } from "./figures.js";
import { drawCandidates, drawScores, placeColor, summary } from "./places.js";
import { Sketch } from "./sketch.js";
import { drawTerrain } from "./terrain.js";

const trailLength = 240; // ticks
const crowd = 100; // enemies, among whose sprites the watched one would be lost
const framed = 21; // tiles across, were the map square
const overMap = "position: absolute; inset: auto 0 100% 0; pointer-events: none; white-space: normal";
const caption = `width: fit-content; padding: 2px 12px; color: ${colors.text}; background: ${colors.ink}d8`;
/** @type {Viewport} */
let viewport;
let whole = false;

/** Fills the page's map panel, and returns the function that draws it. @param {HTMLElement} panel */
export function map(panel) {
  patch(panel,
    h("div.bar"),
    h("canvas", { id: "map", tabindex: 0, "aria-label": "Map. Plus and minus zoom, and Shift with an arrow pans." }),
    h("div.legend", { style: "position: relative" }));
  const [bar, canvas, legend] = /** @type {HTMLElement[]} */ ([...panel.children]);
  viewport = new Viewport(canvas, [0.2, 64], pick);
  return () => {
    drawBar(bar);
    drawMap();
    drawLegend(legend);
  };
}

/** Watches the enemy nearest a click. @param {PointerEvent} event */
function pick({ offsetX, offsetY }) {
  const reach = 28; // pixels
  const away = (/** @type {Figure} */ { at }) => Math.hypot(viewport.x + at[0] * viewport.scale - offsetX, viewport.y + at[1] * viewport.scale - offsetY);
  const [nearest] = (scene()?.enemies ?? []).filter((enemy) => away(enemy) < reach).sort((a, b) => away(a) - away(b));
  if (nearest) watch(nearest.id);
}

function drawMap() {
  const { pen } = freshCanvas(viewport.element);
  const shown = scene();
  const level = setting();
  if (!shown || !level) return;
  const enemy = enemyOf();
  const ghosts = otherScene();
  if (viewport.automatic) aim(level, shown, enemy);
  const sketch = new Sketch(pen, viewport);
  const senses = shown.mind?.senses;
  const tone = showsWhatIf() ? colors.other : colors.text;

  drawTerrain(sketch, level, shown);
  if (enemy && senses) drawSenses(sketch, enemy, senses);
  const query = enemy && shown.mind?.queries?.at(-1);
  if (query) drawCandidates(sketch, query);
  sketch.line(trail(false), { stroke: `${colors.text}50`, width: ghosts ? 2 : 1 });
  if (ghosts) {
    sketch.line(trail(true), { stroke: colors.other, width: 2 });
    if (showsWhatIf()) drawGhosts(sketch, ghosts, shown, colors.text, "original");
    else drawGhosts(sketch, ghosts, shown, colors.other, "what-if");
  }
  for (const figure of (shown.enemies ?? []).filter((other) => other !== enemy).sort((a, b) => a.at[1] - b.at[1])) {
    drawFigure(sketch, figure, undefined, shown.count > crowd);
  }
  if (enemy) drawFigure(sketch, enemy, tone);
  drawFigure(sketch, shown.player);
  if (enemy && senses) drawLineOfFire(sketch, enemy, senses, shown.player.at);
  drawShots(sketch, shown);
  if (query) drawScores(sketch, query);
  if (!enemy) return;
  // The name goes on the side away from the line of fire and its own label.
  const side = shown.player.at[1] > enemy.at[1] + 1 ? -1.35 : 1;
  sketch.label(enemy.at, `#${enemy.id}${showsWhatIf() ? " what-if" : ""}`, tone, side * (16 + enemy.radius * viewport.scale));
}

/** Frames the level, or the watched enemy and the player. @param {Setting} setting @param {Scene} shown @param {Figure | undefined} enemy */
function aim({ rows }, shown, enemy) {
  const { clientWidth: width, clientHeight: height } = viewport.element;
  if (whole) {
    viewport.centre(rows[0].length / 2, rows.length / 2, Math.min(width / rows[0].length, height / rows.length));
    return;
  }
  const [from, to] = [(enemy ?? shown.player).at, shown.player.at];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  // The zoom stays put, since a map that breathes is hard to read. Leaning toward the player keeps both in view.
  const scale = Math.max(Math.sqrt(width * height) / framed, 12);
  const lean = Math.min(0.5, (0.33 * width) / scale / Math.abs(dx), (0.33 * height) / scale / Math.abs(dy));
  /** Keeps the view on the level, where that is larger. @param {number} at @param {number} pixels @param {number} tiles */
  const within = (at, pixels, tiles) => (tiles * scale < pixels ? tiles / 2 : clamp(at, pixels / scale / 2, tiles - pixels / scale / 2));
  viewport.centre(within(from[0] + dx * lean, width, rows[0].length), within(from[1] + dy * lean, height, rows.length), scale);
}

/** Returns where the watched enemy has just been. @param {boolean} other @returns {Point[]} */
function trail(other) {
  const points = [];
  for (let tick = now(); tick > now() - trailLength && !(other && tick < (frame()?.whatIf?.fork ?? 0)); tick -= 2) {
    const sample = sampleAt(tick, other);
    if (sample) points.push(sample.at);
    else if (points.length > 0) break;
  }
  return points;
}

/** @param {HTMLElement} legend */
function drawLegend(legend) {
  const keys = Object.entries({ ...senseColors, places: placeColor });
  patch(legend,
    h("div", { id: "queries", style: overMap }, (scene()?.mind?.queries ?? []).map((query) => h("div", { style: caption }, summary(query)))),
    h("div.keys", {}, keys.map(([name, color]) => h("span.key", { style: `--tone: ${color}` }, name))));
}

/** @param {HTMLElement} bar */
function drawBar(bar) {
  /** @param {string} id @param {string} text @param {boolean} all */
  const mode = (id, text, all) => button(id, { text, pressed: viewport.automatic && whole === all }, () => {
    whole = all;
    viewport.reset();
  });
  patch(bar, h("h2", {}, "Map"), h("div.spring"), h("div.group", {}, mode("follow", "Follow", false), mode("whole", "Whole level", true)));
}
