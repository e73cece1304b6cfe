/** Who waits on a battle card. */

import { h } from "../../dom.js";
import { tally } from "./tally.js";

/** @import { Game } from "../game.js" */

/**
 * The creatures that a preview of picking the card brings onto the other side, each with a count.
 * @param {Game} game
 * @param {number} card
 */
export async function foesOn(game, card) {
  const pick = game.find((it) => it.do === "pick" && it.card === card);
  if (!pick) return [];
  const { events } = await game.preview({ do: "pick", card });
  const creatures = events.flatMap((it) =>
    it.event === "entered" && it.unit.startsWith("right") && it.cause.kind === "rules" ? it.creature : [],
  );
  return tally(creatures, (creature) => creature);
}

/** @typedef {Awaited<ReturnType<typeof foesOn>>} Foes */

/**
 * @param {Game} game
 * @param {Foes} foes
 */
export function foePortraits(game, foes) {
  return foes.map(({ item, count }) =>
    h("span", { class: "card-foe" }, game.icon("creature", item), count > 1 && h("b", {}, `×${count}`)),
  );
}

/**
 * @param {Game} game
 * @param {Foes} foes
 */
export function foeList(game, foes) {
  return foes.map(({ item, count }) =>
    h(
      "li",
      { class: "card-listed", "data-suit": "battle" },
      game.icon("creature", item),
      h("span", {}, game.name("creature", item)),
      h("b", {}, `×${count}`),
    ),
  );
}
