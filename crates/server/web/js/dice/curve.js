/** One command's odds, read as exactly, at least or at most each value. */

/** @import { Odds } from "./types" */
/** @typedef {typeof READINGS[number]} Reading */
/** @typedef {{ value: number, chance: number }} Point */

/** In the order that the server gives their fractions. */
export const READINGS = /** @type {const} */ (["exactly", "atLeast", "atMost"]);

/** A long tail is left off the chart once it holds less than this. */
const NEGLIGIBLE = 0.0005;
const MOST_VALUES_SHOWN_WHOLE = 40;

export class Curve {
  #fractions;
  /** @type {Record<Reading, number[]>} */
  #chances;

  /**
   * @param {string} label
   * @param {number} hue Which of the chart's colours it has.
   * @param {Odds} odds
   */
  constructor(label, hue, { outcomes, fractions, cut_off, sampled }) {
    this.label = label;
    this.hue = hue;
    this.values = outcomes.map(([value]) => Number(value));
    this.#fractions = sampled ? null : fractions;
    const exactly = outcomes.map(([, chance]) => chance);
    this.#chances = {
      exactly,
      atLeast: runningTotals([...exactly].reverse(), 1 - cut_off).reverse(),
      atMost: runningTotals(exactly, 1 - cut_off),
    };
  }

  /** The values that are likely enough to draw. */
  likelyValues() {
    if (this.values.length <= MOST_VALUES_SHOWN_WHOLE) return this.values;
    const { atLeast, atMost } = this.#chances;
    const floor = Math.min(NEGLIGIBLE, 0.5 / this.values.length);
    return this.values.filter((_, at) => Math.min(atLeast[at] ?? 0, atMost[at] ?? 0) >= floor);
  }

  /**
   * The first and last values between `low` and `high` that cannot be rolled, if there are any.
   * @param {number} low
   * @param {number} high
   */
  gapsBetween(low, high) {
    let [first, last] = [low + 1, high - 1];
    for (let at = firstFrom(this.values, first); this.values[at] === first; at++) first++;
    for (let at = firstFrom(this.values, last); this.values[at] === last; at--) last--;
    return first <= last ? [first, last] : [];
  }

  /**
   * @param {Reading} reading
   * @param {number} value It need not be one that can be rolled.
   * @returns {Point & { fraction?: string }}
   */
  at(reading, value) {
    const next = firstFrom(this.values, value);
    const isOutcome = this.values[next] === value;
    const index = isOutcome ? next : { exactly: -1, atLeast: next, atMost: next - 1 }[reading];
    const fraction = this.#fractions?.[index]?.[READINGS.indexOf(reading)];
    return { value, chance: this.#chances[reading][index] ?? 0, fraction };
  }
}

/**
 * Rounding must neither make a total certain before the last, nor leave the last short.
 * @param {number[]} chances
 * @param {number} whole
 */
function runningTotals(chances, whole) {
  let total = 0;
  return chances.map((chance, at) =>
    at === chances.length - 1 ? whole : Math.min((total += chance), 1 - Number.EPSILON),
  );
}

/**
 * The index of the first of `ascending` that is at least `value`, or else its length.
 * @param {number[]} ascending
 * @param {number} value
 */
export function firstFrom(ascending, value) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? Infinity) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Every value of `lists` once, in ascending order.
 * @param {number[][]} lists
 */
export const union = (lists) => [...new Set(lists.flat())].sort((a, b) => a - b);
