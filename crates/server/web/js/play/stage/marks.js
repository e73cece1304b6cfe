/** What is drawn over the stage: what a command would do, or else what the enemy will. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { aimOf, same } from "../game.js";
import { figureOf, poolOf, sceneAfter, unitIn } from "./scene.js";

/** @import { Aim, Command, Event, Odds, Report, Survey } from "../../../types/protocol" */
/** @import { Forecast } from "../battle/forecast.js" */
/** @import { Game } from "../game.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Marks
 * @property {Scene} after The scene that tokens show their changes toward.
 * @property {[at: Aim, label: HTMLElement][]} labels
 * @property {Arrow[]} arrows
 * @property {Aim[]} threatened
 */

/** @param {Scene} scene @returns {Marks} */
export const noMarks = (scene) => ({ after: scene, labels: [], arrows: [], threatened: [] });

/**
 * A command's own events, without the turns that follow from it.
 * @param {Event[]} events
 */
export function ownPart(events) {
  const end = events.findIndex((it) => ["round_began", "turn_began", "battle_ended"].includes(it.event));
  return end < 0 ? events : events.slice(0, end);
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @param {{ command: Command, report: Report }} outlook
 * @param {Survey["moves"][number]} [route] The whole way of a move.
 * @returns {Marks}
 */
export function previewMarks(game, scene, { command, report }, route) {
  const events = ownPart(report.events);
  // What happens on another map has no place on this one.
  if (events.some((it) => it.event === "map_laid")) return noMarks(scene);
  const walker = route && command.do === "move" ? command.unit : undefined;
  const after = sceneAfter(scene, events);
  /** @type {Marks} */
  const marks = { ...noMarks(scene), after };
  for (const figure of scene.figures) {
    const label = report.odds
      ? gamble(game, figure.id, report.odds)
      : toll(game, scene, after, figure.id, "certain");
    if (label) marks.labels.push([figure.id, label]);
    const steps = events.flatMap((it) =>
      (it.event === "moved" || it.event === "pushed") && it.unit === figure.id ? [it.to] : [],
    );
    const way = route && figure.id === walker ? route.path : steps;
    if (way.length) marks.arrows.push({ kind: "walk own", through: [figure.cell ?? figure.id, ...way] });
  }
  if (route) {
    const picture = icon("ui", route.is_hazardous ? "warning" : "move");
    marks.labels.push([route.to, h("span", { class: `label steps ${route.is_hazardous ? "committed" : ""}` }, picture, route.cost)]);
  }
  const at = aimOf(command);
  if ((command.do === "use" || command.do === "play") && at && at !== command.unit) {
    marks.arrows.push({ kind: "blow own", through: [command.unit, at] });
  }
  return marks;
}

/**
 * With a `focus`, the arrows that have nothing to do with that unit fade.
 * @param {Game} game
 * @param {Scene} scene
 * @param {Forecast | null} forecast
 * @param {string | undefined} focus
 * @returns {Marks}
 */
export function threatMarks(game, scene, forecast, focus) {
  const marks = noMarks(scene);
  /** @param {string} kind @param {string} unit @param {Aim[]} through */
  const draw = (kind, unit, through) => {
    const concerned = unit === focus || through.some((it) => it === focus);
    const stress = !focus ? "" : concerned ? "strong" : "faint";
    marks.arrows.push({ kind: `${kind} ${stress}`, through });
  };
  for (const { id, intent } of scene.figures) {
    if (!intent) continue;
    const skill = game.icon("skill", intent.skill);
    marks.labels.push([id, h("span", { class: "label plan committed" }, icon("ui", "warning"), skill)]);
    marks.threatened.push(...intent.cells);
    if (intent.at && intent.at !== id) draw("blow committed", id, [id, intent.at]);
  }
  if (!forecast) return marks;
  for (const { unit, path, deeds } of forecast.plans) {
    if (path.length) draw("walk", unit, [unit, ...path]);
    if (figureOf(scene, unit)?.intent) continue;
    const blows = deeds.map(({ from, at }) => (at && at !== unit ? [from ?? unit, at] : []));
    for (const [index, blow] of blows.entries()) {
      const hostile = typeof blow[1] !== "string" || !areFriends(game, unit, blow[1]);
      const repeated = same(blow, blows[index - 1]);
      if (blow.length && !repeated) draw(hostile ? "blow" : "blow aid", unit, blow);
    }
    const tolls = deeds.flatMap((deed) => deed.tolls).filter((it) => !areFriends(game, unit, it.unit));
    const harm = tolls.reduce((sum, it) => sum - it.life, 0);
    const picture = deeds[0] ? game.icon("skill", deeds[0].skill) : icon("ui", "move");
    marks.labels.push([unit, h("span", { class: "label plan" }, picture, harm > 0 && rounded(harm))]);
  }
  const after = sceneAfter(scene, forecast.events);
  for (const { id } of scene.figures) {
    const label = toll(game, scene, after, id, "incoming");
    if (label && (game.allegiance(id).side === "left" || !figureOf(after, id)?.standing)) marks.labels.push([id, label]);
  }
  return marks;
}

/** @param {Game} game @param {string} one @param {string} other */
function areFriends(game, one, other) {
  const isOurs = (/** @type {string} */ unit) => ["own", "ally"].includes(game.allegiance(unit).stance);
  return game.factionOf(one) === game.factionOf(other) || (isOurs(one) && isOurs(other));
}

/**
 * How a unit's life differs between two scenes.
 * @param {Game} game
 * @param {Scene} before
 * @param {Scene} after
 * @param {string} unit
 * @param {string} kind
 */
function toll(game, before, after, unit, kind) {
  const [now, then] = [figureOf(before, unit), figureOf(after, unit)];
  if (!then) return null;
  const [from, to] = [now, then].map((it) => Number(poolOf(it, game.view.vital)?.value ?? 0));
  const change = (to ?? 0) - (from ?? 0);
  const falls = now?.standing && !then.standing;
  if (!change && !falls) return null;
  const tone = falls ? "lethal" : change < 0 ? "harm" : "help";
  return h("span", { class: `label ${kind} ${tone}` }, falls && icon("ui", "fallen"), signed(change));
}

/**
 * The least and most that a roll can do to a unit's life, and the chance that it falls.
 * @param {Game} game
 * @param {string} unit
 * @param {Odds} odds
 */
function gamble(game, unit, odds) {
  const spread = odds.pools.find((it) => it.pool === game.view.vital && unitIn(it.whom) === unit);
  if (!spread) return null;
  const changes = spread.changes.map(([change]) => Number(change));
  changes.sort((a, b) => Math.abs(a) - Math.abs(b));
  const ends = new Set([changes[0] ?? 0, changes.at(-1) ?? 0]);
  const fall = odds.facts.find((it) => it.fact === "fell" && it.unit === unit);
  return h(
    "span",
    { class: `label certain gamble ${spread.mean.startsWith("-") ? "harm" : "help"}` },
    [...ends].map(signed).join("…"),
    fall && h("span", {}, icon("ui", "fallen"), percent(fall.chance)),
  );
}

/** Only a sure thing is 100%, and only an impossible one 0%. @param {string} fraction */
export function percent(fraction) {
  const [ways = 0n, all = 1n] = fraction.split("/").map(BigInt);
  const nearest = Number((200n * ways + all) / (2n * all));
  return `${ways === all ? 100 : Math.min(99, Math.max(1, nearest))}%`;
}

/** Drops the noise that adding decimals leaves. @param {number} value */
export const rounded = (value) => Number(value.toFixed(4));

/** @param {number} change */
export const signed = (change) =>
  `${change < 0 ? "−" : change > 0 ? "+" : ""}${rounded(Math.abs(change))}`;
