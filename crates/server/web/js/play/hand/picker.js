/** Choosing among cards: an offer, a choice that an action stops for, or the aim of a skill or an option. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { later } from "../adventure/later.js";
import { aimOf } from "../game.js";
import { face, gathered, keyword, keywords, textOf } from "./face.js";
import { say } from "./phrases.js";
import { pilesOf, showsHand } from "./piles.js";
import { openCard } from "./sheets.js";

/** @import { Command, HeldCardView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @typedef {object} Pick
 * @property {string} words
 * @property {HeldCardView[]} cards
 * @property {Map<number, Command>} commands By card. A replay has none.
 * @property {boolean} isInHand All the cards are in the hand that shows, and so are picked there.
 * @property {() => Promise<HTMLElement[]>} notes What the cards on offer, or what will be done to a card, leave unsaid.
 */

/** @param {Game} game @returns {Pick | null} */
export function pickOf(game) {
  const pick = choice(game) ?? aiming(game);
  if (!pick) return null;
  const hands = showsHand(game) ? pilesOf(game, game.selected, game.view.piles).filter((it) => it.playable) : [];
  const held = new Set(hands.flatMap((pile) => pile.cards.map((it) => it.card)));
  return { ...pick, isInHand: pick.cards.every((it) => held.has(it.card)) };
}

/** @param {Game} game */
function choice(game) {
  const { choice } = game.view;
  if (!choice) return null;
  const commands = new Map(game.commands.flatMap(({ command }) => (command.do === "select" ? [[command.card, command]] : [])));
  const offered = choice.purpose === "take" ? choice.cards : [];
  const notes = async () => [
    ...offered.flatMap(({ skill }) => {
      const about = game.about("skill", skill);
      return about ? keyword(game, "skill", skill, [about]) : [];
    }),
    ...(await keywords(game, choice.modifier ? [game.name("modifier", choice.modifier)] : offered.flatMap((it) => textOf(game, it)))),
  ];
  return { words: game.screen.prompt ?? "", cards: choice.cards, commands, notes };
}

/** @param {Game} game */
function aiming(game) {
  /** @type {Map<number, Command>} */
  const commands = new Map();
  for (const command of game.aiming ?? []) {
    const aim = aimOf(command);
    if (typeof aim === "object" && "held" in aim) commands.set(aim.held, command);
  }
  const [first] = commands.values();
  if (!first) return null;
  const all = (game.view.piles ?? []).flatMap((it) => it.cards);
  const played = first.do === "play" ? all.find((it) => it.card === first.card)?.skill : undefined;
  const skill = first.do === "choose" ? first.option : first.do === "use" ? first.skill : (played ?? "");
  const words = say("pick_for", { name: game.name("skill", skill) });
  const notes = async () => keywords(game, (await game.describe("skill", skill)).text);
  return { words, cards: all.filter((it) => commands.has(it.card)), commands, notes };
}

/** The cards to pick from, laid out, unless they are picked in the hand. @param {Game} game */
export function picker(game) {
  const pick = pickOf(game);
  if (!pick || pick.isInHand) return null;
  // In a battle, where a card lies can be the reason to pick it.
  const hasOrder = game.view.choice?.purpose === "take" || (game.view.battle && pick.cards.some((it) => !it.hidden));
  const entries = hasOrder ? pick.cards.map((item) => ({ item, count: 1 })) : gathered(game, pick.cards);
  const faces = entries.map(({ item, count }, place) => {
    const command = pick.commands.get(item.card);
    const attributes = { "data-key": `pick ${item.card}`, "data-command": command && JSON.stringify(command), on: { click: () => openCard(game, item) } };
    return face(game, item, { count, digit: command && place + 1 }, attributes);
  });
  return h(
    "section",
    { class: "picker", "aria-labelledby": "pick" },
    pickPrompt(game, pick),
    !game.readOnly && h("p", { class: "picker-hint muted" }, say("tap_again")),
    h("div", { class: "held-spread", "data-few": faces.length <= 3 && "" }, faces),
    later(h("div", { class: "picker-rules" }), pick.notes()),
  );
}

/** The question, and the way out of it if there is one. @param {Game} game @param {Pick} pick */
export function pickPrompt(game, { words }) {
  const proceed = game.find((it) => it.do === "proceed" && (game.view.choice || game.view.aiming));
  const canCancel = !game.view.choice && (!game.view.aiming || game.screen.can_undo);
  return h(
    "div",
    { class: "prompt pick" },
    icon("glyph", "cards"),
    h("h2", { id: "pick" }, words),
    proceed && h("button", { "data-key": "no card", "aria-keyshortcuts": "E", on: { click: () => game.apply(proceed) } }, game.label(proceed)),
    canCancel && h("button", { "aria-keyshortcuts": "Escape", on: { click: () => game.cancel() } }, say("cancel")),
  );
}
