/** How a tile is drawn: as the pack says, else as its id suggests, else as its rules do. */

import { findPicture, hashOf } from "../../../art.js";

/** @import { TileView } from "../../../../types/protocol" */
/** @typedef {Pick<import("../../game.js").Game, "iconName">} Icons */

/**
 * @typedef {object} Ground What fills a cell.
 * @property {string} colour
 * @property {string} texture A picture that repeats.
 * @property {string} lie `flat`, `raised`, `sunken`, or `apart`: flat, but never the ground under a thing.
 *
 * @typedef {object} Look
 * @property {Ground} [ground] Without one, it has the ground that lies around it.
 * @property {string} [thing] What stands in the cell: the address of a picture or an image.
 */

/** Other words for the built-in pictures. */
const SYNONYMS = new Map(
  Object.entries({
    grass: "plain plains meadow field",
    road: "path dirt trail",
    sand: "desert beach",
    flagstones: "floor paving",
    mud: "swamp marsh bog",
    shallows: "ford stream",
    water: "river sea lake pond moat",
    chasm: "pit abyss void",
    hill: "ledge slope",
    forest: "woods wood trees",
    brush: "bush bushes thicket hedge",
    boulder: "rock rocks",
    mountain: "peak",
    pillar: "column",
  }).flatMap(([picture, words]) => words.split(" ").map((word) => [word, picture])),
);

/** The look of each of a map's tiles. @param {Icons} icons @param {TileView[]} tiles @returns {Look[]} */
export function looksOf(icons, tiles) {
  const seen = new Set();
  return tiles.map((tile) => {
    const look = lookOf(icons, tile, tile.color);
    const key = JSON.stringify(look);
    const isTaken = seen.has(key) && !tile.color && !icons.iconName("tile", tile.id);
    seen.add(key);
    // Two tiles that the pack does not tell apart by looks may still differ in their rules.
    return isTaken ? lookOf(icons, tile, `hsl(${(hashOf(tile.id) * 47) % 360} 24% 36%)`) : look;
  });
}

/** @param {Icons} icons @param {TileView} tile @param {string | null | undefined} colour @returns {Look} */
function lookOf(icons, tile, colour) {
  const own = icons.iconName("tile", tile.id) ?? "";
  const words = tile.id.split("_").reverse().map((word) => SYNONYMS.get(word) ?? word);
  const picture = drawn("tile", [own, tile.id]) ?? words.map(builtIn).find(Boolean) ?? byRules(icons, tile);
  const isImage = own.startsWith("data:image/");
  if (!isImage && picture?.hasAttribute("data-ground")) return { ground: groundOf(picture, colour) };
  const thing = isImage ? own : picture && `#${picture.id}`;
  return { ground: colour ? groundOf(builtIn("ground"), colour) : undefined, thing };
}

/** @param {Icons} icons @param {TileView} tile */
function byRules(icons, { blocks_move, blocks_sight, is_restricted, cover, cost, passives, stats }) {
  const isSlow = cost !== 1;
  if (blocks_move) return builtIn(blocks_sight ? "wall" : Number(cover) > 0 ? "boulder" : "chasm");
  if (is_restricted) return builtIn("water");
  if (blocks_sight) return builtIn(isSlow ? "forest" : "mist");
  if (Number(cover) > 0) return builtIn(isSlow ? "brush" : "low_wall");
  const [passive] = passives;
  if (passive) return drawn("modifier", [icons.iconName("modifier", passive) ?? "", passive]) ?? builtIn("rune");
  if (isSlow) return builtIn("rubble");
  return builtIn(heightOf({ stats }) > 0 ? "hill" : "ground");
}

/** @param {Pick<TileView, "stats">} tile */
export const heightOf = ({ stats }) => Number(stats.find((it) => it.id === "height" || it.id === "elevation")?.value ?? 0);

/** @param {Element | undefined} picture @param {string | null} [colour] @returns {Ground} */
export function groundOf(picture = builtIn("ground"), colour = null) {
  return {
    colour: colour ?? picture?.getAttribute("data-ground") ?? "#3a4157",
    texture: `#${picture?.id}`,
    lie: picture?.getAttribute("data-lie") ?? "flat",
  };
}

/** A scene is a whole landscape, and no use in a cell. @param {string} kind @param {string[]} names */
const drawn = (kind, names) => names.map((name) => findPicture(kind, [name])).find((it) => it && !it.id.startsWith("scene-"));

/** @param {string} name */
function builtIn(name) {
  const picture = findPicture("tile", [name]);
  return picture?.id.startsWith("tile-") ? picture : undefined;
}
