/** A definition's rules, in the words that the engine makes from its data. */

import { h } from "../dom.js";
import { openDialog } from "../shell/dialog.js";
import { report } from "../shell/toast.js";

/** @import { Child } from "../dom.js" */
/** @import { Game } from "../play/game.js" */
/** @typedef {Parameters<Game["describe"]>[0]} Kind */

/**
 * @param {Game} game
 * @param {Kind} kind
 * @param {string} key
 * @param {Child[]} more What to show under the rules.
 */
export async function openDefinition(game, kind, key, ...more) {
  try {
    const description = await game.describe(kind, key);
    openDialog([game.icon(kind, key), description.name], rules(description), ...more);
  } catch (failure) {
    report(failure);
  }
}

/**
 * An element that fills with a definition's rules once they arrive.
 * @param {Game} game
 * @param {Kind} kind
 * @param {string} key
 */
export function rulesOf(game, kind, key) {
  const holder = h("div");
  game.describe(kind, key).then((description) => holder.append(rules(description)), report);
  return holder;
}

/** @param {{ about?: string | null, text: string[] }} description */
export function rules({ about, text }) {
  const line = (/** @type {string} */ words) =>
    h("p", { style: { "--depth": words.search(/\S|$/) / 2 } }, words.trimStart());
  return h("div", { class: "rules" }, about && h("p", { class: "flavour" }, about), text.map(line));
}
