/** Which cells to mark, from what the engine tells of moves, sight, danger and areas. */

import { settings } from "../../../settings.js";
import { aimOf, same } from "../../game.js";
import { pickable } from "../../targets.js";
import { cellsOf, figureOf } from "../scene.js";

/** @import { Aim, Cell, Command } from "../../../../types/protocol" */
/** @import { Game } from "../../game.js" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Marks } from "../marks.js" */
/** @import { Scene } from "../scene.js" */

export class Scout {
  #game;
  #learnt;
  /** @type {WeakMap<Promise<unknown>, unknown>} */
  #answers = new WeakMap();

  /** @param {Game} game @param {() => void} learnt It is called as each answer arrives. */
  constructor(game, learnt) {
    this.#game = game;
    this.#learnt = learnt;
  }

  /** The cells that the party's enemies threaten. */
  get danger() {
    const member = this.#game.unit(this.#game.selected);
    // A member's own survey has them, and is asked for anyway.
    return this.#survey(member?.faction === "left" && member.standing ? member.id : undefined)?.danger ?? [];
  }

  /** The whole way of a move, which a preview does not give if a roll interrupts it. @param {Command} command */
  route(command) {
    return command.do === "move" ? this.#survey(command.unit)?.moves.find((it) => same(it.to, command.to)) : undefined;
  }

  /** @param {Scene} scene @param {Marks} marks @param {string | undefined} noticed @param {Geometry} geometry */
  zones(scene, marks, noticed, geometry) {
    const game = this.#game;
    /** @param {Aim | null | undefined} aim @returns {Cell[]} */
    const under = (aim) => (typeof aim === "string" ? cellsOf(figureOf(scene, aim)) : Array.isArray(aim) ? [aim] : []);
    const aimed = game.busy ? [] : pickable(game).flatMap((it) => under(aimOf(it)));
    const isChoosing = !!game.aiming && game.aiming[0]?.do !== "arrange";
    // The pointer often rests on a member that has just moved, which must not hide the next one's reach.
    const subject = (!game.aiming && noticed && !game.isCommanded(noticed) && noticed) || game.selected || undefined;
    const survey = figureOf(scene, subject)?.standing ? this.#survey(subject) : undefined;
    const isOther = subject && !game.aiming && (!game.isCommanded(subject) || subject !== (game.view.battle?.actor ?? subject));
    const isFoe = subject && game.allegiance(subject).stance === "enemy";
    const hazards = new Set(this.#survey(game.selected ?? undefined)?.moves.filter((it) => it.is_hazardous).map((it) => String(it.to)));
    const reach = isChoosing || (isOther && survey) ? [] : aimed;
    const seen = settings.showsSight && survey && new Set(survey.sees.map((it) => geometry.index(it)));
    const command = game.outlook?.command;
    const danger = settings.showsDanger && !isChoosing && !(isOther && isFoe && survey) ? this.danger : [];
    const threatened = new Set(danger.map(String));
    return {
      unseen: seen ? geometry.cells.filter((it) => !seen.has(geometry.index(it))) : [],
      danger,
      exposed: reach.filter((it) => threatened.has(String(it))),
      threat: isOther && isFoe ? (survey?.threatens ?? []) : [],
      stride: isOther && survey?.moves.length ? [...under(subject), ...survey.moves.map((it) => it.to)] : [],
      reach: reach.length ? [...under(game.selected), ...reach] : [],
      hazard: reach.filter((it) => hazards.has(String(it))),
      body: scene.figures.filter((it) => it.standing && it.cells.length > 1).flatMap(cellsOf),
      planned: marks.threatened.flatMap(under),
      targets: isChoosing ? aimed : [],
      area: command?.do === "use" ? (this.#peek(game.area(command))?.cells ?? []) : [],
      current: under(game.busy ? scene.actor : game.selected),
    };
  }

  /** @param {string | undefined} unit */
  #survey(unit) {
    const game = this.#game;
    return game.busy || !game.view.battle || game.view.field ? undefined : this.#peek(game.survey(unit))?.survey;
  }

  /** The answer, if it has come. The map is whole without one. @template Answer @param {Promise<Answer>} question */
  #peek(question) {
    if (!this.#answers.has(question)) {
      this.#answers.set(question, undefined);
      const keep = (/** @type {Answer} */ answer) => {
        this.#answers.set(question, answer);
        if (!this.#game.busy) this.#learnt();
      };
      question.then(keep, () => null);
    }
    return /** @type {Answer | undefined} */ (this.#answers.get(question));
  }
}
