/** Looking through a pile or a deck, and at one card. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { rulesOf } from "../../inspect/definition.js";
import { modifierEntries } from "../../inspect/modifiers.js";
import { statGrid } from "../../inspect/sheet.js";
import { openDialog } from "../../shell/dialog.js";
import { later } from "../adventure/later.js";
import { tally } from "../adventure/tally.js";
import { same } from "../game.js";
import { percent } from "../stage/marks.js";
import { unitIn } from "../stage/scene.js";
import { face, gathered, textOf } from "./face.js";
import { say } from "./phrases.js";
import { pilesOf } from "./piles.js";

/** @import { HeldCardView, PileView, Report, Whom } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/** Cards whose places are known are in order, and the rest by name. @param {Game} game @param {Pick<PileView, "owner" | "id">} which */
export function openPile(game, { owner, id }) {
  const pile = game.view.piles?.find((it) => it.id === id && same(it.owner, owner));
  if (!pile) return;
  const { cards } = pile;
  const [first, last] = [cards.findIndex((it) => it.hidden), cards.findLastIndex((it) => it.hidden)];
  /** @type {(heading: string | false, some: HeldCardView[]) => Child} */
  const inOrder = (heading, some) => group(game, heading, some.map((item) => ({ item, count: 1 })));
  const groups =
    first < 0
      ? [inOrder(!pile.playable && say("from_top"), cards)]
      : [
          inOrder(say("on_top"), cards.slice(0, first)),
          group(game, say("no_order"), gathered(game, cards.slice(first, last + 1))),
          inOrder(say("at_bottom"), cards.slice(last + 1)),
        ];
  const about = game.about("pile", id);
  const title = say("pile_of", { pile: game.name("pile", id), owner: ownerName(game, owner) });
  openCards(title, cards.length, about && h("p", { class: "flavour" }, about), pile.hidden && nextHand(game, owner), ...groups);
}

/** The button for all that a unit takes from one battle to the next, if it has any. @param {Game} game @param {string | null} unit */
export function deckButton(game, unit) {
  const piles = pilesOf(game, unit, game.view.piles);
  const inPlay = game.view.choice?.unit === unit ? (game.view.in_play ?? []) : [];
  const cards = [...piles.flatMap((it) => it.cards), ...inPlay].filter((it) => it.lasting);
  if (!unit || !cards.length) return null;
  const owner = ownerName(game, piles.every((it) => it.owner === "party") ? "party" : { unit });
  const click = () => openCards(say("deck_of", { owner }), cards.length, group(game, false, gathered(game, cards)));
  const attributes = { class: "deck-button", "data-key": "own deck", "aria-keyshortcuts": "D", "aria-haspopup": "dialog", on: { click } };
  return h("button", attributes, icon("glyph", "cards"), say("deck"), " ", h("b", {}, cards.length));
}

/** For a unit's sheet: its deck, and in battle each of its piles. @param {Game} game @param {string} unit */
export function pileButtons(game, unit) {
  const piles = game.view.battle ? pilesOf(game, unit, game.view.piles) : [];
  const buttons = piles.map((pile) =>
    h("button", { on: { click: () => openPile(game, pile) } }, game.name("pile", pile.id), " ", h("b", {}, pile.cards.length)),
  );
  return [deckButton(game, unit), ...buttons].filter((it) => it !== null);
}

/** @param {Game} game @param {HeldCardView} card @param {string} [reason] Why it cannot be played. */
export function openCard(game, card, reason) {
  const { skill, stats, modifiers, lasting } = card;
  openDialog(
    [game.icon("skill", skill), game.name("skill", skill)],
    reason && h("p", { class: "why-not" }, reason),
    h("div", {}, textOf(game, card).map((line) => h("p", { class: "rule-line" }, line))),
    !lasting && h("p", { class: "muted" }, say("passing")),
    stats.length > 0 && statGrid(game, { held_card: card.card }, stats),
    modifiers.length > 0 && h("ul", { class: "sheet-entries" }, modifierEntries(game, modifiers)),
    h("section", {}, h("h3", {}, say("rules")), rulesOf(game, "skill", skill)),
  );
}

/** @param {string} title @param {number} count @param {Child[]} children */
function openCards(title, count, ...children) {
  const dialog = openDialog([title, h("span", { class: "badge" }, count)], !count && h("p", { class: "muted" }, say("empty")), ...children);
  dialog.classList.add("dialog-wide");
}

/** @param {Game} game @param {string | false} heading @param {{ item: HeldCardView, count: number }[]} cards */
function group(game, heading, cards) {
  const faces = cards.map(({ item, count }) => face(game, item, { count }, { on: { click: () => openCard(game, item) } }));
  return faces.length > 0 && h("section", { class: "held-group" }, heading && h("h3", {}, heading), h("div", { class: "held-spread" }, faces));
}

/** The odds of the owner's next hand, as the piles stand. @param {Game} game @param {Whom} owner */
function nextHand(game, owner) {
  const endTurn = game.find((it) => it.do === "end_turn");
  if (!endTurn) return null;
  const chances = game.preview(endTurn).then((report) => {
    const draws = drawsIn(report).filter((it) => owner === "party" || it.unit === unitIn(owner));
    const items = draws.map(({ skill, chance }) => h("li", {}, game.icon("skill", skill), game.name("skill", skill), " ", h("b", {}, percent(chance))));
    return items.length > 0 && [h("h3", {}, say("next_hand")), h("ul", {}, items)];
  });
  return later(h("section", { class: "held-group next-hand" }), chances);
}

/** A preview that needs no lot has no odds, and all that it draws is certain. @param {Report} report */
function drawsIn({ odds, stopped_at, events }) {
  if (odds || stopped_at) return (odds?.facts ?? []).filter((it) => it.fact === "drew");
  const drawn = events.filter((it) => it.event === "cards_drawn").flatMap(({ unit, cards }) => cards.map(({ skill }) => ({ unit, skill, chance: "1/1" })));
  return tally(drawn, (it) => `${it.unit} ${it.skill}`).map((it) => it.item);
}

/** @param {Game} game @param {Whom} owner */
function ownerName(game, owner) {
  const unit = unitIn(owner);
  return unit ? game.unitName(unit) : say("party");
}
