// What passes between the page and the host: updates come in, and commands go out.

import { _ } from "./dom.js";
import { Link } from "./link.js";
import { tellNews } from "./news.js";
import { followSeat, leftHero, seat } from "./seat.js";
import { goBack, notify, redraw, showViews, state, topView } from "./state.js";
import { hush, say } from "./voice.js";

/** @import {Answer, Then, Update} from "./types.js" */

export const isTelevision = () => location.hash === "#table";

/** @param {Update} update */
function onUpdate(update) {
  const before = state.update;

  if (!isTelevision() && !followSeat(update)) return;
  state.update = update;
  if (before && before.table.game === update.table.game && before.table.revision !== update.table.revision) {
    state.faces = [];
    tellNews(before, update);
    if (update.own.question && !before.own.question) showViews([]);
    else if (topView() === "confirm" && !link.pending) goBack();
  }
  redraw();
}

/** @param {import("./link.js").Standing} standing */
function onStanding(standing) {
  if (standing === state.standing || (standing === "lost" && state.standing === "shut-out")) return;
  state.standing = standing;
  say(standing === "open" ? _("Connected again.") : speakStanding());
  redraw();
}

const link = new Link({ update: onUpdate, standing: onStanding });

/** Why the page is not connected: in two words, and then in more or in a few more. */
export function describeStanding() {
  if (state.standing === "shut-out") return { brief: _("Scan the code"), more: _("This code no longer works.") };
  if (!link.pending) return { brief: _("Not connected"), more: _("Trying again…") };
  return { brief: _("Not connected"), more: _("Your move will be sent when the host is back."), terse: _("Move kept") };
}

const speakStanding = () => `${describeStanding().brief}. ${describeStanding().more}`;

/** @param {string} list The one that the host should send besides the hero's moves, if any. */
export function watch(list) {
  const hero = String(isTelevision() ? 0 : seat.id);

  // The name makes a new stream of a hero who has just been seated, and so an update that has them.
  link.watch(String(new URLSearchParams({ hero, bonus: `${state.bonus}`, list, name: seat.name })), leftHero);
}

/** @param {Answer} answer */
function onAnswer(answer) {
  if (!answer.ok) notify(answer.error || _("That was refused, so nothing was done."), { lasts: true });
  return answer.ok;
}

/**
 * Resolves to whether the command was done.
 * @param {string} command
 * @param {Then} then
 */
export async function send(command, then) {
  const { game, revision } = /** @type {Update} */ (state.update).table;
  const { views, begunAt } = state;
  const took = begunAt === null ? 0 : Math.round(performance.now() - begunAt);

  if (link.pending) {
    notify(_("Your last move is still on its way, so this one was not made."));
    return false;
  }
  hush();

  const answer = link.send({ game, seen: revision, hero: seat.name, command, took });

  if (state.standing !== "open") say(speakStanding());
  redraw();
  if (!onAnswer(await answer)) return false;
  if (state.notice && !state.notice.lasts) state.notice = null;
  state.bonus = 0;
  if (state.views === views) showViews({ play: [], back: views.slice(0, -1), stay: views }[then]);
  state.hasActed = topView() !== "play";
  state.begunAt = null;
  redraw();
  return true;
}

if (link.pending) link.deliver().then(onAnswer);
