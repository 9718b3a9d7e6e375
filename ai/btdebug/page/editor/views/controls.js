// Buttons and fields that the editor's views share.
import { h, valueOf } from "../../dom.js";
import { historyOf } from "../drafts.js";
import { editor, redraw, showError } from "../store.js";

/** Strokes on a grid of 16. */
const paths = {
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  remove: "M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9",
  download: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  copy: "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
  cut: "M4.5 2.5 10 10M11.5 2.5 6 10M4.5 10a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6M11.5 10a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6",
  paste: "M5.5 3.5h-2v10h9v-10h-2M5.5 2h5v3h-5z",
  extract: "M7 2.5H2.5v11h11V9M9.5 2.5h4v4M13.5 2.5 7.5 8.5",
  up: "m3.5 10 4.5-4.5 4.5 4.5",
  down: "m3.5 6 4.5 4.5L12.5 6",
  right: "m6 3.5 4.5 4.5L6 12.5",
  fold: "m4 2.5 4 3.5 4-3.5M4 13.5 8 10l4 3.5",
  unfold: "m4 6 4-3.5L12 6M4 10l4 3.5 4-3.5",
  add: "M8 3v10M3 8h10",
  close: "m4 4 8 8M12 4l-8 8",
  error: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M6 6l4 4M10 6l-4 4",
  warning: "M8 2.2 14.3 13.3H1.7zM8 6.7v2.6M8 11.3v.1",
};

/** @param {keyof typeof paths} name */
export function symbol(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, h("path", { d: paths[name] }));
}

/**
 * Describes a button whose errors are shown.
 * @param {string} name @param {{icon?: keyof typeof paths, text?: string, title?: string, class?: string, pressed?: boolean, disabled?: boolean}} look
 * @param {() => unknown} action
 */
export function commandButton(name, look, action) {
  const onclick = () => {
    Promise.resolve(action()).catch(showError);
    redraw();
  };
  return h("button", {
    id: `editor-${name}`, key: name, onclick, class: look.class, title: look.title, disabled: look.disabled,
    "aria-label": look.text ? undefined : look.title,
    "aria-pressed": look.pressed === undefined ? undefined : String(look.pressed),
  }, look.icon && symbol(look.icon), look.text);
}

/**
 * Describes a field whose every letter goes into the draft at once.
 * @param {"input" | "textarea"} tag @param {{id: string, value: string} & Record<string, unknown>} props
 * @param {(text: string, undoLabel: string) => void} change
 */
export function textField(tag, props, change) {
  const { id } = props;
  const oninput = (/** @type {Event} */ event) => {
    editor.typing = { id, text: valueOf(event) };
    change(valueOf(event).trim(), `${editor.selected} ${id}`);
    redraw();
  };
  const onblur = () => {
    editor.typing = undefined;
    historyOf(editor.file).label = undefined;
    redraw();
  };
  const value = editor.typing?.id === id ? editor.typing.text : props.value;
  return h(tag, { ...props, key: id, value, oninput, onblur, spellcheck: "false", autocomplete: "off" });
}

/**
 * Describes a choice among [value, label]. A value that is none of them is offered too, so that it shows.
 * @param {{id: string, value: string} & Record<string, unknown>} props @param {string[][]} choices @param {(value: string) => void} change
 */
export function choiceField(props, choices, change) {
  const all = choices.some(([value]) => value === props.value) ? choices : [...choices, [props.value]];
  const onchange = (/** @type {Event} */ event) => change(valueOf(event));
  return h("select", { ...props, key: `${props.id} ${all.length}`, onchange },
    all.map(([value, label]) => h("option", { key: value, value }, label ?? value)));
}

/** Describes the words that a field with this id as its list offers. @param {string} id @param {string[]} words */
export function suggestions(id, words) {
  return h("datalist", { id, key: id }, [...new Set(words)].sort().map((value) => h("option", { key: value, value })));
}
