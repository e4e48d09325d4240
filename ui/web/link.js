// The connection to the host. It mends itself, and sends a command until it is answered: its id lets the host
// act on it only once.

/** @import {Update} from "./types.js" */
/** @typedef {"open" | "lost" | "shut-out"} Standing */
/** @typedef {{ok: boolean, error?: string, reason?: string}} Answer */

// The host gives a sign of life every four seconds.
const SILENCE_MS = 10000;
const RETRY_MS = 1000;
const ANSWER_MS = 5000;
const PENDING = `pending ${location.pathname}`;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
export function request(route, options) {
  const abort = new AbortController();

  setTimeout(() => abort.abort(), ANSWER_MS);
  return fetch(route, { ...options, signal: abort.signal });
}

export class Link {
  /** @type {EventSource | null} */
  #events = null;
  #timer = 0;
  #hero = 0;
  #handlers;

  /** @param {{update: (update: Update) => void, standing: (standing: Standing) => void}} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    // A sleeping phone's connection dies without a word.
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.#lose());
    addEventListener("pageshow", (event) => event.persisted && this.#open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
  }

  /** @param {number} hero The id of the hero whose board is wanted, or 0. */
  watch(hero) {
    this.#hero = hero;
    this.#open();
  }

  #open() {
    this.#events?.close();
    this.#events = new EventSource(`events?hero=${this.#hero}`);
    this.#events.onerror = () => this.#lose();
    this.#events.addEventListener("beat", () => this.#await());
    this.#events.onmessage = (event) => {
      this.#await();
      this.#handlers.standing("open");
      this.#handlers.update(JSON.parse(event.data));
    };
    this.#await();
  }

  #await() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  async #lose() {
    this.#events?.close();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), RETRY_MS);

    const response = await request("icon.svg").catch(() => null);

    if (this.#events?.readyState !== EventSource.OPEN) {
      this.#handlers.standing(response?.status === 404 ? "shut-out" : "lost");
    }
  }

  /** Whether a command is on its way, which may be one from before the page was reloaded. */
  get isSending() {
    return sessionStorage.getItem(PENDING) !== null;
  }

  /** @param {{game: string, seen: number, hero: string, command: string}} command */
  send(command) {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");

    sessionStorage.setItem(PENDING, JSON.stringify({ id, skip_foregone: true, ...command }));
    return this.deliver();
  }

  /** @returns {Promise<Answer>} */
  async deliver() {
    const body = sessionStorage.getItem(PENDING);

    for (;;) {
      try {
        const headers = { "Content-Type": "application/json" };
        const response = await request("command", { method: "POST", headers, body });
        const answer = response.ok ? await response.json() : { ok: false };

        if (response.status !== 408) {
          sessionStorage.removeItem(PENDING);
          return answer;
        }
      } catch {
        this.#handlers.standing("lost");
        this.#open();
      }
      await sleep(RETRY_MS);
    }
  }
}
