// Runs before the site's own scripts, and lets a test see what the game does.
"use strict";
{
  const probe = {
    title: "", // of the level that is played
    tick: 0, // the latest of the run
    answers: 0, // from the game so far
    x: 0, // of the player
    facing: [0, 0], // of the player
    lastShot: -1, // the latest tick at which one of the player's shots was in the air
    contexts: 0, // AudioContexts made
    loudest: 0, // of the samples that were played
    layoutRequests: 0,
    log: "", // what the game printed
    /** @type {Record<string, boolean>} whether the browser was kept from acting on each key, the wheel and the context menu */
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

  const log = console.log;
  console.log = (...parts) => {
    probe.log += `${parts.join(" ")}\n`;
    log(...parts);
  };

  /** Notes what became of an event, once every listener has had it. @param {string} name @param {Event} event */
  const note = (name, event) => setTimeout(() => (probe.kept[name] = event.defaultPrevented));
  addEventListener("keydown", (event) => note(event.code, event), true);
  addEventListener("wheel", (event) => note("wheel", event), true);
  addEventListener("contextmenu", (event) => note("menu", event), true);

  // A page can't look into a frame on another origin, so the frame's probe reports to the page's.
  addEventListener("message", (event) => Object.assign(probe, event.data?.probe));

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
      /** @type {import("../../../debugger/plugin/protocol.js").Scene | undefined} */
      const scene = frame.original;
      if (!scene) continue;
      probe.x = scene.player.at[0];
      probe.facing = scene.player.facing;
      probe.tick = frame.status.last;
      const flying = scene.shots?.filter((shot) => !shot.hostile).length ?? 0;
      if (flying > 0) probe.lastShot = probe.tick;
      probe.title ||= (await ask({ do: "setting", run })).title;
      probe.answers++;
      if (parent !== window) parent.postMessage({ probe }, "*");
    }
  };
  // The game takes the probe for a debugger. With #unwatched in the address, it waits for a test to call watch.
  Object.assign(window, { watch });
  const waiting = setInterval(() => {
    if (!document.querySelector("#curtain.raised")) return;
    clearInterval(waiting);
    if (location.hash !== "#unwatched") void watch();
  }, 50);
}
