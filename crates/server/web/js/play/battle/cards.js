/** The cards that a choice is made with, and what is written on them. */

import { h } from "../../dom.js";
import { tip } from "../../inspect/index.js";
import { say } from "../phrases.js";
import { cellName } from "../stage/places.js";

/** @import { Aim, Charge, SkillView } from "../../../types/protocol" */
/** @import { Attributes, Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/** A longer tooltip would cover the field. */
const MOST_TIP_LETTERS = 400;

/**
 * @param {{ picture: Child, title: string, cost?: Child, note?: HTMLElement, digit?: number }} face
 * @param {Attributes} attributes
 */
export function card({ picture, title, cost, note, digit }, attributes) {
  const key = digit !== undefined && digit < 10 && digit;
  return h(
    "button",
    { class: "skill", "aria-keyshortcuts": key, ...attributes },
    picture,
    h("b", {}, title),
    h("span", { class: "skill-cost" }, cost),
    note,
    key && h("kbd", { "aria-hidden": "true" }, key),
  );
}

/** @param {Child} words */
export const cardNote = (words) => h("span", { class: "skill-note" }, words);

/**
 * A skill's card, with its rules in a tooltip. With a `reason`, it says that in place of what it does.
 * @param {Game} game
 * @param {{ id: string, title?: string, cost: string, reason?: string, digit?: number }} skill
 * @param {Attributes} attributes
 */
export function skillCard(game, { id, title = game.name("skill", id), cost, reason, digit }, attributes) {
  const note = cardNote(reason);
  const described = game.describe("skill", id).catch(() => null);
  if (reason) note.classList.add("refused");
  else void described.then((it) => note.append(it?.about ?? it?.summary ?? ""));
  return tip(card({ picture: game.icon("skill", id), title, cost, note, digit }, attributes), async () => {
    const { about, text = [] } = (await described) ?? {};
    return [reason, about, ...abridged(text)].map((line) => line && h("p", { class: "rule-line" }, line));
  });
}

/** @param {string[]} lines */
function abridged(lines) {
  const kept = lines.filter((_, index) => lines.slice(0, index + 1).join("").length <= MOST_TIP_LETTERS);
  return kept.length < lines.length ? [...kept, say("more_on_sheet")] : lines;
}

/** @param {Game} game @param {Charge[]} cost */
export function price(game, cost) {
  return cost.map(({ kind, id, value }) => `${game.name(kind, id)} ${value}`).join(" · ");
}

/** What a skill costs, and how many uses it has left. @param {Game} game @param {SkillView} skill */
export function terms(game, { cost, uses_left }) {
  const uses = typeof uses_left === "number" && say("uses_left", { uses: uses_left });
  return [price(game, cost), uses].filter(Boolean).join(" · ");
}

/** As in `Volley → Rat A, Rat B`. @param {Game} game @param {{ skill: string, at: Aim[] }} order */
export function orderText(game, { skill, at }) {
  /** @param {Aim} aim */
  const nameOf = (aim) => {
    if (typeof aim === "string") return game.unitName(aim);
    if ("held" in aim) return game.name("skill", game.view.piles?.flatMap((it) => it.cards).find((it) => it.card === aim.held)?.skill ?? "");
    return "card" in aim ? `#${aim.card + 1}` : cellName(aim);
  };
  return [game.name("skill", skill), at.map(nameOf).join(say("comma"))].filter(Boolean).join(" → ");
}
