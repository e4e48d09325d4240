// What the whole table sees: the verdict, the scene, the party and the enemies.

import { _, make, section, text } from "./dom.js";

/** @import {Card, News, Piece, Table} from "./types.js" */

/** @param {Piece} piece */
function drawPiece({ shape, face, note, spoken, decisive, dropped }) {
  const selector = `span.piece.${shape}.${decisive ? "decisive" : dropped ? "dropped" : ""}`;

  return make(selector, [face, text("small", note)], { role: "img", "aria-label": spoken });
}

/** @param {News} news */
export function verdict(news) {
  const element = section("verdict", news, () => {
    const words = news.headline.split(/\s/);
    const headline = make("p.headline", [words.join(" ")]);
    // The sign shares its line with a short first word.
    const letters = Math.max(words.length > 2 ? 8 : 0, ...words.map((word) => word.length));

    headline.style.setProperty("--letters", String(letters));
    return [
      text("p.dim", news.caption),
      headline,
      text("p.consequence", news.consequence),
      news.pieces.length > 0 && make("div.pieces", news.pieces.map(drawPiece)),
      text("p", news.body),
    ];
  });

  element.className = `panel verdict ${news.tone ?? ""}`;
  element.dataset.step = String(news.step);
  return element;
}

/** @param {Card} card */
export function meter({ health, full }) {
  const range = { "aria-valuemin": "0", "aria-valuemax": String(full), "aria-valuenow": String(health) };
  const element = make("div.meter", [], { role: "meter", "aria-label": _("Health"), ...range });

  element.style.setProperty("--share", `${(100 * health) / full}%`);
  return element;
}

/** @param {Card} card */
export const health = (card) => make("span.figure", [`${card.health} / ${card.full}`]);

/**
 * @param {Card} card
 * @param {boolean} isEnemy
 */
function drawCard(card, isEnemy) {
  const lines = [
    make("div.row", [isEnemy && text("span.badge", card.name), text("b.wide", card.title), health(card)]),
    meter(card),
    text("p", card.status),
    isEnemy && text("p", card.threat),
    isEnemy && text("p.dim", card.defences),
    text("p.dim", card.rules),
  ];

  return make(`div.panel.card.${isEnemy ? "enemy" : ""}`, lines, { role: "group", "aria-label": card.spoken });
}

/** @param {Table} table */
export const sides = ({ heroes, enemies }) => [
  section("party", heroes, () => [text("h2", _("Party")), ...heroes.map((hero) => drawCard(hero, false))]),
  section("enemies", enemies, () => [
    enemies.length > 0 && text("h2", _("Enemies")),
    ...enemies.map((enemy) => drawCard(enemy, true)),
  ]),
];

/**
 * @param {Table} table
 * @param {boolean} isBrief Whether to leave out the options and the recap.
 */
export const scene = ({ heading, counters, turn, story, scene: whole, recap }, isBrief) =>
  section("scene", [heading, counters, turn, whole, recap, isBrief], () => [
    text("h2", heading),
    text("p.dim", [counters, turn].filter(Boolean).join(". ")),
    text("p", isBrief ? story : whole),
    !isBrief && text("p.panel", recap),
  ]);
