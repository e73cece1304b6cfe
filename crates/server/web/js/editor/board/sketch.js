/** An encounter's tiles, places and units as cells of its board, and the edits that change them. */

import { isCell, isTable, itemsOf, swapped, tableOf, valueAt, withPart } from "../values.js";
import { GROUND, letterOf, repainted, resized, rowsOf } from "./drawing.js";

/** @import { Cell } from "../../../types/protocol" */
/** @import { Edit, Page, Path, Table, Value } from "../types" */
/** @typedef {{ list: string, index: number, creature: string, faction: string, cell?: Cell }} Unit */

const LISTS = ["party", "left", "right", "units"];
const SPARE_LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#~^%*+=:;_-&@$!?"];

export class Sketch {
  /** @type {Edit[]} What has been done to it. */
  edits = [];
  #path;
  #value;
  #tiles;
  #field;
  #sizeOf;

  /**
   * @param {Page} page @param {Page[]} tiles
   * @param {[number, number] | null} field The columns and rows of a side's, which count if there is no map.
   * @param {(creature: string) => number} sizeOf
   */
  constructor({ path, value }, tiles, field, sizeOf) {
    this.#path = path;
    this.#value = tableOf(value);
    this.#tiles = tiles;
    this.#field = field ?? [0, 0];
    this.#sizeOf = sizeOf;
  }

  get hasMap() {
    return typeof this.#value.map === "string";
  }

