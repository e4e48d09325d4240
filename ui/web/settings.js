// What belongs to this phone alone: its hero, the size and style of its text, its speech and its buzz.

import { _, button, make, section, text } from "./dom.js";

/** @import {Page} from "./types.js" */

const ZOOMS = [100, 150, 200, 250, 300];
const LARGE_ZOOM = 200;
const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersContrast = matchMedia("(prefers-contrast: more)");

/** @type {{zoom: number, style: string, speech: boolean, buzz: boolean, game: string, hero: number, name: string}} */
export const settings = {
  zoom: 100,
  style: "",
  speech: false,
  buzz: true,
  game: "",
  hero: 0,
  name: "",
  ...JSON.parse(localStorage.getItem("settings") ?? "{}"),
  // A tablet may have a tab for each of two players.
  ...JSON.parse(sessionStorage.getItem("settings") ?? "{}"),
};

/** @param {Partial<typeof settings>} changes */
export function change(changes) {
  const root = document.documentElement;
  const usual = prefersContrast.matches ? "contrast-dark" : prefersLight.matches ? "light" : "dark";

  Object.assign(settings, changes);
  for (const storage of [localStorage, sessionStorage]) storage.setItem("settings", JSON.stringify(settings));
  root.className = settings.style || usual;
  root.classList.toggle("large", settings.zoom >= LARGE_ZOOM);
  root.classList.toggle("watching", location.hash === "#table");
  root.style.setProperty("--zoom", String(settings.zoom / 100));
}

prefersLight.addEventListener("change", () => change({}));

/** @param {string} words */
export function speak(words) {
  const utterance = new SpeechSynthesisUtterance(words);

  utterance.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** @param {Page} page */
export function settingsView(page) {
  /** @type {(label: string, isOn: boolean, changes: Partial<typeof settings>) => HTMLElement} */
  const toggle = (label, isOn, changes) => {
    const press = () => {
      change(changes);
      // A browser lets a page speak only once a tap has made it speak.
      if (changes.speech) speak(label);
      page.redraw();
    };

    return button([label], press, { "aria-pressed": String(isOn) });
  };
  /** @type {(title: string, buttons: HTMLElement[]) => HTMLElement} */
  const group = (title, buttons) =>
    make("section", [text("h2", title), make("div.row", buttons)], { role: "group", "aria-label": title });
  const styles = [
    ["", _("Like the phone")],
    ["light", _("Light")],
    ["dark", _("Dark")],
    ["contrast-dark", _("High contrast")],
  ];

  return section("settings", settings, () => [
    group(_("Text size"), ZOOMS.map((zoom) => toggle(`${zoom}%`, zoom === settings.zoom, { zoom }))),
    group(_("Style"), styles.map(([style, label]) => toggle(label, style === settings.style, { style }))),
    "speechSynthesis" in window && toggle(_("Speak verdicts"), settings.speech, { speech: !settings.speech }),
    "vibrate" in navigator && toggle(_("Buzz"), settings.buzz, { buzz: !settings.buzz }),
    settings.hero !== 0 && button([_("Take another hero")], () => page.takeHero(0)),
  ]);
}
