import { byId, h, patch } from "../dom.js";
import { link, state } from "../state.js";
import { served } from "../transport.js";

export function drawNotices() {
  const { notice } = state;
  patch(byId("notices"),
    !link.open && h("div.notice.bad", { key: "link" }, link.why || absence()),
    link.open && !state.status.run && h("div.notice", { key: "wait" }, "Connected. Start a level in the game, and its enemies appear here."),
    notice && h("div.notice", { key: "notice", class: notice.bad && "bad" }, notice.text));
}

function absence() {
  if (!served) return "Looking for the game… Open the debugger from the game's page.";
  return state.frame ? "Connection lost. Trying again… A game that was started anew prints a new URL." : "Connecting…";
}
