/** A forecast in words: who does what, and what each unit loses or gains by it. */

import { h } from "../../dom.js";
import { say } from "../phrases.js";
import { signed } from "../stage/marks.js";

/** @import { Game } from "../game.js" */
/** @import { Aside, Deed, Forecast, Plan, Toll } from "./forecast.js" */

/**
 * @param {Game} game
 * @param {Forecast} forecast
 * @param {(unit: string | undefined) => void} notice It is told whose plan is pointed at.
 */
export function forecastText(game, { plans, asides, events, cutShort }, notice) {
  /** The game has no name yet for one that is still to be summoned. @param {string} unit */
  const summoned = (unit) => events.filter((it) => it.event === "entered").find((it) => it.unit === unit)?.creature;
  /** @param {string} unit */
  const nameOf = (unit) => {
    const creature = summoned(unit);
    return creature ? game.name("creature", creature) : game.unitName(unit);
  };
  /** @param {Toll[]} tolls */
  const outcomes = (tolls) =>
    tolls.flatMap((toll, index) => [
      index ? " " : " → ",
      // Outside the box, a comma could start a line.
      h("bdi", {}, nameOf(toll.unit), figures(game, toll), index < tolls.length - 1 && ","),
    ]);
  /** @param {string} user @param {Deed} deed */
  const deedLine = (user, { skill, at, tolls }) => {
    const aim = typeof at === "string" && at !== user && !tolls.some((it) => it.unit === at);
    const untouched = aim ? [{ unit: at, life: 0, pools: new Map() }] : [];
    return h("span", {}, game.name("skill", skill), outcomes([...untouched, ...tolls]));
  };
  /** @param {Plan} plan */
  const planRow = ({ unit, deeds }) =>
    h(
      "li",
      { on: { pointerenter: () => notice(unit), pointerleave: () => notice(undefined) } },
      game.icon("creature", summoned(unit) ?? game.unit(unit)?.creature ?? unit),
      h(
        "div",
        {},
        h("b", {}, nameOf(unit)),
        deeds.length ? deeds.map((deed) => deedLine(unit, deed)) : h("span", {}, say("advances")),
      ),
    );
  /** @param {Aside} aside */
  const asideRow = ({ kind, id, tolls }) =>
    h("li", {}, game.icon(kind, id), h("div", {}, h("span", {}, game.name(kind, id), outcomes(tolls))));
  return h(
    "div",
    { class: "forecast" },
    h("h2", {}, say("forecast")),
    h("ol", {}, plans.map(planRow), asides.map(asideRow)),
    cutShort && h("p", { class: "muted" }, say("forecast_rolls")),
    events.at(-1)?.event === "asked" && h("p", { class: "muted" }, say("forecast_asks")),
    !cutShort && !plans.length && h("p", { class: "muted" }, say("forecast_idle")),
  );
}

/** The change in life, and the rest in brackets. @param {Game} game @param {Toll} toll */
function figures(game, { life, pools, avoided }) {
  const notes = [...pools].map(([pool, change]) => `${game.name("pool", pool)} ${signed(change)}`);
  if (avoided && !life) notes.push(game.name("chance", avoided));
  return [
    life !== 0 && h("em", { class: life > 0 && "help" }, ` ${signed(life)}`),
    notes.length > 0 && ` (${notes.join(", ")})`,
  ];
}
