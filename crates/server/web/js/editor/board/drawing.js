/** A map as the text that it is written in. Whatever is not repainted keeps its spacing. */

/** @import { Cell } from "../../../types/protocol" */

export const GROUND = ".";
export const LONGEST_EDGE = 64;

/** Emoji come with an unseen selector after them. */
const LETTERS = /\S[\uFE0E\uFE0F]?/gu;

/** @param {string} text */
export const letterOf = (text) => [...text.trim()][0] ?? "";

/** @param {string} map */
export const isTiled = (map) => /^[^\n]*\.(tmx|tmj|json)$/i.test(map.trim());

/** @param {string} map @returns {string[][]} */
export const rowsOf = (map) => map.split("\n").map((line) => (line.match(LETTERS) ?? []).map(letterOf)).filter((row) => row.length > 0);

/** @param {string} map @param {Cell[]} cells @param {string} letter */
export function repainted(map, cells, letter) {
  const wanted = new Set(cells.map(String));
  let row = -1;
  const paint = (/** @type {string} */ line) => {
    let column = 0;
    if (line.trim()) row += 1;
    return line.replace(LETTERS, (old) => (wanted.has(`${column++},${row}`) ? letter : old));
  };
  return map.split("\n").map(paint).join("\n");
}

/** Cut or padded at the right and the bottom. @param {string} map @param {number} columns @param {number} rows */
export function resized(map, columns, rows) {
  const [old, gap] = [rowsOf(map), /\S\S/u.test(map) && !/\S \S/u.test(map) ? "" : " "];
  // Every other row of a hex map is set in.
  const indents = map.match(/^[ \t]*(?=\S)/gm) ?? [];
  const indent = (/** @type {number} */ row) => indents[row] ?? indents[row % 2] ?? indents[0] ?? "";
  const line = (/** @type {number} */ row) => Array.from({ length: columns }, (_, column) => old[row]?.[column] ?? GROUND).join(gap);
  return Array.from({ length: rows }, (_, row) => `${indent(row)}${line(row)}\n`).join("");
}
