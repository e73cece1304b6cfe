/** The chart of odds: bars for one command, and lines to compare several. */

import { h, show, svg } from "../dom.js";
import { firstFrom, union } from "./curve.js";
import { decimal } from "./format.js";
import { say } from "./phrases.js";

/** @import { Curve, Point, Reading } from "./curve.js" */

const MARGIN = { left: 52, right: 14, top: 10, bottom: 24 };
/** In pixels. */
const NARROWEST_VISIBLE_GAP = 2;

/** @type {Record<string, number | undefined>} How many values each key moves the cursor by. */
const MOVES = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export class Chart {
  /** @type {Curve[]} */
  #curves = [];
  /** @type {Reading} */
  #reading = "exactly";
  /** @type {number[]} The values that can be pointed at. */
  #values = [];
  #index = -1;
  #x = scale([0, 1], [0, 1]);
  #y = scale([0, 1], [0, 1]);
  #cursor = svg("g", { class: "dice-cursor" });
  #onPoint;

  element = h("div", {
    class: "dice-chart",
    role: "img",
    tabindex: 0,
    on: {
      pointerdown: (event) => this.#follow(event),
      pointermove: (event) => this.#follow(event),
      keydown: (event) => this.#step(event),
    },
  });

  /**
   * @param {(value: number) => void} onPoint
   * @param {AbortSignal} signal
   */
  constructor(onPoint, signal) {
    this.#onPoint = onPoint;
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** The value pointed at, if any. */
  get value() {
    return this.#values[this.#index];
  }

  /**
   * @param {Curve[]} curves
   * @param {Reading} reading
   */
  plot(curves, reading) {
    const pointed = this.value;
    this.#curves = curves;
    this.#reading = reading;
    this.#values = union(curves.map((curve) => curve.likelyValues())).filter(Number.isFinite);
    this.#index = this.#values.indexOf(pointed ?? NaN);
    const commands = curves.map((curve) => curve.label).join(", ");
    this.element.setAttribute("aria-label", say("chart", { commands }));
    this.element.hidden = this.#values.length === 0;
    this.#draw();
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const [low, high] = [this.#values[0], this.#values.at(-1)];
    if (low === undefined || high === undefined || width === 0) return;

    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
    const gap = narrowestGap(this.#values);
    const x = (this.#x = scale([low - gap / 2, high + gap / 2], [MARGIN.left, right]));
    const lines = this.#curves.map((curve) => ({ curve, points: this.#points(curve, low, high) }));
    const peak = Math.max(...lines.flatMap(({ points }) => points.map(({ chance }) => chance)));
    const rise = roundStep(peak / 5);
    const top = Math.ceil(peak / rise) * rise;
    const y = (this.#y = scale([0, top], [bottom, MARGIN.top]));
    const labelWidth = 14 + 8 * Math.max(decimal(low).length, decimal(high).length);
    const run = roundStep(Math.max(1, ((high - low + gap) * labelWidth) / (right - MARGIN.left)));

    const levels = multiples(rise, 0, top).flatMap((chance) => [
      svg("line", { x1: MARGIN.left, x2: right, y1: y(chance), y2: y(chance) }),
      svg(
        "text",
        { class: "level", x: MARGIN.left - 6, y: y(chance) },
        `${Number((chance * 100).toPrecision(3))}%`,
      ),
    ]);
    const ticks = multiples(run, low, high).map((value) =>
      svg("text", { x: x(value), y: bottom + 17 }, decimal(value)),
    );
    const room = x(low + gap) - x(low);
    const marks = lines.map(({ curve, points }) =>
      svg(
        "g",
        { "data-hue": curve.hue },
        lines.length === 1 ? this.#bars(points, room) : this.#line(curve, points, room),
      ),
    );
    const axes = svg("g", { class: "dice-axes" }, levels, ticks);
    show(this.element, svg("svg", { width, height }, axes, marks, this.#cursor));
    this.#drawCursor();
  }

  /**
   * The highest point of `curve` in each column of pixels.
   * @param {Curve} curve
   * @param {number} low
   * @param {number} high
   */
  #points(curve, low, high) {
    /** @type {Map<number, Point>} */
    const columns = new Map();
    for (const value of this.#reading === "exactly" ? curve.values : this.#values) {
      if (value < low || value > high) continue;
      const [column, point] = [Math.round(this.#x(value)), curve.at(this.#reading, value)];
      if (point.chance > (columns.get(column)?.chance ?? -1)) columns.set(column, point);
    }
    return [...columns.values()];
  }

  /**
   * @param {Point[]} points
   * @param {number} room The pixels between neighbouring values.
   */
  #bars(points, room) {
    const width = Math.min(64, Math.max(1.5, room > 4 ? room * 0.8 : room));
    return points.map(({ value, chance }) => {
      const [x, y] = [this.#x(value) - width / 2, this.#y(chance)];
      return svg("rect", { x, y, width, height: this.#y(0) - y, rx: width > 8 ? 2 : 0 });
    });
  }

  /**
   * @param {Curve} curve
   * @param {Point[]} points
   * @param {number} room
   */
  #line(curve, points, room) {
    const path = points.flatMap((point, at) => [...this.#between(curve, points[at - 1], point), point]);
    const corners = path.map(({ value, chance }) => `${this.#x(value)},${this.#y(chance)}`);
    const dots = room >= 9 || points.length <= 20 ? points.map((point) => this.#dot(point, 3)) : [];
    return [svg("polyline", { points: corners.join(" ") }), ...dots];
  }

  /**
   * The corners that a line needs between two points. A straight one would give a chance to values
   * that cannot be rolled.
   * @param {Curve} curve
   * @param {Point | undefined} left
   * @param {Point} right
   */
  #between(curve, left, right) {
    if (!left || this.#x(right.value) - this.#x(left.value) < NARROWEST_VISIBLE_GAP) return [];
    return curve.gapsBetween(left.value, right.value).map((value) => curve.at(this.#reading, value));
  }

  /**
   * @param {Point} point
   * @param {number} r
   */
  #dot({ value, chance }, r) {
    return svg("circle", { cx: this.#x(value), cy: this.#y(chance), r });
  }

  #drawCursor() {
    const { value } = this;
    if (value === undefined) return show(this.#cursor);
    const x = this.#x(value);
    show(
      this.#cursor,
      svg("line", { x1: x, x2: x, y1: MARGIN.top, y2: this.#y(0) }),
      this.#curves.map((curve) =>
        svg("g", { "data-hue": curve.hue }, this.#dot(curve.at(this.#reading, value), 5)),
      ),
    );
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const value = this.#x.inverse(event.clientX - this.element.getBoundingClientRect().left);
    const next = firstFrom(this.#values, value);
    const [before = -Infinity, after = Infinity] = [this.#values[next - 1], this.#values[next]];
    this.#pointAt(value - before < after - value ? next - 1 : next);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const move = MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    this.#pointAt(Math.max(0, Math.min(this.#values.length - 1, this.#index + move)));
  }

  /** @param {number} index */
  #pointAt(index) {
    const value = this.#values[index];
    if (value === undefined || index === this.#index) return;
    this.#index = index;
    this.#drawCursor();
    this.#onPoint(value);
  }
}

/**
 * @param {[number, number]} values
 * @param {[number, number]} pixels
 */
function scale([low, high], [start, end]) {
  const slope = (end - start) / (high - low || 1);
  const inverse = (/** @type {number} */ pixel) => low + (pixel - start) / slope;
  return Object.assign((/** @type {number} */ value) => start + (value - low) * slope, { inverse });
}

/**
 * The first of 1, 2, 5, 10, 20… (or of their tenths, and so on) that is at least `least`.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/**
 * @param {number} step
 * @param {number} low
 * @param {number} high
 */
function multiples(step, low, high) {
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * step);
}

/** @param {number[]} ascending */
function narrowestGap(ascending) {
  const gaps = ascending.slice(1).map((value, at) => value - (ascending[at] ?? 0));
  return gaps.reduce((least, gap) => Math.min(least, gap), gaps[0] ?? 1);
}
