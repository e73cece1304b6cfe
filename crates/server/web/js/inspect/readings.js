/** What the names and dice of a formula came to. */

import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Reading, Throw } from "../../types/protocol" */
/** @import { Game } from "../play/game.js" */

/**
 * @param {Game} game
 * @param {Reading[]} readings
 * @param {Throw[]} dice
 */
export function readingList(game, readings, dice) {
  return h("ul", { class: "readings" }, readings.map((it) => reading(game, it)), dice.map(thrown));
}

/** @param {Throw} dice */
function thrown({ sides, faces, dropped = [], range }) {
  if (range) {
    const numbers = faces.map((face) => range[0] + face - 1);
    return h("li", {}, h("code", {}, `random(${range.join(", ")})`), h("b", {}, numbers.join(" + ")));
  }
  return h(
    "li",
    {},
    h("code", {}, `${faces.length + dropped.length}D${sides}`),
    h("b", {}, faces.join(" + ")),
    dropped.flatMap((face) => [h("small", { class: "for-readers" }, say("dropped")), h("s", {}, face)]),
  );
}

/**
 * A name as the formula has it, then as the player knows it.
 * @param {Game} game
 * @param {Reading} reading
 */
function reading(game, { name, value, member }) {
  const id = /(\w+)\)?$/.exec(name)?.[1] ?? "";
  const { stat, pool } = game.glossary.names;
  const known = stat?.[id] ?? pool?.[id];
  return h("li", {}, h("code", {}, name), known && h("small", {}, known.name), h("b", {}, member ?? value));
}
