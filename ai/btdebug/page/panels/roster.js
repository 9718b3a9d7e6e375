/** @import {Death, Figure} from "../protocol.js" */
import { seek, watch } from "../actions.js";
import { byId, h, patch, valueOf } from "../dom.js";
import { behaviorColor, clock, effectColors } from "../look.js";
import { now, portrait, redraw, scene, state } from "../state.js";

const maxRows = 60;
let filter = "";
let revealed = "";

export function drawRoster() {
  const { enemies = [], count = 0 } = scene() ?? {};
  const alive = new Set(enemies.map((enemy) => enemy.id));
  const fallen = new Map((state.frame?.fallen ?? []).filter((dead) => dead.tick <= now() && !alive.has(dead.id)).map((dead) => [dead.id, dead]));
  const found = enemies.filter((enemy) => matches(`${enemy.kind} #${enemy.id} ${enemy.behavior} ${enemy.effect ?? ""}`));
  const rows = [
    ...found.filter((enemy, i) => i < maxRows || enemy.id === state.enemy).map(living),
    ...[...fallen.values()].filter((dead) => matches(`${dead.kind} #${dead.id} dead`)).reverse().map(gone),
  ];
  const id = Number(/^#?(\d+)$/.exec(filter)?.[1]);
  patch(byId("roster"),
    h("div.bar", {}, h("h2", {}, "Enemies"), h("span.count", {}, count), h("div.spring"),
      h("input", { id: "filter", type: "search", placeholder: "Filter, or #id", "aria-label": "Filter the enemies", oninput: setFilter })),
    h("div.list", {}, rows,
      id > 0 && !alive.has(id) && h("button.enemy", { key: "id", onclick: () => watch(id) }, `Watch #${id}`),
      !filter && count > maxRows && h("p.hint", { key: "more" }, `And ${count - maxRows} more: click one on the map, or type its id.`),
      rows.length === 0 && h("p.hint", { key: "none" }, filter ? "None matches." : "No enemy is alive at this tick.")));
  const row = byId(`enemy-${state.enemy}`);
  const view = `${state.enemy} in ${row?.parentElement?.clientHeight}`;
  if (row?.parentElement && revealed !== view) {
    revealed = view;
    const list = row.parentElement;
    list.scrollTop = Math.min(Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight), row.offsetTop);
  }
}

/** @param {string} words */
function matches(words) {
  return words.toLowerCase().includes(filter);
}

/** @param {Event} event */
function setFilter(event) {
  filter = valueOf(event).trim().toLowerCase();
  redraw();
}

/** @param {{id: number, kind: string}} enemy @param {() => void} onclick @param {...import("../dom.js").Child} rest */
function entry({ id, kind }, onclick, ...rest) {
  return h("button.enemy", { key: `#${id}`, id: `enemy-${id}`, "aria-pressed": String(id === state.enemy), onclick },
    h("img.portrait", { src: portrait(kind), alt: " " }), h("span.who", {}, kind, h("small", {}, ` #${id}`)), rest);
}

/** @param {Figure} enemy */
function living(enemy) {
  const { behavior = "", effect, health } = enemy;
  return entry(enemy, () => watch(enemy.id),
    effect === "chilled" && h("span.chip", { style: `--tone: ${effectColors[effect]}` }, effect),
    h("span.chip", { style: `--tone: ${behaviorColor(behavior)}` }, behavior || "new"),
    h("span.meter", { title: `Health ${Math.round(health * 100)}%` }, h("i", { style: `width: ${health * 100}%` })));
}

/** @param {Death} dead */
function gone(dead) {
  const visit = () => {
    watch(dead.id);
    seek(dead.tick - 1);
  };
  return entry(dead, visit, h("span.died", { title: "Go to its last tick" }, `died at ${clock(dead.tick, 0)}`));
}
