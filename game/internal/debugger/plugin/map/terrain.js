// The level as an enemy knows it: what stops sight, and what only stops feet.
/** @import {Scene, Setting} from "../protocol.js" */
/** @import {Sketch} from "./sketch.js" */
import { colors } from "../../api.js";

/** @type {WeakMap<Setting, HTMLCanvasElement>} */
const pictures = new WeakMap();

/** Paints the level at a pixel a tile. Walls are light where they meet open ground. @param {Setting} setting */
function picture({ rows }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const image = pen.createImageData(canvas.width, canvas.height);
  const near = [-1, 0, 1];
  rows.forEach((row, y) => [...row].forEach((cell, x) => {
    let color = (x + y) % 2 ? [23, 29, 48] : [25, 32, 52];
    if (cell === "~") color = [10, 24, 44];
    if (cell === "#") color = near.some((dy) => near.some((dx) => (rows[y + dy]?.[x + dx] ?? "#") !== "#")) ? [84, 98, 132] : [15, 19, 32];
    image.data.set([...color, 255], 4 * (y * canvas.width + x));
  }));
  pen.putImageData(image, 0, 0);
  return canvas;
}

/** @param {Sketch} sketch @param {Setting} setting @param {Scene} scene */
export function drawTerrain(sketch, setting, scene) {
  const { pen, view } = sketch;
  const tiles = pictures.get(setting) ?? picture(setting);
  pictures.set(setting, tiles);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(tiles, view.x, view.y, tiles.width * view.scale, tiles.height * view.scale);
  setting.ice?.forEach((area) => sketch.area(area, { fill: "#7fe7ff14" }));
  setting.vents?.forEach((area) => sketch.area(area, { fill: "#ffa45c24" }));
  setting.exits?.forEach((area) => sketch.area(area, { fill: "#5fe0a030", stroke: colors.good }));
  setting.doors?.forEach((area, i) => sketch.area(area, (scene.open?.[i] ?? true) ? { stroke: "#a98b56", dash: [2, 3] } : { fill: "#a98b56" }));
  scene.barrels?.forEach((at) => sketch.circle(at, 0.38, { fill: "#4a3d33", stroke: "#8a6f4d" }));
}
