/** What a click on the board does, and the controls that choose it. */

import { h } from "../../dom.js";
import { looksOf } from "../../play/stage/map/looks.js";
import { swatch } from "../../play/stage/map/terrain.js";
import { boxOf, comboBox } from "../boxes.js";
import { openCreation } from "../creation.js";
import { wordLabel } from "../labels.js";
import { say } from "../phrases.js";
import { iconsOf, tileViews } from "./picture.js";

/** @import { Cell } from "../../../types/protocol" */
/** @import { Leaf } from "../form/slot.js" */
/** @import { Page } from "../types" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {"move" | "unit" | "erase" | "tile" | "place"} Tool */

/** It outlives a visit to another definition, such as the tile that is being painted. */
const brush = { tool: /** @type {Tool} */ ("move"), tile: /** @type {string | undefined} */ (undefined), creature: "", faction: "right", place: "" };

/** @param {Sketch} sketch @returns {Tool[]} */
const toolsFor = (sketch) => (sketch.hasMap ? ["move", "unit", "erase", "tile", "place"] : ["move", "unit", "erase"]);

/** @param {Sketch} sketch */
export const toolFor = (sketch) => toolsFor(sketch).find((it) => it === brush.tool) ?? "move";

/** Uses the tool along `cells`. @param {Sketch} sketch @param {Cell[]} cells */
export function applyBrush(sketch, cells) {
  const [tool, first, last] = [toolFor(sketch), cells[0], cells[cells.length - 1]];
  if (tool === "tile") sketch.paint(cells, brush.tile);
  if (tool === "place" && brush.place) sketch.mark(cells, brush.place);
  if (tool === "erase") sketch.erase(last);
  if (tool === "move") sketch.move(first, last);
  if (tool === "unit" && !sketch.unitOn(last) && brush.creature) sketch.place(last, brush.creature, sketch.hasMap ? brush.faction : sketch.sideOf(last));
}

/** @param {Leaf} leaf @param {Sketch} sketch @param {Page[]} tiles */
export function palette({ desk, go }, sketch, tiles) {
  if (!desk.entry("creature", brush.creature)) brush.creature = desk.entries("creature")[0]?.id ?? "";
  if (!desk.entry("tile", brush.tile ?? "")) brush.tile = sketch.tileUnder(".");
  const choose = (/** @type {Partial<typeof brush>} */ changes) => {
    Object.assign(brush, changes);
    desk.draw();
  };
  const toggle = (/** @type {boolean} */ isOn, /** @type {Partial<typeof brush>} */ changes, /** @type {import("../../dom.js").Child} */ label) =>
    h("button", { "aria-pressed": String(isOn), on: { click: () => choose(changes) } }, label);

  const tileChoices = () => {
    const views = tileViews(tiles);
    const looks = looksOf(iconsOf(desk), views);
    const one = (/** @type {string | undefined} */ tile, /** @type {number} */ at) =>
      toggle(tile === brush.tile, { tile }, [swatch(looks[at]), tile ? desk.name("tile", tile) : say("ground")]);
    const all = views.map(({ id }, at) => one(at > 0 ? id : undefined, at));
    return [...all.slice(sketch.tileUnder(".") ? 1 : 0), h("button", { class: "add", on: { click: () => openCreation(desk, "tile", go) } }, `+ ${say("new_tile")}`)];
  };
  const unitChoices = () => {
    const choices = () => desk.entries("creature").map(({ id }) => desk.choice("creature", id));
    const factions = [...new Set(["left", "right", ...desk.entries("faction").map(({ id }) => id)])];
    const option = (/** @type {string} */ id) => h("option", { value: id, selected: id === brush.faction }, desk.entry("faction", id) ? desk.name("faction", id) : wordLabel("side", id));
    return [
      desk.icon("creature", brush.creature),
      comboBox({ "aria-label": say("brush_creature") }, brush.creature, (creature) => choose({ creature }), { choices, isClosed: true }),
      sketch.hasMap && h("select", { "aria-label": say("brush_faction"), on: { change: (event) => choose({ faction: boxOf(event).value }) } }, factions.map(option)),
    ];
  };
  const placeChoices = () => {
    const choices = () => sketch.places.map(([value]) => ({ value }));
    return [comboBox({ "aria-label": say("brush_place"), placeholder: say("brush_place") }, brush.place, (place) => choose({ place: place.trim() }), { choices })];
  };
  const waiting = sketch.units.filter((it) => !it.cell).map(({ creature, faction }) =>
    h("button", { "data-faction": faction, on: { click: () => choose({ tool: "unit", creature, faction }) } }, desk.icon("creature", creature), desk.name("creature", creature)),
  );
  const tool = toolFor(sketch);
  return {
    tools: toolsFor(sketch).map((it) => toggle(it === tool, { tool: it }, say(`tool_${it}`))),
    options: h("div", { class: "sketch-row", "data-key": tool }, tool === "tile" ? tileChoices() : tool === "unit" ? unitChoices() : tool === "place" ? placeChoices() : [], h("span", { class: "muted" }, say(`how_${tool}`))),
    waiting: waiting.length > 0 && h("div", { class: "sketch-row", "data-key": "waiting" }, h("span", { class: "muted" }, say("unplaced")), waiting),
  };
}
