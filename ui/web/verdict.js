// A step's verdict, with the dice and cards that decided it. Where room is short, fit.js goes by the ranks here.

import { describeControl, run } from "./controls.js";
import { button, make, text } from "./dom.js";
import { state } from "./state.js";

/** @import {Control, Piece, Verdict} from "./types.js" */

/** @type {(piece: Piece, pick?: Control) => HTMLElement} */
function drawPiece({ shape, face, note, spoken, decisive, dropped }, pick) {
  const classes = `piece.is-${shape}.${decisive ? "decisive" : ""}.${dropped ? "dropped" : ""}`;
  const children = [face && make("b", [face]), note && make("small", [note])];

  return pick
    ? button(`${classes}.${pick.selected ? "suggested" : ""}`, children, () => run(pick, "play"), describeControl(pick))
    : make(`span.${classes}`, children, { role: "img", "aria-label": spoken });
}

/**
 * @param {Verdict} verdict
 * @param {Control[]} picks What a tap on each card runs.
 */
export function drawPieces({ pieces }, picks = []) {
  const children = pieces.map((piece, place) => drawPiece(piece, picks[place]));

  return pieces.length > 0 && make("div.pieces", children, { "data-rank": picks.length > 0 ? 1 : 4 });
}

/**
 * @param {Verdict} verdict
 * @param {string} name Of the hero whose line comes first.
 */
export function drawWords({ caption, headline, tone, lines }, name = "") {
  // Where the word alone fills the width, its sign would halve it.
  const word = state.room === "tight" ? headline.replace(/^.\u00a0/, "") : headline;
  const ownLines = lines.filter((line) => line.kind === "main" && line.text.startsWith(`${name} `));
  const inOrder = [...ownLines, ...lines.filter((line) => !ownLines.includes(line))];

  return [
    text("span.caption", caption, { "data-rank": 5 }),
    tone
      ? make("span.headline.loud", [make("span", [word])], { "data-rank": 0 })
      : text("span.headline", headline, { "data-rank": 0 }),
    ...inOrder.map((line) => text(`span.${line.kind}`, line.text, { "data-rank": line.kind === "main" ? 2 : 3 })),
  ];
}

/** @param {Verdict} verdict */
export const drawReason = ({ reason }) => text("p.reason", reason, { "data-rank": 6 });
