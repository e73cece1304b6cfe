/** What a happening's options and the guild's offers have in common. */

import { h } from "../../dom.js";
import { toast } from "../../shell/toast.js";

/** @import { SkillView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** What a cost can be paid in, in the order that an id is looked up. */
const CURRENCIES = ["guild_pool", "party_pool", "pool", "item"];

/**
 * @param {Game} game
 * @param {SkillView} option
 */
export function costs(game, { cost }) {
  return cost.map(({ id, value }) => {
    const kind = CURRENCIES.find((it) => game.glossary.names[it]?.[id]) ?? "pool";
    return h("span", { class: "price" }, game.icon(kind, id), `${game.name(kind, id)} ${value}`);
  });
}

/**
 * The legal ways to take an option: one for each target, if it has any.
 * @param {Game} game
 * @param {SkillView} option
 */
export function waysToTake(game, { id }) {
  return game.filter((it) => it.do === "choose" && it.option === id);
}

/**
 * Takes an option, asks for its target, or says why it cannot be taken.
 * @param {Game} game
 * @param {SkillView} option
 */
export function take(game, option) {
  const reason = game.reason(option.id);
  if (reason) toast(reason);
  else game.aim(waysToTake(game, option));
}
