// Saying things: aloud if the player has asked for that, and else to a screen reader.

import { byId, make } from "./dom.js";
import { canSpeak, settings } from "./settings.js";

const N_KEPT = 8;

/**
 * After all that is still being said.
 * @param {string} words
 */
export function speak(words) {
  const utterance = new SpeechSynthesisUtterance(words);

  utterance.lang = document.documentElement.lang;
  speechSynthesis.speak(utterance);
}

/** @param {string} words */
export function say(words) {
  const news = byId("news");

  if (words === "") return;
  if (settings.speech && canSpeak) {
    speak(words);
    return;
  }
  news.append(make("p", [words]));
  if (news.children.length > N_KEPT) news.children[0].remove();
}

/** Only the player's own tap cuts speech short. */
export function hush() {
  if (canSpeak && speechSynthesis.speaking) speechSynthesis.cancel();
}

// After each load, iOS stays silent until a tap has made the page speak.
addEventListener("click", () => settings.speech && canSpeak && speak(""), { capture: true, once: true });
