/** The button of a cell, or of a unit that has none, and what is drawn in it. */

import { h, show } from "../../dom.js";
import { same } from "../game.js";
import { say } from "../phrases.js";
import { bounds } from "./geometry.js";
import { cellName } from "./places.js";
import { cellsOf, figureOf, tileAt } from "./scene.js";
import { ghost, kinds, spoken, token } from "./token.js";

/** @import { Aim } from "../../../types/protocol" */
/** @import { Attributes } from "../../dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Place } from "./places.js" */
/** @import { Figure, Patch, Scene } from "./scene.js" */

/**
 * @typedef {object} Load What is in one place.
 * @property {Place} place
 * @property {Figure[]} here The fallen come first, so that one who stands over them is on top.
 * @property {Figure[]} arriving
 * @property {Patch[]} patches
 * @property {HTMLElement[]} labels
 * @property {boolean} inDanger
 */

/** @param {Place} place @returns {Load} */
const nothingIn = (place) => ({ place, here: [], arriving: [], patches: [], labels: [], inDanger: false });

/** What is in each place that has anything, by the place as a string. @param {Scene} scene @param {Marks} marks */
export function loadsOf(scene, { after, labels, threatened }) {
  /** @type {Map<string, Load>} */
  const loads = new Map();
  /** @param {Place} place */
  const at = (place) => {
    const load = loads.get(String(place)) ?? nothingIn(place);
    loads.set(String(place), load);
    return load;
  };
  const homeOf = (/** @type {Figure} */ figure) => figure.cell ?? figure.id;
  for (const figure of scene.figures.toSorted((a, b) => Number(a.standing) - Number(b.standing))) {
    for (const place of figure.cell ? cellsOf(figure) : [figure.id]) at(place).here.push(figure);
  }
  for (const figure of after.figures) {
    const now = figureOf(scene, figure.id);
    if (!now || !same(homeOf(now), homeOf(figure))) at(homeOf(figure)).arriving.push(figure);
  }
  for (const patch of [...after.patches, ...scene.patches]) at(patch.cell).patches.push(patch);
  for (const [aim, label] of labels) {
    const figure = typeof aim === "string" ? figureOf(scene, aim) : undefined;
    const isOnTop = figure && at(homeOf(figure)).here.at(-1) === figure;
    if (isOnTop) at(homeOf(figure)).labels.push(label);
    else if (Array.isArray(aim)) at(aim).labels.push(label);
  }
  for (const place of threatened.filter(isPlace)) at(place).inDanger = true;
  return loads;
}

/** @param {Aim} aim @returns {aim is Place} */
export const isPlace = (aim) => typeof aim === "string" || Array.isArray(aim);

export class Spot {
  /** @type {string | undefined} The unit on top. */
  occupant;
  #drawn = "";
  /** @type {HTMLElement[]} */
  #labels = [];

  /** @param {Place} place @param {Attributes} attributes */
  constructor(place, attributes) {
    const isCell = typeof place !== "string";
    this.place = place;
    this.button = h("button", {
      class: isCell && (place[0] + place[1]) % 2 ? "spot odd" : "spot",
      "data-aim": JSON.stringify(place),
      "data-key": `spot ${place}`,
      "data-name": isCell && cellName(place),
      tabindex: -1,
      ...attributes,
    });
  }

  /**
   * Draws nothing anew unless it has changed, since a large map has many.
   * @param {Game} game
   * @param {{ scene: Scene, after: Scene, loads: Map<string, Load>, geometry?: Geometry }} picture
   */
  fill(game, { scene, after, loads, geometry }) {
    const { place, button } = this;
    const { here, arriving, labels, inDanger, ...load } = loads.get(String(place)) ?? nothingIn(place);
    const [top, patches] = [here.at(-1), kinds(load.patches)];
    const then = top && (figureOf(after, top.id) ?? top);
    const isCell = typeof place !== "string";
    const [tile, nextTile] = isCell && !scene.field ? [scene, after].map((it) => tileAt(it.map, place)) : [];
    const words = [
      ...here.map((figure) => spoken(game, figure, scene.fighting)).reverse(),
      ...patches.map((patch) => game.name("modifier", patch.modifier)),
      inDanger && say("threatened"),
      tile && game.name("tile", tile.id),
      isCell && say("cell", { name: cellName(place) }),
    ].filter(Boolean).join(". ");
    const isCurrent = !!top && top.id === (game.busy ? scene.actor : game.selected);
    const drawn = JSON.stringify([words, isCurrent, top, then, arriving, patches, nextTile?.id]);
    const hasSameLabels = labels.length === this.#labels.length && labels.every((it, at) => it.isEqualNode(this.#labels[at] ?? null));
    if (drawn === this.#drawn && hasSameLabels) return;
    [this.#drawn, this.#labels, this.occupant] = [drawn, labels, top?.id];

    button.ariaLabel = words;
    button.title = patches.map((patch) => game.name("modifier", patch.modifier)).join(", ");
    button.ariaCurrent = String(isCurrent);
    button.classList.toggle("threatened", inDanger);
    if (top) button.dataset.occupant = JSON.stringify(top.id);
    else delete button.dataset.occupant;
    const isHome = top && (!top.cell || same(top.cell, place));
    show(
      button,
      patches.map(({ layer, role, modifier }) =>
        h("span", { class: `patch ${layer} ${role}` }, game.icon("modifier", modifier)),
      ),
      nextTile && nextTile.id !== tile?.id && h("span", { class: "patch next-tile" }, game.icon("tile", nextTile.id)),
      isHome && spread(token(game, top, then ?? top, scene.fighting), top, geometry),
      arriving.map((figure) => spread(ghost(game, figure), figure, geometry)),
      labels.length > 0 && h("span", { class: "labels" }, labels),
    );
  }
}

/** Stretches a large unit's token over all its cells. @param {HTMLElement} element @param {Figure} figure @param {Geometry} [geometry] */
function spread(element, figure, geometry) {
  if (!geometry || !figure.cell || figure.cells.length < 2) return element;
  const { x, y } = geometry.centre(figure.cell);
  const { left, top, right, bottom } = bounds(figure.cells.map((it) => geometry.centre(it)));
  const reach = { "--up": y - top, "--right": right - x, "--down": bottom - y, "--left": x - left };
  for (const [name, cells] of Object.entries(reach)) element.style.setProperty(name, String(cells));
  element.classList.add("large");
  return element;
}
