// Downloads and starts the game, or says why it can't. It is a plain script, since a
// module would not even run to say so from a page that was opened as a file.
/* global Go */
"use strict";
{
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const curtain = element("curtain");

  /** @param {string} what @param {string} why */
  const fail = (what, why) => {
    element("what").textContent = what;
    element("why").textContent = why;
    element("track").hidden = element("status").hidden = true;
    element("trouble").hidden = false;
    element("again").onclick = () => location.reload();
    curtain.classList.remove("raised");
  };

  /** Returns why the game can't run here, or nothing. */
  const obstacle = () => {
    if (location.protocol === "file:") return "Browsers don't let a page on the disk load a game. Put this folder on any web server.";
    if (!window.WebAssembly || !window.DecompressionStream) return "This browser is too old, or has WebAssembly turned off. Try a current Chrome, Edge, Firefox or Safari.";
    const graphics = document.createElement("canvas").getContext("webgl2");
    if (!graphics) return "It needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.";
    graphics.getExtension("WEBGL_lose_context")?.loseContext();
    return "";
  };

  /** Returns a stream that passes the download on, and shows how far it is. */
  const progress = () => {
    const total = Number(curtain.dataset.bytes);
    const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
    let received = 0;
    return new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        const percent = Math.min(100, Math.floor((100 * received) / total));
        element("track").setAttribute("aria-valuenow", String(percent));
        element("done").style.width = `${2 * percent}px`;
        element("status").textContent = percent < 100 ? `${megabytes(received)} of ${megabytes(total)} MB` : "Starting";
        next.enqueue(chunk);
      },
    });
  };

  /** @param {Go} go */
  const download = async (go) => {
    const response = await fetch(String(curtain.dataset.game));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const program = response.body.pipeThrough(progress()).pipeThrough(new DecompressionStream("deflate"));
    const wasm = new Response(program, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(wasm, go.importObject)).instance;
  };

  const start = async () => {
    const why = obstacle();
    if (why) return fail("Rimefall can't run here.", why);
    let go, game;
    try {
      go = new Go();
      game = await download(go);
    } catch (error) {
      return fail("The game didn't load.", `Check the connection and try again (${error instanceof Error ? error.message : error}).`);
    }
    await painted();
    const running = go.run(game);
    await painted();
    curtain.classList.add("raised");
    await running.catch(console.error);
    return fail("The game has stopped.", "The browser's console has the cause.");
  };

  // Only the canvas hears keys and keeps them from the browser, so it must have the focus whenever the page does.
  addEventListener("focus", () => document.querySelector("canvas")?.focus());
  void start();
}
