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
    element.addEventListener("keydown", (event) => this.#press(event));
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

  /** With the focus, + and - zoom, 0 frames it again, and Shift with an arrow pans. @param {KeyboardEvent} event */
  #press(event) {
    const stride = 60; // pixels
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan && event.shiftKey) this.panBy(pan[0] * stride, pan[1] * stride);
    else if (event.key === "+" || event.key === "=") this.zoom(1.25);
    else if (event.key === "-") this.zoom(0.8);
    else if (event.key === "0") this.reset();
    else return;
    event.preventDefault();
  }

  /** @param {number} across @param {number} down in pixels */
  panBy(across, down) {
    Object.assign(this, { x: this.x + across, y: this.y + down, automatic: false });
    redraw();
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
