/** @import {Entry} from "../protocol.js" */
import { byId, h, patch } from "../dom.js";
import { scene } from "../state.js";

/** Ticks over which the mark of a change fades. */
const fading = 45;

export function drawBlackboard() {
  const mind = scene()?.mind;
  const entries = mind?.board ?? [];
  const shared = entries.filter((entry) => entry.shared);
  patch(byId("blackboard"),
    h("div.bar", {}, h("h2", {}, "Blackboard")),
    h("div.entries", {},
      entries.filter((entry) => !entry.shared).map(row),
      shared.length > 0 && h("h3", { key: "squad" }, "Shared with its squad"),
      shared.map(row),
      mind && entries.length === 0 && h("p.hint", { key: "empty" }, "Empty: it has noticed nothing.")));
}

/** @param {Entry} entry */
function row({ key, shared, value, changed, was }) {
  const marked = changed >= 0;
  const when = changed === 0 ? "on this tick" : `${changed} ticks ago`;
  return h("div.entry", {
    key: `${shared}:${key}`, class: [marked && "changed", !value && "deleted"],
    style: marked && `--fresh: ${1 - changed / fading}`,
    title: marked ? `${value || "Deleted"} ${when}; before that ${was || "not set"}` : value,
  }, h("span.key", {}, key), h("span.value", {}, brief(value || was || "")),
  marked && value && !value.startsWith("(") && h("small", {}, was ? `was ${brief(was)}` : "new"));
}

/** Rounds a point to what the eye can use. @param {string} value */
function brief(value) {
  return value.startsWith("(") ? value.replace(/[-\d.e+]+/g, (number) => Number(number).toFixed(1)) : value;
}
