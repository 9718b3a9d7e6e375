// Runs before the site's own scripts, and lets a test see what the game does.
"use strict";
{
  const probe = {
    title: "", // of the level that is played
    x: 0, // of the player
    shots: 0, // the most of the player's that were in the air
    contexts: 0, // AudioContexts made
    loudest: 0, // of the samples that were played
    /** @type {Record<string, boolean>} whether the browser was kept from acting on each key and on the context menu */
    kept: {},
  };
  Object.assign(window, { probe });

  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      probe.contexts++;
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
    if (this.context.state === "running") probe.loudest = Math.max(probe.loudest, ...(this.buffer?.getChannelData(0) ?? []));
    start.call(this, when);
  };

  addEventListener("keydown", (event) => (probe.kept[event.code] = event.defaultPrevented));
  addEventListener("contextmenu", (event) => (probe.kept.menu = event.defaultPrevented));

  // It asks the game as the debugger does.
  const watch = async () => {
    const { port1, port2 } = new MessageChannel();
    const reply = () => new Promise((done) => (port1.onmessage = (event) => done(event.data)));
    /** @param {object} request */
    const ask = async (request) => {
      port1.postMessage(JSON.stringify(request));
      return JSON.parse(await reply()).result;
    };
    postMessage("rimefall-debugger", location.origin, [port2]);
    await reply();
    for (let run = 0; ; await new Promise((done) => setTimeout(done, 50))) {
      const frame = await ask({ do: "frame", run, tick: -1 });
      run = frame.status.run;
      /** @type {import("../../debugger/page/protocol.js").Scene | undefined} */
      const scene = frame.original;
      if (!scene) continue;
      probe.x = scene.player.at[0];
      probe.shots = Math.max(probe.shots, scene.shots?.filter((shot) => !shot.hostile).length ?? 0);
      probe.title ||= (await ask({ do: "setting", run })).title;
    }
  };
  const waiting = setInterval(() => {
    if (!document.querySelector("#curtain.raised")) return;
    clearInterval(waiting);
    void watch();
  }, 50);
}
