/** One unit as it stands on the stage. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { allegiance, isSide } from "../factions.js";
import { intentBubble, intentText } from "../hand/intents.js";
import { hasCards } from "../hand/piles.js";
import { say } from "../phrases.js";
import { gauge, isSigned, level, lifeBar, livePools } from "./gauges.js";
import { poolOf } from "./scene.js";

/** @import { PoolView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Badge, Figure } from "./scene.js" */

const MOST_BADGES = 4;

/**
 * @param {Game} game
 * @param {Figure} figure
 * @param {Figure} after The same unit once the command pointed at is done.
 * @param {boolean} fighting
 */
export function token(game, figure, after, fighting) {
  const { vital } = game.view;
  const life = poolOf(figure, vital);
  /** @param {PoolView} pool */
  const then = (pool) => Number(poolOf(after, pool.id)?.value ?? pool.value);
  const isCounter = (/** @type {PoolView} */ pool) => pool.max === null && hasCards(game);
  const isAtRest = (/** @type {PoolView} */ pool) => (isSigned(pool) || isCounter(pool)) && !pool.value && !then(pool);
  const others = livePools(figure.pools, fighting).filter((pool) => pool !== life && !isAtRest(pool));
  const name = game.unitName(figure.id);
  const letter = name.replace(game.name("creature", figure.creature), "").trim();
  const { side, style } = allegiance(game.view, after.faction);
  const states = [side, figure.object && "object", !figure.standing && "fallen"];
  return h(
    "span",
    { class: ["token", ...states].filter(Boolean).join(" "), "data-unit": figure.id, style },
    intentBubble(game, figure),
    h("span", { class: "token-art" }, game.icon("creature", figure.creature)),
    h("span", { class: "token-name" }, name),
    letter.length < 3 && h("span", { class: "token-letter" }, letter),
    !figure.standing && h("span", { class: "token-grave" }, icon("ui", "fallen")),
    figure.standing && badges(game, figure, after),
    life && (figure.standing || after.standing) && lifeBar(life, then(life)),
    figure.standing &&
      h(
        "span",
        { class: "token-pools" },
        others.map((pool) => gauge(pool, then(pool), figure.pools.indexOf(pool), isCounter(pool) && game.icon("pool", pool.id))),
      ),
  );
}

/** @param {Game} game @param {Figure} figure */
export function ghost(game, figure) {
  const art = h("span", { class: "token-art" }, game.icon("creature", figure.creature));
  const { side, style } = allegiance(game.view, figure.faction);
  return h("span", { class: `token ghost ${side}`, style }, art);
}

/**
 * What a screen reader says of a unit.
 * @param {Game} game
 * @param {Figure} figure
 * @param {boolean} fighting
 */
export function spoken(game, figure, fighting) {
  const { stance, side } = allegiance(game.view, figure.faction);
  const camp = isSide(figure.faction) ? say(side) : `${game.name("faction", figure.faction)}, ${say(`stance_${stance}`)}`;
  const name = `${game.unitName(figure.id)} (${camp})`;
  if (!figure.standing) return `${name}, ${say("fallen")}`;
  const parts = [
    name,
    figure.reserve && say("in_reserve"),
    ...livePools(figure.pools, fighting).map((it) => `${game.name("pool", it.id)} ${level(it)}`),
    ...kinds(figure.badges).map((it) => game.name("modifier", it.modifier)),
    Number(figure.debt) > 0 && say("debt", { amount: figure.debt }),
    figure.skips && say("skips"),
    figure.intent && say("intends", { skill: game.name("skill", figure.intent.skill) }),
    intentText(game, figure).join(" "),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Game} game @param {Figure} figure @param {Figure} after */
function badges(game, figure, after) {
  /** @param {Figure} bearer @param {Badge} badge */
  const has = (bearer, badge) => bearer.badges.some((it) => it.modifier === badge.modifier);
  const all = kinds([...figure.badges, ...after.badges]).reverse();
  const shown = all.length > MOST_BADGES ? all.slice(0, MOST_BADGES - 1) : all;
  return h(
    "span",
    { class: "token-badges" },
    figure.skips && h("span", { class: "token-badge debuff" }, icon("ui", "pause")),
    Number(figure.debt) > 0 && h("span", { class: "token-badge debuff owed" }, icon("ui", "end_turn"), figure.debt),
    shown.map((it) => {
      const change = !has(figure, it) ? "coming" : has(after, it) ? "" : "going";
      return h("span", { class: `token-badge ${it.role} ${change}`, "data-figure": it.figure }, game.icon("modifier", it.modifier));
    }),
    shown !== all && h("span", { class: "token-badge" }, `+${all.length - shown.length}`),
  );
}

/** One of each modifier. @template {Badge} Item @param {Item[]} items */
export const kinds = (items) => [...new Map(items.map((it) => [it.modifier, it])).values()];
