// The buttons that the host describes, and those of the page itself.

import { button, icon, join, make, text } from "./dom.js";
import { send } from "./host.js";
import { notify, openView, state } from "./state.js";

/** @import {Control, Then} from "./types.js" */
/** @import {Attributes} from "./dom.js" */

/** @type {(control: Control, then: Then) => void} */
export function run(control, then) {
  const obstacle = control.wait || control.obstacle;

  if (obstacle) {
    notify(obstacle);
  } else if (control.opens) {
    openView(control.opens);
  } else if (control.warning) {
    state.doubt = control;
    openView("confirm");
  } else if (control.command) {
    send(control.command, then);
  }
}

/** @param {Control} control */
export function describeControl(control) {
  const obstacle = control.wait || control.obstacle;
  const name = control.spoken || join([control.text, control.caption, control.note], ", ");
  const meaning = control.repeats ? name : control.command || control.opens || name;

  return {
    "aria-label": obstacle && !name.includes(obstacle) ? `${name}: ${obstacle}` : name,
    "aria-disabled": obstacle !== undefined,
    "data-key": meaning,
    "data-meaning": join([meaning, obstacle]),
    "data-repeats": control.repeats,
  };
}

/**
 * @param {"move" | "tile" | "kind" | "small"} shape
 * @param {Control} control
 * @param {() => void} press
 * @param {Attributes} [attributes]
 */
export function drawControl(shape, control, press, attributes) {
  const note = shape === "move" ? control.obstacle || control.note : shape === "tile" && control.note;
  const isSign = shape === "small" && control.text.length === 1;
  const children = [
    control.section !== undefined && make("span.badge.place", [String(control.section)]),
    control.letter ? make("span.badge.enemy", [control.letter]) : shape !== "tile" && !isSign && icon(control.icon),
    make("span.words", [text(isSign ? "b.sign" : "b", control.text), text("small", note)]),
    shape !== "kind" && !control.obstacle && text("span.figure", control.caption),
    shape === "move" && control.opens !== undefined && make("span.onward", [icon("right")]),
  ];

  return button(`${shape}.${control.selected ? "marked" : ""}`, children, press, {
    ...describeControl(control),
    ...attributes,
  });
}

/** @type {(shape: Parameters<typeof drawControl>[0], control: Control, then?: Then) => HTMLElement} */
export const drawCommand = (shape, control, then = "play") => drawControl(shape, control, () => run(control, then));

/** @type {(name: string, label: string, press: () => void, attributes?: Attributes) => HTMLElement} */
export const drawIconButton = (name, label, press, attributes) =>
  button("bare", [icon(name)], press, { "aria-label": label, "data-key": name, ...attributes });
