/** The selected unit, and what it can be told to do. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { modifierChips, openDefinition, openUnit, tip } from "../../inspect/index.js";
import { aimOf, same, sideOf } from "../game.js";
import { say } from "../phrases.js";
import { gauge, level, livePools } from "../stage/token.js";

/** @import { Charge, Command, SkillView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

const OUT_OF_PLACE = ["only_in_battle", "only_outside_battle"];

/** @param {Game} game */
export function orders(game) {
  const unit = game.unit(game.selected);
  if (!unit) return [];
  const skills = unit.skills.filter((it) => !OUT_OF_PLACE.includes(it.refusal?.reason ?? ""));
  const buttons = skills.map((skill, place) => skillButton(game, unit, skill, place + 1));
  return [
    summary(game, unit),
    h("div", { class: "skills", role: "group", "aria-label": say("skills") }, buttons, swap(game, unit)),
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
  return h(
    "div",
    { class: `selected-unit ${sideOf(unit.id)}` },
    h("button", { class: "bare who", ...opening("") }, game.icon("creature", unit.creature), game.unitName(unit.id)),
    pools,
    Number(unit.debt) > 0 && h("span", { class: "ailing" }, say("debt", { amount: unit.debt })),
    unit.skips && h("span", { class: "ailing" }, say("skips")),
    modifierChips(game, unit.modifiers),
  );
}

/** @param {Game} game @param {UnitView} unit @param {SkillView} skill @param {number} digit */
function skillButton(game, unit, { id, cost }, digit) {
  const uses = game.filter((it) => it.do === "use" && it.unit === unit.id && it.skill === id);
  const [first] = uses;
  const isOurs = sideOf(unit.id) === "left" && !game.view.battle?.automatic && !game.readOnly;
  const reason = isOurs && !first ? game.reason(`${unit.id}/${id}`) : undefined;
  const note = h("span", { class: reason ? "skill-note refused" : "skill-note" }, reason);
  const described = game.describe("skill", id).catch(() => null);
  if (!reason) void described.then((it) => note.append(it?.about ?? it?.summary ?? ""));
  const read = () => openDefinition(game, "skill", id);
  const button = h(
    "button",
    {
      class: "skill",
      "data-key": `skill ${id}`,
      "data-skill": id,
      "data-command": first && aimOf(first) === undefined && JSON.stringify(first),
      "aria-keyshortcuts": digit < 10 && digit,
      "aria-disabled": isOurs && !first && "true",
      "aria-pressed": first && aimOf(first) !== undefined && String(same(uses, game.aiming)),
      on: { click: () => (isOurs ? first && toggle(game, uses) : read()) },
    },
    game.icon("skill", id),
    h("b", {}, game.name("skill", id)),
    h("span", { class: "skill-cost" }, price(game, cost)),
    note,
    isOurs && digit < 10 && h("kbd", { "aria-hidden": "true" }, digit),
  );
  tip(button, async () => {
    const { about, text = [] } = (await described) ?? {};
    return [reason, about, ...text].map((line) => line && h("p", { class: "rule-line" }, line));
  });
  return button;
}

/** A free cell takes one press. Changing places with another member takes this button first. @param {Game} game @param {UnitView} unit */
function swap(game, unit) {
  const places = game.filter((it) => it.do === "arrange" && it.unit === unit.id);
  if (!places.length) return null;
  return h(
    "button",
    {
      class: "skill",
      "data-key": "arrange",
      "aria-pressed": String(same(places, game.aiming)),
      on: { click: () => toggle(game, places) },
    },
    icon("ui", "move"),
    h("b", {}, say("arrange")),
    h("span", { class: "skill-note" }, say("arrange_about")),
  );
}

/** @param {Game} game @param {Command[]} commands */
const toggle = (game, commands) => game.aim(same(commands, game.aiming) ? [] : commands);

/** @param {Game} game @param {UnitView} unit */
function prompt(game, unit) {
  if (!game.aiming) return h("p", { class: "prompt muted" }, advice(game, unit));
  // The fallen may lie under someone else, so they get buttons of their own.
  const fallen = game.aiming.map(aimOf).filter((aim) => typeof aim === "string").filter((id) => !game.unit(id)?.standing);
  return h(
    "p",
    { class: "prompt aiming" },
    say("choose_target"),
    fallen.map((id) => h("button", { "data-aim": JSON.stringify(id) }, game.unitName(id))),
    h("button", { "aria-keyshortcuts": "Escape", on: { click: () => game.aim([]) } }, say("cancel")),
  );
}

/** @param {Game} game @param {UnitView} unit */
function advice(game, unit) {
  if (game.find((it) => it.do === "arrange")) return [icon("ui", "move"), say("arrange_hint")];
  if (!unit.movement || sideOf(unit.id) === "right" || game.readOnly) return null;
  const reason = game.reason(unit.id);
  const cost = price(game, unit.movement.cost);
  return [icon("ui", "move"), reason ? say("cannot_move", { reason }) : say("move_hint"), !reason && h("b", {}, cost)];
}

/** @param {Game} game @param {Charge[]} cost */
function price(game, cost) {
  return cost.map(({ kind, id, value }) => `${game.name(kind, id)} ${value}`).join(" · ");
}
