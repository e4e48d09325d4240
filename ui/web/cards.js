// A hero or an enemy: their badge, health and conditions.

import { button, icon, join, make, text } from "./dom.js";

/** @import {Card, Control} from "./types.js" */

const MOST_SEGMENTS = 20;

/** @param {Card} card */
export const drawBadge = ({ letter, emblem, name }) =>
  make(`span.badge.${letter ? "enemy" : ""}`, [letter || icon(emblem) || [...name][0]]);

/** @param {Card} card */
export const drawHealth = ({ health, full }) =>
  make("span.figure.health", [String(health), make("small", [` / ${full}`])]);

/** @param {Card} card */
export function drawMeter({ health, full }) {
  const dashes = full <= MOST_SEGMENTS && "0.88 0.12";
  const bars = [full, health].map((length) => make("path", [], { d: `M0 .5H${length}`, "stroke-dasharray": dashes }));

  return make("svg.meter", bars, { viewBox: `0 0 ${full} 1`, preserveAspectRatio: "none", "aria-hidden": true });
}

/** @param {Control[]} chips The selected ones are bad news. */
export const drawChips = (chips) =>
  chips.map(({ text: name, selected }) => text(selected ? "span.chip.bad" : "span.chip", name, { "data-rank": 1 }));

/** @param {Control[]} dials */
export const describeDials = (dials) => dials.map((dial) => join([dial.text, dial.caption], "\u00a0"));

/**
 * @param {Card} card
 * @param {() => void} [press]
 */
export function drawCard(card, press) {
  const classes = `card.${card.letter ? "enemy" : ""}`;
  const attributes = { "aria-label": card.spoken, "data-key": card.id };
  const children = [
    drawBadge(card),
    make("span.words", [
      make("span.row", [text("b.name", card.name), text("span.marks", card.marks), drawHealth(card)]),
      drawMeter(card),
      make("span.chips", [
        text("small", card.place),
        text("b.intention", card.intention),
        text("small.attack", !card.intention && card.attack),
        text("small", !card.intention && card.aim && `→ ${card.aim}`),
        ...drawChips(card.chips),
      ]),
    ]),
  ];

  return press
    ? button(classes, children, press, attributes)
    : make(`div.${classes}`, children, { role: "group", ...attributes });
}
