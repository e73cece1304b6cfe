/** The cells of any map, the two fields among them. Only those that are asked for have a button. */

import { h } from "../../dom.js";
import { say } from "../phrases.js";
import { bounds, Geometry } from "./geometry.js";

/** @import { Cell, MapView } from "../../../types/protocol" */
/** @import { Spot } from "./spot.js" */

export class Board {
  /** @type {Map<number, Spot>} */
  #spots = new Map();
  #spotFor;

  /**
   * @param {Pick<MapView, "grid" | "columns" | "rows">} shape
   * @param {(cell: Cell) => Spot} spotFor
   */
  constructor(shape, spotFor) {
    this.#spotFor = spotFor;
    this.geometry = new Geometry(shape);
    const style = { "--columns": this.geometry.width, "--rows": this.geometry.height };
    this.element = h("div", { class: "board", role: "group", "aria-label": say("board"), "data-grid": shape.grid, style });
  }

  get spots() {
    return [...this.#spots.values()];
  }

  /** @param {Cell} cell */
  spot(cell) {
    return this.geometry.has(cell) ? this.#spots.get(this.geometry.index(cell)) : undefined;
  }

  /** Keeps buttons for `cells` and for the focus, and no others. Returns the new ones. @param {Cell[]} cells */
  cover(cells) {
    const wanted = new Map(cells.filter((it) => this.geometry.has(it)).map((it) => [this.geometry.index(it), it]));
    for (const [index, { button }] of this.#spots) {
      if (wanted.has(index) || button === document.activeElement) continue;
      button.remove();
      this.#spots.delete(index);
    }
    return [...wanted].filter(([index]) => !this.#spots.has(index)).map(([, cell]) => this.add(cell));
  }

  /** @param {Cell} cell */
  add(cell) {
    const [spot, { x, y }] = [this.#spotFor(cell), this.geometry.centre(cell)];
    spot.button.style.setProperty("--x", String(x - 0.5));
    spot.button.style.setProperty("--y", String(y - 0.5));
    this.#spots.set(this.geometry.index(cell), spot);
    this.element.append(spot.button);
    return spot;
  }

  /** The box that `cells` take up on the screen. @param {Cell[]} cells */
  box(cells) {
    if (!cells.every((it) => this.geometry.has(it))) return undefined;
    const frame = this.element.getBoundingClientRect();
    const [wide, tall] = [frame.width / this.geometry.width, frame.height / this.geometry.height];
    const { left, top, right, bottom } = bounds(cells.map((it) => this.geometry.centre(it)));
    const [x, y] = [frame.x + (left - 0.5) * wide, frame.y + (top - 0.5) * tall];
    return new DOMRect(x, y, (right - left + 1) * wide, (bottom - top + 1) * tall);
  }
}
