// The page: it draws what the host sends, and sends back the commands that the host has put on its buttons.

import { seating, seats, wholeBoard } from "./board.js";
import { _, arrange, button, byId, refill } from "./dom.js";
import { Link, request } from "./link.js";
import { draft, heading, play } from "./play.js";
import { change, settings, settingsView, speak } from "./settings.js";
import { scene, sides, verdict } from "./table.js";
import translations from "./words.js";

/** @import {Board, Page, Update} from "./types.js" */
/** @import {Answer, Standing} from "./link.js" */

// A second tap so soon would land on whatever the first has put there.
const DOUBLE_TAP_MS = 350;
const TURN_BUZZ = [120, 80, 120];
const HIT_BUZZ = [400];
const TABS = { play: _("Play"), board: _("Board"), table: _("Table"), scene: _("Scene"), settings: _("Settings") };

/** @type {Update | null} */
let latest = null;
/** @type {Board | null} */
let board = null;
/** @type {Standing} */
let standing = "open";
let tab = "play";
let sentAt = -Infinity;
let boardsAsked = 0;

const isWatching = () => location.hash === "#table";

/** @param {Update | null} update */
const findCard = (update) => update?.table.heroes.find((hero) => hero.id === update.own?.id);

/** @type {Page} */
const page = { send, notify, redraw, reload, takeHero };
const link = new Link({ update: onUpdate, standing: onStanding });

/** @param {string} words */
function notify(words) {
  byId("notice").textContent = words;
  if (words && settings.speech) speak(words);
  if (words && settings.zoom > 100) scrollTo(0, 0);
}

/** @param {Standing} now */
function onStanding(now) {
  const lost = link.isSending
    ? _("Not connected. Your move will be sent when the host is back.")
    : _("Not connected. Trying again…");
  const words = { open: "", lost, "shut-out": _("This code no longer works. Scan the new one.") }[now];

  standing = now;
  if (byId("connection").textContent !== words) byId("connection").textContent = words;
}

/** @param {Answer} answer */
function onAnswer(answer) {
  onStanding(standing);
  if (!answer.ok) notify(answer.error ?? _("That was refused, so nothing was done."));
  return answer.ok;
}

/** @type {Page["send"]} */
async function send(command, seen) {
  const isRepeat = performance.now() - sentAt < DOUBLE_TAP_MS && !/^(hero set|roll) /.test(command);

  if (latest === null || isRepeat) return false;
  if (link.isSending) {
    notify(_("Your last move is still on its way."));
    return false;
  }
  sentAt = performance.now();
  notify("");
  if (tab === "play") scrollTo(0, 0);

  const { game, revision } = latest.table;

  return onAnswer(await link.send({ game, seen: seen ?? revision, hero: findCard(latest)?.name ?? "", command }));
}

/** @param {number} hero */
function takeHero(hero) {
  change({ hero, game: latest?.table.game, name: latest?.table.heroes.find(({ id }) => id === hero)?.name ?? "" });
  board = null;
  tab = "play";
  link.watch(hero);
}

async function reload() {
  const number = ++boardsAsked;
  const fetched = await request(`board?hero=${settings.hero}&bonus=${draft.bonus}`)
    .then((response) => response.json())
    .catch(() => board);

  if (number !== boardsAsked) return;
  board = fetched;
  redraw();
}

/** @param {Update} update */
function listViews({ table, own }) {
  if (isWatching()) return [verdict(table.news), scene(table, true), ...sides(table)];
  if (own === null) return [...seats(table, board, page), settingsView(page)];
  if (tab === "play") return play(table, own, board, page);
  if (tab === "board") return board ? wholeBoard(board, page) : [];
  return tab === "table" ? sides(table) : [tab === "scene" ? scene(table, false) : settingsView(page)];
}

/** @param {string} name */
function turnTo(name) {
  tab = name;
  notify("");
  redraw();
  reload();
  scrollTo(0, 0);
}

function redraw() {
  if (latest === null) return;

  const { table, own } = latest;
  const card = findCard(latest);
  const seated = table.heroes.find((hero) => hero.name === seating.name);
  /** @param {[string, string]} entry */
  const drawTab = ([name, title]) =>
    button([title], () => turnTo(name), { "aria-current": name === tab ? "page" : undefined });

  if (seated) {
    seating.name = "";
    takeHero(seated.id);
  }
  refill(byId("hero"), [card, own?.nudges, table.counters], () => (card && own ? heading(card, own, table, page) : []));
  arrange(byId("view"), listViews(latest));
  refill(byId("pages"), own && tab, () => (own ? Object.entries(TABS).map(drawTab) : []));
}

/**
 * Says what is new, and buzzes. Not every phone can, so the words are shown too.
 * @param {Update} before
 * @param {Update} update
 */
function announce(before, update) {
  const { table, own } = update;
  const isSameHero = own !== null && own.id === before.own?.id;
  const isHit = isSameHero && (findCard(update)?.health ?? 0) < (findCard(before)?.health ?? 0) && table.news.tone;
  const isCalled = isSameHero && ((own.is_due && !before.own?.is_due) || own.is_asked);
  const words = [table.news.spoken, isCalled ? _("Your turn") : "", own?.roll?.heading].filter(Boolean).join(" ");

  byId("notice").textContent = isHit ? _("You are hit!") : "";
  if (settings.buzz && (isHit || isCalled)) navigator.vibrate?.(isHit ? HIT_BUZZ : TURN_BUZZ);
  if (isCalled && own.is_asked) tab = "play";
  if (settings.speech) speak(words);
  else byId("news").textContent = words;
}

/** @param {Update} update */
function onUpdate(update) {
  const before = latest;
  const name = findCard(update)?.name;

  latest = update;
  // In another game, or after an undone seating, the id may be somebody else's. The name decides then.
  if (name !== undefined && (update.table.game !== settings.game || (!before?.own && name !== settings.name))) {
    takeHero(update.table.heroes.find((hero) => hero.name === settings.name)?.id ?? 0);
    return;
  }
  if (name !== undefined && name !== settings.name) change({ name });
  if (before !== null && before.table.revision !== update.table.revision) announce(before, update);
  redraw();
  if (!isWatching() && (update.own === null || tab === "board" || draft.isChecking)) reload();
}

function start() {
  change({});
  link.watch(isWatching() ? 0 : settings.hero);
}

document.documentElement.lang = translations.language;
byId("pages").setAttribute("aria-label", _("Pages"));
addEventListener("hashchange", start);
start();
if (link.isSending) link.deliver().then(onAnswer);
