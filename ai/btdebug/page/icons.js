import { h } from "./dom.js";

/** Strokes on a grid of 16. Results have shapes of their own, so colour is never the only cue. */
const paths = {
  play: "M5 3v10l8-5z",
  pause: "M5 3v10M11 3v10",
  back: "M4 3v10M12 3v10L6 8z",
  forward: "M12 3v10M4 3v10l6-5z",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  success: "m3 8.5 3.5 3.5L13 4.5",
  failure: "m4 4 8 8M12 4l-8 8",
  running: "M5 3.5v9L12 8z",
  halted: "M4.5 4.5h7v7h-7z",
  selector: "M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.6 8 9.7M8 12.6v.1",
  sequence: "M2.5 8h11M9.5 4l4 4-4 4",
  parallel: "M2.5 5h11M2.5 11h11M11 2.5 13.5 5 11 7.5M11 8.5l2.5 2.5-2.5 2.5",
  decorator: "M8 2.5 13.5 8 8 13.5 2.5 8z",
  subtree: "M4 2.5v9h8M4 6h8",
  leaf: "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  service: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  edit: "m3 13 .7-3.2 7-7 2.5 2.5-7 7z",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  remove: "M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9",
  download: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  fork: "M2 11h12M4.5 11C8 11 7 5 11 5h3",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  tree: "M6 1.5h4v4H6zM1.5 10.5h4v4h-4zM10.5 10.5h4v4h-4zM8 5.5V8M3.5 10.5V8h9v2.5",
};

/** @typedef {keyof typeof paths} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, h("path", { d: paths[name] }));
}

/** Returns the icon for a type of node. @param {string} type @param {string} kind */
export function typeIcon(type, kind) {
  const family = /** @type {Icon[]} */ (["selector", "sequence", "parallel", "subtree"]).find((name) => type.endsWith(name));
  return icon(family ?? (kind in paths ? /** @type {Icon} */ (kind) : "tree"));
}

/**
 * @param {string} id
 * @param {{icon?: Icon, text?: string, title?: string, class?: string, pressed?: boolean, disabled?: boolean}} look
 * @param {() => unknown} onclick
 */
export function button(id, look, onclick) {
  return h("button", {
    id, key: id, onclick, class: look.class, title: look.title, disabled: look.disabled,
    "aria-label": look.text ? undefined : look.title,
    "aria-pressed": look.pressed === undefined ? undefined : String(look.pressed),
  }, look.icon && icon(look.icon), look.text);
}
