/** How the events of cards are acted out. The hand is redrawn from the scene as each is. */

import { unitIn } from "../stage/scene.js";
import { say } from "./phrases.js";
import { stackOf } from "./piles.js";

/** @import { CardName, Whom } from "../../../types/protocol" */
/** @import { ByEvent } from "../stage/by-event.js" */
/** @import { Theatre } from "../stage/motions.js" */

/** Milliseconds between cards that are drawn together. */
const DEAL_GAP = 70;

/** The scene has changed by now, and the hand has not. @satisfies {Partial<ByEvent<Theatre>>} */
export const PILE_MOTIONS = {
  cards_drawn: ({ unit, from, cards }, theatre) => {
    const { stage, hand } = theatre;
    hand.draw(stage.scene);
    const source = hand.pile(stackOf(stage.scene.piles, { unit }, from));
    return Promise.all(cards.map(({ card }, place) => arrive(theatre, hand.card(card), source, place * DEAL_GAP)));
  },
  card_played: async ({ card }, { stage, effects, hand }) => {
    await effects.run("play", hand.card(card), [{ translate: "0 -70%", scale: 1.1, opacity: 0 }], 180);
    hand.draw(stage.scene);
  },
  card_put: async ({ card, skill, owner, pile, reason }, theatre) => {
    const { stage, effects, hand } = theatre;
    const [leaving, goal] = [hand.card(card), hand.pile(stackOf(stage.scene.piles, owner, pile))];
    if (leaving && goal) await effects.run("put", leaving, [shrunkTo(leaving, goal)], reason === "leftover" ? 90 : 240);
    else if (reason === "moved") tell(theatre, owner, skill, pile);
    hand.draw(stage.scene);
    return arrive(theatre, hand.card(card));
  },
  card_created: ({ card, skill, owner, pile }, theatre) => {
    const { stage, hand } = theatre;
    hand.draw(stage.scene);
    if (hand.card(card)) return arrive(theatre, hand.card(card));
    tell(theatre, owner, skill, pile);
    return jolt(theatre, owner, pile);
  },
  card_destroyed: async ({ card }, { stage, effects, hand }) => {
    await effects.run("destroy", hand.card(card), [{ opacity: 0, scale: 0.6, filter: "brightness(4) blur(4px)" }], 300);
    hand.draw(stage.scene);
  },
  pile_shuffled: ({ owner, pile }, theatre) => {
    theatre.hand.draw(theatre.stage.scene);
    theatre.effects.float(placeOf(theatre, owner), "plain", say("shuffled"));
    return jolt(theatre, owner, pile);
  },
  cards_seen: ({ owner, pile, cards }, theatre) => {
    for (const { skill } of cards.slice(0, 3)) tell(theatre, owner, skill);
    return jolt(theatre, owner, pile);
  },
  // These show as the deck and as the offer, once the report is over.
  cards_dealt: null, cards_gathered: null, cards_offered: null,
};

/** @param {Theatre} theatre @param {Element | null} card @param {Element} [source] @param {number} [wait] */
function arrive({ effects }, card, source, wait = 0) {
  const start = card && source ? shrunkTo(card, source) : { scale: 0.4, opacity: 0 };
  const duration = 260 + wait;
  return effects.run("draw", card, [{ ...start, offset: 0 }, { ...start, offset: wait / duration, easing: "ease-out" }], duration);
}

/** @param {Theatre} theatre @param {Whom} owner @param {string} pile */
function jolt({ stage, effects, hand }, owner, pile) {
  const frames = [0, -9, 8, -5, 0].map((angle) => ({ rotate: `${angle}deg` }));
  return effects.run("jolt", hand.pile(stackOf(stage.scene.piles, owner, pile)) ?? null, frames, 260);
}

/** Names a card that is out of sight, over its owner. @param {Theatre} theatre @param {Whom} owner @param {CardName["skill"]} skill @param {string} [pile] */
function tell(theatre, owner, skill, pile) {
  const { game, effects } = theatre;
  effects.float(placeOf(theatre, owner), "plain", game.icon("skill", skill), game.name("skill", skill), pile && ` → ${game.name("pile", pile)}`);
}

/** @param {Theatre} theatre @param {Whom} owner */
const placeOf = ({ game }, owner) => unitIn(owner) ?? game.selected;

/** The frame in which a card has vanished into a pile. @param {Element} card @param {Element} pile */
function shrunkTo(card, pile) {
  const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const [x, y] = [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
  return { translate: `${x}px ${y}px`, scale: 0.3, opacity: 0 };
}
