// Views describe their elements anew for each frame, and patch brings the page in line.
// Elements that stay are kept, so a click or a half-typed value survives a running program.
// A string only ever becomes a text node: no name from a file can turn into markup.

/** @typedef {Record<string, unknown>} Props */
/** @typedef {{tag: string, props: Props, children: (View | string)[]}} View */
/** @typedef {View | string | number | false | null | undefined} Child */

/**
 * Describes an element.
 * @param {string} selector a tag and its classes, such as "button.primary"
 * @param {Props} [props] attributes, "on…" handlers, and a "key" that tells siblings apart
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const kept = children.flat().filter((child) => child || child === 0);
  return {
    tag,
    props: { ...props, class: [...classes, props.class].flat().filter(Boolean).join(" ") },
    children: kept.map((child) => (child && typeof child === "object" ? child : String(child))),
  };
}

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * Makes an element's children what the views describe.
 * @param {Element} parent
 * @param {...(Child | Child[])} views
 */
export function patch(parent, ...views) {
  const { children } = h("", {}, ...views);
  /** @type {Map<unknown, ChildNode>} */
  const old = new Map([...parent.childNodes].map((node, i) => [shown.get(node)?.props.key ?? i, node]));
  const nodes = children.map((view, i) =>
    typeof view === "string" ? text(old.get(i), view) : element(parent, old.get(view.props.key ?? i), view));
  const wanted = new Set(nodes);
  [...parent.childNodes].filter((node) => !wanted.has(node)).forEach((node) => node.remove());
  nodes.forEach((node, i) => parent.childNodes[i] === node || parent.insertBefore(node, parent.childNodes[i] ?? null));
}

/** @param {ChildNode | undefined} old @param {string} data @returns {ChildNode} */
function text(old, data) {
  const node = old instanceof Text ? old : new Text();
  if (node.data !== data) node.data = data;
  return node;
}

/** @param {Element} parent @param {ChildNode | undefined} old @param {View} view @returns {ChildNode} */
function element(parent, old, view) {
  const before = old && shown.get(old);
  const reuse = before?.tag === view.tag;
  const space = view.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const node = /** @type {HTMLElement} */ (reuse ? old : document.createElementNS(space, view.tag));
  const had = reuse ? before.props : {};
  patch(node, view.children);
  for (const name of Object.keys({ ...had, ...view.props })) {
    if (had[name] !== view.props[name] && name !== "key") assign(node, name, view.props[name]);
  }
  shown.set(node, view);
  return node;
}

/** @param {HTMLElement} node @param {string} name @param {unknown} value */
function assign(node, name, value) {
  if (name.startsWith("on") || name === "value") Reflect.set(node, name, value ?? null);
  else if (name === "style") node.style.cssText = String(value ?? "");
  else if (value === false || value === undefined || value === "") node.removeAttribute(name);
  else node.setAttribute(name, String(value));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns the value of the field that an event came from. @param {Event} event */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * Fits a canvas's pixels to its box, clears it, and returns a pen that draws in CSS pixels.
 * @param {HTMLElement} box
 */
export function freshCanvas(box) {
  const canvas = /** @type {HTMLCanvasElement} */ (box);
  const { clientWidth: width, clientHeight: height } = canvas;
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return { pen, width, height };
}

/**
 * Follows a pressed pointer until it is released. A press that hardly moves stays a click.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} move
 * @param {(dragged: boolean, cancelled: boolean) => void} [end]
 */
export function follow(down, move, end) {
  const slack = 4;
  const listeners = new AbortController();
  let dragged = false;
  addEventListener("pointermove", (event) => {
    dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slack;
    if (dragged) move(event);
  }, listeners);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      listeners.abort();
      end?.(dragged, type === "pointercancel");
    }, { signal: listeners.signal });
  }
}
