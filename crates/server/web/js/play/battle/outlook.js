/** In words: what the command pointed at would do, or else what the enemy will. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { intentList } from "../hand/intents.js";
import { showsHand } from "../hand/piles.js";
import { reportLines } from "../log/index.js";
import { say } from "../phrases.js";
import { ownPart } from "../stage/marks.js";
import { forecastText } from "./forecast-text.js";
import { isDeclaring, rollCall } from "./roll-call.js";

/** @import { Command, Report } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Stage } from "../stage/stage.js" */

/** @param {Game} game @param {Stage} stage */
export function outlook(game, stage) {
  if (game.outlook) return preview(game, game.outlook);
  const [{ forecast }, { battle }] = [stage, game.view];
  const given = isDeclaring(battle) && rollCall(game, battle);
  if (given) return given;
  const idle = battle?.waits_for === "deployment" ? "deploy_hint" : showsHand(game) ? "card_hint" : "point_hint";
  const hint = game.view.choice || battle?.question || battle?.vacancy ? "answer_hint" : idle;
  if (!forecast) return h("div", {}, intentList(game), h("p", { class: "muted" }, say(game.busy ? "skip_hint" : hint)));
  return h("div", {}, intentList(game), forecastText(game, forecast, (unit) => stage.notice(unit)));
}

/** @param {Game} game @param {{ command: Command, report: Report }} outlook */
function preview(game, { command, report }) {
  const { length } = ownPart(report.events);
  const isCutShort = report.stopped_at && length === report.events.length;
  const isOrder = isDeclaring(game.view.battle);
  const odds = report.odds_text ?? (isCutShort && !isOrder ? [say("unknown_rest")] : []);
  const lines = report.lines.filter((line) => line.event < length);
  return h(
    "div",
    { class: "foresight" },
    h("h2", {}, game.label(command)),
    reportLines(game, { ...report, lines }),
    isOrder && (command.do === "use" || command.do === "play") && !report.odds && h("p", { class: "muted" }, say("too_many_ways")),
    isOrder && odds.length > 0 && h("p", {}, say("if_at_once")),
    odds.map((line) => h("p", { class: "rule-line muted" }, line)),
    isOrder && report.stopped_at && h("p", { class: "last-order" }, say("last_order")),
    h(
      "button",
      { class: "primary confirm", "data-command": JSON.stringify(command) },
      icon("ui", "check"),
      say("confirm"),
    ),
  );
}
