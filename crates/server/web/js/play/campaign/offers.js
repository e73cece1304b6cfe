/** A quest, a recruit, a ware or an upgrade. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { openDefinition, tip } from "../../inspect/index.js";
import { confirm, openDialog } from "../../shell/dialog.js";
import { later } from "../adventure/later.js";
import { makeupSheet } from "../adventure/makeup.js";
import { costs, take, waysToTake } from "../adventure/option.js";
import { blurb } from "../bag/item.js";
import { say } from "./phrases.js";

/** @import { Makeup, OfferView } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/**
 * What sets one kind of offer apart.
 * @typedef {object} Listing
 * @property {Element} picture
 * @property {string} name
 * @property {() => unknown} inspect Opens all that there is to know of it.
 * @property {Child} text
 * @property {string | false} [badge]
 * @property {"hire" | "buy" | "take" | "setOut"} action
 * @property {string} [question] Asked before it is taken.
 */

/**
 * @param {Game} game
 * @param {OfferView} offer
 */
export function offerCard(game, offer) {
  const { picture, name, inspect, text, badge, action, question } = listing(game, offer);
  const isOpen = waysToTake(game, offer).length > 0;
  const isLocked = offer.refusal?.reason === "condition_fails" && !offer.quest?.cleared;
  async function accept() {
    if (!isOpen || !question || (await confirm(question, say(action)))) take(game, offer);
  }
  return h(
    "li",
    { class: "offer", "data-locked": isLocked && "", "data-cleared": offer.quest?.cleared && "" },
    h("div", { class: "offer-picture" }, picture),
    h(
      "div",
      { class: "offer-text" },
      h(
        "h3",
        {},
        h("button", { class: "named", on: { click: inspect } }, name),
        isLocked && h("span", { class: "badge" }, icon("ui", "lock"), say("locked")),
        badge && h("span", { class: "badge good" }, icon("ui", "check"), badge),
      ),
      text,
    ),
    h(
      "div",
      { class: "offer-deal" },
      costs(game, offer),
      h(
        "button",
        {
          class: isOpen && offer.quest && !offer.quest.cleared && "primary",
          "data-key": offer.id,
          "aria-label": say("onOffer", { action: say(action), name }),
          "aria-disabled": !isOpen && "true",
          on: { click: accept },
        },
        say(action),
      ),
    ),
    offer.refusal && h("p", { class: "why-not" }, game.reason(offer.id)),
  );
}

/**
 * @param {Game} game
 * @param {OfferView} offer
 * @returns {Listing}
 */
function listing(game, offer) {
  const { id, quest: makeup, recruit: creature, item } = offer;
  if (makeup) return quest(game, id, makeup);
  if (creature) return recruit(game, id, creature);
  return item ? ware(game, item) : upgrade(game, offer);
}

/**
 * @param {Game} game
 * @param {string} id
 * @param {Makeup} makeup
 * @returns {Listing}
 */
function quest(game, id, makeup) {
  const dungeon = game.name("dungeon", makeup.dungeon);
  const cards = makeup.cards.reduce((sum, row) => sum + row.count, 0);
  const inspect = () => openDialog(dungeon, makeupSheet(game, makeup));
  return {
    picture: game.icon("dungeon", makeup.dungeon),
    name: game.name("skill", id),
    inspect,
    text: [
      h("p", { class: "muted" }, game.about("skill", id) ?? game.about("dungeon", makeup.dungeon)),
      h(
        "p",
        { class: "offer-facts" },
        h("b", {}, dungeon),
        h("span", {}, say("questFigures", { goal: makeup.goal, cards })),
        h("button", { class: "card-stat", on: { click: inspect } }, say("seeCards")),
      ),
    ],
    badge: makeup.cleared && say("cleared"),
    action: "setOut",
    question: say(game.view.campaign?.outings === 0 ? "confirmFirstOuting" : "confirmSetOut", { dungeon }),
  };
}

/**
 * @param {Game} game
 * @param {string} id
 * @param {string} creature
 * @returns {Listing}
 */
function recruit(game, id, creature) {
  const about = game.about("skill", id) ?? game.about("creature", creature);
  return {
    picture: game.icon("creature", creature),
    name: game.name("creature", creature),
    inspect: () => openDefinition(game, "creature", creature),
    text: [h("p", { class: "muted" }, about), later(h("ul", { class: "offer-skills" }), skills(game, creature))],
    badge: game.view.units.some((it) => it.creature === creature) && say("inParty"),
    action: "hire",
  };
}

/**
 * A creature's description has an indented line for each skill, which begins with its name.
 * @param {Game} game
 * @param {string} creature
 */
async function skills(game, creature) {
  const { text } = await game.describe("creature", creature);
  return text.flatMap((line) => {
    const name = /^ {2}(\S.*?)[:：]/.exec(line)?.[1];
    if (!name) return [];
    const chip = h("li", {}, name);
    tip(chip, () => line.trim());
    return chip;
  });
}

/**
 * @param {Game} game
 * @param {string} item
 * @returns {Listing}
 */
function ware(game, item) {
  const held = [game.view.party, ...game.view.units].flatMap((it) => it.items);
  const count = held.reduce((sum, it) => sum + (it.item === item ? it.count : 0), 0);
  return {
    picture: game.icon("item", item),
    name: game.name("item", item),
    inspect: () => openDefinition(game, "item", item),
    text: blurb(game, "item", item),
    badge: count > 0 && say("owned", { count }),
    action: "buy",
  };
}

/**
 * @param {Game} game
 * @param {OfferView} offer
 * @returns {Listing}
 */
function upgrade(game, { id, cost }) {
  return {
    picture: game.icon("skill", id),
    name: game.name("skill", id),
    inspect: () => openDefinition(game, "skill", id),
    text: blurb(game, "skill", id),
    action: cost.length > 0 ? "buy" : "take",
  };
}
