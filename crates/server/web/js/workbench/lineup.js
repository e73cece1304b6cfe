/** The sandbox's dialog: any creatures, on either side. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { cellName } from "../play/stage/places.js";
import { listCodex } from "../transport.js";
import { groupedMenu, labelled, openForm } from "./form.js";
import { say } from "./phrases.js";

/** @import { Draft, Entry, Wanted } from "./types" */
/** @typedef {"left" | "right"} Side */
/** @typedef {{ creature: string, cell: string }} Place A cell is JSON, or empty for the first that is free. */

const SORTS = /** @type {const} */ (["member", "fighter", "object"]);

/** @type {Record<Side, Place[]>} It outlives the dialog, so that a battle can be set up again. */
const lineup = { left: [], right: [] };

/** @param {Draft} draft @param {(wanted: Wanted) => Promise<void>} sit */
export async function openLineup({ field }, sit) {
  const creatures = (await listCodex()).filter(({ kind }) => kind === "creature");
  const units = (/** @type {Side} */ side) =>
    lineup[side].map(({ creature, cell }) => ({ creature, cell: field && cell ? JSON.parse(cell) : null }));
  const sides = h("div", { class: "bench-sides" }, sideForm("left", creatures, field), sideForm("right", creatures, field));
  const begin = () =>
    sit({ start: { battle: { left: units("left"), right: units("right") } } }).catch((failure) => {
      const reason = failure instanceof Failure && inFormsWords(String(failure.details.field), creatures);
      throw reason ? new Failure("refused", reason) : failure;
    });
  openForm(say("sandbox_title"), say("begin"), begin, sides).classList.add("dialog-wide");
}

/**
 * The engine names what is wrong by its place in the request, such as `start.battle.left[1].cell`.
 * @param {string} field
 * @param {Entry[]} creatures
 */
function inFormsWords(field, creatures) {
  const [, which, index, key] = /^start\.battle\.(left|right)(?:\[(\d+)\]\.(\w+))?$/.exec(field) ?? [];
  if (which !== "left" && which !== "right") return null;
  const entryOf = (/** @type {Place} */ place) => creatures.find(({ id }) => id === place.creature);
  const [side, place] = [say(which), lineup[which][Number(index)]];
  if (!place) return say(lineup[which].some((it) => entryOf(it)?.sort !== "object") ? "crowded" : "no_fighter", { side });
  const creature = entryOf(place)?.name ?? place.creature;
  if (key === "creature") return say("gone", { side, creature });
  return place.cell ? say("cell_taken", { side, creature, cell: cellName(JSON.parse(place.cell)) }) : say("no_cell", { side, creature });
}

/** Your side starts with a member of some party. A pack's own creatures come last. @param {Side} side @param {Entry[]} creatures */
function usualCreature(side, creatures) {
  const [members, fighters] = ["member", "fighter"].map((sort) => creatures.filter((it) => it.sort === sort));
  const usual = side === "left" ? (members?.[0] ?? fighters?.[0]) : (fighters?.at(-1) ?? members?.at(-1));
  return usual?.id ?? "";
}

/** @param {Side} side @param {Entry[]} creatures @param {Draft["field"]} field */
function sideForm(side, creatures, field) {
  const places = lineup[side];
  const [form, first] = [h("fieldset"), usualCreature(side, creatures)];
  const change = (/** @type {() => unknown} */ edit) => () => {
    edit();
    draw();
  };
  const add = () => places.push({ creature: places.at(-1)?.creature ?? first, cell: "" });
  /** @param {Place} place @param {number} index */
  const row = (place, index) => {
    const chosen = creatures.some(({ id }) => id === place.creature) ? place.creature : first;
    const menu = groupedMenu(SORTS.map((sort) => [say(sort), creatures.filter((it) => it.sort === sort)]), chosen);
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
 * From the front, by the names that cells have on the board.
 * @param {Side} side
 * @param {[number, number]} field
 * @param {Place} place
 */
function cellMenu(side, [columns, rows], place) {
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    /** @type {[number, number]} */
    const cell = [side === "left" ? columns - 1 - column : columns + column, row];
    const value = JSON.stringify(cell);
    return h("option", { value, selected: value === place.cell }, column ? cellName(cell) : say("front", { cell: cellName(cell) }));
  });
  const menu = h("select", {}, h("option", { value: "" }, say("any_cell")), cells);
  menu.addEventListener("change", () => (place.cell = menu.value));
  place.cell = menu.value;
  return menu;
}
