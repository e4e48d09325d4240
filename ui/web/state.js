// What the page knows, and which view it shows.

import { hush, say } from "./voice.js";

/** @import {Control, Update} from "./types.js" */

export const state = {
  /** @type {Update | null} */
  update: null,
  /** @type {import("./link.js").Standing} */
  standing: "open",
  /** @type {"roomy" | "medium" | "tight"} How much the screen holds at this size of text. */
  room: "roomy",
  /** @type {string[]} The views that lie over Play, the top one last. */
  views: [],
  /** For the moves of these views. */
  bonus: 0,
  /** @type {number | null} When the player began to pick a move from these views, for the playtest report. */
  begunAt: null,
  /** Whether a command has been done from these views. */
  hasActed: false,
  /** @type {Control[]} The faces entered so far. */
  faces: [],
  /** @type {Control | null} What the player is asked to confirm. Any step ends the question. */
  doubt: null,
  /** @type {{words: string, lasts: boolean} | null} */
  notice: null,
  /** What the latest change took back, in words. */
  undone: "",
};

export const redraw = () => dispatchEvent(new Event("redraw"));

export const topView = () => state.views[state.views.length - 1] || "play";

/** @param {string[]} views */
export function showViews(views) {
  state.views = views.filter((view) => view !== "play");
  if (state.views.length === 0) Object.assign(state, { bonus: 0, begunAt: null });
  else if (state.begunAt === null) state.begunAt = performance.now();
  if (state.notice && !state.notice.lasts) state.notice = null;
  state.hasActed = false;
  // So that the phone's own Back closes a view, and not the page.
  if (state.views.length > 0 && !history.state) history.pushState("view", "");
  redraw();
}

/** @param {string} view Another page of the same list takes that list's place. */
export function openView(view) {
  const isNextPage = view.split(":")[0] === topView().split(":")[0];

  hush();
  showViews([...state.views.slice(0, isNextPage ? -1 : undefined), view]);
}

export const goBack = () => showViews(state.views.slice(0, -1));

/**
 * @param {string} words
 * @param {{lasts?: boolean}} options Unless it lasts, the player's next move or view dismisses it too.
 */
export function notify(words, { lasts = false } = {}) {
  state.notice = { words, lasts };
  say(words);
  redraw();
}

addEventListener("popstate", goBack);
