/** Numbers and failures, as the dice page words them. */

import { Failure } from "../failure.js";
import { settings } from "../settings.js";
import { say } from "./phrases.js";

/** @param {number} value */
export const decimal = (value) =>
  value.toLocaleString(settings.language, {
    maximumFractionDigits: 2,
    notation: Math.abs(value) < 1e9 ? "standard" : "scientific",
  });

/**
 * A slim chance never shows as 0%, nor a near certainty as 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.00005) return "<0.01%";
  if (chance < 1 && chance >= 0.99995) return ">99.99%";
  return `${(chance * 100).toFixed(2)}%`;
}

/** @param {unknown} failure */
export function complaint(failure) {
  if (!(failure instanceof Failure)) throw failure;
  return failure.code === "offline" ? say("offline") : failure.message;
}
