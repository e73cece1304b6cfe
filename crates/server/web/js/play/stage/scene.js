/** What stands on the stage. Events move it on, to animate a report or to show a preview's end. */

import { same, sideOf } from "../game.js";
import { PILE_CHANGES, stacksOf } from "../hand/piles.js";
import { dispatch } from "./by-event.js";
import { Geometry } from "./geometry.js";

/** @import { Cell, Event, MapView, ModifierView, TileView, UnitView, View, Whom } from "../../../types/protocol" */
/** @import { Stack } from "../hand/piles.js" */
/** @import { ByEvent } from "./by-event.js" */

/**
 * @typedef {Pick<ModifierView, "modifier" | "role"> & { figure?: number }} Badge Its `figure` is its amount, or else its turns.
 * @typedef {Pick<UnitView, "id" | "creature" | "faction" | "standing" | "object" | "reserve" | "cell" | "cells" | "skips" | "debt" | "pools" | "intent"> & { badges: Badge[] }} Figure
 * @typedef {Badge & { cell: Cell, layer: string }} Patch A modifier on a cell.
 * @typedef {Pick<View, "map" | "field"> & { fighting: boolean, actor: string | null, figures: Figure[], patches: Patch[], piles: Stack[] }} Scene
 * Scenes share their map, so a change makes a new one.
 */

/** @param {View} view @returns {Scene} */
export function sceneOf(view) {
  const { units, battle, map, field } = view;
  const figures = units.map((unit) => {
    const { id, creature, faction, standing, object, reserve, cell, cells, skips, debt, pools, intent } = unit;
    const borne = unit.modifiers.filter((it) => !it.passive);
    const shown = new Set(borne.filter((it) => it.in_force).map((it) => it.modifier));
    // One that waits behind its own kind is kept too, so that the badge outlasts either.
    const badges = borne.filter((it) => shown.has(it.modifier)).map(badgeOf);
    return { id, creature, faction, standing, object, reserve, cell, cells, skips, debt, pools, intent, badges };
  });
  const patches = battle?.cells ?? [];
  return { map, piles: stacksOf(view), ...structuredClone({ field, fighting: !!battle, actor: battle?.actor ?? null, figures, patches }) };
}

/** @param {Pick<ModifierView, "modifier" | "role" | "amount" | "lasts">} modifier @returns {Badge} */
function badgeOf({ modifier, role, amount, lasts }) {
  return { modifier, role, figure: amount ?? (typeof lasts === "object" && "turns" in lasts ? lasts.turns : undefined) };
}

/** @param {Scene} scene @param {Event[]} events */
export function sceneAfter({ map, ...rest }, events) {
  const after = { map, ...structuredClone(rest) };
  for (const event of events) advance(after, event);
  return after;
}

/** @param {Scene} scene @param {string | null | undefined} id */
export const figureOf = (scene, id) => scene.figures.find((figure) => figure.id === id);

/** All that a unit covers. @param {Figure | undefined} figure @returns {Cell[]} */
export const cellsOf = (figure) => (!figure?.cell ? [] : figure.cells.length > 1 ? figure.cells : [figure.cell]);

/** @param {MapView | null} map @param {Cell} cell */
export const tileAt = (map, [column, row]) => map?.tiles[map.cells[row * map.columns + column] ?? -1];

/** @param {Pick<Figure, "pools"> | undefined} figure @param {string} id */
export const poolOf = (figure, id) => figure?.pools.find((pool) => pool.id === id);

/** @param {Whom} whom */
export const unitIn = (whom) => (typeof whom === "object" && "unit" in whom ? whom.unit : undefined);

/** @param {Whom} whom */
export const cellIn = (whom) => (typeof whom === "object" && "cell" in whom ? whom.cell : undefined);

const BENCHED = { reserve: true, cell: null, cells: [], intent: null };

