/** The deck and the discards. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { openDialog } from "../../shell/dialog.js";
import { listed, title } from "./face.js";
import { makeupSheet } from "./makeup.js";
import { say } from "./phrases.js";
import { tally } from "./tally.js";

/** @import { AdventureView, CardFace } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 */
export function piles(game, { dungeon, makeup, deck, discards }) {
  const heading = say("makeup", { dungeon: game.name("dungeon", dungeon) });
  return h(
    "div",
    { class: "piles" },
    pile("deck", deck, () => openDialog(heading, makeupSheet(game, makeup))),
    pile("discards", discards.length, () => openDialog(say("discards"), discardSheet(game, discards))),
  );
}

/**
 * @param {"deck" | "discards"} kind
 * @param {number} count
 * @param {() => unknown} open
 */
function pile(kind, count, open) {
  return h(
    "button",
    { class: "pile", "data-key": kind, "data-empty": count === 0 && "", on: { click: open } },
    icon("ui", kind),
    h("span", {}, say(kind)),
    " ",
    h("b", {}, count),
  );
}

/**
 * @param {Game} game
 * @param {CardFace[]} discards
 */
function discardSheet(game, discards) {
  const kinds = tally(discards, (face) => title(game, face));
  return h(
    "div",
    { class: "makeup" },
    h("p", { class: "muted" }, say(discards.length > 0 ? "discardsReturn" : "noDiscards")),
    h("ul", {}, kinds.map(({ item, count }) => listed(game, item, `×${count}`))),
  );
}
