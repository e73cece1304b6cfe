/** What the game asks in place of orders: whether to react, and who replaces the fallen. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { tip } from "../../inspect/index.js";
import { say } from "../phrases.js";
import { level } from "../stage/gauges.js";
import { poolOf } from "../stage/scene.js";
import { card, cardNote, orderText, skillCard, terms } from "./cards.js";

/** @import { BattleView, Command, UnitView } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/** The question and the cards that answer it, if there is one. @param {Game} game */
export function question(game) {
  const { question, vacancy } = game.view.battle ?? {};
  if (question) return reaction(game, question);
  return vacancy ? replacement(game, vacancy) : null;
}

/** @param {Game} game @param {NonNullable<BattleView["question"]>} question */
function reaction(game, { unit, skill, at, amount }) {
  const known = game.unit(unit)?.skills.find((it) => it.id === skill);
  const cost = known ? terms(game, known) : "";
  const title = orderText(game, { skill, at: at && at !== unit ? [at] : [] });
  const passing = { picture: icon("ui", "close"), title: say("decline"), note: cardNote(say("decline_about")), digit: 2 };
  return asking(
    [say("may_react", { unit: game.unitName(unit) }), amount !== null && h("b", {}, say("at_stake", { amount }))],
    [
      skillCard(game, { id: skill, title, cost, digit: 1 }, giving(game, { do: "react" })),
      card(passing, giving(game, { do: "decline" })),
    ],
  );
}

/** @param {Game} game @param {string} vacancy */
function replacement(game, vacancy) {
  const ready = game.view.units.filter(({ id }) => game.find((it) => it.do === "send_in" && it.unit === id));
  const cards = ready.map((unit, place) => candidate(game, unit, place + 1));
  return asking(say("replace", { unit: game.unitName(vacancy) }), cards);
}

/** @param {Game} game @param {UnitView} unit @param {number} digit */
function candidate(game, unit, digit) {
  const life = poolOf(unit, game.view.vital);
  const skills = unit.skills.map(({ id }) => game.name("skill", id)).join(say("comma"));
  const face = {
    picture: game.icon("creature", unit.creature),
    title: game.unitName(unit.id),
    cost: life && `${game.name("pool", life.id)} ${level(life)}`,
    note: cardNote(skills),
    digit,
  };
  return tip(card(face, giving(game, { do: "send_in", unit: unit.id })), () =>
    [game.about("creature", unit.creature), skills].map((line) => line && h("p", { class: "rule-line" }, line)),
  );
}

/** @param {Game} game @param {Command} command */
function giving(game, command) {
  const text = JSON.stringify(command);
  return game.readOnly ? { "aria-disabled": "true" } : { "data-key": text, "data-command": text };
}

/** @param {Child} words @param {HTMLElement[]} cards */
function asking(words, cards) {
  return [
    h("h2", { class: "prompt question", id: "question" }, icon("ui", "help"), words),
    h("div", { class: "skills answers", role: "group", "aria-labelledby": "question" }, cards),
  ];
}
