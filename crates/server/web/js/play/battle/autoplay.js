/** Lets the bot give the orders, until the battle ends or the player stops it. */

import { settings } from "../../settings.js";

/** @import { Game } from "../game.js" */

/** Milliseconds between orders, so that they can be followed even with no animation. */
const BREATH = 200;

export class Autoplay {
  running = false;
  #game;
  #changed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Game} game @param {AbortSignal} signal @param {() => void} changed */
  constructor(game, signal, changed) {
    this.#game = game;
    this.#changed = changed;
    signal.addEventListener("abort", () => this.#set(false));
  }

  toggle() {
    this.#set(!this.running);
  }

  /** @param {boolean} running */
  #set(running) {
    this.running = running;
    clearTimeout(this.#timer);
    this.#changed();
    if (running) void this.#step();
  }

  async #step() {
    const game = this.#game;
    const fighting = () => game.view.battle && !game.view.outcome;
    const wentWell = game.busy || (fighting() && (await game.applyHint()));
    if (!wentWell || !fighting()) return this.#set(false);
    clearTimeout(this.#timer);
    if (this.running) this.#timer = setTimeout(() => this.#step(), BREATH / settings.speed);
  }
}
