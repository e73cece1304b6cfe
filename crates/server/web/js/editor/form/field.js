/** One labelled value of a form: its control, its menu, where it comes from, and what is amiss in it. */

import { h } from "../../dom.js";
import { varyDialog } from "../../lab/vary.js";
import { menu } from "../boxes.js";
import { startsAsTable } from "../habits.js";
import { keyLabel } from "../labels.js";
import { say } from "../phrases.js";
import { wayOf, waysOf } from "../shapes.js";
import { isTable, startsWith } from "../values.js";
import { deckControl, isDeck } from "./deck.js";
import { listControl } from "./list.js";
import { cellControl, plainControl } from "./plain.js";
import { entriesControl, tableControl } from "./table.js";

/** @import { Child } from "../../dom.js" */
/** @import { Remark, Shape, Way } from "../types" */
/** @import { Slot } from "./slot.js" */
/** @typedef {[label: string, act: () => unknown]} Command */

/**
 * @typedef {object} About
 * @property {string} label
 * @property {Shape[]} shapes
 * @property {string} [meaning]
 * @property {boolean} [isItem] It is one of a list, and its label is only spoken.
 * @property {Command[]} [commands] In place of the usual way to remove it.
 */

/** @param {Slot} slot @param {About} about @returns {HTMLElement} */
export function field(slot, about) {
  const { label, meaning, isItem } = about;
  const ways = waysOf(slot.desk.outline, about.shapes);
  const [way, shown] = chosenWay(slot, ways);
  const body = control(shown, way, label);
  const commands = [...varying(slot, way), ...switching(slot, ways, way), ...(about.commands ?? removing(slot))];
  const lender = slot.lender?.path.length === slot.path.length && slot.lender;
  return h(
    "div",
    { class: "field", "data-key": slot.key, "data-path": slot.key, "data-way": layoutOf(slot, way), "data-meaning": meaning, "data-borrowed": Boolean(lender) },
    !isItem && h("span", { class: "field-label", title: meaning }, label),
    h("div", { class: "field-body" }, body),
    h("div", { class: "field-tools" }, commands.length > 0 && menu(say("more_for", { label }), commands)),
    lender && h("small", { class: "field-note muted" }, say(`from_${lender.from}`, { name: lender.name })),
    slot.takeRemarks().map(remark),
  );
}

/** @param {Slot} slot @param {Way | undefined} way @param {string} label @returns {Child} */
export function control(slot, way, label) {
  if (!way) return h("code", {}, JSON.stringify(slot.value));
  if (way.is === "plain") return plainControl(slot, way.shapes, label);
  if (way.is === "cell") return cellControl(slot, label);
  if (way.is === "table") return tableControl(slot, way, label);
  if (way.is === "entries") return entriesControl(slot, way.shapes, label);
  return (isDeck(way.shapes) ? deckControl : listControl)(slot, way.shapes, label);
}

/** @param {Omit<Remark, "path"> & { isFault: boolean }} remark */
export const remark = ({ message, hint, isFault }) =>
  h("p", { class: `field-note ${isFault ? "is-fault" : "is-warning"}` }, message, hint && h("span", { class: "muted" }, ` — ${hint}`));

/** A way that the value is not written in starts blank. @param {Slot} slot @param {Way[]} ways @returns {[Way | undefined, Slot]} */
function chosenWay(slot, ways) {
  const written = slot.value === undefined ? undefined : wayOf(ways, slot.value);
  const picked = ways[slot.leaf.chosen.get(`way ${slot.key}`) ?? -1];
  if (slot.value !== undefined) return picked && picked !== written ? [picked, slot.blank()] : [written, slot];
  return [picked ?? ways.find((way) => way.is === "table" && startsAsTable(slot.path.at(-1) ?? "")) ?? ways[0], slot];
}

/** Whether its control stands beside its label, or needs the whole width below. @param {Slot} slot @param {Way | undefined} way */
function layoutOf(slot, way) {
  if (way?.is === "table") return way.principal ? "line" : "block";
  if (way?.is !== "list" && way?.is !== "entries") return "line";
  const isLarge = (/** @type {Way} */ inner) => inner.is === "list" || (inner.is === "table" && !inner.principal);
  const isFilled = slot.value !== undefined || slot.opened.length > 0;
  return isFilled && (isDeck(way.shapes) || isLarge(waysOf(slot.desk.outline, way.shapes)[0])) ? "block" : "line";
}

/** @param {Slot} slot @param {Way | undefined} way @returns {Command[]} */
function varying(slot, way) {
  const { key: path, value } = slot;
  if (typeof value !== "number" || way?.is === "cell" || ["pack", "test"].includes(slot.path[0])) return [];
  const apply = async (/** @type {number} */ value) => slot.set(value);
  return /** @type {const} */ (["sweep", "tune"]).map((mode) => [say(mode), () => varyDialog({ path, value, mode, apply })]);
}

/** @param {Slot} slot @param {Way[]} ways @param {Way | undefined} current @returns {Command[]} */
function switching(slot, ways, current) {
  const command = (/** @type {Way} */ way, /** @type {number} */ at) => {
    const pick = () => {
      slot.leaf.chosen.set(`way ${slot.key}`, at);
      slot.leaf.focus = slot.path;
      slot.desk.draw();
    };
    return /** @type {Command} */ ([say(`as_${way.is}`, { form: way.is === "table" ? keyLabel(way.form) : "" }), pick]);
  };
  return slot.isFixed ? [] : ways.map(command).filter((_, at) => ways[at] !== current);
}

/** What is wholly inherited can be changed, but not taken out. @param {Slot} slot @returns {Command[]} */
function removing(slot) {
  const { leaf, path, value, lender } = slot;
  const isInList = lender && lender.path.length < path.length;
  const hasLoan = isTable(value) && leaf.page.borrowed.some((it) => startsWith(it.path, path));
  const isThere = value !== undefined || leaf.opened.has(slot.key);
  return isThere && !slot.isFixed && !hasLoan && (!lender || isInList) ? [[say("remove"), () => slot.set(undefined)]] : [];
}
