/** The selected unit, and what it can be told to do. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { modifierChips, openDefinition, openUnit } from "../../inspect/index.js";
import { isSide } from "../factions.js";
import { aimOf, same } from "../game.js";
import { pickOf, pickPrompt } from "../hand/picker.js";
import { showsHand } from "../hand/piles.js";
import { say } from "../phrases.js";
import { gauge, level, livePools } from "../stage/gauges.js";
import { sceneOf } from "../stage/scene.js";
import { card, cardNote, price, skillCard, terms } from "./cards.js";
import { question } from "./questions.js";

/** @import { Command, SkillView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Hand } from "../hand/hand.js" */

const OUT_OF_PLACE = ["only_in_battle", "only_outside_battle"];
/** More skills than this get smaller cards. */
const MOST_FULL_CARDS = 8;

/** @param {Game} game @param {Hand} hand */
export function orders(game, hand) {
  const unit = game.unit(game.selected);
  if (!unit) return [];
  const asked = question(game);
  if (asked) return [summary(game, unit), ...asked];
  const [holds, pick] = [showsHand(game), pickOf(game)];
  if (holds) hand.draw(sceneOf(game.view));
  if (pick) return [summary(game, unit), holds && hand.element, pick.isInHand ? pickPrompt(game, pick) : h("p", { class: "prompt" })];
  const usable = game.view.battle?.waits_for === "deployment" ? [] : unit.skills;
  const skills = usable.filter((it) => !OUT_OF_PLACE.includes(it.refusal?.reason ?? ""));
  const buttons = skills.map((skill, place) => skillButton(game, unit, skill, (holds ? hand.size : 0) + place + 1));
  const kind = skills.length > MOST_FULL_CARDS ? "skills many" : "skills";
  return [
    summary(game, unit),
    holds && hand.element,
    h("div", { class: kind, "data-scroll": unit.id, role: "group", "aria-label": say("skills") }, buttons, swap(game, unit)),
    prompt(game, unit),
  ];
}

/** @param {Game} game @param {UnitView} unit */
function summary(game, unit) {
  const opening = (/** @type {string} */ key) => ({
    "data-key": `sheet ${key}`,
    "aria-haspopup": "dialog",
    on: { click: () => openUnit(game, unit.id) },
  });
  const pools = livePools(unit.pools, !!game.view.battle).map((pool) =>
    h(
      "button",
      { class: "bare", ...opening(pool.id) },
      pool.id !== game.view.vital && pool.max !== null && gauge(pool, Number(pool.value), unit.pools.indexOf(pool)),
      h("span", { class: "muted" }, game.name("pool", pool.id)),
      level(pool),
    ),
  );
  const { side, style } = game.allegiance(unit.id);
  return h(
    "div",
    { class: `selected-unit ${side}`, style },
    h("button", { class: "bare who", ...opening("") }, game.icon("creature", unit.creature), game.unitName(unit.id)),
    !isSide(unit.faction) && h("span", { class: "faction" }, game.name("faction", unit.faction)),
    pools,
    Number(unit.debt) > 0 && h("span", { class: "ailing" }, say("debt", { amount: unit.debt })),
    unit.reserve && h("span", { class: "muted" }, say("in_reserve")),
    unit.skips && h("span", { class: "ailing" }, say("skips")),
    modifierChips(game, unit.modifiers),
  );
}

/** @param {Game} game @param {UnitView} unit @param {SkillView} skill @param {number} digit */
function skillButton(game, unit, skill, digit) {
  const { id, refusal } = skill;
  const { battle, aiming } = game.view;
  const uses = game.filter((it) => it.do === "use" && it.unit === unit.id && it.skill === id);
  const [first] = uses;
  const isReaction = refusal?.reason === "only_as_reaction";
  const isOurs = game.isCommanded(unit.id) && !isReaction;
  const reason = isOurs && !first ? game.reason(`${unit.id}/${id}`) : undefined;
  // Orders are given every round for every unit, so a lone target is not asked for.
  const isWhole = first && (aimOf(first) === undefined || (battle?.declared && uses.length === 1 && !aiming));
  const paid = terms(game, skill);
  const cost = [isReaction && !paid.includes(say("reaction")) && say("reaction"), paid].filter(Boolean).join(" · ");
  return skillCard(
    game,
    { id, cost, reason, digit: isOurs ? digit : undefined },
    {
      "data-key": `skill ${id}`,
      "data-skill": id,
      "data-command": isWhole && JSON.stringify(first),
      "aria-disabled": isOurs && !first && "true",
      "aria-pressed": first && !isWhole && String(same(uses, game.aiming)),
      on: { click: () => (isOurs ? first && toggle(game, uses) : openDefinition(game, "skill", id)) },
    },
  );
}

/** A free cell takes one press. Changing places with another member takes this button first. @param {Game} game @param {UnitView} unit */
function swap(game, unit) {
  const places = game.filter((it) => it.do === "arrange" && it.unit === unit.id);
  if (!places.length) return null;
  return card(
    { picture: icon("ui", "move"), title: say("arrange"), note: cardNote(say("arrange_about")) },
    {
      "data-key": "arrange",
      "aria-pressed": String(same(places, game.aiming)),
      on: { click: () => toggle(game, places) },
    },
  );
}

/** @param {Game} game @param {Command[]} commands */
const toggle = (game, commands) => game.aim(same(commands, game.aiming) ? [] : commands);

/** @param {Game} game @param {UnitView} unit */
function prompt(game, unit) {
  if (!game.aiming) return h("p", { class: "prompt muted" }, advice(game, unit));
  // The fallen may lie under someone else, so they get buttons of their own.
  const fallen = game.aiming.map(aimOf).filter((aim) => typeof aim === "string").filter((id) => !game.unit(id)?.standing);
  const begun = game.view.aiming;
  const progress = begun && { skill: game.name("skill", begun.skill), count: begun.at.length, most: begun.most };
  const back = { "aria-keyshortcuts": "Escape", on: { click: () => game.cancel() } };
  return h(
    "p",
    { class: "prompt aiming" },
    progress ? say("choose_more", progress) : say("choose_target"),
    fallen.map((id) => h("button", { "data-aim": JSON.stringify(id) }, game.unitName(id))),
    (!begun || game.screen.can_undo) && h("button", back, say(begun ? "take_back" : "cancel")),
  );
}

/** @param {Game} game @param {UnitView} unit */
function advice(game, unit) {
  if (game.view.battle?.waits_for === "deployment") return !game.readOnly && [icon("ui", "move"), say("deploy_hint")];
  if (game.find((it) => it.do === "arrange")) return [icon("ui", "move"), say("arrange_hint")];
  const { declared, actor } = game.view.battle ?? {};
  if (declared && actor && game.find((it) => it.do === "use")) return say("give_order", { unit: game.unitName(actor) });
  if (!unit.movement || !game.isCommanded(unit.id)) return null;
  const reason = game.reason(unit.id);
  const cost = price(game, unit.movement.cost);
  return [icon("ui", "move"), reason ? say("cannot_move", { reason }) : say("move_hint"), !reason && h("b", {}, cost)];
}
