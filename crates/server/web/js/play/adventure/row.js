/** The top of the screen: how far the party has come, and the cards that lead on. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { tip } from "../../inspect/index.js";
import { settings } from "../../settings.js";
import { offeredCard } from "./card.js";
import { say } from "./phrases.js";
import { piles } from "./piles.js";
import { progressBar } from "./progress.js";
import { retreatButton } from "./retreat.js";

/** @import { AdventureView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * The hand that each game last showed, so that a redraw does not deal it again.
 * @type {WeakMap<Game, string>}
 */
const lastDeal = new WeakMap();

/**
 * It is a slim strip when there is no card to pick, as in a battle.
 * @param {Game} game
 * @param {boolean} isPicking The party is choosing among cards of its own.
 */
export function cardRow(game, isPicking) {
  const { adventure } = game.view;
  if (!adventure) return h("div", { hidden: true });
  const isSlim = isPicking || adventure.offered.length === 0 || adventure.outcome !== null || game.view.battle !== null;
  const progress = progressBar(adventure);
  return h(
    "section",
    { class: isSlim ? "card-row slim" : "card-row", "aria-label": say("cards") },
    h(
      "div",
      { class: "journey" },
      h("h2", {}, game.icon("dungeon", adventure.dungeon), game.name("dungeon", adventure.dungeon)),
      progress.element,
      h("p", { class: "journey-facts" }, h("span", {}, say("turn", { turn: adventure.turn })), reward(adventure)),
    ),
    isSlim ? whereabouts(game, adventure) : hand(game, adventure, progress.foresee),
    h("div", { class: "card-row-end" }, piles(game, adventure), retreatButton(game, adventure)),
  );
}

/** @param {AdventureView} adventure */
function reward({ reward }) {
  if (Number(reward) === 0) return null;
  return h("span", { class: "journey-reward" }, icon("ui", "reward"), say("reward"), " ", h("b", {}, reward));
}

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 */
function whereabouts(game, { card: { terrain } }) {
  const element = h("p", { class: "whereabouts" }, terrain && game.name("terrain", terrain));
  return terrain ? tip(element, () => game.about("terrain", terrain)) : element;
}

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 * @param {ReturnType<typeof progressBar>["foresee"]} foresee
 */
function hand(game, { offered, turn, makeup }, foresee) {
  const deal = [makeup.dungeon, makeup.attempts, turn].join();
  const isFresh = lastDeal.get(game) !== deal;
  lastDeal.set(game, deal);
  const cards = offered.map((card, index) => {
    const element = offeredCard(game, card, index);
    for (const event of ["pointerenter", "focusin"]) element.addEventListener(event, () => foresee(card));
    for (const event of ["pointerleave", "focusout"]) element.addEventListener(event, () => foresee());
    return element;
  });
  return h("ul", { class: isFresh ? "hand dealing" : "hand", style: { "--speed": settings.speed } }, cards);
}
