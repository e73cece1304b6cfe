/** What this browser remembers of its player's choices. */

/**
 * @typedef {object} Settings
 * @property {"en" | "ja"} language
 * @property {number} speed How many times faster than usual animations run.
 * @property {boolean} guided Whether the first-run guide has been seen.
 * @property {boolean} showsDanger Whether a map marks the cells that enemies threaten.
 * @property {boolean} showsSight Whether a map shades what a unit cannot see.
 */

const KEY = "delvekit.settings";

/** @type {Settings} */
export const settings = {
  language: navigator.language.startsWith("ja") ? "ja" : "en",
  speed: 1,
  guided: false,
  showsDanger: true,
  showsSight: false,
  ...recall(KEY, {}),
};

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  // Another tab may have changed some other setting since this one opened.
  remember(KEY, { ...Object.assign(settings, changes), ...recall(KEY, {}), ...changes });
}

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Private windows may refuse storage. The choice then lasts until the page closes.
  }
}
