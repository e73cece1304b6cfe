/** A resistance check, drawn as its bands with a marker where the power fell. */

import { h } from "../dom.js";
import { say } from "./phrases.js";
import { ledgerRow } from "./stat.js";

/** @import { Band, BandCheck, ResistanceCheck } from "../../types/protocol" */
/** @import { Game } from "../play/game.js" */

/** More bands than this leave no room to label any but the one that was reached. */
const MOST_LABELS = 8;

/**
 * @param {Pick<Game, "name">} game
 * @param {ResistanceCheck} check
 */
export function resistanceBands(game, check) {
  const [trait, ward] = check.defence_trait ?? ["", 0];
  const ratio = check.ratio === null ? null : Number(check.ratio);
  return [
    h(
      "table",
      { class: "ledger" },
      ledgerRow(say("power"), check.power),
      ward !== 0 && ledgerRow(`${game.name("stat", trait)} ${ward}%`, `→ ${check.effective_power}`),
      ledgerRow(say("resistance"), check.resistance),
      ledgerRow(say("ratio"), ratio === null ? say("unopposed") : percent(ratio), "ledger-total"),
    ),
    check.amount && scale(say("amount"), check.amount, ratio),
    check.duration && scale(say("duration"), check.duration, ratio),
  ];
}

/**
 * @param {string} title
 * @param {BandCheck} check
 * @param {number | null} ratio
 */
function scale(title, { bands, result, next_power }, ratio) {
  const reached = bands.findIndex((band) => band.value === result);
  const segment = (/** @type {Band} */ { value, above }, /** @type {number} */ index) =>
    h(
      "li",
      { "aria-current": index === reached && "true", style: { "--heat": index / bands.length } },
      h("b", {}, value),
      index > 0 &&
        h("small", {}, h("span", { class: "for-readers" }, say("over")), percent(Number(above))),
      index === reached &&
        h(
          "span",
          { class: "band-marker", style: { "--along": along(ratio, above, bands[index + 1]) } },
          ratio === null ? say("power") : percent(ratio),
        ),
    );
  return h(
    "section",
    { class: "bands", "data-crowded": bands.length > MOST_LABELS },
    h("h3", {}, `${title}: ${result}`),
    bands.length > 1 && h("ol", {}, bands.map(segment)),
    next_power !== null && h("p", { class: "muted" }, say("next_power", { power: next_power })),
  );
}

/**
 * How far into its band the power fell, from 0 to 1. The last band has no end to measure by.
 * @param {number | null} ratio
 * @param {Band["above"]} start
 * @param {Band} [next]
 */
function along(ratio, start, next) {
  if (ratio === null || !next) return 0.5;
  return Math.max(0, (ratio - Number(start)) / (Number(next.above) - Number(start)));
}

/**
 * It rounds up, so that a ratio just past a threshold does not read as a tie.
 * @param {number} ratio
 */
const percent = (ratio) => `${Math.ceil(ratio * 10) / 10}%`;
