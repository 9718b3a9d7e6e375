// A row is one node or service on a card: its result on the tick on show, or in the profile its cost.
/** @import {Child} from "../dom.js" */
/** @import {Icon} from "../icons.js" */
/** @import {Card, Row} from "./layout.js" */
/** @import {TreeNode} from "./model.js" */
/** @import {Results} from "./results.js" */
import { h } from "../dom.js";
import { icon, typeIcon } from "../icons.js";
import { brief, colors, counted, duration, percent } from "../look.js";
import { hasBreakpoint } from "../panels/breakpoints.js";
import { plugin } from "../plugin.js";
import { state } from "../state.js";
import { costOf, neverRan, ownShareOf, shareOf, startsUnusedBranch } from "./costs.js";
import { ancestors, sourceOf, summary } from "./model.js";
import { isFound } from "./search.js";

/** What a row holds. @typedef {{tone: string, style?: string, lines: Child[]}} Content */

/** The share of a tree's time, taken by one node itself, that gets the hottest colour. */
const hottest = 0.25;

/** Returns the class that gives a node its colour. @param {TreeNode} node @param {Results} results */
export function toneOf(node, results) {
  if (!state.profiling) return results.tone(node);
  return costOf(node)?.everRan ? "measured" : "unvisited";
}

/** @param {Row} row @param {Card} card @param {Results} results */
export function drawRow(row, card, results) {
  const { node, look } = row;
  const draw = state.profiling ? costContent : { decorator: decoratorContent, service: serviceContent, node: nodeContent, slim: nodeContent }[look];
  const { tone, style = "", lines: [first, ...rest] } = draw(row, results, card);
  const selected = state.selected === node.id;
  return h("div.row", {
    key: node.id, id: node.id, role: "treeitem", style: `height: ${row.height}px; ${style}`,
    "aria-level": ancestors(node).length + 1, "aria-selected": String(selected),
    "aria-expanded": node === card.node && node.children.length > 0 && String(!card.folded),
    title: [`${node.name} (${node.type})`, summary(node), node.description, sourceOf(node)].filter(Boolean).join("\n"),
    class: [look, tone, selected && "selected", results.current() === node.id && "current", isFound(node) && "found"],
  },
  first,
  row.described && h("div.line.description", { key: "description" }, h("span", {}, node.description)),
  rest,
  hasBreakpoint(node) && h("i.dot", { key: "dot", title: "Breakpoint" }));
}

/** @param {TreeNode} node @param {...Child} rest */
function titleLine(node, ...rest) {
  return h("div.line", { key: "title" },
    typeIcon(node.type, node.kind),
    h("b", {}, node.name),
    rest);
}

/** @param {TreeNode} node */
function unusedTag(node) {
  return startsUnusedBranch(node) && h("em.tag.unused", { title: "No agent has ever ticked it" }, "never ran");
}

/** @param {...Child} content */
function secondLine(...content) {
  return h("div.line.second", { key: "second" }, content);
}

/** Writes a node's type and parameters, with the keys that stand for values picked out. @param {TreeNode} node @param {boolean} [typed] */
function about(node, typed = true) {
  const text = [typed && node.name !== node.type && node.type, summary(node)].filter(Boolean).join(" · ");
  return text && h("span", {}, text.split(/(\{[^{}]*\})/).map((part, i) => (i % 2 ? h("code", {}, part) : part)));
}

/** @param {Row} row @param {Results} results @returns {Content} */
function decoratorContent({ node }, results) {
  const { why } = results.of(node);
  const own = why && why !== results.of(node.children[0]).why;
  return { tone: results.tone(node), lines: [titleLine(node, own ? h("span.why", {}, brief(why)) : about(node, false), unusedTag(node))] };
}

/** @param {Row} row @param {Results} results @param {Card} card @returns {Content} */
function nodeContent({ node, look }, results, { folded }) {
  const { result, why, halted } = results.of(node);
  const tone = results.tone(node);
  const badge = tone !== "unvisited" && tone !== "visiting" && h("span.badge", { title: tone }, icon(/** @type {Icon} */ (tone)));
  if (look === "slim") return { tone, lines: [titleLine(node, unusedTag(node) || about(node, false), badge)] };
  const open = node.children.length > 0 && !folded;
  const reason = (!open && why) || (result === "halted" && "halted");
  const lately = halted > 0 && result !== "running" && !open;
  return {
    tone,
    lines: [
      titleLine(node, reason && about(node, false), badge),
      secondLine(
        reason ? h("span.why", { title: reason }, brief(reason)) : about(node) || h("span", {}, result === "visiting" ? "" : result),
        unusedTag(node),
        lately && h("em.tag.lately", { title: `Halted ${counted(halted, "tick")} ago` }, "halted")),
    ],
  };
}

/** @param {Row} row @param {Results} results @returns {Content} */
function serviceContent({ node }, results) {
  const service = results.service(node);
  const active = Boolean(service?.active);
  const color = active && service ? (plugin.serviceColor?.(service) ?? colors.good) : colors.dim;
  return {
    tone: active && !results.ahead.has(node.index) ? "" : "asleep",
    style: `--tone: ${color}`,
    lines: [
      titleLine(node, unusedTag(node) || h("strong.status", { title: service?.status }, active ? service?.status : "Inactive")),
      secondLine(
        node.before && h("em.tag", { title: "It runs before its node" }, "before"),
        service?.why ? h("span.why", { title: service.why }, service.why) : about(node)),
      h("span.meter", { key: "meter" }, h("i", { style: `width: ${active ? 100 * (service?.progress ?? 0) : 0}%` })),
    ],
  };
}

/** @param {Row} row @param {Results} results @returns {Content} */
function costContent({ node, look }, results) {
  const { ticks = 0, nanos = 0 } = costOf(node) ?? {};
  const roomy = look === "node" || look === "service";
  const each = ticks > 0 && nanos > 0 ? ` · ${duration(nanos / ticks)}` : "";
  return {
    tone: toneOf(node, results),
    style: `--share: ${percent(shareOf(node)).replace("<", "")}; --heat: ${Math.round(100 * Math.min(ownShareOf(node) / hottest, 1))}%`,
    lines: neverRan(node) ? [titleLine(node, !roomy && unusedTag(node)), roomy && secondLine(about(node), unusedTag(node))] : [
      titleLine(node, !roomy && h("span", {}, counted(ticks, "tick")), h("strong.share", {}, percent(shareOf(node)))),
      roomy && secondLine(h("span", {}, counted(ticks, "tick") + each)),
    ],
  };
}
