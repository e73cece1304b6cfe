/** The sandbox's dialog: any creatures, on either side. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { listCodex } from "../transport.js";
import { entryMenu, labelled, openForm } from "./form.js";
import { say } from "./phrases.js";

/** @import { Draft, Entry, Wanted } from "./types" */
/** @typedef {"left" | "right"} Side */
/** @typedef {{ creature: string, cell: string }} Place A cell is JSON, or empty for the first that is free. */

/** @type {Record<Side, Place[]>} It outlives the dialog, so that a battle can be set up again. */
const lineup = { left: [], right: [] };

/** @param {Draft} draft @param {(wanted: Wanted) => Promise<void>} sit */
export async function openLineup({ field }, sit) {
  const creatures = (await listCodex()).filter(({ kind }) => kind === "creature");
  const units = (/** @type {Side} */ side) =>
    lineup[side].map(({ creature, cell }) => ({ creature, cell: field && cell ? JSON.parse(cell) : null }));
  const sides = h("div", { class: "bench-sides" }, sideForm("left", creatures, field), sideForm("right", creatures, field));
  const begin = () => sit({ start: { battle: { left: units("left"), right: units("right") } } });
  openForm(say("sandbox_title"), say("begin"), begin, sides).classList.add("dialog-wide");
}

/** @param {Side} side @param {Entry[]} creatures @param {Draft["field"]} field */
function sideForm(side, creatures, field) {
  const places = lineup[side];
  // A pack's own creatures come last.
  const [form, first] = [h("fieldset"), creatures.at(side === "left" && creatures.length > 1 ? -2 : -1)?.id ?? ""];
  const change = (/** @type {() => unknown} */ edit) => () => {
    edit();
    draw();
  };
  const add = () => places.push({ creature: places.at(-1)?.creature ?? first, cell: "" });
  /** @param {Place} place @param {number} index */
  const row = (place, index) => {
    const menu = entryMenu(creatures, place.creature);
    menu.addEventListener("change", () => (place.creature = menu.value));
    place.creature = menu.value;
    const remove = { type: "button", "aria-label": say("remove"), on: { click: change(() => places.splice(index, 1)) } };
    return h(
      "div",
      { class: "bench-place" },
      labelled(say("creature"), menu),
      field && labelled(say("cell"), cellMenu(side, field, place)),
      h("button", remove, icon("ui", "trash")),
    );
  };
  const draw = () =>
    show(
      form,
      h("legend", {}, say(side)),
      places.map(row),
      h("button", { type: "button", "data-key": "add", on: { click: change(add) } }, say("add")),
    );
  if (places.length === 0) add();
  draw();
  return form;
}

/**
 * A side's columns count from its front, as they do in a pack.
 * @param {Side} side
 * @param {[number, number]} field
 * @param {Place} place
 */
function cellMenu(side, [columns, rows], place) {
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    const value = JSON.stringify([side === "left" ? columns - 1 - column : columns + column, row]);
    return h("option", { value, selected: value === place.cell }, `[${column}, ${row}]`);
  });
  const menu = h("select", {}, h("option", { value: "" }, say("any_cell")), cells);
  menu.addEventListener("change", () => (place.cell = menu.value));
  return menu;
}
