/** Moves a read-only game through the steps of its own past. */

import { report as reportFailure } from "../../shell/toast.js";
import { ask } from "../../transport.js";

/** @import { Game } from "../game.js" */
/** @import { Log } from "../log/index.js" */

/** The rest between steps while playing, on top of their animations. */
const BEAT_MS = 600;

/** Sends `change` when the controls need redrawing. */
export class Player extends EventTarget {
  /** The step that was last asked for. The screen may still be catching up. */
  wanted;
  playing = false;

  #game;
  #log;
  #shown;
  #isLogWhole = true;
  #moving = false;
  #timer = 0;

  /**
   * @param {Game} game
   * @param {Log} log
   * @param {number} steps
   */
  constructor(game, log, steps) {
    super();
    this.#game = game;
    this.#log = log;
    this.steps = steps;
    this.wanted = this.#shown = game.step ?? 0;
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    return this.#go(step);
  }

  play() {
    this.playing = true;
    return this.#go(this.wanted < this.steps ? this.wanted + 1 : 0);
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
    this.#changed();
  }

  /**
   * One step loads at a time, so dragging the slider skips those that it has already passed.
   * @param {number} step
   */
  async #go(step) {
    this.wanted = Math.max(0, Math.min(step, this.steps));
    this.#changed();
    if (this.#moving) return;
    this.#moving = true;
    try {
      while (this.#shown !== this.wanted || !this.#isLogWhole) await this.#show(this.wanted);
    } catch (failure) {
      reportFailure(failure);
      [this.wanted, this.playing] = [this.#shown, false];
    }
    this.#moving = false;
    if (this.playing && this.wanted < this.steps) {
      this.#timer = setTimeout(() => this.play(), BEAT_MS);
    } else {
      this.pause();
    }
  }

  /** @param {number} step */
  async #show(step) {
    const { screen, report } = await ask(this.#game.id, { request: "replay", step });
    if (step === this.#shown + 1 && this.#isLogWhole) {
      await this.#game.showStep(step, screen, report);
    } else {
      await this.#game.showStep(step, screen);
      this.#isLogWhole = step === this.wanted;
      if (this.#isLogWhole) await this.#log.recall();
    }
    this.#shown = step;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
