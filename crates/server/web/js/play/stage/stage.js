/** The board or two ranks, and the benches. Its buttons outlive redraws, and so keep the focus. */

import { h, show, svg } from "../../dom.js";
import { allowRepeat } from "../../gestures.js";
import { openUnit } from "../../inspect/index.js";
import { same, sideOf } from "../game.js";
import { say } from "../phrases.js";
import { arrow } from "./arrows.js";
import { noMarks, previewMarks, threatMarks } from "./marks.js";
import { markOrders } from "./order-marks.js";
import { benches, cellName, layoutOf, ranks } from "./places.js";
import { figureOf, sceneOf } from "./scene.js";
import { ghost, kinds, spoken, token } from "./token.js";

/** @import { Aim, Cell } from "../../../types/protocol" */
/** @import { Forecast } from "../battle/forecast.js" */
/** @import { Game } from "../game.js" */
/** @import { Scene } from "./scene.js" */

export class Stage {
  /** Numbers and banners float here, out of the way of redraws. */
  sky = h("div", { class: "sky", "aria-hidden": "true" });
  /** @type {Forecast | null} */
  forecast = null;

  #game;
  #floor = h("div", { role: "group", "aria-label": say("board") });
  #benches = h("div", { class: "benches" });
  #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** @type {{ aim: Cell | string, button: HTMLButtonElement }[]} */
  #spots = [];
  /** @type {import("./places.js").Layout | undefined} */
  #layout;
  /** @type {string | undefined} The unit under the pointer. */
  #noticed;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.scene = sceneOf(game.view);
    const field = h("div", { class: "stage-field" }, this.#floor);
    this.element = h("div", { class: "stage" }, field, this.#benches, this.#arrows, this.sky);
    const sizes = new ResizeObserver(() => this.#drawArrows(this.#marks()));
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  get buttons() {
    return this.#spots.map((spot) => spot.button);
  }

  /** Starts again from the game's view. */
  reset() {
    this.scene = sceneOf(this.#game.view);
    this.forecast = null;
    this.draw();
  }

  draw() {
    const marks = this.#marks();
    this.#lay();
    this.element.classList.toggle("fighting", this.scene.fighting);
    for (const { aim, button } of this.#spots) this.#fill(button, aim, marks);
    const focused = this.buttons.find((it) => it === document.activeElement);
    const entry = focused ?? this.spot(this.#game.selected) ?? this.buttons[0];
    for (const button of this.buttons) button.tabIndex = button === entry ? 0 : -1;
    this.#drawArrows(marks);
  }

  /** Stresses the arrows to and from a unit. @param {string | undefined} unit */
  notice(unit) {
    this.#noticed = unit;
    this.#drawArrows(this.#marks());
  }

  /** The button of a cell, or of where a unit stands. @param {Aim | null | undefined} aim */
  spot(aim) {
    const place = (typeof aim === "string" && figureOf(this.scene, aim)?.cell) || aim;
    return this.#spots.find((spot) => same(spot.aim, place))?.button;
  }

  /** In pixels from the stage's corner. @param {Aim | null | undefined} aim */
  centre(aim) {
    const [box, frame] = [this.spot(aim), this.element].map((it) => it?.getBoundingClientRect());
    if (!box || !frame) return undefined;
    return { x: box.x - frame.x + box.width / 2, y: box.y - frame.y + box.height * 0.45 };
  }

  get cellSize() {
    const [button] = this.buttons;
    return button ? Math.min(button.offsetWidth, button.offsetHeight) : 0;
  }

  #marks() {
    const game = this.#game;
    if (game.busy) return noMarks(this.scene);
    if (game.outlook) return markOrders(game, previewMarks(game, this.scene, game.outlook));
    const enemy = game.selected && sideOf(game.selected) === "right" ? game.selected : undefined;
    const marks = threatMarks(game, this.scene, this.forecast, this.#noticed ?? enemy);
    return markOrders(game, game.aiming ? { ...marks, arrows: [] } : marks);
  }

  /** Makes the buttons anew, if the board, the ranks or the benches have changed. */
  #lay() {
    const board = this.#game.view.field;
    const layout = layoutOf(board, this.scene);
    if (same(layout, this.#layout)) return;
    const { columns, rows, field, benched } = (this.#layout = layout);
    this.#spots = [...field, ...benched].map((aim) => ({ aim, button: this.#button(aim, board?.[0] ?? 0) }));
    this.#floor.className = board ? "board" : "ranks";
    this.#floor.style.setProperty("--columns", String(columns));
    this.#floor.style.setProperty("--rows", String(rows));
    const inField = this.buttons.slice(0, field.length);
    show(this.#floor, board ? inField : ranks(inField));
    show(this.#benches, benches(this.buttons.slice(field.length)));
  }

  /** @param {Cell | string} aim @param {number} fieldColumns */
  #button(aim, fieldColumns) {
    const isCell = typeof aim !== "string";
    const occupant = () => this.#occupants(aim).at(-1)?.id;
    return h("button", {
      class: isCell && (aim[0] + aim[1]) % 2 ? "spot odd" : "spot",
      "data-aim": JSON.stringify(aim),
      "data-key": `spot ${aim}`,
      "data-name": isCell && cellName(aim),
      "data-side": isCell ? (aim[0] < fieldColumns ? "left" : "right") : sideOf(aim),
      on: {
        click: () => this.#choose(occupant()),
        pointerenter: () => this.notice(occupant()),
        pointerleave: () => this.notice(undefined),
        focus: () => this.notice(occupant()),
        blur: () => this.notice(undefined),
      },
    });
  }

  /** A press that picks no target. @param {string | undefined} unit */
  #choose(unit) {
    const game = this.#game;
    if (game.busy) return;
    if (!unit || (game.aiming && unit === game.selected)) game.aim([]);
    else if (unit === game.selected) openUnit(game, unit);
    else {
      game.select(unit);
      allowRepeat();
    }
  }

  /** The fallen come first, so that one who stands over them is drawn on top. @param {Cell | string} aim */
  #occupants(aim, scene = this.scene) {
    const here = scene.figures.filter((it) => it.id === aim || same(it.cell, aim));
    return here.sort((a, b) => Number(a.standing) - Number(b.standing));
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Cell | string} aim
   * @param {import("./marks.js").Marks} marks
   */
  #fill(button, aim, { after, labels, threatened }) {
    const [game, { fighting, actor }] = [this.#game, this.scene];
    const here = this.#occupants(aim);
    const top = here.at(-1);
    const arriving = this.#occupants(aim, after).filter((it) => !here.some(({ id }) => id === it.id));
    const patches = kinds([...after.patches, ...this.scene.patches].filter((it) => same(it.cell, aim)));
    const inDanger = threatened.some((it) => same(it, aim));
    const words = [
      ...here.map((figure) => spoken(game, figure, fighting)).reverse(),
      ...patches.map((patch) => game.name("modifier", patch.modifier)),
      inDanger && say("threatened"),
      typeof aim !== "string" && say("cell", { name: cellName(aim) }),
    ];
    button.ariaLabel = words.filter(Boolean).join(". ");
    button.title = patches.map((patch) => game.name("modifier", patch.modifier)).join(", ");
    button.ariaCurrent = String(!!top && top.id === (game.busy ? actor : game.selected));
    button.classList.toggle("threatened", inDanger);
    if (top) button.dataset.occupant = JSON.stringify(top.id);
    else delete button.dataset.occupant;
    show(
      button,
      patches.map(({ layer, role, modifier }) =>
        h("span", { class: `patch ${layer} ${role}` }, game.icon("modifier", modifier)),
      ),
      top && token(game, top, figureOf(after, top.id) ?? top, fighting),
      arriving.map((figure) => ghost(game, figure)),
      h("span", { class: "labels" }, labels.filter(([at]) => at === top?.id || same(at, aim)).map(([, it]) => it)),
    );
  }

  /** @param {import("./marks.js").Marks} marks */
  #drawArrows({ arrows }) {
    const drawn = arrows.map(({ kind, through }) =>
      arrow(kind, through.flatMap((aim) => this.centre(aim) ?? []), this.cellSize),
    );
    show(this.#arrows, drawn);
  }
}
