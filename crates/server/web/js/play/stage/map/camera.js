/** Which part of a map shows in its frame, and how large. */

/** @import { Point } from "../arrows.js" */

/** Sizes of a cell, in pixels. */
const LARGEST = 128;
const LARGEST_FIT = 84;
/** A map opens whole if its cells are then this large, and otherwise at `USUAL`. */
const LEGIBLE = 27;
const USUAL = 40;

const MARGIN = 6;
/** How many cells are kept in view round one that is revealed. */
const ELBOW_ROOM = 2;
const GLIDE_MS = 220;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  /** Of a cell, in pixels. It is 0 until the frame has a size. */
  size = 0;
  /** Where the map's corner is in the frame. */
  x = 0;
  y = 0;

  #map;
  #changed;
  #frame = { width: 0, height: 0 };
  /** @type {Point} What to open on. */
  #subject;
  /** Counts moves, so that a later one ends a glide. */
  #moves = 0;

  /** @param {{ width: number, height: number }} map In cells. @param {() => void} changed */
  constructor(map, changed) {
    this.#map = map;
    this.#changed = changed;
    this.#subject = { x: map.width / 2, y: map.height / 2 };
  }

  get isWhole() {
    return this.size <= this.#fitting;
  }

  get isClosest() {
    return this.size >= LARGEST;
  }

  /** The corners of what shows, in cells. @returns {[Point, Point]} */
  get view() {
    return [this.#under({ x: 0, y: 0 }), this.#under({ x: this.#frame.width, y: this.#frame.height })];
  }

  /** @param {{ width: number, height: number }} frame */
  resize({ width, height }) {
    if (!width || !height) return;
    const [isNew, wasWhole] = [!this.size, this.isWhole];
    const middle = isNew ? this.#subject : this.#under(this.#middle);
    this.#frame = { width, height };
    const size = isNew ? (this.#fitting < LEGIBLE ? USUAL : 0) : wasWhole ? 0 : this.size;
    this.#place(size, middle, this.#middle);
  }

  /** In pixels. @param {number} x @param {number} y */
  pan(x, y) {
    this.#moves += 1;
    this.#set(this.x + x, this.y + y);
  }

  /** What is at `anchor` in the frame stays there. @param {number} factor @param {Point} anchor */
  zoom(factor, anchor = this.#middle) {
    this.#place(this.size * factor, this.#under(anchor), anchor);
  }

  fit() {
    this.zoom(0);
  }

  /** Comes near enough to play, at a point of the frame. @param {Point} anchor */
  approach(anchor) {
    this.#place(Math.max(USUAL, this.size * 1.5), this.#under(anchor), this.#middle);
  }

  /** Moves no more than it must to show a point of the map. @param {Point} point */
  async reveal(point) {
    this.#subject = point;
    if (!this.size) return;
    /** @type {(offset: number, at: number, room: number) => number} */
    const shift = (offset, at, room) => {
      const [shown, edge] = [offset + at * this.size, Math.min(room / 2, (ELBOW_ROOM + 0.5) * this.size)];
      return shown < 0 || shown > room ? room / 2 - shown : clamp(shown, edge, room - edge) - shown;
    };
    const from = { x: this.x, y: this.y };
    const to = this.#held(from.x + shift(from.x, point.x, this.#frame.width), from.y + shift(from.y, point.y, this.#frame.height));
    const move = (this.#moves += 1);
    if (to.x === from.x && to.y === from.y) return;
    const start = performance.now();
    let part = stillness.matches || document.hidden ? 1 : 0;
    while (part < 1) {
      // A hidden tab gets no frames.
      await new Promise((resume) => [requestAnimationFrame(resume), setTimeout(resume, GLIDE_MS)]);
      if (move !== this.#moves) return;
      part = Math.min(1, (performance.now() - start) / GLIDE_MS);
      const eased = part * (2 - part);
      this.#set(from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
    }
    this.#set(to.x, to.y);
  }

  get #fitting() {
    const { width, height } = this.#frame;
    return clamp(Math.min((width - 2 * MARGIN) / this.#map.width, (height - 2 * MARGIN) / this.#map.height), 1, LARGEST_FIT);
  }

  get #middle() {
    return { x: this.#frame.width / 2, y: this.#frame.height / 2 };
  }

  /** The point of the map at a point of the frame. @param {Point} point */
  #under({ x, y }) {
    return { x: (x - this.x) / (this.size || 1), y: (y - this.y) / (this.size || 1) };
  }

  /** Puts a point of the map at a point of the frame. @param {number} size @param {Point} point @param {Point} anchor */
  #place(size, point, anchor) {
    this.#moves += 1;
    this.size = clamp(size, this.#fitting, LARGEST);
    this.#set(anchor.x - point.x * this.size, anchor.y - point.y * this.size);
  }

  /** @param {number} x @param {number} y */
  #set(x, y) {
    Object.assign(this, this.#held(x, y));
    this.#changed();
  }

  /** The map never leaves the frame, and is in the middle if it fits. @param {number} x @param {number} y */
  #held(x, y) {
    /** @type {(offset: number, spare: number) => number} */
    const hold = (offset, spare) => (spare >= 2 * MARGIN ? spare / 2 : clamp(offset, spare - MARGIN, MARGIN));
    const [frame, map] = [this.#frame, this.#map];
    return { x: hold(x, frame.width - map.width * this.size), y: hold(y, frame.height - map.height * this.size) };
  }
}

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
