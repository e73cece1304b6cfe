/** A stat taken apart: its base, what each modifier does, and its limits. */

import { h } from "../dom.js";
import { openDialog } from "../shell/dialog.js";
import { report } from "../shell/toast.js";
import { say } from "./phrases.js";

/** @import { Contribution, StatExplanation, Whom } from "../../types/protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Game } from "../play/game.js" */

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
function ledger(game, { base, contributions, unclamped, min, max, value }) {
  const limits = [min !== null && say("at_least", { min }), max !== null && say("at_most", { max })]
    .filter(Boolean)
    .join(" · ");
  const clamped = value !== unclamped;
  return h(
    "table",
    { class: "ledger" },
    ledgerRow(say("base"), base),
    contributions.map((contribution) => contributionRow(game, contribution)),
    clamped && ledgerRow(say("unclamped"), unclamped),
    limits !== "" && ledgerRow(say("limits"), limits, clamped ? "ledger-clamp" : "muted"),
    ledgerRow(say("result"), value, "ledger-total"),
  );
}

/**
 * @param {Game} game
 * @param {Contribution} contribution
 */
function contributionRow(game, { modifier, source, operation, value, in_force }) {
  const signed = Number(value) < 0 ? String(value) : `+${value}`;
  const change = { add: signed, percent: `${signed}%`, scale: `×${value}` }[operation];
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
