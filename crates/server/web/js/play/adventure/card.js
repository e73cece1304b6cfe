/** A card on offer. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { modifierChips, openStat, tip } from "../../inspect/index.js";
import { confirm } from "../../shell/dialog.js";
import { backdrop, emblem, listed, story, suit, title } from "./face.js";
import { foeList, foePortraits, foesOn } from "./foes.js";
import { later } from "./later.js";
import { say } from "./phrases.js";
import { tally } from "./tally.js";

/** @import { CardView, Whom } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** How many of the things that a hidden card could be fit on its back. */
const GUESSES_SHOWN = 3;

/**
 * @param {Game} game
 * @param {CardView} card
 * @param {number} index
 */
export function offeredCard(game, card, index) {
  const progress = card.progress === null ? "?" : `+${card.progress}`;
  const place = card.terrain && game.name("terrain", card.terrain);
  const summary = [card.exit && say("exit"), title(game, card), place, !card.exit && say("progressOf", { progress })];
  const take = h("button", {
    class: "card-take",
    "aria-label": say("take", { number: index + 1, card: [...new Set(summary)].filter(Boolean).join(", ") }),
    "aria-disabled": !canPick(game, index) && "true",
    "data-aim": JSON.stringify({ card: index }),
    "data-key": `card-${index}`,
    on: { click: () => pick(game, index) },
  });
  tip(take, () => details(game, card, index));
  return h(
    "li",
    { class: "card", "data-suit": suit(card), "data-spent": card.spent && "", style: { "--place": index } },
    take,
    h(
      "div",
      { class: "card-head" },
      h("span", { class: "card-place" }, card.exit ? [icon("ui", "exit"), say("exit")] : place),
      !card.exit && h("b", { class: "card-progress" }, progress),
    ),
    h("div", { class: "card-art" }, backdrop(game, card), picture(game, card, index), marks(game, card)),
    h("b", { class: "card-title" }, title(game, card)),
    h("div", { class: "card-text" }, rulesText(game, card, index)),
  );
}

/**
 * The stats that a card shows, each of which opens its working.
 * @param {Game} game
 * @param {CardView} card
 * @param {Whom} whom
 */
export function cardStats(game, card, whom) {
  return card.stats.map(({ id, value }) =>
    h(
      "button",
      { class: "card-stat", on: { click: () => openStat(game, whom, id) } },
      game.name("card_stat", id),
      " ",
      h("b", {}, value),
    ),
  );
}

/**
 * @param {Game} game
 * @param {CardView} card
 */
function marks(game, card) {
  return h(
    "div",
    { class: "card-marks" },
    card.spent && h("span", { class: "badge" }, say("spent")),
    card.modifiers.length > 0 && modifierChips(game, card.modifiers),
  );
}

/**
 * @param {Game} game
 * @param {CardView} card
 * @param {number} index
 */
function picture(game, card, index) {
  const frame = h("div", { class: "card-emblem" }, emblem(game, card));
  if (!card.encounter) return frame;
  const portraits = foesOn(game, index).then((foes) =>
    foes.length > 0 ? foePortraits(game, foes) : emblem(game, card),
  );
  return later(frame, portraits);
}

/**
 * @param {Game} game
 * @param {CardView} card
 * @param {number} index
 */
function rulesText(game, card, index) {
  if (!card.happening) {
    const kinds = card.candidates.map(({ happening, count }) => ({ happening, count }));
    return h("ul", { class: "card-guesses" }, guesses(game, kinds).slice(0, GUESSES_SHOWN));
  }
  if (card.stats.length > 0) return cardStats(game, card, { offered_card: index });
  const about = (card.encounter && game.about("encounter", card.encounter)) ?? game.about("happening", card.happening);
  return h("p", { class: "card-about" }, about);
}

/**
 * What a hidden card could be, the likeliest first.
 * @param {Game} game
 * @param {{ happening: string, encounter?: string | null, count: number }[]} candidates
 */
function guesses(game, candidates) {
  const total = candidates.reduce((sum, it) => sum + it.count, 0);
  const kinds = tally(candidates, (it) => title(game, it), (it) => it.count);
  return kinds.map(({ item, count }) => listed(game, item, `${count}/${total}`));
}

/**
 * @param {Game} game
 * @param {CardView} card
 * @param {number} index
 */
async function details(game, card, index) {
  const foes = card.encounter ? await foesOn(game, index) : [];
  return h(
    "div",
    { class: "card-details" },
    h("b", {}, title(game, card)),
    story(game, card),
    card.spent && h("p", {}, say("spentAbout")),
    card.candidates.length > 0 && h("p", {}, say("couldBe")),
    h("ul", {}, foeList(game, foes), guesses(game, card.candidates)),
  );
}

/**
 * @param {Game} game
 * @param {number} card
 */
const canPick = (game, card) => Boolean(game.find((it) => it.do === "pick" && it.card === card));

/**
 * A camp or a chest is used after the next cards are drawn, which makes it easy to forget.
 * @param {Game} game
 * @param {number} card
 */
async function pick(game, card) {
  if (!canPick(game, card)) return;
  const { happening } = game.view.adventure?.card ?? {};
  const unused = happening && game.find((it) => it.do === "proceed" || it.do === "choose");
  if (unused) {
    const question = say("leave", { happening: game.name("happening", happening) });
    if (!(await confirm(question, say("moveOn")))) return;
  }
  await game.apply({ do: "pick", card });
}
