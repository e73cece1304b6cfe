/** The board or two ranks, and the benches. Its buttons outlive redraws, and so keep the focus. */

import { h, show, svg } from "../../dom.js";
import { allowRepeat, isTouching } from "../../gestures.js";
import { openUnit } from "../../inspect/index.js";
import { same } from "../game.js";
import { showsHand } from "../hand/piles.js";
import { say } from "../phrases.js";
import { markTargets } from "../targets.js";
import { arrow } from "./arrows.js";
import { Board } from "./board.js";
import { Landscape } from "./map/landscape.js";
import { noMarks, previewMarks, threatMarks } from "./marks.js";
import { markOrders } from "./order-marks.js";
import { benches, layoutOf, ranks } from "./places.js";
import { cellsOf, figureOf, sceneOf } from "./scene.js";
import { isPlace, loadsOf, Spot } from "./spot.js";

/** @import { Aim, Cell } from "../../../types/protocol" */
/** @import { Forecast } from "../battle/forecast.js" */
/** @import { Game } from "../game.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Layout, Place } from "./places.js" */

export class Stage {
  /** Numbers and banners float here, out of the way of redraws. */
  sky = h("div", { class: "sky", "aria-hidden": "true" });
  /** @type {Forecast | null} */
  forecast = null;

  #game;
  #field = h("div", { class: "stage-field" });
  #benches = h("div", { class: "benches" });
  #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** @type {Board | undefined} */
  #board;
  /** @type {Landscape | undefined} What a drawn map has beyond its cells. */
  #landscape;
  /** @type {Spot[]} The units that have no cell. */
  #seats = [];
  /** @type {Layout | undefined} */
  #layout;
  /** @type {Parameters<Spot["fill"]>[1]} */
  #picture;
  /** @type {string | undefined} The unit under the pointer. */
  #noticed;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.scene = sceneOf(game.view);
    this.#picture = { scene: this.scene, after: this.scene, loads: new Map() };
    this.element = h("div", { class: "stage" });
    const sizes = new ResizeObserver(() => this.#drawArrows(this.#marks()));
    sizes.observe(this.element);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#landscape?.close();
    });
  }

  get buttons() {
    return this.#spots.map((spot) => spot.button);
  }

  get #spots() {
    return [...(this.#board?.spots ?? []), ...this.#seats];
  }

  /** Starts again from the game's view. */
  reset() {
    this.scene = sceneOf(this.#game.view);
    this.forecast = null;
    // A finger does not go on pointing at what it has tapped.
    if (isTouching()) this.#noticed = undefined;
    this.draw();
    this.#landscape?.follow(this.#cells(this.#game.selected));
  }

  draw() {
    const { scene } = this;
    this.#lay();
    const marks = this.#marks();
    this.element.classList.toggle("fighting", scene.fighting);
    this.element.classList.toggle("picking", !!this.#game.aiming);
    this.#picture = { scene, after: marks.after, loads: loadsOf(scene, marks), geometry: this.#board?.geometry };
    this.#landscape?.draw(scene, marks, this.#noticed);
    this.#cover();
    const spots = this.#spots;
    for (const spot of spots) spot.fill(this.#game, this.#picture);
    const focused = spots.find((it) => it.button === document.activeElement)?.button;
    const entry = focused ?? this.spot(this.#game.selected) ?? spots[0]?.button;
    for (const { button } of spots) {
      if ((button.tabIndex === 0) !== (button === entry)) button.tabIndex = button === entry ? 0 : -1;
    }
    this.#drawArrows(marks);
  }

  /** Stresses the arrows to and from a unit, and on a drawn map shows its reach. @param {string | undefined} unit */
  notice(unit) {
    if (unit === this.#noticed) return;
    this.#noticed = unit;
    const marks = this.#marks();
    this.#landscape?.draw(this.scene, marks, unit);
    this.#drawArrows(marks);
  }

  /** Brings what is being acted out into view, and resolves once it is. @param {Aim | null | undefined} aim */
  watch(aim) {
    return this.#landscape?.watch(this.#cells(aim));
  }

  /** The button of a cell, or of where a unit stands. @param {Aim | null | undefined} aim */
  spot(aim) {
    const cell = typeof aim === "string" ? figureOf(this.scene, aim)?.cell : Array.isArray(aim) && aim;
    return (cell ? this.#board?.spot(cell) : this.#seats.find((it) => it.place === aim))?.button;
  }

  /** The button of a cell, made if it is out of view. @param {Aim | null | undefined} aim */
  summon(aim) {
    if (Array.isArray(aim) && this.#board?.geometry.has(aim) && !this.spot(aim)) this.#furnish([this.#board.add(aim)]);
    return this.spot(aim);
  }

  /** In pixels from the corner of `frame`. @param {Aim | null | undefined} aim @param {Element} frame */
  centre(aim, frame = this.element) {
    const cells = this.#cells(aim);
    const box = cells.length ? this.#board?.box(cells) : this.spot(aim)?.getBoundingClientRect();
    if (!box) return undefined;
    const { x, y } = frame.getBoundingClientRect();
    return { x: box.x - x + box.width / 2, y: box.y - y + box.height * (this.#landscape ? 0.5 : 0.45) };
  }

  get cellSize() {
    const box = this.#board?.box([[0, 0]]) ?? this.#seats[0]?.button.getBoundingClientRect();
    return box ? Math.min(box.width, box.height) : 0;
  }

  /** @param {Aim | null | undefined} aim @returns {Cell[]} */
  #cells(aim) {
    return typeof aim === "string" ? cellsOf(figureOf(this.scene, aim)) : Array.isArray(aim) ? [aim] : [];
  }

  #marks() {
    const game = this.#game;
    if (game.busy) return noMarks(this.scene);
    if (game.outlook) {
      const route = this.#landscape?.route(game.outlook.command);
      return markOrders(game, previewMarks(game, this.scene, game.outlook, route));
    }
    const other = game.selected && game.factionOf(game.selected) !== "left" ? game.selected : undefined;
    const marks = threatMarks(game, this.scene, this.forecast, this.#noticed ?? other);
    return markOrders(game, game.aiming ? { ...marks, arrows: [] } : marks);
  }

  /** Makes the buttons anew, if the board, the ranks or the benches have changed. */
  #lay() {
    const [before, layout] = [this.#layout, layoutOf(this.#game.view, this.scene)];
    if (same(layout, before)) return;
    this.#layout = layout;
    const seat = (/** @type {Layout["benched"]} */ units) => units.map(({ id, side }) => this.#spotFor(id, side));
    const [ranked, benched] = [seat(layout.ranked), seat(layout.benched)];
    this.#seats = [...ranked, ...benched];
    show(this.#benches, benches(benched.map((it) => it.button)));
    if (layout.board && same(layout.board, before?.board)) return;
    this.#layBoard(layout.board);
    const inRanks = { class: "ranks", role: "group", "aria-label": say("board"), style: { "--rows": layout.depth } };
    show(this.#field, this.#board?.element ?? h("div", inRanks, ranks(ranked.map((it) => it.button))));
    show(this.element, this.#field, this.#landscape?.bar, this.#benches, this.#arrows, this.sky);
    // There they move with the map.
    if (this.#landscape) this.#board?.element.append(this.#arrows);
    this.element.classList.toggle("drawn", !!this.#landscape);
  }

  /** @param {Layout["board"]} shape */
  #layBoard(shape) {
    this.#landscape?.close();
    const sideAt = (/** @type {Cell} */ [column]) => (shape?.field ? (column < shape.field[0] ? "left" : "right") : undefined);
    this.#board = shape ? new Board(shape, (cell) => this.#spotFor(cell, sideAt(cell))) : undefined;
    const news = { moved: () => this.#furnish(this.#cover()), zoomed: () => this.#drawArrows(this.#marks()), learnt: () => this.draw() };
    this.#landscape = this.#board && !shape?.field ? new Landscape(this.#game, this.#field, this.#board, news) : undefined;
  }

  /** Gives a button to each cell that is in view or has something in it. */
  #cover() {
    const inView = this.#landscape?.cellsInView ?? this.#board?.geometry.cells ?? [];
    const laden = [...this.#picture.loads.values()].flatMap(({ place }) => (typeof place === "string" ? [] : [place]));
    return this.#board?.cover([...inView, ...laden]) ?? [];
  }

  /** @param {Spot[]} fresh */
  #furnish(fresh) {
    for (const spot of fresh) spot.fill(this.#game, this.#picture);
    if (fresh.length) markTargets(fresh.map((it) => it.button), this.#game);
  }

  /** @param {Place} place @param {string | undefined} side */
  #spotFor(place, side) {
    const cell = typeof place === "string" ? undefined : place;
    const enter = () => {
      this.#landscape?.point(cell);
      this.notice(spot.occupant);
    };
    const leave = () => {
      // A finger leaves as soon as it lifts, and there would be no time to read.
      if (!isTouching()) this.#landscape?.point(undefined);
      this.notice(undefined);
    };
    const focus = () => {
      enter();
      if (spot.button.matches(":focus-visible")) void this.#landscape?.reveal(this.#cells(place));
    };
    const on = { click: () => this.#choose(spot.occupant), pointerenter: enter, pointerleave: leave, focus, blur: leave };
    const spot = new Spot(place, { "data-side": side, on });
    return spot;
  }

  /** A press that picks no target. @param {string | undefined} unit */
  #choose(unit) {
    const game = this.#game;
    if (game.busy) return;
    if (!unit || (game.aiming && unit === game.selected)) game.aim([]);
    // Looking at an enemy does not put the hand away.
    else if (unit === game.selected || (showsHand(game) && game.allegiance(unit).stance === "enemy" && !game.isCommanded(unit))) openUnit(game, unit);
    else {
      game.select(unit);
      allowRepeat();
    }
  }

  /** @param {Marks} marks */
  #drawArrows({ arrows }) {
    const size = arrows.length && this.cellSize;
    const drawn = arrows.map(({ kind, through }) =>
      arrow(kind, through.filter(isPlace).flatMap((aim) => this.centre(aim, this.#arrows) ?? []), size),
    );
    if (drawn.length || this.#arrows.firstChild) show(this.#arrows, drawn);
  }
}
