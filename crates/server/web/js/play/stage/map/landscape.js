/** What a drawn map has beyond the two fields: terrain, marked zones, a camera, and a strip of controls. */

import { h, show } from "../../../dom.js";
import { same } from "../../game.js";
import { distance } from "../arrows.js";
import { bounds } from "../geometry.js";
import { Bar } from "./bar.js";
import { Camera } from "./camera.js";
import { openLegend, placeIcon } from "./legend.js";
import { Scout } from "./scout.js";
import { watchMapKeys, watchPointers } from "./steering.js";
import { terrain } from "./terrain.js";
import { layer, Zones } from "./zones.js";

/** @import { Cell, Command, MapView } from "../../../../types/protocol" */
/** @import { Game } from "../../game.js" */
/** @import { Board } from "../board.js" */
/** @import { Marks } from "../marks.js" */
/** @import { Scene } from "../scene.js" */

/** With more cells than this in view they get no buttons, and a press comes nearer. */
const MOST_BUTTONS = 1300;
/** Sizes of a cell, in pixels, from which a token shows more. */
const DETAIL = { pictures: 14, bars: 22, numbers: 36, pools: 60 };
const REST_MS = 160;

export class Landscape {
  #game;
  #frame;
  #board;
  #news;
  #camera;
  #scout;
  #bar;
  #terrain;
  #zones;
  #flags = h("div", { class: "map-flags", "aria-hidden": "true" });
  #closing = new AbortController();
  /** @type {MapView | null} */
  #map = null;
  /** @type {Cell | undefined} */
  #pointed;
  /** @type {Cell[]} */
  #followed = [];
  /** Of a cell as it is laid out, in pixels. */
  #size = 0;
  #resting = 0;

  /**
   * @param {Game} game
   * @param {HTMLElement} frame What the board shows through.
   * @param {Board} board
   * @param {{ moved(): void, zoomed(): void, learnt(): void }} news `learnt` asks for a redraw.
   */
  constructor(game, frame, board, news) {
    const [{ geometry }, { signal }] = [board, this.#closing];
    this.#game = game;
    this.#frame = frame;
    this.#board = board;
    this.#news = news;
    this.#camera = new Camera(geometry, () => this.#film());
    this.#scout = new Scout(game, () => signal.aborted || news.learnt());
    this.#bar = new Bar(game, this.#camera, { toggled: news.learnt, explain: () => this.#map && openLegend(game, this.#map) });
    this.#terrain = layer("terrain", geometry);
    this.#zones = new Zones(geometry);
    this.bar = this.#bar.element;
    board.element.append(this.#terrain, this.#zones.element, this.#flags);
    frame.style.setProperty("--columns", String(geometry.width));
    frame.style.setProperty("--rows", String(geometry.height));
    watchPointers(frame, this.#camera, signal);
    watchMapKeys(this.bar, this.#camera, signal);
    const sizes = new ResizeObserver(([entry]) => entry && this.#camera.resize(entry.contentRect));
    sizes.observe(frame);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  close() {
    clearTimeout(this.#resting);
    this.#closing.abort();
  }

  /** Those that should have a button. */
  get cellsInView() {
    const cells = this.#camera.size ? this.#board.geometry.within(...this.#camera.view) : [];
    this.#board.element.classList.toggle("distant", cells.length > MOST_BUTTONS);
    return cells.length > MOST_BUTTONS ? [] : cells;
  }

  /** @param {Scene} scene @param {Marks} marks @param {string | undefined} noticed */
  draw(scene, marks, noticed) {
    const [game, { geometry }, { map }] = [this.#game, this.#board, scene];
    if (!map) return;
    if (map !== this.#map && !same(map, this.#map)) show(this.#terrain, terrain(game, map, geometry));
    const places = map.places.filter(({ role }) => role !== "deploy" || game.view.battle?.waits_for === "deployment");
    if (map !== this.#map) show(this.#flags, places.map((place) => this.#flag(place)));
    this.#map = map;
    const having = (/** @type {string | null} */ role) => places.filter((it) => (it.role ?? null) === role).flatMap((it) => it.cells);
    const roles = { place: having(null), goal: having("goal"), guard: having("guard"), deploy: having("deploy") };
    this.#zones.mark({ ...roles, ...this.#scout.zones(scene, marks, noticed, geometry) });
    this.#tell();
  }

  /** @param {Cell | undefined} cell */
  point(cell) {
    this.#pointed = cell;
    this.#zones.mark({ cursor: cell ? [cell] : [] });
    this.#tell();
  }

  /** @param {Command} command */
  route(command) {
    return this.#scout.route(command);
  }

  /** @param {Cell[]} cells */
  async reveal(cells) {
    const { geometry } = this.#board;
    if (cells.length) await this.#camera.reveal(bounds(cells.map((it) => geometry.centre(it))));
  }

  /** Shows the selected unit, unless the player has only looked away from it. @param {Cell[]} cells */
  follow(cells) {
    if (same(cells, this.#followed)) return;
    this.#followed = cells;
    void this.reveal(cells);
  }

  /** Shows what is being acted out, after which the selected unit is shown again. @param {Cell[]} cells */
  watch(cells) {
    this.#followed = [];
    return this.reveal(cells);
  }

  #tell() {
    const cell = this.#pointed;
    const inDanger = !!cell && this.#scout.danger.some((it) => it[0] === cell[0] && it[1] === cell[1]);
    if (this.#map) this.#bar.tell(this.#map, cell, inDanger);
  }

  /** A place's name, over the middle of its top edge. @param {MapView["places"][number]} place */
  #flag({ id, cells, role }) {
    const centres = cells.map((it) => this.#board.geometry.centre(it));
    const { x, top } = bounds(centres);
    const [at] = centres.sort((a, b) => a.y - b.y || distance(a, { x, y: top }) - distance(b, { x, y: top }));
    if (!at) return null;
    const style = { "--x": at.x, "--y": Math.max(0.4, at.y - 0.5), "--along": at.x / this.#board.geometry.width };
    return h("span", { class: `map-flag ${role ?? ""}`, style }, placeIcon(this.#game, id), this.#game.name("place", id));
  }

  /** Laying the map out at a new size is slow, so it is only stretched until the zoom rests. */
  #film() {
    const [{ size, x, y, isWhole }, { style }] = [this.#camera, this.#board.element];
    style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    this.#frame.classList.toggle("whole", isWhole);
    this.#bar.showZoom();
    clearTimeout(this.#resting);
    if (!this.#size) return this.#layOut();
    style.scale = String(size / this.#size);
    if (size === this.#size) this.#news.moved();
    else this.#resting = setTimeout(() => this.#layOut(), REST_MS);
  }

  #layOut() {
    const [{ size }, { style, dataset }] = [this.#camera, this.#board.element];
    this.#size = size;
    style.scale = "1";
    style.setProperty("--width", `${size}px`);
    dataset.detail = Object.entries(DETAIL).flatMap(([part, least]) => (size >= least ? part : [])).join(" ");
    this.#news.moved();
    this.#news.zoomed();
    // A button that is taken away does not say that the pointer has left it.
    if (this.#pointed && !this.#board.spot(this.#pointed)) this.point(undefined);
  }
}
