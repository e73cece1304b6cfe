/** What a happening's options and the guild's offers have in common. */

import { h } from "../../dom.js";
import { toast } from "../../shell/toast.js";

/** @import { SkillView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {Pick<SkillView, "cost">} option
 */
export function costs(game, { cost }) {
  return cost.map(({ kind, id, value }) =>
    h("span", { class: "price" }, game.icon(kind, id), `${game.name(kind, id)} ${value}`),
  );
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
