/** A sketch, drawn as the game will draw it. */

import { svg } from "../../dom.js";
import { UNIT } from "../../play/stage/geometry.js";
import { terrain } from "../../play/stage/map/terrain.js";
import { itemsOf, tableOf } from "../values.js";

/** @import { TileView } from "../../../types/protocol" */
/** @import { Geometry } from "../../play/stage/geometry.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Page } from "../types" */
/** @import { Sketch } from "./sketch.js" */

/** @param {Desk} desk */
export const iconsOf = (desk) => ({ iconName: (/** @type {string} */ kind, /** @type {string} */ id) => desk.entry(kind, id)?.icon });

/** As much as a tile's look depends on. The first is plain ground. @param {Page[]} tiles @returns {TileView[]} */
export function tileViews(tiles) {
  return [{ path: ["tile", "ground"], value: {} }, ...tiles].map(({ path, value }) => {
    const { color, cost = 1, blocks, admits, cover = 0, passives, stats } = tableOf(value);
    return {
      id: path[1],
      glyph: null,
      color: typeof color === "string" ? color : null,
      cost: typeof cost === "number" ? cost : null,
      blocks_move: itemsOf(blocks).includes("move"),
      blocks_sight: itemsOf(blocks).includes("sight"),
      is_restricted: admits !== undefined,
      cover: Number(cover),
      passives: itemsOf(passives).map((it) => String(tableOf(it).modifier ?? it)),
      stats: Object.entries(tableOf(stats)).map(([id, value]) => ({ id, value: Number(value) })),
    };
  });
}

/** @param {Desk} desk @param {Sketch} sketch @param {Geometry} geometry @param {Page[]} tiles @param {(creature: string) => number} sizeOf */
export function picture(desk, sketch, geometry, tiles, sizeOf) {
  const { rows } = sketch;
  const kinds = new Map([...new Set(rows.flat())].map((letter) => [letter, sketch.hasMap ? 1 + tiles.findIndex(({ path }) => path[1] === sketch.tileUnder(letter)) : 0]));
  const cells = geometry.cells.map(([column, row]) => kinds.get(rows[row][column]) ?? 0);
  const side = (/** @type {string} */ name) =>
    svg("path", { class: "sketch-side", "data-faction": name, d: geometry.outline(geometry.cells.filter((cell) => sketch.sideOf(cell) === name)) });
  const place = (/** @type {typeof sketch.places[0]} */ [name, all]) => {
    const region = all.filter((cell) => geometry.has(cell));
    const { x, y } = geometry.centre(region[0] ?? [0, 0]);
    return svg("g", { class: "sketch-place" }, svg("path", { d: geometry.outline(region) }), region.length > 0 && svg("text", { x: x * UNIT, y: (y - 0.25) * UNIT }, name));
  };
  const unit = (/** @type {typeof sketch.units[0]} */ { creature, faction, cell }) => {
    if (!cell) return false;
    const [size, { x, y }] = [sizeOf(creature) * UNIT, geometry.centre(cell)];
    const at = `translate(${(x - 0.5) * UNIT} ${(y - 0.5) * UNIT})`;
    return svg(
      "g",
      { class: "sketch-unit", "data-faction": faction, transform: at },
      svg("title", {}, desk.name("creature", creature)),
      svg("circle", { cx: size / 2, cy: size / 2, r: 0.45 * size }),
      svg("foreignObject", { x: 0.1 * size, y: 0.1 * size, width: 0.8 * size, height: 0.8 * size }, desk.icon("creature", creature)),
    );
  };
  return [
    svg("g", { "data-key": "terrain" }, terrain(iconsOf(desk), { tiles: tileViews(tiles), cells }, geometry)),
    svg("g", { "data-key": "places" }, sketch.hasMap ? sketch.places.map(place) : ["left", "right"].map(side)),
    svg("g", { "data-key": "units" }, sketch.units.map(unit)),
  ];
}
