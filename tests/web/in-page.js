// What the tests run inside the page, in any browser.

/**
 * Records speech, buzzes and what the host has yet to answer. Stops the page's clock but for `pass()`, so that no test
 * depends on its speed.
 */
export function instrument(settings) {
  let now = 1000;

  window.heard = [];
  window.buzzes = [];
  window.pass = (milliseconds) => (now += milliseconds);
  performance.now = () => now;
  speechSynthesis.speak = (utterance) => window.heard.push(utterance.text);
  window.awaited = new Set();
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      window.awaited.add(this);
      this.addEventListener("message", () => window.awaited.delete(this));
    }

    close() {
      window.awaited.delete(this);
      super.close();
    }
  };
  window.XMLHttpRequest = class extends XMLHttpRequest {
    send(body) {
      window.awaited.add(this);
      this.addEventListener("loadend", () => window.awaited.delete(this));
      super.send(body);
    }
  };
  navigator.vibrate = (pattern) => window.buzzes.push(pattern);
  for (const [name, value] of Object.entries(settings)) localStorage[name] ??= JSON.stringify(value);
}

/** Lets the host's news come in first, as it may move a button, which then takes no tap. The host may be away. */
export async function look() {
  const end = Date.now() + 2000;

  while (window.awaited.size > 0 && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, 10));
  window.pass(1000);
}

/** Nothing is cut off, every control has a name and room for a finger, and Play has all its parts on the screen. */
export function findFaults() {
  const list = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isInside = (element, { left, top, right, bottom }) => {
    const box = element.getBoundingClientRect();

    return box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
  };
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const rules = [
    ["is too wide", "html, main, .text:not(.once, .clamped, .lead b, .status *, .dense *), .loud, button", (each) =>
      each.scrollWidth <= each.clientWidth + 1],
    ["scrolls", "html, .play, .answers, .controls, .television, .fitted, .side, .lead", (each) =>
      each.scrollHeight <= each.clientHeight + 1],
    ["is off the screen", "header, nav, .standing, .notice, .play button, .verdict:not(.list *)", (each) =>
      isInside(each, screen)],
    ["is cut off", ".fitted .headline", (each) => isInside(each, each.closest(".fitted").getBoundingClientRect())],
    ["is too small", "button, input", (each) => Math.min(each.offsetWidth, each.offsetHeight) >= 44],
    ["has no name", "button, input", (each) => each.ariaLabel || each.textContent || each.labels[0]?.textContent],
    ["shows a gap in the data", ".text", (each) => !/undefined|NaN/.test(each.textContent)],
  ];

  return rules.flatMap(([fault, selector, holds]) =>
    list(selector).filter((each) => !holds(each))
      .map((each) => `${each.className} “${each.textContent.slice(0, 40)}” ${fault}`));
}
