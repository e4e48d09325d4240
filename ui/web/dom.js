// Building the page. Text only ever goes in as text.

import icons from "./icons.js";
import words from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

const SVG_TAGS = ["svg", "path", "g", "rect", "circle", "text", "tspan"];

/** @param {string} english */
export const _ = (english) => words[english];

/** @type {(pattern: string, ...values: string[]) => string} */
export const format = (pattern, ...values) => pattern.replace(/%s/g, () => String(values.shift()));

/** @type {(parts: (string | false | undefined)[], between?: string) => string} */
export const join = (parts, between = " ") => parts.filter(Boolean).join(between);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * @param {string} selector A tag with its classes, such as "p.dim".
 * @param {Child[]} children
 * @param {Attributes} attributes Those that are undefined or false are left out.
 */
export function make(selector, children = [], attributes = {}) {
  const [tag, ...classes] = selector.split(".");
  const space = SVG_TAGS.includes(tag) ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml";
  const element = /** @type {HTMLElement} */ (document.createElementNS(space, tag));

  element.setAttribute("class", join(classes));
  for (const child of children) {
    if (child) element.append(child);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * An element of only this text, or nothing if there is none.
 * @param {string} selector
 * @param {string | false | undefined} content
 * @param {Attributes} [attributes]
 */
export const text = (selector, content, attributes) =>
  content && make(`${selector}.text`, [content], { dir: "auto", ...attributes });

/** @param {string | false | undefined} name */
export const icon = (name) =>
  name && make("svg.icon", [make("path", [], { d: icons[name] })], { viewBox: "0 0 24 24", "aria-hidden": true });

/**
 * @param {string} classes
 * @param {Child[]} children
 * @param {() => void} press
 * @param {Attributes} [attributes] With a `data-key` that tells it from its neighbours.
 */
export function button(classes, children, press, attributes) {
  const element = make(`button.${classes}`, children, { type: "button", ...attributes });

  element.onclick = press;
  return element;
}

/** @param {Node} node */
const findKey = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/** @type {(shown: Node, wanted: Node) => void} */
function morphNode(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  for (const { name } of [...shown.attributes]) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  /** @type {HTMLElement} */ (shown).onclick = /** @type {HTMLElement} */ (wanted).onclick;
  morph(shown, wanted);
}

/**
 * Gives `shown` the children of `wanted`. One with the same tag and `data-key` is changed in place, so it keeps the
 * focus, its scrolling and what was typed into it.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function morph(shown, wanted) {
  const spare = [...shown.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const place = spare.findIndex((node) => findKey(node) === findKey(child));

    if (place < 0) return child;
    morphNode(spare[place], child);
    return spare.splice(place, 1)[0];
  });

  for (const node of spare) node.remove();
  children.forEach((child, place) => {
    if (shown.childNodes[place] !== child) shown.insertBefore(child, shown.childNodes[place] || null);
  });
}
