/** How a card is named and pictured, wherever it lies. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { say } from "./phrases.js";

/** @import { Game } from "../game.js" */
/** @typedef {{ terrain?: string | null, happening?: string | null, encounter?: string | null, exit?: boolean }} Face */

/**
 * @param {Game} game
 * @param {Face} face
 */
export function title(game, { happening, encounter, exit }) {
  if (encounter) return game.name("encounter", encounter);
  if (exit) return say("exit");
  return happening ? game.name("happening", happening) : say("hidden");
}

/**
 * @param {Game} game
 * @param {Face} face
 */
export function emblem(game, { happening, encounter, exit }) {
  if (exit && !encounter) return icon("ui", "exit");
  return happening ? game.icon("happening", happening) : icon("ui", "hidden");
}

/**
 * What colours a card's frame.
 * @param {Face} face
 */
export function suit({ happening, encounter, exit }) {
  if (exit) return "exit";
  if (encounter) return "battle";
  return happening ? "event" : "hidden";
}

/**
 * The terrain, behind whatever is on the card.
 * @param {Game} game
 * @param {Face} face
 */
export function backdrop(game, { terrain }) {
  return h("span", { class: "card-backdrop" }, terrain && game.icon("terrain", terrain));
}

/**
 * What the pack says of a card's battle, happening and terrain.
 * @param {Game} game
 * @param {Face} face
 */
export function story(game, { terrain, happening, encounter }) {
  const place = terrain && game.about("terrain", terrain);
  const lines = [
    encounter && game.about("encounter", encounter),
    happening && game.about("happening", happening),
  ];
  return [
    ...lines.filter(Boolean).map((line) => h("p", {}, line)),
    place ? h("p", { class: "muted" }, h("b", {}, game.name("terrain", terrain)), " ", place) : null,
  ];
}

/**
 * A card in a list.
 * @param {Game} game
 * @param {Face} face
 * @param {string} figure How many there are, or how likely it is.
 */
export function listed(game, face, figure) {
  return h(
    "li",
    { class: "card-listed", "data-suit": suit(face) },
    emblem(game, face),
    h("span", {}, title(game, face)),
    h("b", {}, figure),
  );
}
