/** In words: what the command pointed at would do, or else what the enemy will. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { reportLines } from "../log/index.js";
import { say } from "../phrases.js";
import { ownPart } from "../stage/marks.js";
import { forecastText } from "./forecast-text.js";

/** @import { Command, Report } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Stage } from "../stage/stage.js" */

/** @param {Game} game @param {Stage} stage */
export function outlook(game, stage) {
  if (game.outlook) return preview(game, game.outlook);
  const { forecast } = stage;
  if (!forecast) return h("p", { class: "muted" }, say(game.busy ? "skip_hint" : "point_hint"));
  return forecastText(game, forecast, (unit) => stage.notice(unit));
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
