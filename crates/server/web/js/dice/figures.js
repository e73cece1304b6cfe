/** Odds in figures, beside the chart. */

import { h } from "../dom.js";
import { union } from "./curve.js";
import { decimal, percent } from "./format.js";
import { say } from "./phrases.js";

/** @import { Child } from "../dom.js" */
/** @import { Curve, Reading } from "./curve.js" */
/** @import { Odds, Quantity } from "./types" */

const MOST_ROWS = 1000;

/**
 * A percentage over a bar of that length. Pointing at it gives the fraction.
 * @param {Quantity} chance
 */
export const meter = ({ decimal: share, fraction }) =>
  h("span", { class: "dice-meter", title: fraction, style: { "--share": share } }, percent(share));

/**
 * What the chart cannot show: verdicts, the items of a choice, and caveats.
 * @param {Odds} odds
 */
export function remarks({ verdicts, entries, note, sampled, cut_off }) {
  const shares = [...verdicts, ...entries].map(([text, chance]) =>
    h("li", {}, meter(chance), text),
  );
  const caveats = [
    note,
    sampled && say("sampled", { rolls: decimal(sampled) }),
    cut_off > 0 && say("cutOff", { chance: cut_off.toExponential(0) }),
  ];
  return [
    shares.length > 0 && h("ul", { class: "dice-shares" }, shares),
    ...caveats.map((caveat) => (caveat ? h("p", { class: "muted dice-caveat" }, caveat) : null)),
  ];
}

/**
 * @param {Curve} curve
 * @param {Reading} reading
 * @param {number} value
 */
export function chanceAt(curve, reading, value) {
  const { chance, fraction } = curve.at(reading, value);
  return [
    h("span", { class: "for-readers" }, curve.label),
    h("span", { class: "muted" }, say(`${reading}Value`, { value: decimal(value) })),
    h("strong", {}, percent(chance)),
    fraction && h("span", { class: "dice-fraction", title: fraction }, fraction),
  ];
}

/**
 * The chart, for those who cannot see it or want its numbers.
 * @param {Curve[]} curves
 * @param {Reading} reading
 */
export function oddsTable(curves, reading) {
  const values = union(curves.map((curve) => curve.values));
  const rows = values.slice(0, MOST_ROWS).map((value) => {
    const chances = curves.map((curve) => curve.at(reading, value));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, decimal(value)),
      chances.map(({ chance, fraction = null }) => h("td", {}, meter({ decimal: chance, fraction }))),
    );
  });
  const headings = [say("value"), ...curves.map((curve) => curve.label)];
  return scrollingTable(say(reading), headings, rows, values.length - rows.length);
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {Child} rows
 * @param {number} leftOut
 */
export const scrollingTable = (caption, headings, rows, leftOut) =>
  h(
    "div",
    { class: "dice-grid", tabindex: 0, role: "group", "aria-label": caption },
    h(
      "table",
      {},
      h("caption", { class: "for-readers" }, caption),
      h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, rows),
    ),
    leftOut > 0 && h("p", { class: "muted" }, say("more", { count: decimal(leftOut) })),
  );
