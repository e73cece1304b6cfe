/** The lab's figures as text. */

import { settings } from "../settings.js";

/** @import { Estimate } from "./types" */

/** @param {number} value @param {boolean} [isRate] */
export function figure(value, isRate = true) {
  const digits = isRate ? { minimumFractionDigits: 1, maximumFractionDigits: 1 } : { maximumFractionDigits: 2 };
  return value.toLocaleString(settings.language, { style: isRate ? "percent" : "decimal", ...digits });
}

/** @param {Estimate} estimate @param {boolean} [isRate] */
export const interval = ({ ci95 }, isRate) => ci95.map((end) => (end === null ? "?" : figure(end, isRate))).join(" … ");
