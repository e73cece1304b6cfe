/** What the enemy will do if the turn ends now, read from a preview of ending it. */

import { sideOf } from "../game.js";

/** @import { Aim, Cell, Event } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @typedef {object} Deed One use of a skill.
 * @property {string} skill
 * @property {Aim | null} at
 * @property {Cell | null} from Where the unit has walked to by then, if it has.
 * @property {number} damage To the player's side.
 * @property {string} [avoided] The chance that turns it aside, if one does.
 *
 * @typedef {{ unit: string, path: Cell[], deeds: Deed[] }} Plan
 * @typedef {{ plans: Plan[], events: Event[], cutShort: boolean }} Forecast
 */

/** Only where whole sides take turns. @param {Game} game @returns {Promise<Forecast | null>} */
export async function forecastOf(game) {
  const endTurn = game.find((it) => it.do === "end_turn");
  if (!endTurn || game.view.battle?.actor) return null;
  const report = await game.preview(endTurn);
  const end = report.events.findIndex((it) => it.event === "battle_ended");
  const events = end < 0 ? report.events : report.events.slice(0, end);
  return { plans: plansIn(events), events, cutShort: end < 0 && !!report.stopped_at };
}

/** @param {Event[]} events */
function plansIn(events) {
  /** @type {Map<string, Plan>} */
  const plans = new Map();
  /** @param {string} unit */
  const planOf = (unit) => {
    const plan = plans.get(unit) ?? { unit, path: [], deeds: [] };
    plans.set(unit, plan);
    return plan;
  };
  for (const event of events) {
    if (event.event === "moved") {
      planOf(event.unit).path.push(event.to);
    } else if (event.event === "used" && event.unit) {
      const { path, deeds } = planOf(event.unit);
      deeds.push({ skill: event.skill, at: event.at ?? null, from: path.at(-1) ?? null, damage: 0 });
    } else if (event.event === "damaged" && event.cause.kind === "skill") {
      const deed = plans.get(event.cause.unit ?? "")?.deeds.at(-1);
      if (deed && sideOf(event.unit) === "left") deed.damage += Number(event.amount);
    } else if (event.event === "avoided" && event.cause.kind === "skill") {
      const deed = plans.get(event.cause.unit ?? "")?.deeds.at(-1);
      if (deed) deed.avoided = event.how;
    }
  }
  return [...plans.values()].filter((plan) => sideOf(plan.unit) === "right");
}
