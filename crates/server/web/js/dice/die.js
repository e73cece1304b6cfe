/** Dice, drawn as they lie on the table. */

import { h, svg } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Die } from "./types" */

const MOST_SHOWN = 30;

const KITE = "20,1 38,17 38,24 20,39 2,24 2,17";

/** @type {Record<number, string | undefined>} Outlines by number of sides, in a 40 × 40 box. */
const OUTLINES = {
  4: "20,2 39,35 1,35",
  8: "20,1 39,20 20,39 1,20",
  10: KITE,
  12: "20,1 39,15 32,38 8,38 1,15",
  20: "20,1 37,10 37,30 20,39 3,30 3,10",
  100: "12,2 28,2 38,12 38,28 28,38 12,38 2,28 2,12",
};

const FUDGE_FACES = /** @type {const} */ ([["−", "minus"], ["", "blank"], ["+", "plus"]]);

/** The pips of each face, as places in a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Die[]} dice */
export function handful(dice) {
  const hidden = dice.length - MOST_SHOWN;
  return h(
    "div",
    { class: "dice-handful" },
    dice.slice(0, MOST_SHOWN).map(die),
    hidden > 0 && h("span", { class: "muted" }, say("more", { count: hidden })),
  );
}

/** @param {Die} die */
export function die({ kind, sides, value }) {
  const outline = OUTLINES[sides];
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  const fudge = kind === "fudge" ? FUDGE_FACES[value - 1] : undefined;
  const face = fudge?.[0] ?? String(value).padStart(kind === "tens_d10" ? 2 : 1, "0");
  const label = fudge ? say("fudge", { face: say(fudge[1]) }) : say("die", { sides, value });
  const size = fudge ? 30 : Math.min(sides === 4 ? 15 : 18, 48 / face.length);
  return svg(
    "svg",
    { class: "dice-die", viewBox: "0 0 40 40", role: "img", "aria-label": label },
    outline
      ? svg("polygon", { points: outline })
      : svg("rect", { x: 3, y: 3, width: 34, height: 34, rx: 6 }),
    pips?.map(pip) ?? svg("text", { x: 20, y: sides === 4 ? 25 : 20.5, "font-size": size }, face),
  );
}

/** @param {number} place */
const pip = (place) =>
  svg("circle", { cx: 11 + 9 * (place % 3), cy: 11 + 9 * Math.floor(place / 3), r: 3.2 });
