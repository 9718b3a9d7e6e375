// Values as they are shown and typed: YAML on one line, such as [a, {x: 1, y: 2}].
/** @import {Part} from "../types.js" */
import { mapping, scalar } from "./parts.js";

/** @param {Part | undefined} value @returns {string} */
export function showValue(value) {
  if (!value || value.shape === "null") return "";
  return value.shape === "scalar" ? value.text ?? "" : showNested(value);
}

/** @param {Part} value @returns {string} */
function showNested({ shape, text = "", parts = [] }) {
  switch (shape) {
    case "list": return `[${parts.map(showNested).join(", ")}]`;
    case "mapping": return `{${parts.map((field) => `${showNested(scalar(field.key ?? ""))}: ${showNested(field)}`).join(", ")}}`;
    case "scalar": return /^$|^\s|\s$|[[\]{},:"\n]/.test(text) ? JSON.stringify(text) : text;
    default: return "null";
  }
}

/** Turns a default of a registry's into a value. @param {unknown} json @returns {Part} */
export function fromJSON(json) {
  if (json === null || json === undefined) return { shape: "null" };
  if (Array.isArray(json)) return { shape: "list", inline: true, parts: json.map(fromJSON) };
  if (typeof json === "object") return mapping(Object.entries(json).map(([key, value]) => [key, fromJSON(value)]));
  return scalar(String(json));
}

/** Reads a value. What isn't a whole list or mapping is plain text, for the check to judge. @param {string} text @returns {Part} */
export function parseValue(text) {
  if (!/^[[{]/.test(text)) return scalar(text);
  const tokens = (text.match(/"(?:[^"\\]|\\.)*"|[[\]{},:]|[^[\]{},:"]+|"/g) ?? []).map((token) => token.trim()).filter(Boolean);
  try {
    const value = takeValue(tokens);
    return tokens.length === 0 ? value : scalar(text);
  } catch {
    return scalar(text);
  }
}

/** @param {string[]} tokens @returns {Part} */
function takeValue(tokens) {
  const token = tokens.shift();
  if (token === undefined || /^[\]},:]$/.test(token)) throw new SyntaxError("a value is missing");
  if (token.startsWith('"')) return { ...scalar(JSON.parse(token)), quoted: true };
  if (token !== "[" && token !== "{") return scalar(token);

  const isList = token === "[";
  const closing = isList ? "]" : "}";
  const parts = [];
  while (tokens[0] !== closing) {
    parts.push(isList ? takeValue(tokens) : takeField(tokens));
    if (tokens[0] === ",") tokens.shift();
    else if (tokens[0] !== closing) throw new SyntaxError("a comma is missing");
  }
  tokens.shift();
  return { shape: isList ? "list" : "mapping", inline: true, parts };
}

/** @param {string[]} tokens @returns {Part} */
function takeField(tokens) {
  const key = takeValue(tokens).text;
  if (!key || tokens.shift() !== ":") throw new SyntaxError("a key is missing");
  const value = takeValue(tokens);
  return { ...value, key, quoted: value.quoted || key === "text" };
}
