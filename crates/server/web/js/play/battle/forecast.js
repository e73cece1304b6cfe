/** What will happen if the turn ends now, read from a preview of ending it. */

import { same } from "../game.js";
import { unitIn } from "../stage/scene.js";

/** @import { Aim, Cause, Cell, Event } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @typedef {object} Toll What one cause does to one unit.
 * @property {string} unit
 * @property {number} life The change in its vital pool.
 * @property {Map<string, number>} pools The changes in its others, such as one that absorbs a blow.
 * @property {string} [avoided] The chance that turns a blow aside, if one does.
 *
 * @typedef {object} Deed One use of a skill.
 * @property {string} skill
 * @property {Aim | null} at
 * @property {Cell | null} from Where the unit has walked to by then, if it has.
 * @property {Toll[]} tolls
 *
 * @typedef {{ unit: string, path: Cell[], deeds: Deed[] }} Plan An enemy's turn.
 * @typedef {{ kind: string, id: string, tolls: Toll[] }} Aside What changes life apart from those, such as a poison.
 * @typedef {{ plans: Plan[], asides: Aside[], events: Event[], cutShort: boolean }} Forecast
 */

/** Only where whole sides take turns. @param {Game} game @returns {Promise<Forecast | null>} */
export async function forecastOf(game) {
  const endTurn = game.find((it) => it.do === "end_turn");
  if (!endTurn || game.view.battle?.actor) return null;
  const report = await game.preview(endTurn);
  const end = report.events.findIndex((it) => it.event === "battle_ended");
  const events = end < 0 ? report.events : report.events.slice(0, end);
  const lastTurn = events.findLast((it) => it.event === "turn_began");
  // All that the enemy does is known by then.
  const isAtNextHand = report.stopped_at === "draw" && !!lastTurn && (lastTurn.faction ?? lastTurn.side) === "left";
  /** @type {Forecast} */
  const forecast = { plans: [], asides: [], events, cutShort: end < 0 && !!report.stopped_at && !isAtNextHand };
  for (const event of events) follow(forecast, event, game);
  return forecast;
}

/** @param {Forecast} forecast @param {Event} event @param {Game} game */
function follow(forecast, event, game) {
  const { vital } = game.view;
  const planOf = (/** @type {string} */ unit) => entry(forecast.plans, { unit }, { path: [], deeds: [] });
  if (event.event === "moved" && game.factionOf(event.unit) !== "left") {
    planOf(event.unit).path.push(event.to);
  } else if (event.event === "used" && event.unit && game.factionOf(event.unit) !== "left") {
    const { path, deeds } = planOf(event.unit);
    deeds.push({ skill: event.skill, at: event.at ?? null, from: path.at(-1) ?? null, tolls: [] });
  } else if (event.event === "avoided") {
    const deed = deedBehind(forecast, event.cause);
    if (deed) tollOn(deed, event.unit).avoided = event.how;
  } else if (event.event === "pool_changed") {
    const { pool, cause } = event;
    const [unit, change] = [unitIn(event.whom), Number(event.to) - Number(event.from)];
    const deed = deedBehind(forecast, cause);
    if (unit && pool === vital) {
      tollOn(deed ?? entry(forecast.asides, source(cause, vital), { tolls: [] }), unit).life += change;
    } else if (unit && deed && event.reason !== "cost") {
      const { pools } = tollOn(deed, unit);
      pools.set(pool, (pools.get(pool) ?? 0) + change);
    }
  }
}

/** @param {Forecast} forecast @param {Cause} cause */
function deedBehind({ plans }, cause) {
  if (cause.kind !== "skill") return undefined;
  return plans.find((it) => it.unit === cause.unit)?.deeds.findLast((it) => it.skill === cause.skill);
}

/** What to call a cause. The rules' own change goes by its pool. @param {Cause} cause @param {string} vital */
function source(cause, vital) {
  switch (cause.kind) {
    case "skill":
      return { kind: cause.kind, id: cause.skill };
    case "modifier":
      return { kind: cause.kind, id: cause.modifier };
    case "happening":
      return { kind: cause.kind, id: cause.happening };
    default:
      return { kind: "pool", id: vital };
  }
}

/** @param {{ tolls: Toll[] }} cause @param {string} unit */
const tollOn = ({ tolls }, unit) => entry(tolls, { unit }, { life: 0, pools: new Map() });

/**
 * The item that has the fields of `key`. If there is none, it is added, with the `rest`.
 * @template {Record<string, unknown>} Item
 * @template {keyof Item} Field
 * @param {Item[]} items
 * @param {Pick<Item, Field>} key
 * @param {NoInfer<Omit<Item, Field>>} rest
 */
function entry(items, key, rest) {
  const known = items.find((item) => Object.entries(key).every(([field, value]) => same(item[field], value)));
  const item = known ?? /** @type {Item} */ ({ ...key, ...rest });
  if (!known) items.push(item);
  return item;
}