  /** Its letters, row by row. */
  get rows() {
    return rowsOf(this.hasMap ? String(this.#value.map) : resized("", 2 * this.#field[0], this.#field[1]));
  }

  /** The id of the tile under a letter, unless that is plain ground. @param {string} letter @returns {string | undefined} */
  tileUnder(letter) {
    return this.#drawnBy(letter) ?? this.#drawnBy(GROUND);
  }

  /** @returns {Unit[]} One with no cell is placed by the game. */
  get units() {
    return LISTS.flatMap((list) =>
      itemsOf(this.#value[list]).flatMap((item, index) => {
        const { creature, at, faction = list === "party" ? "left" : list } = isTable(item) ? item : /** @type {Table} */ ({ creature: item });
        const unit = { list, index, creature: String(creature), faction: String(faction) };
        if (at === undefined) return unit;
        // A large unit may be drawn on every cell that it covers.
        const cells = this.#cellsOf(at).reduce((kept, cell) => (kept.some((it) => this.covers({ ...unit, cell: it }, cell)) ? kept : [...kept, cell]), /** @type {Cell[]} */ ([]));
        return cells.map((cell) => ({ ...unit, cell: this.#onBoard(unit, cell) }));
      }),
    );
  }

  /** @returns {[string, Cell[]][]} */
  get places() {
    return Object.entries(tableOf(this.#value.places)).map(([name, where]) => [name, this.#cellsOf(where)]);
  }

  /** @param {Unit} unit @param {Cell} cell */
  covers({ creature, cell: corner }, cell) {
    return Boolean(corner?.every((start, axis) => cell[axis] >= start && cell[axis] < start + this.#sizeOf(creature)));
  }

  /** @param {Cell} cell */
  unitOn(cell) {
    return this.units.find((unit) => this.covers(unit, cell));
  }

  /** Whose field a cell is in. @param {Cell} cell */
  sideOf([column]) {
    return column < this.#field[0] ? "left" : "right";
  }

  /** The fields become a map of their size, with everyone where they stood. */
  drawMap() {
    const [units, [columns, rows]] = [this.units, this.#field];
    this.#set(["map"], resized("", 2 * columns || 8, rows || 6));
    for (const { list, index, cell } of units) if (cell) this.#setItem(list, index, { at: cell });
  }

  /** A unit or a place that is cut off keeps its cells, and so has a fault. @param {number} columns @param {number} rows */
  resize(columns, rows) {
    for (const letter of new Set(this.rows.flatMap((letters, row) => letters.slice(row < rows ? columns : 0)))) this.#spellOut(letter);
    this.#set(["map"], resized(String(this.#value.map), columns, rows));
  }

  /** @param {Cell[]} cells @param {string | undefined} tile */
  paint(cells, tile) {
    const { rows } = this;
    for (const letter of new Set(cells.map(([column, row]) => rows[row][column]))) this.#spellOut(letter);
    this.#repaint(cells, tile);
  }

  /** Takes the cells out of the place if it has the first, and otherwise adds them. @param {Cell[]} cells @param {string} name */
  mark(cells, name) {
    const old = valueAt(this.#value.places, [name]);
    const [had, touched] = [this.#cellsOf(old), new Set(cells.map(String))];
    if (typeof old === "string") this.#spellOut(letterOf(old));
    const others = had.filter((cell) => !touched.has(String(cell)));
    const now = had.some((cell) => String(cell) === String(cells[0])) ? others : [...others, ...cells];
    this.#set(["places", name], now.length > 0 ? now : undefined);
  }

  /** One that is waiting for a cell takes it first. @param {Cell} cell @param {string} creature @param {string} faction */
  place(cell, creature, faction) {
    const list = this.#path[0] === "dungeon" ? "party" : ["left", "right"].includes(faction) ? faction : "units";
    const waiting = this.units.find((it) => !it.cell && it.creature === creature && it.faction === faction);
    const unit = waiting ?? { list, index: itemsOf(this.#value[list]).length, creature, faction };
    this.#setItem(unit.list, unit.index, { creature, ...(unit.list === "units" && { faction }), at: this.#onBoard(unit, cell, true) });
  }

  /** A large unit is held by any of its cells, and may end on cells that it had. @param {Cell} from @param {Cell} to */
  move(from, to) {
    const other = this.unitOn(to);
    if (String(from) === String(to) || (other && !this.covers(other, from))) return;
    const unit = this.#singledOut(from);
    if (!unit?.cell) return;
    const corner = /** @type {Cell} */ (unit.cell.map((start, axis) => Math.max(0, start + to[axis] - from[axis])));
    const faction = this.sideOf(to);
    if (this.hasMap || faction === this.sideOf(from)) return this.#setItem(unit.list, unit.index, { at: this.#onBoard(unit, corner, true) });
    this.erase(from);
    this.#setItem(faction, itemsOf(this.#value[faction]).length, { creature: unit.creature, at: this.#onBoard({ ...unit, faction }, corner, true) });
  }

  /** @param {Cell} cell */
  erase(cell) {
    const unit = this.#singledOut(cell);
    if (unit) this.#set(Array.isArray(this.#value[unit.list]) ? [unit.list, String(unit.index)] : [unit.list], undefined);
  }

  /** A field's columns count from its front. @param {Omit<Unit, "cell">} unit @param {Cell} cell @param {boolean} isReversed @returns {Cell} */
  #onBoard({ faction, creature }, [column, row], isReversed = false) {
    const [depth] = this.#field;
    if (this.hasMap) return [column, row];
    return [faction === "left" ? depth - this.#sizeOf(creature) - column : column + (isReversed ? -depth : depth), row];
  }

  /** @param {Value | undefined} where A cell, some cells, a place or a letter. @returns {Cell[]} */
  #cellsOf(where) {
    if (typeof where !== "string") return isCell(where) ? [where] : itemsOf(where).filter(isCell);
    const named = valueAt(this.#value.places, [where]) ?? where;
    if (typeof named !== "string") return this.#cellsOf(named);
    return this.rows.flatMap((letters, row) => letters.flatMap((it, column) => (it === named ? [/** @type {Cell} */ ([column, row])] : [])));
  }

  /** @param {string} letter */
  #drawnBy(letter) {
    const own = Object.entries(tableOf(this.#value.legend)).find(([mark]) => letterOf(mark) === letter)?.[1];
    return own ? String(own) : this.#tiles.find(({ value }) => letterOf(String(tableOf(value).glyph ?? "")) === letter)?.path[1];
  }

  /** The unit on a cell, once it has an item of its own. @param {Cell} cell */
  #singledOut(cell) {
    const unit = this.unitOn(cell);
    const at = unit && tableOf(itemsOf(this.#value[unit.list])[unit.index]).at;
    if (typeof at === "string") this.#spellOut(at);
    return this.unitOn(cell);
  }

  /** Whatever points at cells by `mark` lists them instead, so that each can change on its own. @param {string} mark */
  #spellOut(mark) {
    const isMarked = (/** @type {Unit} */ { list, index }) => tableOf(itemsOf(this.#value[list])[index]).at === mark;
    const [cells, tile, units] = [this.#cellsOf(mark), this.tileUnder(mark), this.units.filter(isMarked)];
    const [places, isPlace] = [Object.entries(tableOf(this.#value.places)), valueAt(this.#value.places, [mark]) !== undefined];
    const named = isPlace ? [] : places.filter(([, where]) => where === mark);
    // The last first, so that the places in the list of those still to come hold.
    for (const kin of [...Map.groupBy(units, ({ list, index }) => `${list} ${index}`).values()].reverse()) {
      const [{ list, index, cell }, ...others] = kin;
      this.#setItem(list, index, { at: cell });
      others.forEach((it, at) => this.#insertItem(list, index + 1 + at, { ...tableOf(itemsOf(this.#value[list])[index]), at: it.cell }));
    }
    for (const [name] of named) this.#set(["places", name], cells);
    if (isPlace || units.length + named.length === 0) return;
    this.#repaint(cells, tile, mark);
    if (valueAt(this.#value.legend, [mark]) !== undefined && this.#cellsOf(mark).length === 0) this.#set(["legend", mark], undefined);
  }

  /** A tile with no letter that draws it here gets one in the legend. @param {Cell[]} cells @param {string | undefined} tile @param {string} [former] A mark that should go. */
  #repaint(cells, tile, former) {
    const legend = Object.keys(tableOf(this.#value.legend));
    const glyph = tableOf(this.#tiles.find(({ path }) => path[1] === tile)?.value).glyph;
    const marks = [...Object.values(tableOf(this.#value.places)), ...LISTS.flatMap((list) => itemsOf(this.#value[list]).map((it) => tableOf(it).at))];
    const rivals = [GROUND, letterOf(String(glyph ?? "")), ...legend.filter((it) => it !== former), former ?? ""];
    let letter = tile === undefined ? GROUND : rivals.find((it) => it && !marks.includes(it) && this.#drawnBy(it) === tile);
    if (!letter) {
      const used = this.rows.flat();
      letter = [letterOf(tile ?? ""), ...SPARE_LETTERS].find((it) => !used.includes(it) && !marks.includes(it) && !this.#drawnBy(it)) ?? GROUND;
      this.#set(["legend", letter], tile);
    }
    this.#set(["map"], repainted(String(this.#value.map), cells, letter));
  }

  /** @param {string} list @param {number} index @param {Table} keys */
  #setItem(list, index, keys) {
    const items = itemsOf(this.#value[list]);
    const item = { ...(typeof items[index] === "string" ? { creature: items[index] } : tableOf(items[index])), ...keys };
    if (Array.isArray(this.#value[list])) this.#set([list, String(index)], item);
    else this.#set([list], items.toSpliced(index, 1, item));
  }

  /** By swaps, since to write the whole list would drop its comments. @param {string} list @param {number} index @param {Table} item */
  #insertItem(list, index, item) {
    const end = itemsOf(this.#value[list]).length;
    this.#setItem(list, end, item);
    for (let at = end; at > index; at--) {
      this.#value = { ...this.#value, [list]: swapped(itemsOf(this.#value[list]), [at, at - 1]) };
      this.edits.push({ do: "swap", path: [...this.#path, list], places: [at, at - 1] });
    }
  }

  /** @param {Path} steps @param {Value | undefined} value */
  #set(steps, value) {
    if (JSON.stringify(value) === JSON.stringify(valueAt(this.#value, steps))) return;
    const path = [...this.#path, ...steps];
    this.#value = tableOf(withPart(this.#value, steps, value));
    this.edits.push(value === undefined ? { do: "remove", path } : { do: "set", path, value });
  }
}
