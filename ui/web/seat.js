// Which hero this phone plays. An id is given out again after an undo, so a seat also knows when it was taken.

import { _, format } from "./dom.js";
import { notify, showViews } from "./state.js";
import { recall, remember } from "./storage.js";

/** @import {Card, Table, Update} from "./types.js" */
/** @typedef {{game: string, id: number, name: string, seated?: number}} Seat */

const KEY = `seat ${location.pathname}`;
const NOBODY = { game: "", id: 0, name: "" };

/** @type {Seat} A tablet may have a tab for each of two players. */
export let seat = recall("sessionStorage", KEY) || recall("localStorage", KEY) || NOBODY;

/** The id of the hero who has just been given up, for the host to mark as free. */
export let leftHero = 0;

/** @param {Seat} now */
function store(now) {
  seat = now;
  remember("sessionStorage", KEY, seat);
  remember("localStorage", KEY, seat);
}

/** @param {Seat} now */
function move(now) {
  store(now);
  showViews([]);
}

/** @type {(table: Table, hero: Card) => void} */
export const takeSeat = ({ game }, { id, name }) => move({ game, id, name });

/** @param {string} name Of a hero who will be at the table by the next update. */
export const awaitSeat = (name) => move({ ...NOBODY, name });

export function leaveSeat() {
  leftHero = seat.id;
  move(NOBODY);
}

/** @param {Update} update */
export const findOwnCard = ({ table, own }) => table.heroes.find((hero) => hero.id === own.id);

/**
 * Follows the hero through the host's changes.
 * @param {Update} update
 * @returns {boolean} Whether the update is for the seat as it then is.
 */
export function followSeat(update) {
  const { table, own } = update;
  const { game, id, name, seated } = seat;
  const card = findOwnCard(update);
  const namesake = game !== table.game && table.heroes.find((hero) => hero.name === name);

  leftHero = 0;
  if (name === "") return true;
  if (namesake) {
    takeSeat(table, namesake);
    return namesake.id === own.id && followSeat(update);
  }
  if (game !== table.game || !card || (seated === undefined ? card.name !== name : seated !== own.seated)) {
    move(NOBODY);
    notify(format(_("%s is no longer at the table. Choose a hero."), name));
    return !card;
  }
  if (card.name !== name || seated === undefined) store({ game, id, name: card.name, seated: own.seated });
  if (card.name !== name) notify(format(_("%s is now called %s."), name, card.name));
  return true;
}
