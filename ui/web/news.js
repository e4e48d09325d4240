// Tells the player what has changed: every step since the last update, in order, and every undo as one.

import { _, format, join } from "./dom.js";
import { canBuzz, settings } from "./settings.js";
import { state } from "./state.js";
import { say } from "./voice.js";

/** @import {Step, Table, Update} from "./types.js" */

const TURN_BUZZ = [120, 80, 120];
const HIT_BUZZ = [400];

/** @type {(step: Step, other: Step) => boolean} */
export const isSameStep = (step, other) =>
  step.number === other.number && step.time === other.time && step.brief === other.brief;

/**
 * Those of `steps` that `others` lacks, though it reaches back so far.
 * @type {(steps: Step[], others: Step[]) => Step[]}
 */
const subtract = (steps, others) =>
  steps.filter((step) => step.number >= others[0].number && !others.some((other) => isSameStep(step, other)));

/** @param {Table} table */
export const latestStep = ({ steps }) => steps[steps.length - 1];

/**
 * Whether a friend is being asked.
 * @param {Update} update
 */
export const isWaiting = ({ table, own }) => latestStep(table).is_question === true && !own.question;

/** @param {Update} update */
function describeMove({ table, own }) {
  const move = own.suggested && (own.suggested.spoken || own.suggested.text);

  return own.question || (own.is_due ? join([_("Your turn."), move]) : table.turn);
}

/**
 * The verdict, and then the choices or who is being waited for.
 * @param {Update} update
 */
export function describeMoment(update) {
  const { last } = update.own;

  return join([last && !last.is_question && last.spoken, describeMove(update)]);
}

/** @type {(before: Update, update: Update) => void} */
export function tellNews(before, update) {
  const { table, own } = update;
  const { last, id = 0 } = own;
  const undone = subtract(before.table.steps, table.steps).reverse();
  // After a long gap, the hero's own step may be older than all the steps that are sent.
  const missed = last && last.number < table.steps[0].number ? [last] : [];
  const fresh = subtract([...missed, ...table.steps], before.table.steps);
  const isCalled = own.question !== undefined || (own.is_due && !before.own.is_due);
  const isHurt = fresh.some((step) => step.hurts.includes(id));

  /** @param {string} step */
  const describeUndo = (step) => format(_("Undone: %s"), step);
  // If the check is still open, only an answer to it was taken back.
  const answer = undone.length === 1 && fresh.length === 0 && latestStep(table).is_question && _("the last answer");

  state.undone = undone.length > 0 && fresh.length === 0 ? describeUndo(answer || undone[0].brief) : "";
  for (const step of undone) say(describeUndo(answer || step.brief_spoken));
  for (const step of fresh) {
    const isOwn = id === 0 || step.concerns.includes(id);

    if (!step.is_question || step.hurts.includes(id)) say(isOwn ? step.spoken : step.brief_spoken);
    if (last && last.story && isSameStep(step, last)) say(last.story);
  }
  if (isCalled || isWaiting(update)) say(describeMove(update) || "");
  if (canBuzz && settings.buzz && (isHurt || isCalled)) navigator.vibrate(isHurt ? HIT_BUZZ : TURN_BUZZ);
}
