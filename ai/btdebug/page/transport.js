// The two ways to reach a program: the server that sent this page, or another window of this browser.

/** @typedef {{opened: () => void, message: (text: string) => void, closed: (why: string) => void}} Listener */
/** @typedef {{send: (text: string) => void, close: () => void}} Transport */

/** The server's token is the first part of the path. */
export const served = /^\/[A-Z2-7]{26}\//.test(location.pathname);

/** @param {Listener} listener @returns {Transport} */
export function connect(listener) {
  return served ? overSocket(listener) : betweenWindows(listener);
}

/** @param {Listener} listener @returns {Transport} */
function overSocket(listener) {
  const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.onopen = listener.opened;
  socket.onmessage = (event) => listener.message(event.data);
  socket.onclose = (event) => listener.closed(event.reason);
  return socket;
}

/** @param {Listener} listener @returns {Transport} */
function betweenWindows(listener) {
  const greeting = 1500; // ms
  const siblings = Array.from({ length: parent.length }, (_, i) => parent[i]);
  /** @type {Window[]} */
  const windows = [opener, parent, ...siblings].filter((other) => other && other !== window);
  /** @type {MessagePort | undefined} */
  let program;
  const ports = windows.map((other) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      if (program === port1) return listener.message(event.data);
      if (program) return port1.postMessage("bye");
      program = port1;
      return listener.opened();
    };
    other.postMessage("btdebug", location.origin, [port2]);
    return port1;
  });
  const close = () => {
    removeEventListener("pagehide", close);
    for (const port of ports) {
      port.postMessage("bye");
      port.close();
    }
    listener.closed("");
  };
  addEventListener("pagehide", close);
  setTimeout(() => program || close(), greeting);
  return { send: (text) => program?.postMessage(text), close };
}
