/** A map's tiles. Each kind is one shape filled with a pattern, so a large map has as few elements as a small one. */

import { svg } from "../../../dom.js";
import { line, UNIT } from "../geometry.js";
import { groundOf, heightOf, looksOf } from "./looks.js";

/** @import { Cell, MapView } from "../../../../types/protocol" */
/** @import { Edge, Geometry } from "../geometry.js" */
/** @import { Ground, Icons, Look } from "./looks.js" */

/** In cells: how much shows of a wall's face, of a step up, and of a bank. */
const WALL = 0.26;
const STEP = 0.14;
const BANK = 0.16;
/** How many heights are told apart. */
const MOST_LEVELS = 8;
const NEIGHBOURS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

let patterns = 0;

/** @param {Icons} icons @param {Pick<MapView, "tiles" | "cells">} map @param {Geometry} geometry */
export function terrain(icons, map, geometry) {
  const [{ cells }, looks] = [geometry, looksOf(icons, map.tiles)];
  const lookAt = (/** @type {Cell} */ cell) => looks[map.cells[geometry.index(cell)] ?? 0] ?? {};
  const grounds = spreadGround(geometry, cells.map((cell) => lookAt(cell).ground));
  const regions = [...Map.groupBy(cells, (cell) => grounds[geometry.index(cell)] ?? groundOf())];
  const lying = (/** @type {string} */ lie) =>
    regions.filter(([ground]) => ground.lie === lie).flatMap(([ground, region]) => surface(geometry, ground, region));
  const all = geometry.outline(cells);
  const things = [...Map.groupBy(cells, (cell) => lookAt(cell).thing)];
  return [
    svg("path", { class: "map-rim", d: all }),
    lying("flat"),
    lying("apart"),
    lying("sunken"),
    filled(all, lattice(geometry, (cell) => svg("path", { class: "map-grid", d: geometry.outline([[2, 2]]), transform: moved(geometry, cell) }))),
    levels(geometry, cells, map),
    lying("raised"),
    things.flatMap(([thing, region]) => (thing ? filled(geometry.outline(region), lattice(geometry, standing(geometry, thing))) : [])),
  ].flat();
}

