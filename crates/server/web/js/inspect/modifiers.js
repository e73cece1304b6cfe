/** A bearer's modifiers, grouped by kind. */

import { h } from "../dom.js";
import { openDefinition, rules, rulesOf } from "./definition.js";
import { say } from "./phrases.js";
import { tip } from "./tip.js";

/** @import { Lasts, ModifierView } from "../../types/protocol" */
/** @import { Game } from "../play/game.js" */

/**
 * @typedef {object} ModifierKind
 * @property {string} id
 * @property {ModifierView[]} instances
 * @property {ModifierView} lead The instance that stands for them all: one in force, if any is.
 */

/**
 * A chip for each kind, which opens its rules and instances.
 * @param {Game} game
 * @param {ModifierView[]} modifiers
 */
export function modifierChips(game, modifiers) {
  return h(
    "span",
    { class: "modifier-chips" },
    byKind(modifiers).map((kind) => chip(game, kind)),
  );
}

/**
 * Each kind in full.
 * @param {Game} game
 * @param {ModifierView[]} modifiers
 */
export function modifierEntries(game, modifiers) {
  return byKind(modifiers).map(({ id, instances, lead }) =>
    h(
      "li",
      { "data-role": lead.role },
      game.icon("modifier", id),
      h("strong", {}, game.name("modifier", id)),
      instanceList(game, instances),
      rulesOf(game, "modifier", id),
    ),
  );
}

/**
 * @param {ModifierView[]} modifiers
 * @returns {ModifierKind[]}
 */
function byKind(modifiers) {
  /** @type {Map<string, ModifierKind>} */
  const kinds = new Map();
  for (const instance of modifiers) {
    const id = instance.modifier;
    const kind = kinds.get(id) ?? { id, instances: [], lead: instance };
    kind.instances.push(instance);
    if (instance.in_force) kind.lead = instance;
    kinds.set(id, kind);
  }
  return [...kinds.values()];
}

/**
 * @param {Game} game
 * @param {ModifierKind} kind
 */
function chip(game, { id, instances, lead }) {
  const name = game.name("modifier", id);
  const open = (/** @type {MouseEvent} */ event) => {
    event.stopPropagation();
    return openDefinition(game, "modifier", id, instanceList(game, instances));
  };
  const button = h(
    "button",
    {
      class: "modifier-chip",
      "data-role": lead.role,
      "data-idle": !lead.in_force,
      on: { click: open },
    },
    game.icon("modifier", id),
    h("span", { class: "modifier-name" }, name),
    lead.amount !== null && h("b", {}, lead.amount),
    instances.length > 1 && h("small", {}, `×${instances.length}`),
  );
  return tip(button, async () => [
    h("strong", {}, name),
    rules(await game.describe("modifier", id)),
    instanceList(game, instances),
  ]);
}

/**
 * @param {Game} game
 * @param {ModifierView[]} instances
 */
function instanceList(game, instances) {
  const row = (/** @type {ModifierView} */ { amount, lasts, uses, source, passive, in_force }) => {
    const facts = [
      amount !== null && say("amount_of", { amount }),
      passive ? say("passive") : duration(lasts),
      uses !== null && say("uses", { uses }),
      source && say("from", { source: game.unitName(source) }),
    ];
    return h(
      "li",
      { "data-idle": !in_force },
      h("span", { class: "instance-state" }, say(in_force ? "in_force" : "not_in_force")),
      facts.filter(Boolean).join(" · "),
    );
  };
  return h("ul", { class: "instances" }, instances.map(row));
}

/** @param {Lasts} lasts */
function duration(lasts) {
  if (typeof lasts === "string") return say(lasts);
  if ("turns" in lasts) return say("turns", { count: lasts.turns });
  return say("picks", { count: lasts.adventure_turns });
}
