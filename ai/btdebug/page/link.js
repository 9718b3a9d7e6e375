import { connect, served } from "./transport.js";

const retry = 500; // ms
// A socket says when it has closed. A window that was reloaded only falls silent.
const silence = served ? Infinity : 8000;

/** Lost is the error of a request that the connection took with it. */
export class Lost extends Error {}

/** Link asks the program questions, and connects again whenever it is cut off. */
export class Link {
  open = false;
  why = "";
  #serial = 0;
  #heard = 0;
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** @type {import("./transport.js").Transport | undefined} */
  #transport;

  /** @param {() => void} changed is called when the link opens or closes */
  start(changed) {
    const watchdog = setInterval(() => {
      if (this.#waiting.size > 0 && performance.now() - this.#heard > silence) this.#transport?.close();
    }, 1000);
    this.#transport = connect({
      opened: () => {
        this.open = true;
        changed();
      },
      message: (text) => this.#receive(JSON.parse(text)),
      closed: (why) => {
        clearInterval(watchdog);
        Object.assign(this, { open: false, why });
        this.#waiting.forEach(({ reject }) => reject(new Lost()));
        this.#waiting.clear();
        changed();
        setTimeout(() => this.start(changed), retry);
      },
    });
  }

  /** @param {Record<string, unknown>} request @returns {Promise<unknown>} */
  ask(request) {
    if (!this.open) return Promise.reject(new Lost());
    if (this.#waiting.size === 0) this.#heard = performance.now();
    const id = ++this.#serial;
    this.#transport?.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {{id: number, result?: unknown, error?: string}} reply */
  #receive({ id, result, error }) {
    this.#heard = performance.now();
    // Replies come in order, so one to a message that couldn't be read is to the oldest.
    const [key] = this.#waiting.has(id) ? [id] : this.#waiting.keys();
    const waiter = this.#waiting.get(key);
    this.#waiting.delete(key);
    if (error) waiter?.reject(new Error(error));
    else waiter?.resolve(result);
  }
}
