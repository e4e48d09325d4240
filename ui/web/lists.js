// The lists that the host writes, such as a kind's moves or the board. All are drawn alike.

import { drawCommand, drawControl, drawIconButton } from "./controls.js";
import { _, join, make, text } from "./dom.js";
import { send } from "./host.js";
import { drawPlan } from "./plan.js";
import { redraw, state } from "./state.js";
import { hush, say } from "./voice.js";

/** @import {Control, List, Part, Then, Update} from "./types.js" */

/** @param {Part} part */
function drawBonus(part) {
  /** @type {(name: string, label: string, by: number) => HTMLElement} */
  const nudge = (name, label, by) => {
    const press = () => {
      state.bonus += by;
      hush();
      say(`${_("Bonus")} ${state.bonus}`);
      redraw();
    };

    return drawIconButton(name, `${label}: ${_("Bonus")}`, press, { "data-repeats": true });
  };

  return drawRow("bonus", [text("b", part.text)], [nudge("minus", _("Lower"), -1), nudge("plus", _("Raise"), 1)]);
}

/** @type {(name: string | undefined, words: import("./dom.js").Child[], buttons: HTMLElement[]) => HTMLElement} */
const drawRow = (name, words, buttons) =>
  make("div.line", [make("div.words", words), buttons.length > 0 && make("div.buttons", buttons)], {
    "data-key": name,
    tabindex: -1,
  });

/**
 * A pad for the faces of real dice. Each throw has its own, so that the last tap of one never begins the next.
 * @type {(faces: Control[], update: Update) => HTMLElement}
 */
function drawPad(faces, { table, own }) {
  const places = Array.from({ length: own.n_faces || 0 }, (_value, place) => state.faces[place]);
  /** @param {Control[]} entered */
  const enter = (entered) => {
    state.faces = entered.length < places.length ? entered : [];
    if (entered.length === places.length) send(`roll ${entered.map(({ face }) => face).join(" ")}`, "stay");
    else say(join(entered.map((face) => face.text), ", ") || _("Erase"));
    redraw();
  };
  const shown = places.map((face) => make(`span.piece.${face ? "is-die" : "is-blank"}`, [face ? face.text : "?"]));
  const erase = drawIconButton("erase", _("Erase"), () => enter(state.faces.slice(0, -1)));
  const tiles = faces.map((face) => drawControl("tile", face, () => enter([...state.faces, face])));

  return make("div.pad", [places.length > 1 && make("div.entered", [...shown, erase]), make("div.tiles", tiles)], {
    "data-key": table.revision,
    tabindex: -1,
  });
}

/** @type {(part: Part, then: Then, update: Update) => import("./dom.js").Child} */
function drawPart(part, then, update) {
  const { type, controls } = part;

  if (type === "heading") return text("h2", part.text);
  if (type === "text") return text("p", part.text);
  if (type === "bonus") return drawBonus(part);
  if (type === "plan" || type === "surroundings") {
    return update.table.plan && drawPlan(update.table.plan, { update, isPartial: type === "surroundings" });
  }
  if (type === "line") {
    const buttons = controls.map((control) => drawCommand("small", control, then));

    return drawRow(part.name, [text("b", part.text), text("small", part.detail)], buttons);
  }
  if (controls.length === 0) return null;
  if (controls[0].face !== undefined) return drawPad(controls, update);
  return make(`div.${type}`, controls.map((control) => drawCommand(type === "tiles" ? "tile" : "move", control, then)));
}

/** @type {(list: List, update: Update) => import("./dom.js").Child[]} */
export const drawParts = ({ parts, then }, update) => parts.map((part) => drawPart(part, then, update));
