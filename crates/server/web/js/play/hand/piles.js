/** Whose piles are whose, and how events move cards between them. */

import { same } from "../game.js";

/** @import { CardName, HeldCardView, PileView, View, Whom } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { ByEvent } from "../stage/by-event.js" */

/** @typedef {Pick<PileView, "owner" | "id" | "hidden" | "playable"> & { cards: CardName[] }} Stack A pile in a scene. */

/** @param {View} view @returns {Stack[]} */
export const stacksOf = ({ piles = [] }) =>
  piles.map(({ owner, id, hidden, playable, cards }) => ({ owner, id, hidden, playable, cards: cards.map(({ card, skill }) => ({ card, skill })) }));

/** @param {Game} game */
export const hasCards = (game) => !!game.view.piles?.length;

/**
 * A unit's own, and for a member the party's.
 * @template {Pick<PileView, "owner">} Pile
 * @param {Game} game
 * @param {string | null} unit
 * @param {Pile[]} [piles]
 */
export function pilesOf(game, unit, piles = []) {
  const isMember = game.unit(unit)?.faction === "left";
  return piles.filter(({ owner }) => (owner === "party" ? isMember : same(owner, { unit })));
}

/** Whether the selected unit has a hand to show. Outside battle, that takes a card that it can play. @param {Game} game */
export function showsHand(game) {
  const { battle } = game.view;
  const isInUse = battle ? battle.waits_for !== "deployment" : game.find((it) => it.do === "play" && it.unit === game.selected);
  return !!isInUse && pilesOf(game, game.selected, game.view.piles).length > 0;
}

/** A card as the view has it, or by its skill alone if it is newer than the view. @param {Game} game @param {CardName} name @returns {HeldCardView} */
export function cardOf(game, { card, skill }) {
  const { piles = [], in_play = [], choice } = game.view;
  const known = [...piles.flatMap((it) => it.cards), ...in_play, ...(choice?.cards ?? [])];
  const bare = { card: -1, skill, kind: /** @type {const} */ ("friendly"), cost: [], refusal: null, stats: [], modifiers: [], hidden: false, lasting: false };
  return known.find((it) => it.card === card && it.skill === skill) ?? bare;
}

/** The pile that an event means: the owner's, or else the party's. @param {Stack[]} piles @param {Whom} owner @param {string | null} id */
export function stackOf(piles, owner, id) {
  const named = piles.filter((it) => it.id === id);
  return named.find((it) => same(it.owner, owner)) ?? named.find((it) => it.owner === "party");
}

/** A scene keeps the order of a hand only. @satisfies {Partial<ByEvent<{ piles: Stack[] }>>} */
export const PILE_CHANGES = {
  cards_drawn: ({ unit, pile, cards }, { piles }) => move(piles, cards, stackOf(piles, { unit }, pile)),
  pile_shuffled: ({ owner, pile, from }, { piles }) => move(piles, stackOf(piles, owner, from)?.cards ?? [], stackOf(piles, owner, pile)),
  card_played: ({ card, skill }, { piles }) => move(piles, [{ card, skill }]),
  card_put: ({ card, skill, owner, pile }, { piles }) => move(piles, [{ card, skill }], stackOf(piles, owner, pile)),
  card_created: ({ card, skill, owner, pile }, { piles }) => move(piles, [{ card, skill }], stackOf(piles, owner, pile)),
  card_destroyed: ({ card, skill }, { piles }) => move(piles, [{ card, skill }]),
  // The first two come only while no hand is showing, and the others move nothing.
  cards_dealt: null, cards_gathered: null, cards_seen: null, cards_offered: null,
};

/** @param {Stack[]} piles @param {CardName[]} cards @param {Stack} [to] */
function move(piles, cards, to) {
  const moving = new Set(cards.map((it) => it.card));
  for (const pile of piles) pile.cards = pile.cards.filter((it) => !moving.has(it.card));
  to?.cards.push(...cards);
}
