// The hero's own turn: their health, their moves, real dice, and a check from the map.

import { _, button, controlButton, field, fold, make, section, text } from "./dom.js";
import { health, meter, verdict } from "./table.js";

/** @import {Board, Card, Control, Own, Page, Roll, Table, Trait} from "./types.js" */

/** What has been picked here and not yet sent. */
export const draft = { faces: /** @type {Control[]} */ ([]), revision: 0, trait: 0, bonus: 0, isChecking: false };

/**
 * @param {Card} card
 * @param {Own} own
 * @param {Table} table
 * @param {Page} page
 */
export function heading(card, own, table, page) {
  const [less, more] = own.nudges.map((nudge) => controlButton(nudge, page));

  return [
    make("div.row", [text("h1.wide", card.title), make("span.row", [less, health(card), more])]),
    meter(card),
    text("p.dim.counters", table.counters),
    text("p", card.status),
  ];
}

/**
 * @param {Control} tile
 * @param {() => void} press
 */
const tileButton = (tile, press) =>
  button([text("span", tile.text), text("small", tile.caption)], press, { "aria-label": tile.spoken });

/**
 * @param {Roll} roll
 * @param {Page} page
 */
function drawRoll(roll, page) {
  /** @param {Control[]} faces */
  const enter = (faces) => {
    draft.faces = faces.length < roll.count ? faces : [];
    if (faces.length === roll.count) page.send(`roll ${faces.map((face) => face.key).join(" ")}`);
    page.redraw();
  };

  return [
    text("h2", roll.heading),
    make("div.tiles", roll.faces.map((face) => tileButton(face, () => enter([...draft.faces, face])))),
    make("div.row", [
      make("b.wide", [draft.faces.map((face) => face.text).join(" ")], { role: "status" }),
      draft.faces.length > 0 && button([_("Erase")], () => enter(draft.faces.slice(0, -1))),
    ]),
  ];
}

/**
 * @param {Trait[]} traits
 * @param {Page} page
 */
function drawCheck(traits, page) {
  const limits = { min: "0", max: "99", required: "" };
  const [label, input] = field(_("Other target"), { type: "number", inputmode: "numeric", ...limits });
  const trait = traits[Math.min(draft.trait, traits.length - 1)];
  const bonus = `${draft.bonus < 0 ? "" : "+"}${draft.bonus}`;
  /** @param {string} target */
  const check = async (target) => {
    if (await page.send(`${trait.command} ${target} ${bonus}`)) change({ bonus: 0 });
  };
  /** @param {Partial<typeof draft>} picks */
  const change = (picks) => {
    Object.assign(draft, picks);
    page.reload();
  };
  /** @type {(sign: string, name: string, by: number) => HTMLElement} */
  const nudge = (sign, name, by) =>
    button([sign], () => change({ bonus: draft.bonus + by }), { "aria-label": `${name}: ${_("Bonus")}` });
  /** @type {(each: Trait, place: number) => HTMLElement} */
  const pick = (each, place) =>
    button([each.text], () => change({ trait: place }), { "aria-pressed": String(each === trait) });

  return [
    section("check", [traits, draft.trait, draft.bonus], () => [
      make("div.row", traits.map(pick)),
      make("div.tiles", trait.targets.map((target) => tileButton(target, () => check(target.text)))),
      make("div.row", [
        text("span.wide", `${_("Bonus")} ${bonus}`),
        nudge("−", _("Lower"), -1),
        nudge("+", _("Raise"), 1),
      ]),
    ]),
    label,
    section("other target", [trait, bonus], () => [
      button([_("Make the check")], () => input.reportValidity() && check(input.value)),
    ]),
  ];
}

/**
 * @param {Table} table
 * @param {Own} own
 * @param {Board | null} board
 * @param {Page} page
 */
export function play(table, own, board, page) {
  const traits = board?.traits ?? [];
  const map = fold(_("Check from the map"), traits.length > 0 ? drawCheck(traits, page) : [], () => {
    draft.isChecking = map.open;
    page.reload();
  });

  if (draft.revision !== table.revision) Object.assign(draft, { faces: [], revision: table.revision });
  return [
    verdict(table.news),
    section("moves", [own, table.turn, draft.faces], () => [
      own.is_due ? text("h2.turn", _("Your turn")) : text("h2", table.turn),
      text("p", own.means),
      ...(own.roll ? drawRoll(own.roll, page) : own.moves.map((move) => controlButton(move, page, { isMove: true }))),
      own.may_undo && button([_("Undo my step")], () => page.send("undo")),
    ]),
    ...(own.is_asked ? [] : [map]),
  ];
}
