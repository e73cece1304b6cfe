/** A stat taken apart: its base, what each modifier does, its rounding and its limits. */

import { h } from "../dom.js";
import { openDialog } from "../shell/dialog.js";
import { report } from "../shell/toast.js";
import { say } from "./phrases.js";
import { readingList } from "./readings.js";

/** @import { Contribution, Operation, StatExplanation, Whom } from "../../types/protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Game } from "../play/game.js" */

/** In the order computed. @type {Operation[]} */
const OPERATIONS = ["add", "percent", "scale"];

/**
 * @param {Game} game
 * @param {Whom} whom
 * @param {string} stat
 */
export async function openStat(game, whom, stat) {
  try {
    const { explanation } = await game.explain(whom, stat);
    const kind = statKind(whom);
    const about = game.about(kind, stat);
    openDialog(
      game.name(kind, stat),
      about && h("p", { class: "flavour" }, about),
      ledger(game, explanation),
    );
  } catch (failure) {
    report(failure);
  }
}

/**
 * The glossary's kind for the stats of `whom`.
 * @param {Whom} whom
 */
export function statKind(whom) {
  if (whom === "party") return "party_stat";
  return typeof whom === "object" && "unit" in whom ? "stat" : "card_stat";
}

/**
 * One line of a sum.
 * @param {Child} label
 * @param {Child} figure
 * @param {string} [kind]
 */
export function ledgerRow(label, figure, kind) {
  return h("tr", { class: kind }, h("th", { scope: "row" }, label), h("td", {}, figure));
}

/**
 * @param {Game} game
 * @param {StatExplanation} explanation
 */
function ledger(game, explanation) {
  const { unrounded, rounding, unclamped, min, max, value } = explanation;
  const limits = [min !== null && say("at_least", { min }), max !== null && say("at_most", { max })]
    .filter(Boolean)
    .join(" · ");
  const clamped = value !== unclamped;
  return h(
    "table",
    { class: "ledger" },
    baseRow(game, explanation),
    OPERATIONS.flatMap((operation) => stage(game, explanation, operation)),
    unrounded !== unclamped && ledgerRow(say(typeof rounding === "string" ? rounding : "nearest"), unclamped),
    limits !== "" && ledgerRow(say("limits"), limits, clamped ? "ledger-clamp" : "muted"),
    ledgerRow(say("result"), value, "ledger-total"),
  );
}

/**
 * @param {Game} game
 * @param {StatExplanation} explanation
 */
function baseRow(game, { base, base_formula, base_readings, growth }) {
  const grown = growth !== null && h("small", {}, say("growth", { growth: signed(growth) }));
  const origin = base_formula === null ? [] : [h("code", {}, base_formula), readingList(game, base_readings, [])];
  return ledgerRow([h("span", {}, say("base")), grown, ...origin], base);
}

/**
 * The modifiers that work one way, and what the stat comes to after them.
 * @param {Game} game
 * @param {StatExplanation} explanation
 * @param {Operation} operation
 */
function stage(game, { contributions, sum, percent, after_percent, unrounded }, operation) {
  const own = contributions.filter((it) => it.operation === operation);
  const label = [h("span", {}, say("subtotal")), operation === "percent" && h("small", {}, `${sum} × ${percent}%`)];
  const subtotal = { add: sum, percent: after_percent, scale: unrounded }[operation];
  return [
    ...own.map((it) => contributionRow(game, it)),
    own.some((it) => it.in_force) && ledgerRow(label, subtotal, "ledger-subtotal"),
  ];
}

/** @param {number | string} value */
const signed = (value) => (String(value).startsWith("-") ? String(value) : `+${value}`);

/**
 * @param {Game} game
 * @param {Contribution} contribution
 */
function contributionRow(game, { modifier, source, operation, value, fraction, in_force }) {
  const shown = fraction ?? value;
  const change = { add: signed(shown), percent: `${signed(shown)}%`, scale: `×${shown}` }[operation];
  const tag = in_force ? "span" : "s";
  return ledgerRow(
    [
      game.icon("modifier", modifier),
      h(tag, {}, game.name("modifier", modifier)),
      source && h("small", {}, say("from", { source: game.unitName(source) })),
      !in_force && h("small", {}, say("not_in_force")),
    ],
    h(tag, {}, change),
    in_force ? undefined : "muted",
  );
}
