// Fits what is drawn to the screen without making it smaller: long words get hyphens, and what has no room is cut or
// left out, the least important first.

import { findAll } from "./dom.js";

const SOFT_HYPHEN = "\u00ad";
const SYLLABLE = /([aeiouyäöü][^aeiouyäöü]*?)(?=(?:sch|[cpst]h|ck|[^aeiouyäöü])[aeiouyäöü]\S)/gi;
const LETTER = /(.)(?=..)(?![\u0300-\u036f])/gu;
// Dots say when something of this rank or a lower one is left out.
const LAST_MISSED_RANK = 3;
const HEADLINE_PX = { phone: 76, television: 150 };

/** @param {Element} element */
const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;

/** @param {Element} element */
const isTooTall = (element) => element.scrollHeight > element.clientHeight + 1;

/** @param {Element} element */
const findFontSize = (element) => parseFloat(getComputedStyle(element).fontSize);

/**
 * Browsers hyphenate only the languages that they have a dictionary for, and then every word.
 * @param {HTMLElement} element
 * @param {RegExp} joint Where a word that is wider than the element may break.
 */
function hyphenate(element, joint) {
  const node = /** @type {Text} */ (element.firstChild);
  const range = document.createRange();

  node.data = node.data.replace(/\u00a0/g, " ");
  node.data = node.data.replace(/[^\s\u00ad]{4,}/g, (word, start) => {
    range.setStart(node, start);
    range.setEnd(node, start + word.length);
    return range.getBoundingClientRect().width > element.clientWidth - findFontSize(element) / 2
      ? word.replace(joint, `$1${SOFT_HYPHEN}`)
      : word;
  });
}

/**
 * As large as its longest word and half of its box allow. It takes a second line only where one would be too small.
 * @param {HTMLElement} headline
 */
function enlarge(headline) {
  const usual = findFontSize(headline);
  const most = Math.max(HEADLINE_PX[headline.closest(".television") ? "television" : "phone"], 2.2 * usual);
  const words = /** @type {HTMLElement} */ (headline.firstElementChild);
  const box = headline.closest(".fitted");
  const [byWord, byLine] = ["normal", "nowrap"].map((wrap) => {
    words.style.cssText = `width: 0; white-space: ${wrap}`;
    return (0.96 * usual * headline.clientWidth) / words.scrollWidth;
  });

  words.style.cssText = "";
  headline.style.fontSize = `${Math.min(most, Math.max(byLine, Math.min(byWord, 0.6 * most)))}px`;
  if (box) shrink(headline, () => headline.clientHeight > box.clientHeight / 2, usual);
}

/** @type {(headline: HTMLElement, isTooLarge: () => boolean, least: number) => void} */
function shrink(headline, isTooLarge, least) {
  for (let size = findFontSize(headline); size > least && isTooLarge(); size *= 0.95) {
    headline.style.fontSize = `${Math.max(size * 0.95, least)}px`;
  }
}

/**
 * Keeps as many lines of `part` as `box` has room for.
 * @param {HTMLElement} box
 * @param {HTMLElement} part
 */
function cut(box, part) {
  if (part.matches(".loud")) {
    shrink(part, () => isTooTall(box), findFontSize(box) / 2);
    return;
  }
  if (part.matches(".text")) {
    const line = parseFloat(getComputedStyle(part).lineHeight);

    // One line of a longer text would be a mere fragment.
    const least = part.matches(".headline, .main") ? 1 : 2;

    part.classList.add("clamped");
    for (let nLines = Math.round(part.clientHeight / line) - 1; nLines >= least && isTooTall(box); nLines--) {
      part.style.setProperty("-webkit-line-clamp", String(nLines));
    }
  }
  part.hidden = part.dataset.rank !== "0" && isTooTall(box);
}

/** @param {HTMLElement} box Its parts have a `data-rank`. The highest gives way first, and 0 never wholly. */
function fitBox(box) {
  const parts = findAll(box, "[data-rank]").map((part, place) => ({ part, place, rank: Number(part.dataset.rank) }));

  for (const { part, rank } of parts.sort((a, b) => b.rank - a.rank || b.place - a.place)) {
    if (!isTooTall(box)) break;
    if (rank <= LAST_MISSED_RANK) box.classList.add("is-cut");
    cut(box, part);
  }
}

/** @param {HTMLElement} page */
export function fit(page) {
  for (const side of findAll(page, ".side")) {
    for (const level of ["dense", "denser", "densest"]) side.classList.toggle(level, isTooTall(side));
  }
  findAll(page, ".loud").forEach(enlarge);
  for (const joint of [SYLLABLE, LETTER]) {
    for (const element of findAll(page, ".text").filter(isTooWide)) hyphenate(element, joint);
  }
  findAll(page, ".status, .fitted").forEach(fitBox);
}
