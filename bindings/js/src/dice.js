/** Dice commands, and their exact odds. */

import { ask, refuseOptions } from "./ask.js";
import { Endpoint } from "./wasm.js";

/** @import { Answer } from "./ask.js" */
/** @import { Language } from "./protocol.js" */

const endpoint = new Endpoint();

/**
 * Rolls a BCDice command. Nobody can predict it, unless it has a `seed` or its `dice`.
 * @param {string} command
 * @param {{ system?: string, seed?: number | bigint | string, dice?: number[], lang?: Language }} [options]
 * @returns {Answer<"roll">}
 */
export function roll(command, { system, seed, dice, lang = "en", ...others } = {}) {
  refuseOptions(others);
  ask(endpoint, { request: "lang", lang });
  return ask(endpoint, { request: "roll", command, system, seed: seed?.toString(), dice });
}

/**
 * Works out the odds of a BCDice command, each as a fraction such as `"1/6"`.
 * @param {string} command
 * @param {{ system?: string, lang?: Language }} [options]
 * @returns {Answer<"odds">}
 */
export function odds(command, { system, lang = "en", ...others } = {}) {
  refuseOptions(others);
  ask(endpoint, { request: "lang", lang });
  return ask(endpoint, { request: "odds", command, system });
}
