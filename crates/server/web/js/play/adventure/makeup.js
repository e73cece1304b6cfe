/** What a dungeon is made of, which is no secret. */

import { h } from "../../dom.js";
import { listed, title } from "./face.js";
import { say } from "./phrases.js";
import { tally } from "./tally.js";

/** @import { Makeup } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * The dungeon's figures, and then its cards by terrain.
 * @param {Game} game
 * @param {Makeup} makeup
 */
export function makeupSheet(game, makeup) {
  const about = game.about("dungeon", makeup.dungeon);
  const terrains = tally(makeup.cards, (row) => row.terrain ?? "", (row) => row.count);
  const groups = terrains.map(({ item: { terrain } }) => {
    const rows = makeup.cards.filter((row) => row.terrain === terrain);
    const kinds = tally(rows, (row) => title(game, row), (row) => row.count);
    return h(
      "section",
      {},
      terrain && h("h3", {}, game.icon("terrain", terrain), game.name("terrain", terrain)),
      h("ul", {}, kinds.map(({ item, count }) => listed(game, item, `×${count}`))),
    );
  });
  return h(
    "div",
    { class: "makeup" },
    about && h("p", { class: "muted" }, about),
    makeupFigures(game, makeup),
    h("div", { class: "makeup-cards" }, groups),
  );
}

/**
 * @param {Game} game
 * @param {Makeup} makeup
 */
function makeupFigures(game, { goal, cards, hidden, attempts, guard }) {
  return figures([
    [say("goal"), goal],
    [say("cardCount"), cards.reduce((sum, row) => sum + row.count, 0)],
    [say("hiddenCount"), hidden || null],
    [say("attempts"), attempts || null],
    [say("guard"), guard && game.name("encounter", guard)],
  ]);
}

/**
 * A row of labelled figures, less those with no value.
 * @param {[label: string, value: string | number | null][]} entries
 */
export function figures(entries) {
  const shown = entries.filter(([, value]) => value !== null);
  return h(
    "dl",
    { class: "tallies" },
    shown.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}
