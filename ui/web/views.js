// The views that the page makes itself, each as a title and what is under it. Any other is a list from the host.

import { describeDials, drawCard } from "./cards.js";
import { drawCommand, drawControl } from "./controls.js";
import { _, join, make, text } from "./dom.js";
import { send } from "./host.js";
import { drawParts } from "./lists.js";
import { describeMoment, isWaiting } from "./news.js";
import { drawUndoAndReroll } from "./play.js";
import { awaitSeat, leaveSeat, takeSeat } from "./seat.js";
import { canBuzz, canSpeak, changeSettings, settings } from "./settings.js";
import { goBack, openView, redraw, showViews, state } from "./state.js";
import { drawPieces, drawReason, drawWords } from "./verdict.js";
import { hush, say, speak } from "./voice.js";

/** @import {Control, Update} from "./types.js" */
/** @import {Child} from "./dom.js" */
/** @typedef {{title: string, children: Child[], spoken?: string}} View */

const ZOOMS = [100, 150, 200, 250, 300];

const TABS = [
  { text: _("Play"), icon: "play", opens: "play" },
  { text: _("Map"), icon: "map", opens: "map" },
  { text: _("Board"), icon: "star", opens: "board" },
  { text: _("Table"), icon: "people", opens: "table" },
  { text: _("Story"), icon: "book", opens: "story" },
];

export const listTabs = () => TABS.filter(({ opens }) => opens !== "map" || (state.update && state.update.table.plan));

/** @type {(label: string, icon: string, press: () => void) => HTMLElement} */
const drawAction = (label, icon, press) => drawControl("move", { text: label, icon }, press);

/** @param {Control} control */
const drawMove = (control) => drawCommand("move", control);

/** @param {Update} update */
const drawRepeat = (update) =>
  canSpeak && drawAction(_("Say it again"), "speaker", () => {
    hush();
    speak(describeMoment(update));
  });

/** @type {(update: Update) => View} */
function menu(update) {
  const tabs = state.room === "roomy" ? [] : listTabs();

  return {
    title: _("Menu"),
    children: [
      ...tabs.map((tab) => drawControl("move", tab, () => showViews([tab.opens]))),
      drawRepeat(update),
      drawMove({ text: _("Log"), icon: "list", opens: "log" }),
      drawMove({ text: _("Settings"), icon: "cog", opens: "settings" }),
      drawAction(_("Take another hero"), "mask", leaveSeat),
    ],
  };
}

/** @type {(update: Update) => View} */
function more(update) {
  const { own } = update;
  const answer = own.lists.answer;
  const afterthoughts = drawUndoAndReroll("move", update);

  return answer
    ? { title: answer.title, children: [...drawParts(answer, update), ...afterthoughts] }
    : { title: _("Moves"), children: [...(own.kinds || []).map(drawMove), ...afterthoughts] };
}

/** @type {(update: Update) => View} */
function verdict(update) {
  const { last } = update.own;
  const parts = last ? [...drawWords(last.verdict), drawPieces(last.verdict), drawReason(last.verdict)] : [];

  return {
    title: _("Verdict"),
    children: [
      last && make(`section.verdict.${last.verdict.tone || ""}`, parts),
      text("p", update.table.turn),
      drawRepeat(update),
    ],
    spoken: describeMoment(update),
  };
}

/** @type {(update: Update) => View} */
const table = ({ table: { heroes, enemies } }) => ({
  title: _("Table"),
  children: [
    enemies.length > 0 && text("h2", _("Enemies")),
    ...enemies.map((enemy) => drawCard(enemy, () => openView(`enemy:${enemy.id}`))),
    text("h2", _("Party")),
    ...heroes.map((hero) => drawCard(hero)),
  ],
});

/** @type {(update: Update) => View} */
const story = ({ table: { place, objective, dials, story: prose, recap } }) => ({
  title: place || _("Story"),
  children: [
    text("h2", objective),
    text("p.dim", join(describeDials(dials), " · ")),
    text("p", prose),
    text("p", recap),
    drawMove({ text: _("Log"), icon: "list", opens: "log" }),
  ],
});

