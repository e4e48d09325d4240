// Building the page. Text only ever goes in as text.

import words from "./words.js";

/** @import {Control, Page} from "./types.js" */
/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} english */
export const _ = (english) => words[english];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector A tag with its classes, such as "p.dim".
 * @param {Child[]} children
 * @param {Record<string, string | undefined>} attributes
 */
export function make(selector, children = [], attributes = {}) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);

  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  return element;
}

/**
 * An element of only this text, or nothing if there is none.
 * @param {string} selector
 * @param {string | undefined} content
 */
export const text = (selector, content) => content && make(selector, [content], { dir: "auto" });

/**
 * @param {Child[]} children
 * @param {() => void} press
 * @param {Record<string, string | undefined>} [attributes]
 */
export function button(children, press, attributes) {
  const element = make("button", children, { type: "button", ...attributes });

  element.addEventListener("click", press);
  return element;
}

/**
 * A button that runs the control's command, or says why it cannot.
 * @param {Control} control
 * @param {Page} page
 * @param {{isMove?: boolean}} options
 */
export function controlButton(control, page, { isMove = false } = {}) {
  const label = isMove && control.key ? `${control.key}\u2002${control.text}` : control.text;
  const note = isMove && text("small", control.obstacle ?? control.detail);
  const element = button(
    [make("span", [label, note]), !control.obstacle && text("span.figure", control.caption)],
    () => (control.obstacle ? page.notify(control.obstacle) : page.send(control.command ?? "")),
    {
      "aria-label": control.spoken,
      "aria-disabled": control.obstacle && "true",
      "data-key": isMove ? control.command : control.spoken ?? control.command,
    },
  );

  element.classList.toggle("move", isMove);
  element.classList.toggle("selected", control.selected === true);
  return element;
}

/** @type {WeakMap<Element, string>} */
const stamps = new WeakMap();

/** @param {Element} element */
const findKey = (element) => element.getAttribute("data-key") ?? element.textContent;

/**
 * Builds the element's children anew only if `data` is new, and then keeps the focus on the same control. So
 * another player's step disturbs neither a finger nor a screen reader.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function refill(element, data, build) {
  const stamp = JSON.stringify(data);
  const focus = element.contains(document.activeElement) ? document.activeElement : null;

  if (stamps.get(element) === stamp) return element;
  stamps.set(element, stamp);
  element.replaceChildren(...make("div", build()).childNodes);
  if (focus) {
    const controls = [...element.querySelectorAll("button")];

    (controls.find((control) => findKey(control) === findKey(focus)) ?? controls[0])?.focus({ preventScroll: true });
  }
  return element;
}

/** @type {Map<string, HTMLElement>} */
const kept = new Map();

/**
 * An element that outlasts redrawing, with whatever was typed into it or opened.
 * @param {string} name
 * @param {() => HTMLElement} create
 */
export function keep(name, create) {
  const element = kept.get(name) ?? create();

  kept.set(name, element);
  return element;
}

/**
 * @param {string} name
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export const section = (name, data, build) => refill(keep(name, () => make("section")), data, build);

/**
 * Gives `parent` these children, and leaves those alone that are in their place.
 * @param {Element} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.some((wanted) => wanted === child)) child.remove();
  }
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
  return parent;
}

/**
 * @param {string} title
 * @param {HTMLElement[]} children
 * @param {() => void} [toggled]
 */
export function fold(title, children, toggled) {
  const element = keep(title, () => make("details", [make("summary", [title]), make("div")]));

  element.ontoggle = toggled ?? null;
  arrange(element.children[1], children);
  return /** @type {HTMLDetailsElement} */ (element);
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @returns {[HTMLElement, HTMLInputElement]} The label around the input, and the input.
 */
export function field(label, attributes) {
  const element = keep(label, () => make("label", [label, make("input", [], { autocomplete: "off", ...attributes })]));

  return [element, /** @type {HTMLInputElement} */ (element.lastElementChild)];
}
