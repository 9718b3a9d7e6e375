// A card is one node, with its decorators above it and its services below.
/** @import {Icon} from "../icons.js" */
/** @import {Card} from "./layout.js" */
/** @import {TreeNode} from "./model.js" */
/** @import {Results} from "./results.js" */
import { h } from "../dom.js";
import { carry, dropMark } from "../editor/drag.js";
import { problemWith } from "../editor/editor.js";
import { icon, typeIcon } from "../icons.js";
import { colors, weaponStates } from "../look.js";
import { hasBreakpoint } from "../panels/breakpoints.js";
import { redraw, state } from "../state.js";
import { port, sizes } from "./layout.js";
import { flatten, summary } from "./model.js";

/** @param {Card} card @param {Results} results @param {(node: TreeNode, folded: boolean) => void} fold */
export function drawCard(card, results, fold) {
  const { node, folded } = card;
  const hidden = flatten(node).length - 1 - node.services.length;
  return h("div.card", { key: node.id, class: results.tone(node), style: `left: ${card.x}px; top: ${card.y}px; width: ${card.width}px` },
    card.decorators.map((decorator) => decoratorRow(decorator, results)),
    nodeRow(card, results),
    node.services.map((service) => serviceRow(service, results)),
    node.children.length > 0 && h("button.fold", {
      key: "fold", style: `top: ${port(card) - card.y}px`, title: folded ? `Show the ${hidden} below` : "Collapse",
      "aria-expanded": String(!folded), onclick: () => fold(node, !folded),
      onpointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
    }, folded ? `+${hidden}` : "−"));
}

/** @param {Card} from @param {Card} to @param {Results} results */
export function drawEdge(from, to, results) {
  const [x1, y1, x2, y2] = [from.x + from.width, port(from), to.x, port(to)];
  const middle = (x1 + x2) / 2 + 3;
  const bend = Math.min(8, Math.abs(y2 - y1) / 2) * Math.sign(y2 - y1);
  const d = `M${x1} ${y1}H${middle - Math.abs(bend)}Q${middle} ${y1} ${middle} ${y1 + bend}V${y2 - bend}Q${middle} ${y2} ${middle + Math.abs(bend)} ${y2}H${x2}`;
  return h("path", { d, class: results.tone(to.decorators[0] ?? to.node) });
}

/**
 * @param {TreeNode} node @param {Results} results @param {number} height
 * @param {{class: unknown[], style?: string}} look @param {...import("../dom.js").Child} content
 */
function row(node, results, height, look, ...content) {
  const select = () => {
    state.selected = node.id;
    redraw();
  };
  return h("div.row", {
    key: node.id, id: node.id, tabindex: 0, style: `height: ${height}px; ${look.style ?? ""}`, onfocus: select,
    title: problemWith(node) ?? `${node.name} (${node.type}) ${summary(node)}`,
    class: [...look.class, state.selected === node.id && "selected", results.at(node) && "current", problemWith(node) && "wrong", dropMark(node)],
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      if (!state.editing) return;
      event.stopPropagation();
      carry(event, node);
    },
  }, hasBreakpoint(node) && h("i.dot", { key: "dot", title: "Breakpoint" }), content);
}

/** @param {TreeNode} node @param {Results} results */
function badge(node, results) {
  const tone = results.tone(node);
  return tone !== "unvisited" && tone !== "visiting" && h("span.badge", { key: "badge", title: tone }, icon(/** @type {Icon} */ (tone)));
}

/** @param {TreeNode} node @param {Results} results */
function decoratorRow(node, results) {
  const { why } = results.of(node) ?? {};
  const own = why && why !== results.of(node.children[0])?.why;
  return row(node, results, sizes.decorator, { class: ["decorator", results.tone(node)] },
    h("div.line", {}, typeIcon(node.type, node.kind), node.type !== "subtree" && h("b", {}, node.name), h("span", { class: own && "why" }, own ? why : summary(node))));
}

/** @param {Card} card @param {Results} results */
function nodeRow({ node, folded, row: height }, results) {
  const { result, why, halted = -1 } = results.of(node) ?? {};
  const open = node.children.length > 0 && !folded;
  const lately = halted > 0 && result !== "running";
  const reason = (!open && why) || (result === "halted" && "halted");
  const about = [node.name !== node.type && node.type, summary(node)].filter(Boolean).join(" · ");
  const slim = height === sizes.slim;
  return row(node, results, height, { class: ["node", results.tone(node)] },
    h("div.line", {}, typeIcon(node.type, node.kind), h("b", {}, node.name), (slim || (reason && !folded)) && h("span", {}, about), badge(node, results)),
    !slim && h("div.line.second", {},
      reason ? h("span.why", {}, reason) : h("span", {}, about || (result === "visiting" ? "" : result)),
      lately && !open && h("em.lately", { title: `Halted ${halted} ticks ago` }, "halted")));
}

/** @param {TreeNode} service @param {Results} results */
function serviceRow(service, results) {
  const { status = "", why, state: weapon = "", progress = 0, active } = results.service(service) ?? {};
  const silent = weapon === "branch";
  const ahead = results.step && !results.served.has(service.index);
  return row(service, results, sizes.service, {
    class: ["service", (!active || ahead) && weapon !== "held" && "asleep"], style: `--tone: ${weaponStates[weapon]?.color ?? colors.good}`,
  },
  h("div.line", {}, icon("service"), h("b", {}, service.name), h("strong.status", {}, silent ? "Inactive" : status)),
  h("div.line.second", {}, h("span", { class: why && "why" }, why || summary(service))),
  h("span.meter", {}, h("i", { style: `width: ${progress * 100}%` })));
}
