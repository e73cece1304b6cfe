/** Where a map's cells lie and what shape they are. Lengths are in cells, from the top left. */

/** @import { Cell, MapView } from "../../../types/protocol" */
/** @import { Point } from "./arrows.js" */
/** @typedef {[from: Point, to: Point]} Edge It has the inside on its right. */

/** A cell's width in the units of an SVG path, which are those of a glyph. */
export const UNIT = 32;

/** Corners lie on a lattice of whole numbers, so that neighbours agree on them exactly. */
const SQUARE = { step: 2, scale: 0.5, corners: [[-1, -1], [1, -1], [1, 1], [-1, 1]] };
const HEX = { step: 3, scale: Math.sqrt(3) / 6, corners: [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]] };
const LATTICE = 1024;

export class Geometry {
  #shape;
  /** The parity of the lines that are shifted, or -1. */
  #shifted;
  #isByColumns;

  /** @param {Pick<MapView, "grid" | "columns" | "rows">} map */
  constructor({ grid, columns, rows }) {
    this.isHex = grid.startsWith("hex");
    this.#shape = this.isHex ? HEX : SQUARE;
    this.#shifted = !this.isHex ? -1 : grid.endsWith("even") ? 0 : 1;
    this.#isByColumns = grid.includes("columns");
    this.grid = grid;
    this.columns = columns;
    this.rows = rows;
    const [length, lines] = this.#turned(columns, rows);
    const { step, scale } = this.#shape;
    const overhang = this.isHex ? 1 : 0;
    const [width, height] = this.#turned(length + overhang / 2, (lines * step + overhang) * scale);
    this.width = width;
    this.height = height;
    /** From one column to the next, and from one row to the next. */
    this.pitch = this.#turned(1, step * scale);
  }

  /** Row by row. */
  get cells() {
    return this.#block(0, 0, this.columns - 1, this.rows - 1);
  }

  /** @param {Cell} cell */
  has([column, row]) {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  /** Its place in a map's `cells`. @param {Cell} cell */
  index([column, row]) {
    return row * this.columns + column;
  }

  /** @param {Cell} cell */
  centre(cell) {
    return this.#point(...this.#node(cell));
  }

  /** The cells that show in a box, and a few more. @param {Point} from @param {Point} to */
  within(from, to) {
    const [across, down] = this.pitch;
    return this.#block(
      Math.max(0, Math.floor(from.x / across) - 1),
      Math.max(0, Math.floor(from.y / down) - 1),
      Math.min(this.columns - 1, Math.ceil(to.x / across)),
      Math.min(this.rows - 1, Math.ceil(to.y / down)),
    );
  }

  /** The same shape, moved as `from` is to `to`. @param {Cell[]} cells @param {Cell} from @param {Cell} to @returns {Cell[]} */
  carry(cells, from, to) {
    const [[fromAlong, fromAcross], [toAlong, toAcross]] = [this.#node(from), this.#node(to)];
    const { step } = this.#shape;
    return cells.map((cell) => {
      const [along, across] = this.#node(cell);
      const line = (across + toAcross - fromAcross - step + 1) / step;
      return this.#turned(Math.floor((along + toAlong - fromAlong - 1) / 2), line);
    });
  }

  /** The edges between `cells` and the rest. @param {Cell[]} cells @returns {Edge[]} */
  border(cells) {
    return [...this.#border(cells)].map((edge) => {
      const [from, to] = [this.#corner(Math.floor(edge / LATTICE ** 2)), this.#corner(edge % LATTICE ** 2)];
      return this.#isByColumns ? [to, from] : [from, to];
    });
  }

  /** An SVG path round `cells`, to fill or to stroke. @param {Cell[]} cells */
  outline(cells) {
    const onward = Map.groupBy(this.#border(cells), (edge) => Math.floor(edge / LATTICE ** 2));
    const loops = [];
    for (const [start, ways] of onward) {
      while (ways.length) {
        const loop = [];
        let corner = start;
        do {
          loop.push(this.#corner(corner));
          corner = (onward.get(corner)?.pop() ?? start) % LATTICE ** 2;
        } while (corner !== start);
        loops.push(`${line(loop)}z`);
      }
    }
    return loops.join("");
  }

  /** Each edge is a number made of its two corners. One that two cells share cancels out. @param {Cell[]} cells */
  #border(cells) {
    /** @type {Set<number>} */
    const edges = new Set();
    for (const cell of new Map(cells.map((it) => [this.index(it), it])).values()) {
      const [along, across] = this.#node(cell);
      const corners = this.#shape.corners.map(([x = 0, y = 0]) => (along + x) * LATTICE + across + y);
      for (const [index, to] of corners.entries()) {
        const from = corners.at(index - 1) ?? to;
        if (!edges.delete(to * LATTICE ** 2 + from)) edges.add(from * LATTICE ** 2 + to);
      }
    }
    return edges;
  }

  /** A cell's middle on the lattice: along its line, and across the lines. @param {Cell} cell @returns {[number, number]} */
  #node([column, row]) {
    const [place, line] = this.#turned(column, row);
    const { step } = this.#shape;
    return [2 * place + 1 + Number((line & 1) === this.#shifted), step * line + step - 1];
  }

  /** @param {number} corner */
  #corner(corner) {
    return this.#point(Math.floor(corner / LATTICE), corner % LATTICE);
  }

  /** @param {number} along @param {number} across @returns {Point} */
  #point(along, across) {
    const [x, y] = this.#turned(along / 2, across * this.#shape.scale);
    return { x, y };
  }

  /** Hexes in columns are hexes in rows with the axes exchanged. @param {number} a @param {number} b @returns {[number, number]} */
  #turned(a, b) {
    return this.#isByColumns ? [b, a] : [a, b];
  }

  /** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Cell[]} */
  #block(left, top, right, bottom) {
    const [wide, tall] = [Math.max(0, right - left + 1), Math.max(0, bottom - top + 1)];
    return Array.from({ length: wide * tall }, (_, at) => [left + (at % wide), top + Math.floor(at / wide)]);
  }
}

/** An SVG path through `points`. @param {Point[]} points */
export const line = (points) => `M${points.map(({ x, y }) => `${inUnits(x)} ${inUnits(y)}`).join(" ")}`;

/** @param {number} length */
const inUnits = (length) => Math.round(length * UNIT * 10) / 10;

/** The smallest box that holds `points`. @param {Point[]} points */
export function bounds(points) {
  const [xs, ys] = [points.map((it) => it.x), points.map((it) => it.y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
}
