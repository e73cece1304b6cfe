/** The page's own words. Whatever a pack names or the engine reports comes worded already. */

import { settings } from "./settings.js";

/**
 * Makes the `say` of one part of the page, from its phrases as `[English, Japanese]`.
 * `{name}` in a phrase stands for that value.
 * @template {string} Id
 * @param {Record<Id, [string, string]>} phrases
 * @returns {(id: Id, values?: Record<string, string | number>) => string}
 */
export function phrasebook(phrases) {
  return (id, values = {}) =>
    phrases[id][settings.language === "ja" ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) =>
      String(values[name]),
    );
}
