/** The board of an encounter, a test or a dungeon's party: to paint on, and to place units on. */

import { h, svg } from "../../dom.js";
import { Geometry, UNIT } from "../../play/stage/geometry.js";
import { readPage, readSection } from "../api.js";
import { textBox } from "../boxes.js";
import { say } from "../phrases.js";
import { parse } from "../shapes.js";
import { tableOf, valueAt } from "../values.js";
import { isTiled, LONGEST_EDGE } from "./drawing.js";
import { applyBrush, palette, toolFor } from "./palette.js";
import { picture } from "./picture.js";
import { Sketch } from "./sketch.js";

/** @import { Cell, MapView } from "../../../types/protocol" */
/** @import { Listeners } from "../../dom.js" */
/** @import { Slot } from "../form/slot.js" */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Cell[]} The cells of the stroke that is under way. */
let stroke = [];
/** @type {Cell} Where the keys act. */
let cursor = [0, 0];

/** @param {Slot} slot A whole definition. */
export function board(slot) {
  const { desk, leaf, path: [section] } = slot;
  const { map, grid } = tableOf(slot.value);
  const isParty = section === "dungeon";
  if (section !== "encounter" && !(isParty && desk.draft.field) && !(section === "test" && map)) return null;
  if (typeof map === "string" && isTiled(map)) return h("p", { class: "muted", "data-key": "board" }, say("tiled", { map }));

  const tiles = desk.recall("tiles", () => readSection("tile")) ?? [];
  const settingOf = (/** @type {string[]} */ path, /** @type {string} */ key) => valueAt(desk.recall(`page ${path}`, () => readPage(path))?.value, [key]);
  const sizeOf = (/** @type {string} */ id) => Number(desk.entry("creature", id) && settingOf(["creature", id], "size")) || 1;
  const sketched = () => new Sketch(leaf.page, tiles, desk.draft.field, sizeOf);
  const change = (/** @type {(sketch: Sketch) => void} */ work) => {
    const sketch = sketched();
    work(sketch);
    return sketch.edits.length > 0 ? slot.edit(...sketch.edits) : desk.draw();
  };

  const sketch = sketched();
  const [rows, columns] = [sketch.rows.length, Math.min(...sketch.rows.map((row) => row.length))];
  const drawing = !sketch.hasMap && !isParty && h("button", { "data-key": "draw", on: { click: () => change((it) => it.drawMap()) } }, say("draw_map"));
  if (rows === 0 || Math.max(rows, columns) > LONGEST_EDGE) return h("section", { class: "sketch", "data-key": "board" }, h("div", { class: "sketch-row" }, drawing));

  const shape = /** @type {MapView["grid"]} */ (String(grid ?? settingOf(["battle"], "grid") ?? "square4"));
  const geometry = new Geometry({ grid: shape, columns: isParty ? columns / 2 : columns, rows });
  const edge = (/** @type {"columns" | "rows"} */ axis) => {
    const save = (/** @type {string} */ typed) => {
      const size = { columns, rows, [axis]: Math.round(Math.min(Math.max(1, Number(parse(typed, [{ is: "number" }])) || { columns, rows }[axis]), LONGEST_EDGE)) };
      return change((it) => it.resize(size.columns, size.rows));
    };
    return h("label", {}, say(axis), textBox({ class: "number" }, String({ columns, rows }[axis]), save));
  };
  const { tools, options, waiting } = palette(leaf, sketch, tiles);
  const finish = (/** @type {Cell[]} */ cells) => change((it) => applyBrush(it, cells));
  const canvas = svg(
    "svg",
    {
      class: "sketch-canvas",
      viewBox: `0 0 ${geometry.width * UNIT} ${geometry.height * UNIT}`,
      style: { "--columns": geometry.width },
      role: "application",
      "aria-label": say("board"),
      tabindex: 0,
      on: gestures(geometry, toolFor(sketch) === "move", finish),
    },
    picture(desk, sketch, geometry, tiles, sizeOf),
    svg("path", { class: "sketch-stroke", d: geometry.outline(stroke) }),
    svg("path", { class: "sketch-cursor", d: geometry.outline([cursor]) }),
  );
  return h(
    "section",
    { class: "sketch", "data-key": "board" },
    h("div", { class: "sketch-row", "data-key": "tools" }, tools, h("span", { class: "sketch-size" }, sketch.hasMap ? [edge("columns"), edge("rows")] : drawing)),
    options,
    canvas,
    waiting,
  );
}

/**
 * A drag is one stroke. With the keys, Enter is a click, and a move is one Enter at each end.
 * @param {Geometry} geometry @param {boolean} isMoving @param {(cells: Cell[]) => unknown} finish @returns {Listeners}
 */
function gestures(geometry, isMoving, finish) {
  const canvasOf = (/** @type {Event} */ event) => /** @type {SVGSVGElement} */ (event.currentTarget);
  const trace = (/** @type {Event} */ event, /** @type {Cell[]} */ cells) => {
    stroke = cells;
    canvasOf(event).querySelector(".sketch-stroke")?.setAttribute("d", geometry.outline(stroke));
    canvasOf(event).querySelector(".sketch-cursor")?.setAttribute("d", geometry.outline([cursor]));
  };
  const extend = (/** @type {PointerEvent} */ event) => {
    const { left, top, width } = canvasOf(event).getBoundingClientRect();
    const point = { x: ((event.clientX - left) * geometry.width) / width, y: ((event.clientY - top) * geometry.width) / width };
    const gap = (/** @type {Cell} */ cell) => Math.hypot(geometry.centre(cell).x - point.x, geometry.centre(cell).y - point.y);
    cursor = geometry.within(point, point).sort((one, other) => gap(one) - gap(other))[0] ?? cursor;
    const others = stroke.filter((cell, at) => at === 0 || (!isMoving && String(cell) !== String(cursor)));
    trace(event, others.length === 1 && String(others[0]) === String(cursor) ? others : [...others, cursor]);
  };
  const end = (/** @type {Event} */ event) => {
    const cells = stroke;
    trace(event, []);
    if (cells.length > 0) finish(cells);
  };
  return {
    pointerdown: (event) => {
      if (event.button !== 0) return;
      canvasOf(event).setPointerCapture(event.pointerId);
      stroke = [];
      extend(event);
    },
    pointermove: (event) => canvasOf(event).hasPointerCapture(event.pointerId) && extend(event),
    pointerup: end,
    pointercancel: (event) => trace(event, []),
    blur: (event) => trace(event, []),
    keydown: (event) => {
      const step = ARROWS[event.key];
      if (!step && ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      const next = /** @type {Cell} */ (cursor.map((it, axis) => it + (step?.[axis] ?? 0)));
      cursor = geometry.has(next) ? next : geometry.has(cursor) ? cursor : [0, 0];
      trace(event, step ? stroke : [...stroke, cursor]);
      if (!step && (!isMoving || stroke.length === 2)) end(event);
    },
  };
}
