// The hero's whole board, with all that can be corrected; and taking a seat.

import { _, button, controlButton, field, fold, make, section, text } from "./dom.js";

/** @import {Board, Line, Page, Table} from "./types.js" */

let shownRevision = 0;

/**
 * @param {Board} board
 * @param {Page} page
 */
export function wholeBoard(board, page) {
  // The board comes a moment after the step, so a correction is of the numbers that it shows.
  const shown = { ...page, send: (/** @type {string} */ command) => page.send(command, shownRevision) };
  /** @param {Line} line */
  const drawLine = ({ text: name, detail, controls }) =>
    make(
      "div.panel.row",
      [
        make("div.wide", [text("b", name), text("p.dim", detail)]),
        make("div.row", controls.map((control) => controlButton(control, shown))),
      ],
      { role: "group", "aria-label": name },
    );
  /** @type {(title: string, lines?: Line[]) => HTMLElement} */
  const list = (title, lines = []) => section(`${title} list`, lines, () => lines.map(drawLine));
  /** @type {(title: string, lines?: Line[]) => HTMLElement[]} */
  const titled = (title, lines = []) =>
    lines.length > 0 ? [section(`${title} title`, title, () => [text("h2", title)]), list(title, lines)] : [];
  const finds = board.finds ?? [];

  shownRevision = board.revision;
  return [
    ...titled(_("Items"), board.items),
    fold(_("Take an item"), [section("finds", finds, () => finds.map((find) => controlButton(find, shown)))]),
    ...titled(_("Abilities"), board.abilities),
    fold(_("Conditions"), [list(_("Conditions"), board.conditions)]),
    ...titled(_("Numbers"), board.figures),
  ];
}

/** @param {string} word */
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** The name of the hero who has just been seated from here, until the host shows them. */
export const seating = { name: "" };

/**
 * @param {Table} table
 * @param {Board | null} board
 * @param {Page} page
 */
export function seats(table, board, page) {
  const [label, input] = field(_("Name (optional)"), { type: "text", maxlength: "60" });
  const professions = board?.professions ?? [];
  /** @type {(name: string, profession?: string) => Promise<void>} */
  const seat = async (name, profession = "") => {
    if (!(await page.send(`hero add ${quote(name)} ${quote(profession)}`))) return;
    seating.name = name;
    input.value = "";
    page.redraw();
  };

  return [
    section("seats", table.heroes.map((hero) => [hero.id, hero.name]), () => [
      text("h1", _("Who are you?")),
      ...table.heroes.map((hero) => button([hero.name], () => page.takeHero(hero.id), { class: "selected" })),
      text("h2", _("Seat a new hero")),
    ]),
    label,
    section("professions", professions, () => [
      ...professions.map(({ text: name, key, detail }) =>
        button([make("span", [name, text("small", detail)])], () => seat(input.value.trim() || name, key)),
      ),
      button([_("Only watch: the table view")], () => (location.hash = "table")),
    ]),
  ];
}
