/** @import {Area, Point} from "../protocol.js" */
/** @import {Viewport} from "../../api.js" */
import { colors, font } from "../../api.js";

/** @typedef {{stroke?: string, fill?: string, width?: number, dash?: number[]}} Ink */

/** Sketch draws shapes given in tiles, with lines and words that keep their size at any zoom. */
export class Sketch {
  /** @param {CanvasRenderingContext2D} pen @param {Viewport} view */
  constructor(pen, view) {
    this.pen = pen;
    this.view = view;
    pen.lineJoin = pen.lineCap = "round";
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [this.view.x + x * this.view.scale, this.view.y + y * this.view.scale];
  }

  /** @param {Point[]} points @param {Ink} ink */
  line(points, ink) {
    this.pen.beginPath();
    points.forEach((point) => this.pen.lineTo(...this.toScreen(point)));
    this.paint(ink);
  }

  /** @param {Point} centre @param {number} radius in tiles @param {Ink} ink */
  circle(centre, radius, ink) {
    this.dot(centre, radius * this.view.scale, ink);
  }

  /** @param {Point} centre @param {number} radius in pixels @param {Ink} ink */
  dot(centre, radius, ink) {
    this.pen.beginPath();
    this.pen.arc(...this.toScreen(centre), radius, 0, 2 * Math.PI);
    this.paint(ink);
  }

  /** @param {Area} area @param {Ink} ink */
  area([[left, top], [right, bottom]], ink) {
    this.line([[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], ink);
  }

  /** @param {Point} centre @param {string} stroke */
  cross([x, y], stroke) {
    const arm = 4.5 / this.view.scale;
    for (const side of [-arm, arm]) this.line([[x - arm, y - side], [x + arm, y + side]], { stroke, width: 2.5 });
  }

  /** @param {Point} at @param {string} words @param {string} color @param {number} [down] pixels below the point */
  label(at, words, color, down = 0) {
    const [x, y] = this.toScreen(at);
    Object.assign(this.pen, { font: `600 11px ${font}`, textAlign: "center", textBaseline: "middle", fillStyle: color, strokeStyle: colors.ink, lineWidth: 3.5 });
    this.pen.setLineDash([]);
    this.pen.strokeText(words, x, y + down);
    this.pen.fillText(words, x, y + down);
  }

  /** @param {Ink} ink */
  paint({ stroke, fill, width = 1, dash = [] }) {
    Object.assign(this.pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    this.pen.setLineDash(dash);
    if (fill) this.pen.fill();
    if (stroke) this.pen.stroke();
  }
}
