/** The places on the stage: the cells of a board or the units of two ranks, and a bench for each side. */

import { h } from "../../dom.js";
import { allegiance } from "../factions.js";
import { say } from "../phrases.js";

/** @import { Cell, MapView, View } from "../../../types/protocol" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {Cell | string} Place A cell, or a unit that has none.
 * @typedef {{ id: string, side: string }} Seat
 * @typedef {Pick<MapView, "grid" | "columns" | "rows"> & Pick<View, "field">} Shape `field` is null on a drawn map.
 * @typedef {{ board: Shape | null, ranked: Seat[], depth: number, benched: Seat[] }} Layout
 */

const SIDES = /** @type {const} */ (["left", "right"]);
const MOST_IN_FILE = 3;

/** @param {View} view @param {Scene} scene @returns {Layout} */
export function layoutOf(view, { map, field, fighting, figures }) {
  const seats = (/** @type {boolean} */ reserve) =>
    figures.filter((it) => it.reserve === reserve).map(({ id, faction }) => ({ id, side: allegiance(view, faction).side }));
  const [ranked, benched] = [map ? [] : seats(false), seats(true)];
  // Outside a battle only the party's field shows.
  const board = map && { grid: map.grid, columns: field && !fighting ? field[0] : map.columns, rows: map.rows, field };
  return { board, ranked, depth: rankDepth(ranked), benched };
}

/** @param {HTMLElement[]} buttons */
export const ranks = (buttons) =>
  SIDES.map((side) => ofSide(buttons, side)).map((rank) => rank.length > 0 && h("div", { class: "rank" }, rank));

/** @param {HTMLElement[]} buttons */
export const benches = (buttons) =>
  SIDES.map((side) => {
    const attributes = { class: `reserves ${side}`, role: "group", "aria-label": `${say("reserves")} (${say(side)})` };
    const seated = ofSide(buttons, side);
    return seated.length > 0 && h("div", attributes, h("span", { "aria-hidden": "true" }, say("reserves")), seated);
  });

/** @param {HTMLElement[]} buttons @param {string} side */
const ofSide = (buttons, side) => buttons.filter((it) => it.dataset.side === side);

/** A few stand in one file. More stand in several, of even length. @param {Seat[]} units */
function rankDepth(units) {
  const ours = units.filter((it) => it.side === "left").length;
  const most = Math.max(1, ours, units.length - ours);
  return Math.ceil(most / Math.ceil(most / MOST_IN_FILE));
}

/** As the log has it, such as `c2`. @param {Cell} cell */
export const cellName = ([column, row]) => `${letters(column)}${row + 1}`;

/** After `z` comes `aa`. @param {number} index @returns {string} */
const letters = (index) =>
  index < 0 ? "" : letters(Math.floor(index / 26) - 1) + (10 + (index % 26)).toString(36);
