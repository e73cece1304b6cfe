/** What stands on the stage. Events move it on, to animate a report or to show a preview's end. */

import { same } from "../game.js";

/** @import { Cell, Event, ModifierView, UnitView, View, Whom } from "../../../types/protocol" */

/**
 * @typedef {Pick<ModifierView, "modifier" | "role">} Badge
 * @typedef {Pick<UnitView, "id" | "creature" | "standing" | "object" | "cell" | "skips" | "debt" | "pools" | "intent"> & { badges: Badge[] }} Figure
 * @typedef {Badge & { cell: Cell, layer: string }} Patch A modifier on a cell.
 * @typedef {{ fighting: boolean, actor: string | null, figures: Figure[], patches: Patch[] }} Scene
 */

/** @param {View} view @returns {Scene} */
export function sceneOf({ units, battle }) {
  const figures = units.map((unit) => ({
    ...unit,
    badges: unit.modifiers.filter((it) => it.in_force && !it.passive),
  }));
  const patches = battle?.cells ?? [];
  return structuredClone({ fighting: !!battle, actor: battle?.actor ?? null, figures, patches });
}

/** @param {Scene} scene @param {Event[]} events */
export function sceneAfter(scene, events) {
  const after = structuredClone(scene);
  for (const event of events) advance(after, event);
  return after;
}

/** @param {Scene} scene @param {string | null | undefined} id */
export const figureOf = (scene, id) => scene.figures.find((figure) => figure.id === id);

/** @param {Figure | undefined} figure @param {string} id */
export const poolOf = (figure, id) => figure?.pools.find((pool) => pool.id === id);

/** @param {Whom} whom */
export const unitIn = (whom) => (typeof whom === "object" && "unit" in whom ? whom.unit : undefined);

/** @param {Whom} whom */
export const cellIn = (whom) => (typeof whom === "object" && "cell" in whom ? whom.cell : undefined);

/** @param {Scene} scene @param {Event} event */
export function advance(scene, event) {
  const id = "whom" in event ? unitIn(event.whom) : "unit" in event ? event.unit : undefined;
  const figure = figureOf(scene, id);
  if (figure) changeFigure(figure, event);
  switch (event.event) {
    case "battle_began":
      scene.fighting = true;
      break;
    case "turn_began":
      scene.actor = event.unit ?? null;
      break;
    case "entered":
      scene.figures = [...scene.figures.filter((it) => it !== figure), newcomer(event)];
      break;
    case "applied": {
      const cell = cellIn(event.whom);
      if (cell) scene.patches.push({ modifier: event.modifier, role: event.role, cell, layer: "floor" });
      break;
    }
    case "removed":
      scene.patches = without(
        scene.patches,
        (it) => it.modifier === event.modifier && same(it.cell, cellIn(event.whom)),
      );
  }
}

/** @param {Figure} figure @param {Event} event */
function changeFigure(figure, event) {
  switch (event.event) {
    case "moved":
    case "pushed":
    case "arranged":
      figure.cell = event.to;
      break;
    case "pool_changed":
      Object.assign(poolOf(figure, event.pool) ?? {}, { value: event.to });
      break;
    case "fell":
      Object.assign(figure, { standing: false, intent: null });
      break;
    case "revived":
      Object.assign(figure, { standing: true, cell: event.cell });
      break;
    case "used":
    case "thwarted":
      if (figure.intent?.skill === event.skill) figure.intent = null;
      break;
    case "applied":
      figure.badges.push({ modifier: event.modifier, role: event.role });
      break;
    case "removed":
      figure.badges = without(figure.badges, (it) => it.modifier === event.modifier);
  }
}

/** @param {Extract<Event, { event: "entered" }>} event @returns {Figure} */
function newcomer({ unit, creature, cell }) {
  const fresh = { standing: true, object: false, skips: false, debt: 0, intent: null };
  return { id: unit, creature, cell, pools: [], badges: [], ...fresh };
}

/**
 * An `entered` event has no pools. They are those of the view to come, wound back through the
 * events that lead there.
 * @param {Figure} figure
 * @param {Event[]} later
 * @param {View} next
 */
export function fillPools(figure, later, next) {
  const unit = next.units.find((it) => it.id === figure.id && it.creature === figure.creature);
  const changes = later.filter((it) => it.event === "pool_changed");
  figure.pools = (unit?.pools ?? []).map((pool) => {
    const first = changes.find((it) => it.pool === pool.id && unitIn(it.whom) === figure.id);
    return { ...pool, value: first?.from ?? pool.value };
  });
}

/**
 * Less the first that passes `test`.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} test
 */
function without(items, test) {
  const found = items.findIndex(test);
  return items.filter((_, index) => index !== found);
}
