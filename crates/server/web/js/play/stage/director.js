/** Acts a report out on the stage, one event after another. */

import { say } from "../phrases.js";
import { Effects } from "./effects.js";
import { signed } from "./marks.js";
import { advance, cellIn, figureOf, fillPools, poolOf, unitIn } from "./scene.js";
import { share } from "./token.js";

/** @import { Cause, Event, View, Whom } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Stage } from "./stage.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Director {
  #game;
  #stage;
  /** @type {Effects | null} */
  #effects = null;

  /** @param {Game} game @param {Stage} stage */
  constructor(game, stage) {
    this.#game = game;
    this.#stage = stage;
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
    for (const [index, event] of events.entries()) {
      await this.#leadUp(effects, event);
      if (effects.skipped) break;
      advance(stage.scene, event);
      const newcomer = event.event === "entered" && figureOf(stage.scene, event.unit);
      if (newcomer) fillPools(newcomer, events.slice(index), next);
      stage.draw();
      await this.#followUp(effects, event);
      // What comes after a battle is tidying up, which is not worth watching.
      if (event.event === "battle_ended") break;
    }
    if (this.#effects === effects) this.#effects = null;
  }

  /** What shows before the scene changes. @param {Effects} effects @param {Event} event */
  async #leadUp(effects, event) {
    const game = this.#game;
    /** @param {Whom | string | null | undefined} whom @param {string} tone @param {import("../../dom.js").Child[]} words */
    const note = (whom, tone, ...words) => {
      const place = typeof whom === "object" && whom ? (unitIn(whom) ?? cellIn(whom)) : whom;
      if (!this.#stage.spot(place)) return undefined;
      effects.float(place, tone, ...words);
      return effects.pause(tone === "called" ? 320 : 160);
    };
    /** @param {string} kind @param {string} id */
    const named = (kind, id) => [game.icon(kind, id), game.name(kind, id)];
    switch (event.event) {
      case "used":
        return note(event.unit, "called", named("skill", event.skill));
      case "planned":
        return note(event.unit, "debuff", say("intends", { skill: game.name("skill", event.skill) }));
      case "damaged": {
        const { unit, cause, critical } = event;
        const amount = signed(-Number(event.amount));
        if (cause.kind === "modifier") {
          return effects.float(unit, "number lingering", game.icon("modifier", cause.modifier), amount);
        }
        await strike(effects, cause, unit);
        effects.float(unit, critical ? "number harm critical" : "number harm", amount, critical && "!");
        return effects.flinch(unit);
      }
      case "avoided":
        await strike(effects, event.cause, event.unit);
        return note(event.unit, "plain", game.name("chance", event.how));
      case "healed":
        return effects.float(event.unit, "number help", signed(Number(event.amount)));
      case "checked":
        return note(event.unit, "plain", `${event.roll} / ${event.rating}`);
      case "applied":
        return note(event.whom, event.role, named("modifier", event.modifier));
      case "resisted":
        return note(event.whom, "plain", say("resisted"));
      case "turn_lost":
      case "thwarted":
        return note(event.unit, "debuff", say(event.event));
      case "push_blocked":
        return effects.flinch(event.unit);
      case "fell":
        return effects.fall(event.unit);
    }
  }

  /** What shows once it has. @param {Effects} effects @param {Event} event */
  #followUp(effects, event) {
    switch (event.event) {
      case "moved":
      case "pushed":
        return effects.slide(event.unit, event.from, event.event === "pushed");
      case "entered":
      case "revived":
        return effects.appear(event.unit);
      case "pool_changed": {
        const figure = figureOf(this.#stage.scene, unitIn(event.whom));
        const life = event.pool === this.#game.view.vital && poolOf(figure, event.pool);
        return figure && life && effects.drain(figure.id, share(event.from, life));
      }
      case "ambushed":
        return effects.banner("right", say("ambushed"));
      case "round_began":
        return effects.banner("left", say("round", { round: event.round }));
      case "turn_began":
        return !event.unit && event.side === "right" && effects.banner("right", say("their_turn"));
      case "battle_ended":
        return effects.banner(event.outcome === "victory" ? "won" : "right", say(event.outcome));
      default:
        return undefined;
    }
  }
}

/** Only a unit's own skill moves it. @param {Effects} effects @param {Cause} cause @param {string} target */
async function strike(effects, cause, target) {
  if (cause.kind === "skill" && cause.unit && cause.unit !== target) {
    await effects.stroke(cause.unit, target);
  }
}
