// The list of agents. The program filters it, and only the rows in view are drawn.
/** @import {Agent, Gone} from "../protocol.js" */
import { seek, watch } from "../actions.js";
import { byId, h, patch, valueOf } from "../dom.js";
import { caughtUp, refresh } from "../feed.js";
import { behaviorColor, clamp, clock, percent } from "../look.js";
import { numbered } from "../names.js";
import { plugin, words } from "../plugin.js";
import { now, redraw, scene, state } from "../state.js";

const rowHeight = 30; // pixels
let revealed = "";

/** Returns those that fit the filter, and after them those that have left. @returns {(Agent | Gone)[]} */
function listed() {
  const agents = scene()?.agents ?? [];
  const present = new Set(agents.map((agent) => agent.id));
  const fits = (/** @type {Gone} */ { name, id }) => `${name} #${id} ${words.left}`.toLowerCase().includes(state.filter.toLowerCase());
  const gone = (state.frame?.fallen ?? []).filter((agent) => agent.tick <= now() && !present.has(agent.id) && fits(agent));
  return [...agents, ...[...new Map(gone.map((agent) => [agent.id, agent])).values()].reverse()];
}

export function drawRoster() {
  const { agents = [], count = 0, matching = 0 } = scene() ?? {};
  const all = listed();
  const { scrollTop = 0 } = document.getElementById("agents") ?? {};
  const first = Math.floor(scrollTop / rowHeight);
  const inView = all.slice(first, first + Math.ceil(byId("roster").clientHeight / rowHeight) + 1);
  const unlisted = matching - agents.length;
  patch(byId("roster"),
    h("div.bar", {}, h("h2", {}, words.agents), h("span.count", { id: "agent-count" }, state.filter ? `${matching}/${count}` : count),
      h("input", {
        id: "filter", type: "search", placeholder: "Filter", "aria-label": "Filter", title: "By name, id, tree or behavior (A)",
        oninput: setFilter, onkeydown: enterList,
      })),
    h("div.list", {
      id: "agents", role: "listbox", tabindex: 0, "aria-label": words.agents, "aria-activedescendant": `agent-${state.agent}`,
      onscroll: redraw, onkeydown: moveInList,
    }, h("div", { style: `height: ${all.length * rowHeight}px; padding-top: ${first * rowHeight}px` }, inView.map(row))),
    unlisted > 0 && h("p.hint", { key: "more" }, `And ${unlisted} more. Filter to find one.`),
    state.frame && matching === 0 && h("p.hint", { key: "none" }, state.filter ? "None matches." : "None at this tick."));
  reveal(all.findIndex((agent) => agent.id === state.agent));
}

/** Scrolls to the watched agent, when that or the list's height has changed. @param {number} position */
function reveal(position) {
  const list = byId("agents");
  const view = `${state.agent} in ${list.clientHeight}`;
  if (position < 0 || revealed === view) return;
  revealed = view;
  list.scrollTop = clamp(list.scrollTop, (position + 1) * rowHeight - list.clientHeight + 4, position * rowHeight);
}

/** @param {Event} event */
function setFilter(event) {
  state.filter = valueOf(event).trim();
  byId("agents").scrollTop = 0;
  refresh();
}

/** Enter watches the best match, and ↓ goes on to the list. @param {KeyboardEvent} event */
function enterList(event) {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  byId("agents").focus();
  if (event.key === "Enter") caughtUp().then(visitBestMatch); // the list may still be that of an earlier filter
}

function visitBestMatch() {
  const { agents = [], matching = 0 } = scene() ?? {};
  // The watched agent is listed even if it doesn't match.
  const matches = listed().filter((agent) => agent.id !== state.agent || agents.length <= matching);
  const best = matches.find(({ id, name }) => [name, `#${id}`].includes(state.filter)) ??
    matches.find((agent) => numbered(agent) && String(agent.id) === state.filter) ?? matches[0];
  if (best) visit(best);
}

/** @param {KeyboardEvent} event */
function moveInList(event) {
  const all = listed();
  const at = all.findIndex((agent) => agent.id === state.agent);
  const page = Math.floor(byId("agents").clientHeight / rowHeight);
  const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[event.key];
  if (by && all.length > 0) watch(all[clamp(at + by, 0, all.length - 1)].id);
  else if (event.key === "Enter" && at >= 0) visit(all[at]);
  else return;
  event.preventDefault();
}

/** Watches an agent, and goes to the last tick of one that has left. @param {Agent | Gone} agent */
function visit(agent) {
  watch(agent.id);
  if ("tick" in agent) seek(agent.tick - 1);
}

/** @param {Agent | Gone} agent */
function row(agent) {
  const { picture, tag, meter } = plugin.agentLook?.(agent) ?? {};
  const gone = "tick" in agent;
  return h("div.agent", {
    key: `#${agent.id}`, id: `agent-${agent.id}`, role: "option", class: gone && "gone", style: `height: ${rowHeight}px`,
    "aria-selected": String(agent.id === state.agent), title: `${agent.name} #${agent.id}`, onclick: () => visit(agent),
  },
  picture && h("img.portrait", { src: picture, alt: " " }),
  h("span.who", {}, agent.name, numbered(agent) && h("small", {}, ` #${agent.id}`)),
  gone && h("small", { title: "Go to its last tick" }, `${words.left} at ${clock(agent.tick, 0)}`),
  !gone && tag && chip(tag.text, tag.color),
  !gone && agent.behavior && chip(agent.behavior, behaviorColor(agent.behavior)),
  !gone && meter && h("span.meter", { title: `${meter.name} ${percent(meter.share)}` }, h("i", { style: `width: ${100 * meter.share}%` })));
}

/** @param {string} text @param {string} color */
function chip(text, color) {
  return h("span.chip", { style: `--tone: ${color}`, title: text }, text);
}
