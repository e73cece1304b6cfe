/** The strip above the stage: the round, who acts next, and what the party has. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { modifierChips, openParty } from "../../inspect/index.js";
import { openBag } from "../bag/index.js";
import { deckButton } from "../hand/sheets.js";
import { say } from "../phrases.js";
import { level, livePools } from "../stage/gauges.js";
import { objective } from "./objective.js";

/** @import { BattleView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** @param {Game} game */
export function status(game) {
  const { battle, adventure } = game.view;
  return [
    battle &&
      h(
        "h2",
        {},
        !adventure && game.name("encounter", battle.encounter),
        h("span", {}, battle.waits_for === "deployment" ? say("deployment") : say("round", { round: battle.round })),
      ),
    battle && queue(game, battle),
    party(game),
    battle && objective(game, battle),
  ];
}

/** @param {Game} game @param {BattleView} battle */
function queue(game, { actor, order, next_order }) {
  if (!next_order.length) return null;
  /** @param {string} id @param {string} when */
  const place = (id, when) =>
    h(
      "li",
      { class: `${game.allegiance(id).side} ${when}`, style: game.allegiance(id).style, title: game.unitName(id) },
      game.icon("creature", game.unit(id)?.creature ?? id),
      h("span", { class: "for-readers" }, when === "later" && `${say("next_round")}: `, game.unitName(id)),
    );
  return h(
    "ol",
    { class: "queue", "aria-label": say("order") },
    actor && place(actor, "now"),
    order.filter((id) => id !== actor).map((id) => place(id, "soon")),
    next_order.map((id) => place(id, "later")),
  );
}

/** @param {Game} game */
function party(game) {
  const { party, battle } = game.view;
  const pools = livePools(party.pools, !!battle).map((pool) =>
    h(
      "button",
      { class: "bare", "data-key": `party ${pool.id}`, on: { click: () => openParty(game) } },
      game.icon("party_pool", pool.id),
      h("span", { class: "muted" }, game.name("party_pool", pool.id)),
      level(pool),
    ),
  );
  const hasItems = Object.keys(game.glossary.names.item ?? {}).length > 0;
  const open = () => openBag(game, game.unit(game.selected)?.faction === "left" ? (game.selected ?? undefined) : undefined);
  return h(
    "div",
    { class: "party-strip" },
    modifierChips(game, party.modifiers),
    pools,
    deckButton(game, game.selected),
    hasItems && h("button", { "data-key": "bag", on: { click: open } }, icon("ui", "bag"), say("bag")),
  );
}