/** @type {() => View} */
function confirm() {
  const control = /** @type {Control} */ (state.doubt);

  return {
    title: control.text,
    children: [
      text("p", control.warning),
      drawControl("move", { text: _("Wait for them"), selected: true }, goBack),
      drawControl("move", { text: _("End it anyway") }, () => send(control.command || "", "play")),
    ],
  };
}

/** @type {(label: string, isOn: boolean, changes: Partial<typeof settings>) => HTMLElement} */
function drawSetting(label, isOn, changes) {
  const press = () => {
    changeSettings(changes);
    if (changes.speech) say(label);
    redraw();
  };

  return drawControl("small", { text: label, icon: isOn ? "tick" : undefined }, press, { "aria-pressed": `${isOn}` });
}

/** @type {() => View} */
function settingsView() {
  const { zoom, style, speech, buzz } = settings;
  const styles = [
    ["", _("Like the phone")],
    ["light", _("Light")],
    ["dark", _("Dark")],
    ["contrast-light", _("High contrast, light")],
    ["contrast-dark", _("High contrast, dark")],
  ];
  /** @type {(title: string, buttons: Child[]) => Child[]} */
  const group = (title, buttons) => [
    text("h2", title),
    make("div.buttons", buttons, { role: "group", "aria-label": title }),
  ];

  return {
    title: _("Settings"),
    children: [
      ...group(_("Text size"), ZOOMS.map((each) => drawSetting(`${each}%`, each === zoom, { zoom: each }))),
      ...group(_("Style"), styles.map(([each, label]) => drawSetting(label, each === style, { style: each }))),
      ...(canSpeak || canBuzz ? group(_("Sound"), [
        canSpeak && drawSetting(_("Speak"), speech, { speech: !speech }),
        canBuzz && drawSetting(_("Buzz"), buzz, { buzz: !buzz }),
      ]) : []),
    ],
  };
}

/** @type {(update: Update) => View} */
const seats = ({ table: whole }) => ({
  title: _("Who are you?"),
  children: [
    ...whole.heroes.map((hero) => {
      const control = { text: hero.name, icon: hero.emblem, note: hero.is_taken ? _("On another phone") : undefined };

      return drawControl("move", control, () => takeSeat(whole, hero), { "data-key": hero.id });
    }),
    drawMove({ text: _("Seat a new hero"), icon: "plus", opens: "professions" }),
    drawMove({ text: _("Text size and speech"), icon: "cog", opens: "settings" }),
    drawAction(_("Only watch, on a television"), "eye", () => (location.hash = "table")),
  ],
});

/** @param {string} word */
const quote = (word) => `'${word.replace(/'/g, "'\\''")}'`;

/** @param {Control} control */
async function seatHero({ name = "", profession = "" }) {
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector("input")).value.trim() || name;

  if (await send(`hero add ${quote(chosen)} ${quote(profession)}`, "stay")) awaitSeat(chosen);
}

/** @type {(update: Update) => View} */
function professions({ own }) {
  const list = own.lists.professions;
  const input = make("input", [], { type: "text", maxlength: 60, autocomplete: "off" });

  return {
    title: _("Seat a new hero"),
    children: [
      make("label", [text("span", _("Name (optional)")), input]),
      ...(list ? list.parts[0].controls : []).map((each) => drawControl("move", each, () => seatHero(each))),
    ],
  };
}

/** @type {Record<string, ((update: Update) => View) | undefined>} */
const OWN_VIEWS = { menu, more, verdict, table, story, confirm, seats, professions, settings: settingsView };

/** @param {string} name */
export const needsList = (name) => name === "professions" || !(name in OWN_VIEWS || name === "play");

/**
 * Nothing if the host has no such list.
 * @type {(name: string, update: Update) => View | undefined}
 */
export function findView(name, update) {
  const draw = OWN_VIEWS[name];
  const list = update.own.lists[name];

  const waiting = isWaiting(update) && text("p.dim", update.table.turn);

  return draw ? draw(update) : list && { title: list.title, children: [waiting, ...drawParts(list, update)] };
}
