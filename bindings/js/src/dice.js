/** Dice commands and their exact odds, game systems, and tables. */

import { ask, contentsOf, refuseOptions } from "./ask.js";
import { Endpoint } from "./wasm.js";

/** @import { Answer } from "./ask.js" */
/** @import { Language } from "./protocol.js" */

const endpoint = new Endpoint();

/** @param {Language} lang */
function speaking(lang) {
  ask(endpoint, { request: "lang", lang });
  return endpoint;
}

/**
 * Rolls a BCDice command. Nobody can predict it, unless it has a `seed` or its `dice`.
 * @param {string} command
 * @param {{ system?: string, seed?: number | bigint | string, dice?: number[], lang?: Language }} [options]
 * @returns {Answer<"roll">}
 */
export function roll(command, { system, seed, dice, lang = "en", ...others } = {}) {
  refuseOptions(others);
  return ask(speaking(lang), { request: "roll", command, system, seed: seed?.toString(), dice });
}

/**
 * Works out the odds of a BCDice command, each as a fraction such as `"1/6"`.
 * @param {string} command
 * @param {{ system?: string, lang?: Language }} [options]
 * @returns {Answer<"odds">}
 */
export function odds(command, { system, lang = "en", ...others } = {}) {
  refuseOptions(others);
  return ask(speaking(lang), { request: "odds", command, system });
}

/**
 * Lists the game systems, each with its `id`, `name` and `help`.
 * @param {{ lang?: Language }} [options]
 */
export function systems({ lang = "en", ...others } = {}) {
  refuseOptions(others);
  return ask(speaking(lang), { request: "systems" }).systems;
}

/**
 * The list of one system's commands.
 * @param {string} system
 * @param {{ lang?: Language }} [options]
 */
export function systemHelp(system, { lang = "en", ...others } = {}) {
  refuseOptions(others);
  return ask(speaking(lang), { request: "systems", system }).systems[0]?.help ?? "";
}

/**
 * Rolls a table of your own, from its text or the bytes of its file.
 * @param {string | Uint8Array} contents
 * @param {{ file?: string, name?: string, seed?: number | bigint | string, dice?: number[], lang?: Language }} [options]
 *   The extension of `file` gives the format, and `name` picks one of several tables.
 * @returns {Answer<"table">}
 */
export function rollTable(contents, { file, name, seed, dice, lang = "en", ...others } = {}) {
  refuseOptions(others);
  return ask(speaking(lang), { request: "table", contents: contentsOf(contents), file, name, seed: seed?.toString(), dice });
}
