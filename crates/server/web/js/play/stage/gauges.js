/** Pools, as bars, pips and figures. */

import { h } from "../../dom.js";

/** @import { PoolView } from "../../../types/protocol" */

const MOST_PIPS = 8;

/** @param {PoolView} pool */
export const isSigned = ({ min }) => Number(min) < 0;

/**
 * The pools that mean something now.
 * @param {PoolView[]} pools
 * @param {boolean} fighting
 */
export const livePools = (pools, fighting) =>
  pools.filter((pool) => (pool.max !== 0 || isSigned(pool)) && (fighting || !pool.battle_only));

/** @param {PoolView} pool */
export function level(pool) {
  const { value, max } = pool;
  if (isSigned(pool)) return Number(value) > 0 ? `+${value}` : `${value}`.replace("-", "−");
  return max === null ? `${value}` : `${value}/${max}`;
}

/** @param {number | string} value @param {PoolView} pool */
export const share = (value, { max }) =>
  `${100 * Math.min(1, Math.max(0, Number(value) / Number(max ?? value) || 0))}%`;

/** @param {PoolView} pool @param {number} then */
export function lifeBar(pool, then) {
  const now = Number(pool.value);
  const change = then < now ? "losing" : "gaining";
  return h(
    "span",
    { class: "life" },
    then !== now && h("span", { class: change, style: { width: share(Math.max(now, then), pool) } }),
    h("span", { class: "life-fill", style: { width: share(Math.min(now, then), pool) } }),
    h("span", { class: "life-number" }, then === now ? pool.value : `${pool.value}→${then}`),
  );
}

/**
 * Pips for a small maximum, a thin bar for a large one or for a pool that can go below 0, and a
 * number for no maximum.
 * @param {PoolView} pool
 * @param {number} then
 * @param {number} place Among the unit's pools, which gives it its colour.
 * @param {Element | false} [picture] It goes beside a number.
 */
export function gauge(pool, then, place, picture) {
  const [now, max] = [Number(pool.value), Number(pool.max)];
  const hue = `hue-${place % 4}`;
  if (pool.max === null) return h("span", { class: `tally ${hue}` }, picture, then);
  if (isSigned(pool)) {
    return h("span", { class: `meter signed ${hue}`, "data-below": then < 0, style: span(pool, then) }, h("i"));
  }
  if (max > MOST_PIPS) {
    return h("span", { class: `meter ${hue}` }, h("i", { style: { width: share(then, pool) } }));
  }
  const pips = Array.from({ length: max }, (_, index) =>
    h("i", { class: index < Math.min(now, then) ? "full" : index < Math.max(now, then) && "changing" }),
  );
  return h("span", { class: `pips ${hue}` }, pips);
}

/**
 * Where a bar that grows either way from 0 begins and ends, and where 0 is, as CSS properties from 0 to 1.
 * @param {PoolView} pool
 * @param {number} value
 */
export function span({ min, max }, value) {
  const along = (/** @type {number} */ it) => (it - Number(min)) / (Number(max) - Number(min)) || 0;
  return { "--from": along(Math.min(0, value)), "--to": along(Math.max(0, value)), "--zero": along(0) };
}
