// Makes a tap do what its player meant. The page changes by itself, after a friend's step or between the two halves
// of a double tap. So a button takes no tap for a moment after it has appeared, moved, changed its meaning or been
// pressed, and the focus never passes from one button to another.

import { findAll } from "./dom.js";

const SETTLE_MS = 400;
const SLACK_PX = 8;

/** @type {WeakMap<Element, number>} */
const changedAt = new WeakMap();
let touchedAt = 0;

/** @param {HTMLElement} button */
function observe(button) {
  const { left, top, right, bottom } = button.getBoundingClientRect();

  return { edges: [left, top, right, bottom], meaning: button.dataset.meaning };
}

/** @type {(before: ReturnType<typeof observe> | undefined, now: ReturnType<typeof observe>) => boolean} */
const isSame = (before, now) =>
  before !== undefined &&
  before.meaning === now.meaning &&
  before.edges.every((edge, side) => Math.abs(edge - now.edges[side]) <= SLACK_PX);

/**
 * Changes what is in `page`. A focus that is lost goes to the nearest row or view around it that is left.
 * @param {HTMLElement} page
 * @param {() => void} change
 */
export function changeSteadily(page, change) {
  const before = new Map(findAll(page, "button").map((button) => [button, observe(button)]));
  const focus = document.activeElement;
  const heirs = findAll(page, "button, [tabindex]").filter((each) => each.contains(focus));

  change();
  for (const button of findAll(page, "button")) {
    if (!isSame(before.get(button), observe(button))) changedAt.set(button, performance.now());
  }
  if (heirs.length > 0 && focus !== document.activeElement) {
    const heir = heirs.reverse().find((each) => page.contains(each)) || findAll(page, "main")[0];

    heir.focus({ preventScroll: true });
  }
}

/** @param {MouseEvent} event */
function guard(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  // A finger was aimed when it came down. A key or a screen reader gives no such moment.
  const aimedAt = event.detail > 0 && touchedAt > 0 ? touchedAt : performance.now();

  touchedAt = 0;
  if (!button) return;
  if (aimedAt - (changedAt.get(button) || 0) < SETTLE_MS) event.stopPropagation();
  else if (!("repeats" in button.dataset)) changedAt.set(button, performance.now());
}

addEventListener("pointerdown", () => (touchedAt = performance.now()), true);
addEventListener("click", guard, true);
