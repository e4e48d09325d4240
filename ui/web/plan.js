// The deck plan, drawn from the host's shapes. Its lengths are hundredths of an em.

import { run } from "./controls.js";
import { make } from "./dom.js";
import icons from "./icons.js";
import { openView } from "./state.js";

/** @import {Figure, Outlook, Plan, PlanLink, Section, Update} from "./types.js" */

/** How much of a plan is shown around the hero, in its ems. */
const SURROUNDINGS = [44, 26.4];

const PADDING = 60;
const SIGN = 130;
/** The width of a letter of the usual size, near enough to tell what fits. */
const LETTER = 56;

/** @type {(words: string, room: number) => string} */
function cut(words, room) {
  const letters = [...words];
  const most = Math.floor(room / LETTER);

  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : words;
}

/** @type {(words: string, room: number) => string[]} */
function breakInTwo(words, room) {
  const most = Math.floor(room / LETTER);
  const space = words.length > most ? words.lastIndexOf(" ", most) : -1;

  return (space > 1 ? [words.slice(0, space), words.slice(space + 1)] : [words]).map((line) => cut(line, room));
}

/** @type {(name: string, x: number, y: number, size: number) => HTMLElement} */
const drawSign = (name, x, y, size) =>
  make(`path.sign.is-${name}`, [], {
    d: icons[name],
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
  });

/** @type {(element: HTMLElement, press: (() => void) | false | undefined) => HTMLElement} */
function withPress(element, press) {
  if (press) {
    element.onclick = (event) => {
      event.stopPropagation();
      press();
    };
  }
  return element;
}

/** @type {(figure: Figure, outlook: Outlook | undefined, update: Update | undefined) => HTMLElement} */
function drawFigure({ id, circle: [x, y, radius], mark, emblem, is_enemy, is_down }, outlook, update) {
  const corners = [1, 3, 5, 7, 9, 11, 13, 15].map((step) => (step * Math.PI) / 8);
  const octagon = corners.map((angle) => [x + 1.08 * radius * Math.cos(angle), y + 1.08 * radius * Math.sin(angle)]);
  const kind = id === 0 ? "is-space" : is_enemy ? "is-enemy" : is_down ? "is-down" : "is-hero";

  return withPress(make(`g.${kind}.${outlook && outlook.hero === id ? "is-acting" : ""}`, [
    is_enemy
      ? make("path.base", [], { d: `M${octagon.join("L")}z` })
      : make("circle.base", [], { cx: x, cy: y, r: radius }),
    emblem && drawSign(emblem, x, y, 1.2 * radius),
    mark && make("text.mark", [mark], { x, y: y + 0.35 * radius, "font-size": radius }),
  ]), update && is_enemy && (() => openView(`enemy:${id}`)));
}

/** @type {(update: Update, number: number) => import("./types.js").Control | undefined} */
function findWalk({ own: { lists: { walk } } }, number) {
  const moves = walk && walk.parts.find((part) => part.type === "moves");

  return moves && moves.controls.find((control) => control.section === number);
}

/** @type {(section: Section, outlook: Outlook | undefined, update: Update | undefined) => HTMLElement} */
function drawSection({ number, name, tasks, box, is_hidden, is_goal, figures }, outlook, update) {
  const [x, y, width, height] = box;
  const isSeen = outlook !== undefined && outlook.seen.includes(number);
  const signs = [...(isSeen ? ["eye"] : []), ...(is_goal ? ["flag"] : [])];
  const foot = y + height - 95;
  const walk = update && findWalk(update, number);
  const classes = [is_hidden && "is-hidden", isSeen && "is-seen", outlook && outlook.here === number && "is-here"];

  return withPress(make(`g.section.${classes.filter(Boolean).join(".")}`, [
    make("rect.floor", [], { x, y, width, height, rx: 70 }),
    make("text", [make("tspan.number", [`${number} `]), cut(name, width - 4 * PADDING)],
      { x: x + PADDING, y: y + 150 }),
    is_hidden && make("text.unknown", ["?"], { x: x + width / 2, y: y + 0.7 * height }),
    ...figures.map((figure) => drawFigure(figure, outlook, update)),
    ...(tasks ? breakInTwo(`◆ ${tasks}`, width - PADDING - signs.length * SIGN) : []).map((line, row, { length }) =>
      make("text.tasks", [line], { x: x + PADDING, y: foot + 85 * row + (length > 1 ? -30 : 30) })),
    ...signs.map((sign, place) => drawSign(sign, x + width - (place + 0.8) * SIGN, foot, SIGN)),
  ], { "data-key": number }), walk && (() => run(walk, "play")));
}

/** @param {PlanLink} link */
const drawLink = ({ points, is_one_sided }) =>
  make(`path.${points.length > 4 ? "bypass" : "corridor"}.${is_one_sided ? "is-one-sided" : ""}`, [],
    { d: `M${points.join(" ")}` });

/** @param {PlanLink} link */
function drawLabel({ points, middle: [x, y], label = "", is_closed }) {
  const words = cut(label, 700);
  const lock = is_closed ? SIGN : 0;
  const width = [...words].length * 0.9 * LETTER + lock + 60;
  const stands = words !== "" && points.length === 4 && points[1] === points[3];

  return (words || is_closed) && make("g.label", [
    make("rect", [], { x: -width / 2, y: -80, width, height: 160, rx: 80 }),
    is_closed && drawSign("lock", (SIGN - width) / 2 + 30, 0, SIGN),
    make("text", [words], { x: lock / 2, y: 30 }),
  ], { transform: `translate(${x} ${y}) rotate(${stands ? -90 : 0})` });
}

/**
 * @param {Plan} plan
 * @param {{update?: Update, isPartial?: boolean}} options With an update it is that player's, and can be pressed. If it
 *   is partial, it shows only the hero's surroundings, and else all at the size of the text.
 */
export function drawPlan({ name, size, sections, links, outlook: usual }, { update, isPartial }) {
  const outlook = update ? update.own.outlook : usual;
  const { box } = sections.find(({ number }) => outlook && outlook.here === number) || sections[0];
  const shown = size.map((whole, axis) => Math.min(whole, isPartial ? 100 * SURROUNDINGS[axis] : whole));
  const corner = size.map((whole, axis) =>
    Math.max(Math.min(box[axis] + (box[axis + 2] - shown[axis]) / 2, whole - shown[axis]), 0));
  const extent = isPartial ? {} : { width: `${size[0] / 100}em`, height: `${size[1] / 100}em` };
  const floors = sections.map((section) => drawSection(section, outlook, update));
  const shapes = make("g", [...links.map(drawLink), ...floors, ...links.map(drawLabel)]);

  return make(`div.plan.${isPartial ? "" : "is-whole"}`, [
    make("svg", [shapes], { viewBox: [...corner, ...shown].join(" "), role: "img", "aria-label": name, ...extent }),
  ], { tabindex: isPartial ? undefined : 0 });
}
