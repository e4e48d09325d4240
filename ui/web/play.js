// Play: the hero's last verdict, what the friends have done, the suggested move and the kinds of move. It never
// scrolls, and the buttons hang from the bottom, so that only the verdict's box gives way.

import { drawCommand, drawControl, run } from "./controls.js";
import { _, button, icon, join, make, text } from "./dom.js";
import { drawParts } from "./lists.js";
import { describeMoment, isSameStep, latestStep } from "./news.js";
import { seat } from "./seat.js";
import { openView, state } from "./state.js";
import { drawPieces, drawReason, drawWords } from "./verdict.js";

/** @import {Control, List, Update, Verdict} from "./types.js" */

const MOST_IN_TWO_ROWS = 6;
const MOST_INLINE = { moves: 4, tiles: 24 };

/** @param {List | undefined} answer */
const listAnswers = (answer) => (answer ? answer.parts[0].controls : []);

/** @type {(shape: "small" | "move", update: Update) => HTMLElement[]} */
export function drawUndoAndReroll(shape, { table, own }) {
  const undo = { text: _("Undo"), spoken: _("Undo my step"), icon: "undo", command: "undo" };
  const reroll = own.reroll && { ...own.reroll, text: _("Re-roll"), caption: "", icon: "again", selected: false };

  // The revision gives these a new meaning with each step, as they act on the latest one.
  return [...(own.may_undo ? [undo] : []), ...(reroll ? [reroll] : [])].map((control) =>
    drawControl(shape, control, () => run(control, "play"), { "data-meaning": table.revision }));
}

/** @type {(update: Update) => Verdict} */
function findVerdict({ table, own: { last, question } }) {
  if (!last) return { headline: _("No verdict yet"), lines: [], pieces: [] };
  // The hero's step may have led to a friend's question.
  return last.is_question && !question ? { ...last.verdict, headline: table.turn || "", pieces: [] } : last.verdict;
}

/** @param {Update} update */
function drawVerdict(update) {
  const { own } = update;
  const verdict = findVerdict(update);
  const label = describeMoment(update) || verdict.headline;
  const parts = [
    button("told", drawWords(verdict, seat.name), () => openView("verdict"), { "aria-label": label }),
    drawPieces(verdict, own.picks_card ? listAnswers(own.lists.answer) : []),
    drawReason(verdict),
  ];
  const afterthoughts = drawUndoAndReroll("small", update);

  return make(`section.verdict.${verdict.tone || ""}`, [
    make("div.fitted", parts),
    state.room !== "tight" && make("div.buttons", afterthoughts),
  ], { tabindex: -1 });
}

/** @param {Update} update */
function drawFriends(update) {
  const { table, own } = update;
  const latest = latestStep(table);
  const isNews = latest.number > 0 && !(own.last && isSameStep(latest, own.last));
  const news = state.undone || (isNews && latest.brief);
  const hasRoom = state.room === "roomy" && !own.question && findLead(update) !== undefined;
  const turn = hasRoom && (own.is_due ? _("Your turn.") : table.turn);
  const words = [text("span.once", news), text("b.once", turn)];

  if (!news && !turn) return state.room !== "tight" && make("p.friends");
  return button("friends", [icon("people"), make("span.words", words)], () => openView("log"), {
    "aria-label": join([`${_("Log")}:`, news, turn]),
    "data-key": "friends",
  });
}

/** @type {(update: Update) => Control | undefined} */
function findLead({ table, own }) {
  const answer = own.lists.answer;
  const kind = (own.kinds || []).find(({ opens }) => opens === own.likely);

  if (own.bonus !== state.bonus) return undefined;
  if (own.suggested) return own.suggested;
  if (answer) return { text: own.n_faces ? _("Enter the dice") : _("Your answer"), opens: "answer" };
  return kind && !kind.obstacle && (own.is_due || !table.turn) ? { ...kind, caption: undefined } : undefined;
}

/** @param {Update} update */
function drawLead(update) {
  const lead = findLead(update);

  if (!lead) return make("p.lead", [text("b", update.table.turn)]);

  const shown = { ...lead, text: (state.room !== "roomy" && lead.terse) || lead.text, icon: undefined, selected: true };
  const element = drawControl("move", shown, () => run(lead, "play"), { "data-key": "lead" });

  element.classList.add("lead");
  return element;
}

/** @param {Update} update */
function drawMoves(update) {
  const { own } = update;
  const answer = own.lists.answer;
  const isShort = listAnswers(answer).length <= MOST_INLINE[own.n_faces ? "tiles" : "moves"];
  const more = { text: own.n_faces ? _("More") : _("All answers"), opens: "more" };

  if (answer && isShort && !own.picks_card && state.room === "roomy" && innerHeight > innerWidth) {
    return [make("section.answers", [text("h2", answer.title), ...drawParts(answer, update)])];
  }
  if (state.room === "tight") return [drawLead(update)];
  const kinds = (own.kinds || [more]).map((kind) => drawCommand("kind", kind));

  return [drawLead(update), make(`div.kinds.${kinds.length > MOST_IN_TWO_ROWS ? "many" : ""}`, kinds)];
}

/** @param {Update} update */
export function drawPlay(update) {
  const controls = make("div.controls", [drawFriends(update), ...drawMoves(update)], { tabindex: -1 });

  return make("main.play", [drawVerdict(update), controls], {
    "data-key": "play",
    "data-step": latestStep(update.table).number,
    "aria-label": _("Play"),
    tabindex: -1,
  });
}
