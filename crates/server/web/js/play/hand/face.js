/** What a card looks like. */

import { h, show } from "../../dom.js";
import { rules } from "../../inspect/definition.js";
import { tip } from "../../inspect/tip.js";
import { settings } from "../../settings.js";
import { tally } from "../adventure/tally.js";
import { price } from "../battle/cards.js";
import { same } from "../game.js";
import { kinds } from "../stage/token.js";
import { say } from "./phrases.js";

/** @import { HeldCardView } from "../../../types/protocol" */
/** @import { Attributes } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/** Anything longer is set smaller, and repeated in the tooltip. */
const MOST_LETTERS = { name: 10, text: 56 };
const MOST_KEYWORDS = 4;
const KEYWORD_KINDS = /** @type {const} */ (["modifier", "skill"]);

/** @param {Game} game @param {HeldCardView} card */
export const textOf = (game, { card }) => game.screen.cards?.[card] ?? [];

/**
 * @param {Game} game
 * @param {HeldCardView} card
 * @param {{ digit?: number, count?: number, reason?: string, state?: string }} marks
 * @param {Attributes} attributes
 */
export function face(game, card, { digit, count = 1, reason, state }, attributes) {
  const [name, text] = [game.name("skill", card.skill), textOf(game, card)];
  const key = digit !== undefined && digit < 10 && digit;
  const modifiers = kinds(card.modifiers.filter((it) => it.in_force));
  const labels = modifiers.map(({ modifier, amount }) => [game.name("modifier", modifier), amount].filter((it) => it !== null).join(" "));
  const cost = card.cost.length ? say("costs", { price: price(game, card.cost) }) : say("free");
  const spoken = [name, count > 1 && say("copies", { count }), card.kind !== "unplayable" && cost, ...labels, text.join(" "), state, reason];
  const [isWordy, isLong] = [widthOf([...text, ...labels].join(" ")) > MOST_LETTERS.text, widthOf(name) > MOST_LETTERS.name];
  const element = h(
    "button",
    {
      class: "held",
      "data-card": card.card,
      "data-kind": card.kind,
      "data-wordy": isWordy && "",
      "data-altered": modifiers.some((it) => !it.passive) && "",
      "aria-label": spoken.filter(Boolean).join(say("comma")),
      "aria-keyshortcuts": key,
      ...attributes,
    },
    costOrbs(game, card),
    h("b", { class: isLong ? "held-name long" : "held-name" }, name),
    h("span", { class: "held-art" }, game.icon("skill", card.skill)),
    h(
      "span",
      { class: "held-body" },
      h("span", { class: "held-text" }, figured(text)),
      h("span", { class: "held-after" }),
      labels.length > 0 && h("em", {}, labels.join(" · ")),
    ),
    count > 1 && h("span", { class: "held-count" }, `×${count}`),
    key && h("kbd", {}, key),
  );
  return tip(element, async () => {
    const about = game.about("skill", card.skill);
    const notes = [
      isLong && h("strong", {}, name),
      reason && h("p", { class: "why-not" }, reason),
      (isWordy || about) && rules({ about, text: isWordy ? text : [] }),
      ...(await keywords(game, [...labels, ...text])),
    ];
    return notes.some(Boolean) && notes;
  });
}

/** A Japanese letter counts as two. @param {string} words */
const widthOf = (words) => words.length * (settings.language === "ja" ? 2 : 1);

/** One for each thing that it costs. Only the first goes without its picture. @param {Game} game @param {HeldCardView} card */
function costOrbs(game, { card, cost, kind }) {
  if (kind === "unplayable" || card < 0) return null;
  const orbs = cost.map((it, place) =>
    h("span", { class: Number(it.held) < Number(it.value) && "short" }, place > 0 && game.icon(it.kind, it.id), it.value),
  );
  return h("span", { class: "held-cost" }, orbs.length ? orbs : h("span", {}, 0));
}

/** Lines with their numbers picked out. @param {string[]} lines */
export const figured = (lines) =>
  lines.map((line) => h("span", {}, line.trim().split(/(\d+(?:\.\d+)?)/).map((part, at) => (at % 2 ? h("b", {}, part) : part))));

/** @param {Game} game @param {string} kind @param {string} id @param {string[]} text */
export const keyword = (game, kind, id, text) =>
  h("div", { class: "keyword" }, h("strong", {}, game.icon(kind, id), game.name(kind, id)), rules({ text }));

/** The rules of the modifiers and cards that some lines name. @param {Game} game @param {string[]} lines */
export function keywords(game, lines) {
  const words = lines.join("\n");
  const all = KEYWORD_KINDS.flatMap((kind) => Object.entries(game.glossary.names[kind] ?? {}).map(([id, it]) => ({ kind, id, ...it })));
  // A card's own rules have no figures until there is a copy of it, so it needs an `about`.
  const named = all.filter(({ kind, id, name, about }) => (kind === "modifier" || about) && !id.includes(".") && words.includes(name));
  // A name that only occurs inside a longer one is not meant, and one that two things have is explained once.
  const meant = named.filter(({ name }, place) =>
    named.every((other, at) => (other.name === name ? at >= place : !other.name.includes(name) || words.replaceAll(other.name, "").includes(name))),
  );
  return Promise.all(
    meant.slice(0, MOST_KEYWORDS).map(async ({ kind, id, about }) => keyword(game, kind, id, about ? [about] : (await game.describe(kind, id)).text)),
  );
}

/** Like cards counted together, by name, so that their order says nothing. @param {Game} game @param {HeldCardView[]} cards */
export function gathered(game, cards) {
  /** @param {HeldCardView} card */
  const look = (card) => JSON.stringify([game.name("skill", card.skill), card.modifiers, card.cost, card.lasting, textOf(game, card)]);
  return tally(cards, look).sort((a, b) => look(a.item).localeCompare(look(b.item), settings.language));
}

/**
 * Lifts the card that is being previewed, and shows the text that a card would then have.
 * @param {Element} root
 * @param {Game} game
 */
export function markCards(root, game) {
  const { command, report } = game.outlook ?? {};
  for (const element of root.querySelectorAll(".held")) {
    element.toggleAttribute("data-pointed", same(command, JSON.parse(element.getAttribute("data-command") ?? "0")));
    const [after, lines] = [element.querySelector(".held-after"), report?.cards?.[element.getAttribute("data-card") ?? ""] ?? []];
    if (after && (lines.length || after.firstChild)) show(after, figured(lines));
  }
}
