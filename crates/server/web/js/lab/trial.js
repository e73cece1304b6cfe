/**
 * How the editor measures a start. The win rate beside it, a sweep and a tuning share their player,
 * seeds and runs, so a row of a sweep is the figure that shows once it is applied.
 */

import { h } from "../dom.js";
import { recall, remember } from "../settings.js";
import { say } from "./phrases.js";

/** @import { Start } from "../../types/protocol" */
/** @import { Bot } from "./types" */

const KEY = "delvekit.lab.player";

/** @type {Bot[]} The first needs neither hints nor time to learn. */
const PLAYERS = ["casual", "simple", "rules", "search"];

/** @type {Bot} */
let chosen = PLAYERS.find((it) => it === recall(KEY, "casual")) ?? "casual";

/** @param {Start} start */
export const usualTrial = (start) => ({ start, bot: chosen, seed: "1", runs: "encounter" in Object(start) ? 400 : 200 });

/** @param {() => unknown} [changed] */
export function playerMenu(changed) {
  const options = PLAYERS.map((bot) => h("option", { value: bot, selected: bot === chosen }, say(bot)));
  const menu = h("select", {}, options);
  menu.addEventListener("change", () => {
    chosen = PLAYERS[menu.selectedIndex] ?? chosen;
    remember(KEY, chosen);
    changed?.();
  });
  return { label: h("label", {}, h("span", {}, say("player")), menu), sync: () => (menu.value = chosen) };
}
