/** A blow, step by step. */

import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { DamageStep, Event, Reading } from "../../types/protocol" */
/** @import { Game } from "../play/game.js" */

/**
 * @param {Game} game
 * @param {Extract<Event, { event: "damaged" }>} blow
 * @param {string[]} working A line for each step, which begins with its name and a colon.
 */
export function blowSteps(game, { steps, amount }, working) {
  const row = (/** @type {DamageStep} */ step, /** @type {number} */ index) => {
    const before = steps[index - 1]?.value;
    const changed = before !== undefined && before !== step.value;
    return h(
      "li",
      { "data-idle": before === step.value },
      h("strong", {}, working[index]?.split(/[:：]/)[0] ?? step.step),
      h("b", {}, changed && h("small", {}, `${before} → `), step.value),
      h("code", {}, step.formula.replace(/\s+/g, " ")),
      h(
        "ul",
        { class: "readings" },
        step.readings.map((it) => reading(game, it)),
      ),
    );
  };
  return [
    h("ol", { class: "blow" }, steps.map(row)),
    h("p", { class: "blow-total" }, h("span", {}, say("damage")), " ", h("b", {}, amount)),
  ];
}

/**
 * A name as the formula has it, then as the player knows it.
 * @param {Game} game
 * @param {Reading} reading
 */
function reading(game, { name, value }) {
  const id = /\.(\w+)/.exec(name)?.[1] ?? "";
  const { stat, pool } = game.glossary.names;
  const known = stat?.[id] ?? pool?.[id];
  return h("li", {}, h("code", {}, name), known && h("small", {}, known.name), h("b", {}, value));
}
