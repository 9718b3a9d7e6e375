// Those who stand on the map, and what the watched one senses.
/** @import {Figure, Point, Scene, Senses} from "../protocol.js" */
/** @import {Sketch} from "./sketch.js" */
import { colors, redraw, watchedId } from "../../api.js";
import { effectColors, shotColor } from "../look.js";
import { portrait } from "../shown.js";

export const senseColors = { sight: colors.warn, range: shotColor, path: colors.accent, leash: "#7f9cf5", "last known": "#ffa45c" };

const spritePixels = 16; // to a tile
/** @type {Map<string, HTMLImageElement>} */
const sprites = new Map();

/** @param {string} kind */
function sprite(kind) {
  const image = sprites.get(kind) ?? Object.assign(new Image(), { src: portrait(kind), onload: redraw });
  sprites.set(kind, image);
  return image;
}

/** @param {Sketch} sketch @param {Figure} figure @param {string} [ring] @param {boolean} [plain] a dot will do */
export function drawFigure(sketch, { at, facing, radius, kind, effect }, ring, plain) {
  const { pen, view } = sketch;
  const image = sprite(kind);
  const tint = effect && effectColors[effect];
  const reach = Math.max(radius + 0.25, 7 / view.scale);
  if (ring || tint) sketch.circle(at, reach, { stroke: ring ?? tint, fill: `${tint ?? ring}40`, width: 1.5 });
  if (plain || view.scale < 7 || !image.naturalWidth) {
    sketch.dot(at, Math.max(radius * view.scale, 2.5), { fill: kind === "mage" ? colors.text : "#e8604c90" });
    return;
  }
  // A boss at its full size would hide the fight.
  const zoom = Math.min(Math.max(view.scale / spritePixels, 0.75), (Math.max(3 * radius, 2.5) * view.scale) / image.width);
  pen.save();
  pen.translate(...sketch.toScreen(at));
  pen.scale(facing[0] < 0 ? -zoom : zoom, zoom);
  pen.imageSmoothingEnabled = zoom * devicePixelRatio < 1;
  pen.drawImage(image, -image.width / 2, -image.height * 0.65);
  pen.restore();
}

/** @param {Sketch} sketch @param {Scene} scene @param {string} [color] */
export function drawShots(sketch, { shots = [] }, color) {
  const tail = 0.05; // seconds
  for (const { at, velocity, hostile } of shots) {
    const stroke = color ?? (hostile ? shotColor : colors.accent);
    sketch.line([at, [at[0] - velocity[0] * tail, at[1] - velocity[1] * tail]], { stroke: `${stroke}80`, width: 2 });
    sketch.dot(at, 2.5, { fill: stroke });
  }
}

/** Draws what lies under the figures. @param {Sketch} sketch @param {Figure} enemy @param {Senses} senses */
export function drawSenses(sketch, { at }, { view, range, patrol, aggro, leash, path, lastKnown, sees }) {
  sketch.line([...view, view[0]], { fill: "#a9c2ff1c", stroke: `${senseColors.sight}80` });
  if (range > 0) sketch.circle(at, range, { stroke: `${senseColors.range}b0`, dash: [4, 5] });
  if (patrol) sketch.line(patrol, { stroke: `${colors.good}90`, dash: [1, 5], width: 2 });
  if (aggro) {
    sketch.circle(aggro, leash, { stroke: senseColors.leash, dash: [8, 5] });
    sketch.line([aggro, at], { stroke: `${senseColors.leash}80` });
    sketch.dot(aggro, 3.5, { fill: senseColors.leash });
  }
  if (path) sketch.line([at, ...path], { stroke: senseColors.path, width: 2 });
  if (lastKnown) sketch.dot(lastKnown, sees ? 3 : 7, { stroke: senseColors["last known"], width: 2 });
}

/** Draws the line to the player, and what is in its way. @param {Sketch} sketch @param {Figure} enemy @param {Senses} senses @param {Point} player */
export function drawLineOfFire(sketch, { at, radius }, { wall, sees, distance, sight }, player) {
  if (distance > 1.6 * sight || distance < radius + 1) return;
  const color = sees ? colors.good : colors.dim;
  /** Returns the point that is some tiles along the line. @param {number} tiles @returns {Point} */
  const along = (tiles) => [at[0] + ((player[0] - at[0]) * tiles) / distance, at[1] + ((player[1] - at[1]) * tiles) / distance];
  sketch.line([along(radius + 0.3), wall ?? along(distance - 0.6)], { stroke: wall ? colors.bad : color, dash: sees || wall ? [] : [2, 4], width: 1.5 });
  if (wall) {
    sketch.line([wall, along(distance - 0.6)], { stroke: `${colors.bad}90`, dash: [2, 4], width: 1.5 });
    sketch.cross(wall, colors.bad);
    sketch.label(wall, "wall", colors.bad, -14);
  } else if (distance * sketch.view.scale > 70) {
    sketch.label(along((distance + radius) / 2), `${distance.toFixed(1)} tiles`, color, -10);
  }
}

/** Draws the run that isn't on show, where it differs. @param {Sketch} sketch @param {Scene} ghosts @param {Scene} shown @param {string} color @param {string} name */
export function drawGhosts(sketch, ghosts, shown, color, name) {
  const twins = new Map([shown.player, ...(shown.enemies ?? [])].map((figure) => [figure.id, figure]));
  const flying = new Set(shown.shots?.map((shot) => String(shot.at)));
  sketch.pen.globalAlpha = 0.55;
  drawShots(sketch, { ...ghosts, shots: ghosts.shots?.filter((shot) => !flying.has(String(shot.at))) }, color);
  for (const ghost of [ghosts.player, ...(ghosts.enemies ?? [])]) {
    if (String(twins.get(ghost.id)?.at) === String(ghost.at)) continue;
    sketch.pen.globalAlpha = 0.55;
    drawFigure(sketch, ghost, color);
    sketch.pen.globalAlpha = 1;
    const [x, y] = twins.get(ghost.id)?.at ?? [Infinity, Infinity];
    const apart = Math.hypot(x - ghost.at[0], y - ghost.at[1]) * sketch.view.scale > 45; // pixels
    if (ghost.id === watchedId() && apart) sketch.label(ghost.at, name, color, -20 - ghost.radius * sketch.view.scale);
  }
  sketch.pen.globalAlpha = 1;
}
