// Opens the debugger beside the game, since in a tab of its own it would hide the game and so stop it.
// The debugger finds the game by itself. With ?debug in the address it is open from the start.
"use strict";
{
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("debugger-link"));

  const toggle = () => {
    const open = document.documentElement.classList.toggle("debugging");
    link.setAttribute("aria-expanded", String(open));
    if (open) document.body.append(Object.assign(document.createElement("iframe"), { id: "debugger", title: "Debugger", src: link.href }));
    else document.getElementById("debugger")?.remove();
    document.querySelector("canvas")?.focus();
  };

  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a window of its own, for a second screen
    event.preventDefault();
    toggle();
  });
  // A click that strays here in a fight takes no keys from the game, and opens no menu.
  link.addEventListener("mousedown", (event) => event.preventDefault());
  link.addEventListener("contextmenu", (event) => event.preventDefault());

  if (new URLSearchParams(location.search).has("debug")) toggle();
}
