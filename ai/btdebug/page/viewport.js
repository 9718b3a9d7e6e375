import { follow } from "./dom.js";
import { clamp } from "./look.js";
import { redraw } from "./state.js";

/** Viewport pans and zooms what an element shows. It frames itself until the user moves it. */
export class Viewport {
  x = 0;
  y = 0;
  scale = 1;
  automatic = true;

  /**
   * @param {HTMLElement} element
   * @param {[number, number]} limits the least and the greatest scale
   * @param {(event: PointerEvent) => void} click is called for a press that didn't pan
   */
  constructor(element, limits, click) {
    this.element = element;
    this.limits = limits;
    element.addEventListener("pointerdown", (down) => {
      const { x, y } = this;
      follow(down, (event) => {
        Object.assign(this, { x: x + event.clientX - down.clientX, y: y + event.clientY - down.clientY, automatic: false });
        redraw();
      }, (dragged) => dragged || click(down));
    });
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      const box = element.getBoundingClientRect();
      this.zoom(Math.exp(-clamp(event.deltaY, -60, 60) / 300), event.clientX - box.left, event.clientY - box.top);
    }, { passive: false });
  }

  /** Zooms round a point of the element, by default its middle. @param {number} factor */
  zoom(factor, x = this.element.clientWidth / 2, y = this.element.clientHeight / 2) {
    const scale = clamp(this.scale * factor, ...this.limits);
    const ratio = scale / this.scale;
    Object.assign(this, { scale, x: x - (x - this.x) * ratio, y: y - (y - this.y) * ratio, automatic: false });
    redraw();
  }

  /** Puts a point in the middle. @param {number} x @param {number} y @param {number} scale */
  centre(x, y, scale) {
    this.scale = clamp(scale, ...this.limits);
    this.x = Math.round(this.element.clientWidth / 2 - x * this.scale);
    this.y = Math.round(this.element.clientHeight / 2 - y * this.scale);
  }

  reset() {
    this.automatic = true;
    redraw();
  }
}