/** A tile on its own, as in the legend. @param {Look} look */
export function swatch({ ground = groundOf(), thing }) {
  const whole = { width: UNIT, height: UNIT };
  return svg(
    "svg",
    { class: "icon swatch", viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" },
    svg("rect", { ...whole, fill: ground.colour }),
    svg("use", { href: ground.texture, width: 2 * UNIT, height: 2 * UNIT }),
    thing && picture(thing, whole),
  );
}

/**
 * Gives each cell that has no ground the commonest flat ground beside it, working inward.
 * @param {Geometry} geometry
 * @param {(Ground | undefined)[]} grounds
 */
function spreadGround(geometry, grounds) {
  const extents = Map.groupBy(grounds.filter((it) => it?.lie === "flat"), (it) => it);
  const extent = (/** @type {Ground | undefined} */ ground) => extents.get(ground)?.length ?? 0;
  let bare = geometry.cells.filter((cell) => !grounds[geometry.index(cell)]);
  while (bare.length) {
    const found = bare.map(([column, row]) => {
      const beside = NEIGHBOURS.map(([x = 0, y = 0]) => /** @type {Cell} */ ([column + x, row + y])).filter((it) => geometry.has(it));
      const open = beside.map((it) => grounds[geometry.index(it)]).filter(extent);
      const count = (/** @type {Ground | undefined} */ ground) => open.filter((it) => it === ground).length;
      return open.toSorted((a, b) => count(b) - count(a) || extent(b) - extent(a))[0];
    });
    if (!found.some(Boolean)) break;
    for (const [at, cell] of bare.entries()) grounds[geometry.index(cell)] = found[at];
    bare = bare.filter((_, at) => !found[at]);
  }
  const usual = grounds.find(extent) ?? groundOf();
  return grounds.map((it) => it ?? usual);
}

/** @param {Geometry} geometry @param {Ground} ground @param {Cell[]} cells */
function surface(geometry, { colour, texture, lie }, cells) {
  const d = geometry.outline(cells);
  const size = { width: 2 * UNIT, height: 2 * UNIT };
  const flat = [svg("path", { d, fill: colour }), ...filled(d, pattern(size, svg("use", { href: texture, ...size })))];
  if (lie === "flat" || lie === "apart") return [...flat, svg("path", { class: "map-seam", d })];
  const edges = geometry.border(cells);
  if (lie === "sunken") {
    return [...flat, svg("path", { class: "map-bank", d: bands(edges.filter(facesUp), BANK) }), svg("path", { class: "map-shore", d })];
  }
  return [svg("path", { class: "map-shadow", d }), ...flat, ...relief(edges, WALL), svg("path", { class: "map-edge", d })];
}

/** Each step of height is a little lighter than the one below. @param {Geometry} geometry @param {Cell[]} cells @param {Pick<MapView, "tiles" | "cells">} map */
function levels(geometry, cells, { tiles, cells: kinds }) {
  const heights = tiles.map(heightOf);
  const steps = [...new Set(kinds.map((kind) => heights[kind] ?? 0))].sort((a, b) => a - b).slice(1, MOST_LEVELS);
  return steps.flatMap((step) => {
    const above = cells.filter((cell) => (heights[kinds[geometry.index(cell)] ?? 0] ?? 0) >= step);
    return [svg("path", { class: "map-level", d: geometry.outline(above) }), ...relief(geometry.border(above), STEP)];
  });
}

/** The lit top and the dark face of something raised. @param {Edge[]} edges @param {number} height */
function relief(edges, height) {
  return [
    svg("path", { class: "map-face", d: bands(edges.filter(([from, to]) => facesUp([to, from])), -height) }),
    svg("path", { class: "map-light", d: bands(edges.filter(facesUp), 0.06) }),
  ];
}

/** @param {Edge} edge */
const facesUp = ([from, to]) => to.x > from.x;

/** A strip below each edge. @param {Edge[]} edges @param {number} depth */
const bands = (edges, depth) =>
  edges.map(([from, to]) => `${line([from, to, { x: to.x, y: to.y + depth }, { x: from.x, y: from.y + depth }])}z`).join("");

/** What draws `thing` in a cell. Every other one is mirrored, so that a wood is not a wallpaper. @param {Geometry} geometry @param {string} thing */
function standing(geometry, thing) {
  const isOurs = thing.startsWith("#");
  const size = UNIT * (geometry.isHex ? 0.8 : !isOurs ? 1 : thing.startsWith("#tile-") ? 0.96 : 0.7);
  return (/** @type {Cell} */ cell) => {
    const { x, y } = geometry.centre(cell);
    const facing = isOurs && (cell[0] + cell[1]) & 1 ? -1 : 1;
    const transform = `translate(${x * UNIT} ${y * UNIT}) scale(${facing} 1)`;
    return picture(thing, { x: -size / 2, y: -size / 2, width: size, height: size, transform });
  };
}

/** @param {string} href @param {Record<string, string | number>} box */
const picture = (href, box) => svg(href.startsWith("#") ? "use" : "image", { href, ...box });

/** @param {Geometry} geometry @param {Cell} cell */
function moved(geometry, cell) {
  const [from, to] = [geometry.centre([2, 2]), geometry.centre(cell)];
  return `translate(${(to.x - from.x) * UNIT} ${(to.y - from.y) * UNIT})`;
}

/**
 * A pattern with something in every cell. Every grid repeats after two columns and two rows.
 * @param {Geometry} geometry
 * @param {(cell: Cell) => SVGElement} draw
 */
function lattice({ pitch: [across, down], isHex }, draw) {
  const lines = isHex ? [-1, 0, 1] : [0, 1];
  const cells = lines.flatMap((row) => lines.map((column) => draw([column, row])));
  return pattern({ width: 2 * across * UNIT, height: 2 * down * UNIT }, ...cells);
}

/** @param {{ width: number, height: number }} size @param {SVGElement[]} parts */
const pattern = (size, ...parts) => svg("pattern", { id: `pattern-${(patterns += 1)}`, patternUnits: "userSpaceOnUse", ...size }, parts);

/** @param {string} d @param {SVGElement} paint */
const filled = (d, paint) => [paint, svg("path", { d, fill: `url(#${paint.id})` })];
