/** What enemies intend, in words and with the numbers as they are now. */

import { h } from "../../dom.js";
import { figured } from "./face.js";
import { say } from "./phrases.js";

/** @import { Game } from "../game.js" */
/** @import { Figure } from "../stage/scene.js" */

/** Only a pack with piles has any. @param {Game} game @param {Pick<Figure, "id" | "intent">} unit */
export const intentText = (game, { id, intent }) => (intent && game.screen.intents?.[id]) ?? [];

/** @param {Game} game @param {Pick<Figure, "id" | "intent">} unit */
export function intentBubble(game, unit) {
  const skill = unit.intent?.skill;
  if (!skill || !game.screen.intents?.[unit.id]) return null;
  const name = h("strong", {}, game.icon("skill", skill), h("span", {}, game.name("skill", skill)));
  return h("span", { class: "intent" }, name, h("span", { class: "intent-text" }, figured(intentText(game, unit))));
}

/** For a board, whose cells have no room for them. @param {Game} game */
export function intentList(game) {
  const rows = game.view.units.flatMap((unit) => {
    const bubble = intentBubble(game, unit);
    return bubble ? h("li", {}, game.unitName(unit.id), bubble) : [];
  });
  return !!game.view.map && rows.length > 0 && h("div", { class: "intents" }, h("h2", {}, say("intents")), h("ul", {}, rows));
}
