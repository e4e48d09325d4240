// The connection to the host. It mends itself, and sends a command until it is answered: its id lets the host
// act on it only once.

import { recall, remember } from "./storage.js";

/** @import {Answer, Update} from "./types.js" */
/** @typedef {"open" | "lost" | "shut-out"} Standing */

// The host gives a sign of life every four seconds.
const SILENCE_MS = 10000;
const RETRY_MS = 1000;
const ANSWER_MS = 5000;
const PENDING = `pending ${location.pathname}`;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<XMLHttpRequest>} With the status 0 if no answer came.
 */
const request = (route, body) =>
  new Promise((resolve) => {
    const call = new XMLHttpRequest();

    call.open(body ? "POST" : "GET", route);
    call.setRequestHeader("Content-Type", "application/json");
    call.responseType = "json";
    call.timeout = ANSWER_MS;
    call.onloadend = () => resolve(call);
    call.send(body && JSON.stringify(body));
  });

export class Link {
  /** @param {{update: (update: Update) => void, standing: (standing: Standing) => void}} handlers */
  constructor(handlers) {
    this.handlers = handlers;
    /** @type {EventSource | null} */
    this.events = null;
    this.query = "";
    this.left = 0;
    this.timer = 0;
    /** @type {object | null} The command on its way, which may be from before the page was reloaded. */
    this.pending = recall("sessionStorage", PENDING);

    // A sleeping phone's connection dies without a word.
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.lose());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    document.addEventListener("visibilitychange", () => this.open());
  }

  /**
   * @param {string} query What the page is looking at.
   * @param {number} left The id of the hero whom it has given up, or 0.
   */
  watch(query, left) {
    if (query === this.query) return;
    this.query = query;
    this.left = left;
    this.open();
  }

  close() {
    if (this.events) this.events.close();
    this.events = null;
    clearTimeout(this.timer);
  }

  /** A browser has six connections for a host, so a hidden tab holds none. */
  open() {
    this.close();
    if (document.hidden) return;
    this.events = new EventSource(`events?${this.query}&left=${this.left}`);
    this.events.onerror = () => this.lose();
    this.events.addEventListener("beat", () => this.listen());
    this.events.onmessage = (event) => {
      this.left = 0;
      this.listen();
      this.handlers.standing("open");
      this.handlers.update(JSON.parse(event.data));
    };
    this.listen();
  }

  listen() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  async lose() {
    this.close();
    this.timer = setTimeout(() => this.open(), RETRY_MS);
    this.handlers.standing("lost");
    if ((await request("icon.svg")).status === 404) this.handlers.standing("shut-out");
  }

  /** @param {{game: string, seen: number, hero: string, command: string, took: number}} command */
  send(command) {
    this.pending = { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), skip_foregone: true, ...command };
    remember("sessionStorage", PENDING, this.pending);
    return this.deliver();
  }

  /** @returns {Promise<Answer>} */
  async deliver() {
    for (;;) {
      // If other tabs hold all the other connections, the command needs the stream's.
      const patience = setTimeout(() => this.close(), RETRY_MS);
      const { status, response } = await request("command", this.pending || {});

      clearTimeout(patience);
      if (status !== 0 && status !== 408) {
        this.pending = null;
        remember("sessionStorage", PENDING, null);
        if (!this.events) this.open();
        return response || { ok: false };
      }
      this.lose();
      await sleep(RETRY_MS);
    }
  }
}
