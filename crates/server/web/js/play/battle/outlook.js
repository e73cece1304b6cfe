/** In words: what the command pointed at would do, or else what the enemy will. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { reportLines } from "../log/index.js";
import { say } from "../phrases.js";
import { ownPart, signed } from "../stage/marks.js";

/** @import { Command, Report } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Deed, Plan } from "./forecast.js" */

/** @param {Game} game @param {Stage} stage */
export function outlook(game, stage) {
  if (game.outlook) return preview(game, game.outlook);
  const { forecast } = stage;
  if (!forecast) return h("p", { class: "muted" }, say(game.busy ? "skip_hint" : "point_hint"));
  return h(
    "div",
    { class: "forecast" },
    h("h2", {}, say("forecast")),
    h("ol", {}, forecast.plans.map((plan) => planRow(game, stage, plan))),
    forecast.cutShort && h("p", { class: "muted" }, say("forecast_rolls")),
    !forecast.cutShort && !forecast.plans.length && h("p", { class: "muted" }, say("forecast_idle")),
  );
}

/** @param {Game} game @param {{ command: Command, report: Report }} outlook */
function preview(game, { command, report }) {
  const { length } = ownPart(report.events);
  const isCutShort = report.stopped_at && length === report.events.length;
  const odds = report.odds_text ?? (isCutShort ? [say("unknown_rest")] : []);
  const lines = report.lines.filter((line) => line.event < length);
  return h(
    "div",
    { class: "foresight" },
    h("h2", {}, game.label(command)),
    reportLines(game, { ...report, lines }),
    odds.map((line) => h("p", { class: "rule-line muted" }, line)),
    h(
      "button",
      { class: "primary confirm", "data-command": JSON.stringify(command) },
      icon("ui", "check"),
      say("confirm"),
    ),
  );
}

/** @param {Game} game @param {Stage} stage @param {Plan} plan */
function planRow(game, stage, { unit, deeds }) {
  const on = { pointerenter: () => stage.notice(unit), pointerleave: () => stage.notice(undefined) };
  return h(
    "li",
    { on },
    game.icon("creature", game.unit(unit)?.creature ?? unit),
    h(
      "div",
      {},
      h("b", {}, game.unitName(unit)),
      deeds.length ? deeds.map((deed) => deedLine(game, unit, deed)) : h("span", {}, say("advances")),
    ),
  );
}

/** @param {Game} game @param {string} unit @param {Deed} deed */
function deedLine(game, unit, { skill, at, damage, avoided }) {
  return h(
    "span",
    {},
    game.name("skill", skill),
    typeof at === "string" && at !== unit && ` → ${game.unitName(at)}`,
    damage > 0 && h("em", {}, ` ${signed(-damage)}`),
    avoided && !damage && ` (${game.name("chance", avoided)})`,
  );
}
