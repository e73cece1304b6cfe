/** Arrows between places on the stage. */

import { svg } from "../../dom.js";

/** @import { Aim } from "../../../types/protocol" */
/** @typedef {{ kind: string, through: Aim[] }} Arrow A `walk` goes straight, and a `blow` curves. */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {string} kind
 * @param {Point[]} points
 * @param {number} size Of a cell, in pixels.
 */
export function arrow(kind, points, size) {
  const [first, second] = points;
  const [before, last] = points.slice(-2);
  if (!first || !second || !before || !last || distance(before, last) < 1) return null;
  const isWalk = kind.startsWith("walk");
  // Every blow bends to its own left, so that two on one line part ways.
  const bend = isWalk ? before : aside(toward(first, last, distance(first, last) / 2), last, size * 0.3);
  const start = toward(first, isWalk ? second : bend, size * 0.26);
  const tip = toward(last, bend, size * (isWalk ? 0.05 : 0.26));
  const head = Math.max(8, size * 0.13);
  const neck = toward(tip, bend, head);
  const course = isWalk ? `L${list([...points.slice(1, -1), neck])}` : `Q${list([bend, neck])}`;
  const d = `M${list([start])}${course}`;
  const barbs = [aside(neck, tip, head / 2), aside(neck, tip, -head / 2)];
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("path", { class: "arrow-edge", d }),
    svg("path", { d }),
    svg("polygon", { points: list([tip, ...barbs]) }),
  );
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
export function toward(from, to, length) {
  const part = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** To the left of `from`, as it faces `to`. @param {Point} from @param {Point} to @param {number} length */
function aside(from, to, length) {
  return toward(from, { x: from.x + to.y - from.y, y: from.y - to.x + from.x }, length);
}

/** @param {Point[]} points */
const list = (points) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
