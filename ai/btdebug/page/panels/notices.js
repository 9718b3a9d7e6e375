import { byId, h, patch } from "../dom.js";
import { link, state } from "../state.js";
import { served } from "../transport.js";

export function drawNotices() {
  const { notice } = state;
  patch(byId("notices"),
    !link.open && h("div.notice.bad", { key: "link" }, link.why || absence()),
    link.open && state.frame && !state.status.run && h("div.notice", { key: "wait" }, "Connected. Agents appear here once the program runs some."),
    notice && h("div.notice", { key: "notice", class: notice.bad && "bad" }, notice.text));
}

function absence() {
  if (!served) return "Looking for the program… Open the debugger from the program's own page.";
  return state.frame ? "Connection lost. Trying again… A program that was started anew prints a new URL." : "Connecting…";
}
