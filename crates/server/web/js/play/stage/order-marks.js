/** What the player has chosen so far, drawn over the stage: orders, targets, and a reaction on offer. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";

/** @import { Aim } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Marks } from "./marks.js" */

/** Adds to `marks`, and returns them. @param {Game} game @param {Marks} marks */
export function markOrders(game, marks) {
  const [{ aiming }, question] = [game.view, game.view.battle?.question];
  /** @param {string} kind @param {string} unit @param {Aim[]} targets */
  const draw = (kind, unit, targets) => {
    for (const at of targets) if (at !== unit) marks.arrows.push({ kind: `blow ${kind}`, through: [unit, at] });
  };
  for (const { id, orders } of game.view.units.filter((it) => it.orders.length > 0)) {
    const pictures = orders.map(({ skill }) => game.icon("skill", skill));
    marks.labels.push([id, h("span", { class: "label ordered" }, icon("ui", "check"), pictures)]);
    draw("ordered", id, orders.flatMap(({ at }) => at));
  }
  if (aiming) {
    for (const [place, at] of aiming.at.entries()) marks.labels.push([at, h("span", { class: "label picked" }, place + 1)]);
    draw("own", aiming.unit, aiming.at);
  }
  if (question && !game.outlook) {
    marks.labels.push([question.unit, h("span", { class: "label picked" }, game.icon("skill", question.skill), "?")]);
    draw("own", question.unit, question.at ? [question.at] : []);
  }
  return marks;
}
