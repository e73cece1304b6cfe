/** Under declared orders: who has been told to do what this round. */

import { h } from "../../dom.js";
import { say } from "../phrases.js";
import { orderText } from "./cards.js";

/** @import { BattleView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** @param {BattleView | null | undefined} battle @returns {battle is BattleView} */
export const isDeclaring = (battle) => !!battle?.declared && ["orders", "target"].includes(battle.waits_for);

/** Nothing, for a lone unit that has no order yet. @param {Game} game @param {BattleView} battle */
export function rollCall(game, { side, actor, round }) {
  const { aiming } = game.view;
  const units = game.view.units.filter((it) => it.faction === (actor ? game.factionOf(actor) : side) && it.standing && !it.reserve && !it.object);
  if (units.length < 2 && !units[0]?.orders.length) return null;
  const turn = units.findIndex((it) => it.id === actor);
  /** @param {UnitView} unit @param {number} place */
  const row = ({ id, creature, orders }, place) => {
    const given = orders.map((order) => h("span", { class: "given" }, orderText(game, order)));
    const choosing = aiming ? `${orderText(game, aiming)}…` : say("choosing");
    const rest = place === turn ? choosing : !given.length && say(place < turn ? "passes" : "unordered");
    return h(
      "li",
      { "aria-current": place === turn && "step" },
      game.icon("creature", creature),
      h("div", {}, h("b", {}, game.unitName(id)), given, rest && h("span", {}, rest)),
    );
  };
  return h(
    "div",
    { class: "roll-call" },
    h("h2", {}, say("round_orders", { round })),
    h("ol", {}, units.map(row)),
    h("p", { class: "muted" }, say("round_orders_about")),
  );
}
