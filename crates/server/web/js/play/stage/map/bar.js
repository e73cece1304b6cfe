/** The strip below a map: the rules of the cell that is pointed at, and the map's controls. */

import { icon } from "../../../art.js";
import { h, show } from "../../../dom.js";
import { allowRepeat } from "../../../gestures.js";
import { changeSettings, settings } from "../../../settings.js";
import { same } from "../../game.js";
import { cellName } from "../places.js";
import { looksOf } from "./looks.js";
import { say } from "./phrases.js";
import { swatch } from "./terrain.js";

/** @import { Cell, MapView } from "../../../../types/protocol" */
/** @import { Game } from "../../game.js" */
/** @import { Camera } from "./camera.js" */

const ZOOM_STEP = 1.4;

export class Bar {
  #game;
  #camera;
  #note = h("div", { class: "tile-note" });
  #told = "";
  #zooms;

  /** @param {Game} game @param {Camera} camera @param {{ toggled: () => void, explain: () => void }} acts */
  constructor(game, camera, { toggled, explain }) {
    this.#game = game;
    this.#camera = camera;
    this.#zooms = {
      out: tool("zoom_out", "- _", () => camera.zoom(1 / ZOOM_STEP)),
      in: tool("zoom_in", "+ =", () => camera.zoom(ZOOM_STEP)),
      fit: tool("fit", "0", () => camera.fit()),
    };
    const lenses = [lens("danger", "T", "showsDanger", toggled), lens("sight", "V", "showsSight", toggled)];
    const tools = { class: "map-tools", role: "group", "aria-label": say("tools"), "data-steady": "" };
    this.element = h(
      "div",
      { class: "map-bar" },
      this.#note,
      h("div", tools, lenses, Object.values(this.#zooms), tool("legend", "L", explain)),
    );
  }

  /** Dims the buttons that would do nothing. */
  showZoom() {
    this.#zooms.out.ariaDisabled = this.#zooms.fit.ariaDisabled = String(this.#camera.isWhole);
    this.#zooms.in.ariaDisabled = String(this.#camera.isClosest);
  }

  /** @param {MapView} map @param {Cell | undefined} cell @param {boolean} inDanger */
  tell(map, cell, inDanger) {
    const game = this.#game;
    const kind = cell ? (map.cells[cell[1] * map.columns + cell[0]] ?? -1) : -1;
    const tile = map.tiles[kind];
    const told = JSON.stringify([cell, tile?.id, inDanger]);
    if (told === this.#told) return;
    this.#told = told;
    if (!cell || !tile) return show(this.#note, h("span", { class: "tile-rules" }, say("steer")));
    const rules = h("span", { class: "tile-rules" });
    // The cell has its name without them, and the legend reports a failure.
    game.describe("tile", tile.id).then(({ about, text }) => rules.append(text.map((it) => it.trim()).join(" · ") || (about ?? "")), () => null);
    const places = map.places.filter((place) => place.cells.some((it) => same(it, cell)));
    const title = h(
      "span",
      { class: "tile-title" },
      h("b", {}, game.name("tile", tile.id)),
      h("span", { class: "muted" }, cellName(cell)),
      places.map(({ id }) => h("span", { class: "tile-place" }, game.name("place", id))),
      inDanger && h("span", { class: "ailing" }, say("in_danger")),
    );
    show(this.#note, swatch(looksOf(game, map.tiles)[kind] ?? {}), h("div", {}, title, rules));
  }
}

/**
 * @param {"zoom_in" | "zoom_out" | "fit" | "danger" | "sight" | "legend"} name
 * @param {string} keys
 * @param {() => void} act
 */
function tool(name, keys, act) {
  const click = () => {
    if (name !== "legend") allowRepeat();
    act();
  };
  const words = { "aria-label": say(name), title: `${say(name)} (${keys[0]})` };
  return h("button", { ...words, "data-keys": keys, on: { click } }, icon("ui", name));
}

/** @param {"danger" | "sight"} name @param {string} key @param {"showsDanger" | "showsSight"} setting @param {() => void} toggled */
function lens(name, key, setting, toggled) {
  const button = tool(name, key, () => {
    changeSettings({ [setting]: !settings[setting] });
    button.ariaPressed = String(settings[setting]);
    toggled();
  });
  button.ariaPressed = String(settings[setting]);
  return button;
}
