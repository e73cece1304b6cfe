/** A blow, step by step. */

import { h } from "../dom.js";
import { say } from "./phrases.js";
import { readingList } from "./readings.js";

/** @import { DamageStep, Event, TriedChance } from "../../types/protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Game } from "../play/game.js" */

/**
 * @param {Game} game
 * @param {Extract<Event, { event: "damaged" }>} blow
 * @param {string[]} working A line for each parameter, chance and step, which begins with its name and a colon.
 */
export function blowSteps(game, { parameters, chances, steps, amount }, working) {
  const stepNames = namesIn(working).slice(parameters.length + chances.length);
  const step = (/** @type {DamageStep} */ it, /** @type {number} */ index) => {
    const before = steps[index - 1]?.value;
    const changed = before !== undefined && before !== it.value;
    const figure = [changed && h("small", {}, `${before} → `), it.value];
    return row(game, stepNames[index] ?? it.step, it, figure, before === it.value);
  };
  const rows = [
    valueRows(game, parameters, working),
    chances.map((it) => chanceRow(game, it)),
    steps.map(step),
  ].flat();
  const last = steps.at(-1)?.value ?? amount;
  const total = h("b", {}, last !== amount && h("small", {}, `${last} → `), amount);
  return [h("ol", { class: "blow" }, rows), h("p", { class: "blow-total" }, h("span", {}, say("damage")), " ", total)];
}

/**
 * Why a blow missed.
 * @param {Game} game
 * @param {Extract<Event, { event: "avoided" }>} miss
 * @param {string[]} working
 */
export function missSteps(game, { parameters, chances }, working) {
  const read = parameters.filter((it) => it.step !== "amount");
  return h("ol", { class: "blow" }, valueRows(game, read, working), chances.map((it) => chanceRow(game, it)));
}

/**
 * How a named value or a stat was rolled.
 * @param {Game} game
 * @param {DamageStep} value
 * @param {string[]} working
 */
export function valueSteps(game, value, working) {
  return h("ol", { class: "blow" }, valueRows(game, [value], working));
}

/** @param {string[]} working */
const namesIn = (working) => working.map((line) => line.split(/[:：]/)[0] ?? "");

/** @param {Game} game @param {DamageStep[]} values @param {string[]} working It begins with a line for each. */
function valueRows(game, values, working) {
  const names = namesIn(working);
  return values.map((it, index) => row(game, names[index] ?? it.step, it, it.value, false));
}

/**
 * @param {Game} game
 * @param {TriedChance} tried
 */
function chanceRow(game, { chance, roll, gauge, came_up }) {
  const luck = roll !== null ? say("rolled", { roll }) : gauge !== null && say("gauge", { gauge });
  const verdict = [luck, say(came_up ? "came_up" : "did_not_come_up")].filter(Boolean).join(" · ");
  const figure = [h("small", {}, `${verdict} · `), `${chance.value}%`];
  return row(game, game.name("chance", chance.step), chance, figure, !came_up);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {DamageStep} step
 * @param {Child} figure
 * @param {boolean} isIdle
 */
function row(game, name, { formula, readings, dice }, figure, isIdle) {
  return h(
    "li",
    { "data-idle": isIdle },
    h("strong", {}, name),
    h("b", {}, figure),
    h("code", {}, formula.replace(/\s+/g, " ")),
    readingList(game, readings, dice),
  );
}
