// The page: it draws what the host sends, and sends back the commands that the host has put on its buttons.

import { drawIconButton } from "./controls.js";
import { _, byId, findAll, join, make, morph, text } from "./dom.js";
import { fit } from "./fit.js";
import { drawHeader, drawNavigation, drawNotice, drawOutcome, drawStanding } from "./frame.js";
import { isTelevision, watch } from "./host.js";
import { describeMoment } from "./news.js";
import { drawPlay } from "./play.js";
import { findOwnCard, seat } from "./seat.js";
import { findStyle, loadSettings, settings } from "./settings.js";
import { goBack, redraw, state, topView } from "./state.js";
import { changeSteadily } from "./steady.js";
import { drawTelevision } from "./television.js";
import { findView, listTabs, needsList } from "./views.js";
import { say } from "./voice.js";

/** @import {Update} from "./types.js" */

const FONT_PX = 16;
const TELEVISION_EMS = { width: 60, height: 33.75 };

/** The view that was last drawn whole. */
let shownView = "";

const findMain = () => findAll(document, "main")[0];

/** Sets the style and the size of the text, and finds how much room that leaves. */
function measure() {
  const root = document.documentElement;
  const isWide = innerWidth > 1.2 * innerHeight;
  const filling = Math.min(innerWidth / TELEVISION_EMS.width, innerHeight / TELEVISION_EMS.height);
  const size = isTelevision() && isWide ? filling : (FONT_PX * settings.zoom) / 100;
  // A wide screen has two columns.
  const width = innerWidth / size / (isWide ? 2 : 1);
  const height = (innerHeight / size) * (isWide ? 1.4 : 1);

  // A keyboard on the screen must not change the layout under the field that it is for.
  if (document.activeElement instanceof HTMLInputElement) return;
  state.room = height >= 34 && width >= 18 ? "roomy" : height >= 26 && width >= 14 ? "medium" : "tight";
  root.className = join([findStyle(), state.room, isWide && "wide", isTelevision() && "watching"]);
  root.style.fontSize = `${size}px`;
}

/** @type {(name: string, view: import("./views.js").View | undefined) => HTMLElement} */
function drawList(name, view) {
  const hasBack = state.room === "roomy" && state.views.length > 0 && !listTabs().some(({ opens }) => opens === name);
  const title = [hasBack && drawIconButton("left", _("Back"), goBack), view && text("h1", view.title)];

  return make("main.list", [make("div.title", title), ...(view ? view.children : [])], {
    "data-key": name,
    "aria-label": view && view.title,
    tabindex: -1,
  });
}

/** @param {import("./views.js").View} view */
function readOut(view) {
  const parts = findAll(findMain(), "h1, h2, p, .line > .words, .card, .move, .tile");
  const lines = parts.map((part) => part.getAttribute("aria-label") || part.innerText.replace(/\u00ad/g, ""));

  say(view.spoken || join(lines, "\n"));
}

/** @param {import("./dom.js").Child[]} children */
function paint(children) {
  const page = byId("page");

  changeSteadily(page, () => {
    morph(page, make("div", children));
    fit(page);
  });
}

/** @param {Update} update */
function drawPhone(update) {
  const { table, own } = update;
  const card = own.id === seat.id ? findOwnCard(update) : undefined;
  const name = card || state.views.length > 0 ? topView() : seat.name ? "seating" : "seats";
  const view = findView(name, update);
  const isWhole = view !== undefined && (name !== "professions" || own.list === name);

  // What the list was about is gone, such as an enemy or a question.
  if (needsList(name) && !view && own.list === name) return goBack();
  paint([
    drawStanding(),
    card && drawHeader(card, table),
    name === "play" && drawNotice(),
    name === "play" ? drawPlay(update) : drawList(name, view),
    name !== "play" && (drawNotice() || drawOutcome(own)),
    drawNavigation(card !== undefined),
  ]);
  if (name === shownView || !(isWhole || name === "play")) return;
  if (shownView !== "") findMain().focus();
  // The hero's section, and then its number, in case that is wider than the screen.
  for (const [index, part] of findAll(document, ".is-whole .is-here, .is-whole .is-here .number").entries())
    part.scrollIntoView({ block: "nearest", inline: index === 0 ? "center" : "nearest" });
  if (view && settings.speech) readOut(view);
  if (name === "play" && ["seats", "professions"].includes(shownView)) say(join([table.story, describeMoment(update)]));
  shownView = name;
}

function onRedraw() {
  const { update } = state;

  measure();
  watch(needsList(topView()) ? topView() : "");
  if (!update) paint([drawStanding(), drawList("connecting", { title: _("Connecting…"), children: [] })]);
  else if (isTelevision()) paint([drawStanding(), drawTelevision(update)]);
  else drawPhone(update);
}

function onStorage() {
  loadSettings();
  redraw();
}

for (const event of ["redraw", "resize", "hashchange"]) addEventListener(event, onRedraw);
addEventListener("storage", onStorage);
addEventListener("keydown", (event) => event.key === "Escape" && goBack());
matchMedia("(prefers-color-scheme: light)").addListener(redraw);
onStorage();
