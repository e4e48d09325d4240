// What lies around every view of a phone: who I am, the connection, a notice, and the way to the other views.

import { describeDials, drawBadge, drawChips, drawHealth, drawMeter } from "./cards.js";
import { drawControl, drawIconButton } from "./controls.js";
import { _, button, icon, make, text } from "./dom.js";
import { describeStanding } from "./host.js";
import { goBack, openView, redraw, showViews, state, topView } from "./state.js";
import { listTabs } from "./views.js";

/** @import {Card, Own, Table} from "./types.js" */

const drawMenuButton = () => drawIconButton("menu", _("Menu"), topView() === "menu" ? goBack : () => openView("menu"));

/** @type {(card: Card, table: Table) => HTMLElement} */
export function drawHeader(card, table) {
  // The first counter is the mission's clock, and the round comes last.
  const dials = describeDials(table.dials).map((dial, nth, all) =>
    text("span.dial", dial, { "data-rank": nth === all.length - 1 ? 5 : nth === 0 ? 2 : 3 }));
  const place = text("span.dial", card.place, { "data-rank": 1 });
  const row = make("div.row", [text("h1.name.once", card.name), text("span.marks", card.marks), drawHealth(card)]);

  return make("header", [
    make("div.hero", [
      drawBadge(card),
      make("div.words", [row, drawMeter(card)], { role: "group", "aria-label": card.spoken }),
      state.room !== "tight" && drawMenuButton(),
    ]),
    topView() === "play" && make("div.status", [...drawChips(card.chips), place, ...dials]),
  ]);
}

export function drawStanding() {
  const { brief, more, terse } = describeStanding();
  const rest = state.room === "roomy" ? more : terse;

  return state.standing !== "open" && make("p.standing", [text("b", brief), text("small", rest)]);
}

export function drawNotice() {
  const dismiss = () => {
    state.notice = null;
    redraw();
  };

  return state.notice && make("aside.notice", [
    text("p", state.notice.words, { tabindex: 0 }),
    drawControl("small", { text: _("OK") }, dismiss, { "data-meaning": state.notice.words }),
  ]);
}

/** @param {Own} own */
export function drawOutcome({ last, question }) {
  const press = () => openView("verdict");

  return state.hasActed && last && !question && button("outcome", [text("span", last.brief)], press);
}

/** @param {boolean} isSeated */
export function drawNavigation(isSeated) {
  const isHome = state.views.length === 0;
  const isTight = state.room === "tight";
  const back = button("kind", [icon("left"), text("b", _("Back"))], goBack, { "data-key": topView() });
  const more = drawControl("kind", { text: _("More") }, () => openView("more"));
  /** @param {{text: string, opens: string}} tab */
  const drawTab = (tab) =>
    drawControl("kind", tab, () => showViews([tab.opens]), {
      "aria-current": tab.opens === (state.views[0] || "play") && "page",
    });

  if (state.room === "roomy")
    return isSeated && make("nav.tabs", listTabs().map(drawTab), { "aria-label": _("Pages") });
  if (isHome && !(isSeated && isTight)) return null;
  return make(`nav.bar.${isHome ? "home" : ""}`, [isHome ? more : back, isSeated && isTight && drawMenuButton()]);
}
