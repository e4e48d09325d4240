// What belongs to this phone alone: the size and style of its text, its speech and its buzz.

import { recall, remember } from "./storage.js";

export const settings = { zoom: 100, style: "", speech: false, buzz: true };

/** @param {string} query */
const matches = (query) => matchMedia(query).matches;

export const canSpeak = "speechSynthesis" in window;
// Firefox and computers have the function, but it does nothing there.
export const canBuzz = "vibrate" in navigator && matches("(pointer: coarse)") && !/Firefox/.test(navigator.userAgent);

/** Each is stored by itself, so that a tab writes only what was changed in it. */
export function loadSettings() {
  for (const name of Object.keys(settings)) {
    const value = recall("localStorage", name);

    if (value !== null) Object.assign(settings, { [name]: value });
  }
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  for (const [name, value] of Object.entries(changes)) remember("localStorage", name, value);
}

/** The name of the palette in use. */
export function findStyle() {
  const contrast = matches("(prefers-contrast: more)") ? "contrast-" : "";

  return settings.style || contrast + (matches("(prefers-color-scheme: light)") ? "light" : "dark");
}
