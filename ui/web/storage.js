// What outlasts a reload. Where site data is blocked every access throws, and the page does without.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {(place: Place, key: string) => any} */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) || "null");
  } catch (error) {
    return null;
  }
}

/** @type {(place: Place, key: string, value: unknown) => void} */
export function remember(place, key, value) {
  try {
    window[place].setItem(key, JSON.stringify(value));
  } catch (error) {
    // It still holds until the page is closed.
  }
}
