/** One game, through the game protocol. */

import { ask, refuseOptions } from "./ask.js";
import { Endpoint } from "./wasm.js";

/** @import { Answer } from "./ask.js" */
/** @import { Pack } from "./pack.js" */
/** @import { BotKind, Choice, Command, Language, Lineup, Report, Request, StartInput, View } from "./protocol.js" */

/** A game in play. `Game.start` and `Game.load` make one. */
export class Game {
  #endpoint = new Endpoint();

  /** @type {Report} What led to the first decision. */
  opening = { events: [], lines: [] };

  /** @private @param {Language} lang */
  constructor(lang) {
    this.request({ request: "lang", lang });
  }

  /**
   * @param {Pack} pack
   * @param {{ start?: StartInput, seed?: number | bigint | string, lang?: Language }} [options]
   * By default it is the pack's first dungeon or encounter, from a random seed.
   */
  static start(pack, { start, seed, lang = "en", ...others } = {}) {
    refuseOptions(others);
    const game = new Game(lang);
    ask(game.#endpoint, { request: "pack", ...pack.origin });
    game.opening = ask(game.#endpoint, { request: "start", start, seed: seed?.toString() });
    return game;
  }

  /**
   * Opens a save, which holds its own pack.
   * @param {string | Uint8Array} save
   * @param {{ lang?: Language }} [options]
   */
  static load(save, { lang = "en", ...others } = {}) {
    refuseOptions(others);
    const game = new Game(lang);
    ask(game.#endpoint, { request: "load", save: ArrayBuffer.isView(save) ? new TextDecoder().decode(save) : save });
    return game;
  }

  /**
   * Sends any request of the protocol.
   * @template {Request} Asked
   * @param {Asked} request
   * @returns {Answer<Asked["request"]>}
   */
  request(request) {
    return /** @type {Answer<Asked["request"]>} */ (ask(this.#endpoint, { ...request }));
  }

  /** All that a player can see. @returns {View} */
  view() {
    return this.request({ request: "view" }).view;
  }

  /** How the game ended, once it has. @returns {View["outcome"]} */
  get outcome() {
    return this.view().outcome;
  }

  /** Every legal command, with words for its button. @returns {Choice[]} */
  commands() {
    return this.request({ request: "commands" }).commands;
  }

  /** The command that a bot would give. @param {BotKind} [bot] @returns {Command} */
  hint(bot = "search") {
    return this.request({ request: "hint", bot }).command;
  }

  /** Carries out a command. @param {Command} command @returns {Report} */
  apply(command) {
    return this.request({ request: "apply", command });
  }

  /** What `apply` would return, up to the first roll, draw or reveal. @param {Command} command @returns {Report} */
  preview(command) {
    return this.request({ request: "preview", command });
  }

  /**
   * Why a stat is what it is.
   * @param {string} unit Such as `left1`, or `party`.
   * @param {string} stat
   * @returns {Answer<"explain">}
   */
  explain(unit, stat) {
    return this.request({ request: "explain", whom: unit === "party" ? unit : { unit }, stat });
  }

  /** Takes the last command back, and returns it. @returns {Command} */
  undo() {
    return this.request({ request: "undo" }).command;
  }

  /** The units as they leave the battle, in the shape that starts one. @returns {Lineup} */
  lineup() {
    return this.request({ request: "lineup" }).lineup;
  }

  /** The game as a document, which any delvekit opens. */
  save() {
    return JSON.stringify(this.request({ request: "save" }).save);
  }

  /** Frees its memory now, which otherwise waits for the garbage collector. */
  close() {
    this.#endpoint.close();
  }
}
