/** Acts a report out on the stage, one event after another. */

import { dispatch } from "./by-event.js";
import { Effects } from "./effects.js";
import { FOLLOW_UPS, LEAD_UPS, SIGHTS } from "./motions.js";
import { advance, figureOf, fillPools } from "./scene.js";

/** @import { Event, View } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Stage } from "./stage.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Director {
  #game;
  #stage;
  #hand;
  /** @type {Effects | null} */
  #effects = null;

  /** @param {Game} game @param {Stage} stage @param {Hand} hand */
  constructor(game, stage, hand) {
    this.#game = game;
    this.#stage = stage;
    this.#hand = hand;
  }

  get playing() {
    return this.#effects !== null;
  }

  skip() {
    this.#effects?.skip();
  }

  /** @param {Event[]} events @param {View} next */
  async perform(events, next) {
    const stage = this.#stage;
    this.skip();
    if (stillness.matches || document.hidden || !stage.element.checkVisibility()) return;
    const effects = (this.#effects = new Effects(stage));
    const theatre = { game: this.#game, stage, effects, hand: this.#hand };
    for (const [index, event] of events.entries()) {
      if (!effects.skipped) await dispatch(SIGHTS, event, stage);
      await dispatch(LEAD_UPS, event, theatre);
      if (effects.skipped) break;
      advance(stage.scene, event);
      const newcomer = event.event === "entered" && figureOf(stage.scene, event.unit);
      if (newcomer) fillPools(newcomer, events.slice(index), next);
      stage.draw();
      await dispatch(FOLLOW_UPS, event, theatre);
      // What comes after a battle is tidying up, which is not worth watching.
      if (event.event === "battle_ended") break;
    }
    if (this.#effects === effects) this.#effects = null;
  }
}
