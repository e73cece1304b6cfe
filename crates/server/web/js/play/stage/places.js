/** The places on the stage: the cells of a board or the units of two ranks, and a bench for each side. */

import { h } from "../../dom.js";
import { sideOf } from "../game.js";
import { say } from "../phrases.js";

/** @import { Cell, View } from "../../../types/protocol" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {Cell | string} Place A cell, or a unit that has none.
 * @typedef {{ columns: number, rows: number, field: Place[], benched: string[] }} Layout Ranks have 0 columns.
 */

const SIDES = /** @type {const} */ (["left", "right"]);
const MOST_IN_FILE = 3;

/** @param {View["field"]} board @param {Scene} scene @returns {Layout} */
export function layoutOf(board, { fighting, figures }) {
  const ids = (/** @type {boolean} */ reserve) => figures.filter((it) => it.reserve === reserve).map((it) => it.id);
  const benched = ids(true);
  if (!board) return { columns: 0, rows: rankDepth(ids(false)), field: ids(false), benched };
  const [columns, rows] = [board[0] * (fighting ? 2 : 1), board[1]];
  /** @type {Cell[]} */
  const field = Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]);
  return { columns, rows, field, benched };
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

/** A few stand in one file. More stand in several, of even length. @param {string[]} units */
function rankDepth(units) {
  const ours = units.filter((id) => sideOf(id) === "left").length;
  const most = Math.max(1, ours, units.length - ours);
  return Math.ceil(most / Math.ceil(most / MOST_IN_FILE));
}

/** As the log has it, such as `c2`. @param {Cell} cell */
export const cellName = ([column, row]) => `${letters(column)}${row + 1}`;

/** After `z` comes `aa`. @param {number} index @returns {string} */
const letters = (index) =>
  index < 0 ? "" : letters(Math.floor(index / 26) - 1) + (10 + (index % 26)).toString(36);
