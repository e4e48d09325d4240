// The view for a television: the whole table on one screen, with nothing to press.

import { describeDials, drawCard } from "./cards.js";
import { _, make, text } from "./dom.js";
import { latestStep } from "./news.js";
import { drawPlan } from "./plan.js";
import { state } from "./state.js";
import { drawPieces, drawReason, drawWords } from "./verdict.js";

/** @import {Card, Update} from "./types.js" */

/** @type {(title: string, cards: Card[]) => import("./dom.js").Child} */
const drawSide = (title, cards) =>
  cards.length > 0 && make("section.side", cards.map((card) => drawCard(card)), { "aria-label": title });

/** @param {Update} update */
export function drawTelevision({ table, own }) {
  const { verdict } = /** @type {NonNullable<typeof own.last>} */ (own.last);
  const prose = table.recap || table.story;
  const isTold = verdict.lines.some((line) => line.text === prose);
  const parts = [
    ...drawWords(verdict),
    drawPieces(verdict),
    drawReason(verdict),
    !isTold && text("p.prose", prose, { "data-rank": 7 }),
  ];

  return make("main.television", [
    make("header", [
      make("div.words", [text("h1", table.place || "Shipmate"), text("p", table.objective)]),
      ...describeDials(table.dials).map((dial) => make("b.chip", [dial])),
    ]),
    make("div.columns", [
      drawSide(_("Party"), table.heroes),
      make(isTold ? "div.middle.telling" : "div.middle", [
        make(`section.verdict.${verdict.tone || ""}`, [make("div.fitted", parts)]),
        table.plan && drawPlan(table.plan, { isPartial: true }),
      ]),
      drawSide(_("Enemies"), table.enemies),
    ]),
    make("footer", [text("b.once", state.undone || table.turn)]),
  ], { "data-key": "television", "data-step": latestStep(table).number, tabindex: -1 });
}