/** @type {ByEvent<Scene>} */
const CHANGES = {
  battle_began: (_, scene) => (scene.fighting = true),
  turn_began: ({ unit }, scene) => (scene.actor = unit ?? null),
  map_laid: ({ map }, scene) => update(scene, { map, field: null }),
  tile_changed: ({ cell, to }, scene) => (scene.map &&= retiled(scene.map, cell, to)),
  faction_changed: ({ unit, faction }, scene) => update(figureOf(scene, unit), { faction }),
  entered: ({ unit, creature, faction, cell, cells, object }, { figures }) => {
    const fresh = { standing: true, reserve: false, skips: false, debt: 0, intent: null };
    const place = { cell, cells: cells ?? (cell ? [cell] : []) };
    figures.push({ id: unit, creature, faction: faction ?? sideOf(unit), object, pools: [], badges: [], ...place, ...fresh });
  },
  departed: ({ unit }, { figures }) => removeLast(figures, (it) => it.id === unit),
  moved: relocate,
  pushed: relocate,
  arranged: relocate,
  fell: ({ unit }, scene) => update(figureOf(scene, unit), { standing: false, intent: null }),
  revived: ({ unit, cell }, scene) => {
    update(figureOf(scene, unit), { standing: true });
    relocate({ unit, to: cell }, scene);
  },
  reserved: ({ unit }, scene) => update(figureOf(scene, unit), BENCHED),
  switched: ({ unit, replaces, cell }, scene) => {
    update(figureOf(scene, replaces), BENCHED);
    update(figureOf(scene, unit), { reserve: false });
    relocate({ unit, to: cell }, scene);
  },
  used: dropIntent,
  thwarted: dropIntent,
  pool_changed: ({ whom, pool, to }, scene) => update(poolOf(figureOf(scene, unitIn(whom)), pool), { value: to }),
  applied: ({ whom, modifier, role, layer, amount, lasts }, scene) => {
    const cell = cellIn(whom);
    if (cell && layer) scene.patches.push({ modifier, role, cell, layer });
    figureOf(scene, unitIn(whom))?.badges.push(badgeOf({ modifier, role, amount, lasts }));
  },
  adjusted: ({ whom, modifier, amount, lasts }, scene) => {
    const held = figureOf(scene, unitIn(whom))?.badges.findLast((it) => it.modifier === modifier);
    if (held) update(held, badgeOf({ ...held, amount, lasts }));
  },
  absorbed: dropModifier,
  merged: dropModifier,
  removed: dropModifier,
  promoted: ({ whom, from, to }, scene) => {
    const held = figureOf(scene, unitIn(whom))?.badges.findLast((it) => it.modifier === from);
    update(held, { modifier: to });
  },
  ...PILE_CHANGES,

  no_room: null, round_began: null, turn_lost: null, planned: null, push_blocked: null, checked: null,
  rolled: null, avoided: null, damaged: null, healed: null, battle_ended: null, resisted: null,
  dispel_failed: null, cancelled: null, amended: null, redirected: null,
  items_changed: null, equipped: null, unequipped: null, sold: null, grew: null, learned: null, adventure_began: null,
  card_taken: null, set_off: null, averted: null, progressed: null, rewarded: null, shuffled: null,
  drew: null, exit_offered: null, revealed: null, concealed: null, card_moved: null, picked: null,
  ambushed: null, adventure_ended: null, campaign_began: null, recruited: null, enlisted: null,
  benched: null, came_home: null, retired: null, campaign_ended: null, ordered: null, aimed: null,
  asked: null, named: null, stat_rolled: null,
};

/** @param {Scene} scene @param {Event} event */
export function advance(scene, event) {
  dispatch(CHANGES, event, scene);
}

/** @param {{ unit: string, to: Cell | null }} event @param {Scene} scene */
function relocate({ unit, to }, scene) {
  const figure = figureOf(scene, unit);
  const carried = scene.map && figure?.cell && to && new Geometry(scene.map).carry(figure.cells, figure.cell, to);
  update(figure, { cell: to, cells: carried || (to ? [to] : []) });
}

/** @param {MapView} map @param {Cell} cell @param {TileView} tile @returns {MapView} */
function retiled(map, cell, tile) {
  const tiles = map.tiles.some((it) => it.id === tile.id) ? map.tiles : [...map.tiles, tile];
  return { ...map, tiles, cells: map.cells.with(new Geometry(map).index(cell), tiles.findIndex((it) => it.id === tile.id)) };
}

/** @param {{ unit?: string | null, skill: string }} event @param {Scene} scene */
function dropIntent({ unit, skill }, scene) {
  const figure = figureOf(scene, unit);
  if (figure?.intent?.skill === skill) figure.intent = null;
}

/** @param {{ whom: Whom, modifier: string }} event @param {Scene} scene */
function dropModifier({ whom, modifier }, scene) {
  removeLast(figureOf(scene, unitIn(whom))?.badges ?? [], (it) => it.modifier === modifier);
  removeLast(scene.patches, (it) => it.modifier === modifier && same(it.cell, cellIn(whom)));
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
 * @template {object} Item
 * @param {Item | undefined} item
 * @param {Partial<Item>} fields
 */
function update(item, fields) {
  if (item) Object.assign(item, fields);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} test
 */
function removeLast(items, test) {
  const found = items.findLastIndex(test);
  if (found >= 0) items.splice(found, 1);
}
