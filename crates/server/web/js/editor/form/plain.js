/** The controls of a value that has no parts. */

import { icon, pictureNames } from "../../art.js";
import { h } from "../../dom.js";
import { listChoices } from "../api.js";
import { boxOf, comboBox, textBox } from "../boxes.js";
import { openCreation } from "../creation.js";
import { isProse } from "../habits.js";
import { wordLabel } from "../labels.js";
import { say } from "../phrases.js";
import { parse } from "../shapes.js";
import { isCell, startsWith } from "../values.js";
import { formulaBox } from "./formula.js";

/** @import { Child } from "../../dom.js" */
/** @import { Choice, PlainShape, Shape } from "../types" */
/** @import { Slot } from "./slot.js" */

/** The key that a value is under, or that its list is. @param {Slot} slot */
export const keyOf = (slot) => slot.path.findLast((step) => !/^\d+$/.test(step)) ?? "";

/** @param {Slot} slot @param {PlainShape[]} shapes @param {string} label @returns {Child} */
export function plainControl(slot, shapes, label) {
  const [key, text] = [keyOf(slot), String(slot.value ?? "")];
  const attributes = { "aria-label": label, "data-key": "value", readonly: slot.isFixed };
  const save = (/** @type {string} */ typed) => slot.set(parse(typed, shapes));
  const only = (/** @type {string[]} */ ...kinds) => shapes.every((shape) => kinds.includes(shape.is));
  if (only("word", "truth")) return wordMenu(slot, shapes, label, save);
  if (only("number", "whole")) return textBox({ ...attributes, class: "number" }, text, save);
  if (shapes.some((shape) => shape.is === "formula")) return formulaBox(slot, attributes, save);
  if (isProse(key)) {
    const placeholder = slot.path[2] === "name" && slot.desk.name(slot.path[0], slot.path[1]);
    return textBox({ ...attributes, rows: 1, placeholder, class: text.includes("\n") && "code" }, text, save);
  }
  const offering = { choices: () => choicesFor(slot, shapes), isClosed: !shapes.some((shape) => shape.is === "text") };
  return [comboBox(attributes, text, save, offering), text !== "" && gloss(slot, shapes, text)];
}

/** What stands beside a name to say what it is. @param {Slot} slot @param {Shape[]} shapes @param {string} text */
function gloss(slot, shapes, text) {
  const [{ desk, path }, key, section] = [slot, keyOf(slot), sectionOf(slot, shapes)];
  // Only the server can read a picture that is a file of the pack.
  if (key === "icon") return path.length === 3 ? desk.icon(path[0], path[1]) : icon(path[0], text);
  if (wordsOf(shapes).includes(text)) return wordLabel(key, text).toLowerCase() !== text && h("span", { class: "muted" }, wordLabel(key, text));
  return section && idLink(slot, section, text);
}

/** What could stand in a slot. @param {Slot} slot @param {Shape[]} shapes @returns {Promise<Choice[]>} */
export async function choicesFor(slot, shapes) {
  const { desk, path } = slot;
  const [key, section] = [keyOf(slot), sectionOf(slot, shapes)];
  if (key === "icon") return pictureNames(path[0]).map((value) => ({ value, picture: () => icon(path[0], value) }));
  if (key === "like" && path.length === 3) return desk.entries(path[0]).flatMap(({ id }) => (id === path[1] ? [] : desk.choice(path[0], id)));
  const words = wordsOf(shapes);
  const [taken, own] = [await listChoices({ of: "value", path }), section ? desk.entries(section).map(({ id }) => id) : []];
  const choice = (/** @type {string} */ value) =>
    words.includes(value) ? { value, label: wordLabel(key, value), hint: value } : desk.choice(section ?? "", value);
  return [...new Set([...words, ...taken, ...(taken.length > 0 ? [] : own)])].map(choice);
}

/** The section whose ids it takes. @param {Slot} slot @param {Shape[]} shapes */
function sectionOf(slot, shapes) {
  const named = slot.path.length === 3 && keyOf(slot) === "like" ? slot.path[0] : shapes.find((shape) => shape.is === "id")?.of;
  return slot.desk.outline.sections.find((it) => it.name === named)?.name;
}

/** @param {Shape[]} shapes */
const wordsOf = (shapes) => shapes.flatMap((shape) => (shape.is === "word" ? shape.words : shape.is === "truth" ? ["true", "false"] : []));

/** @param {Slot} slot @param {Shape[]} shapes @param {string} label @param {(word: string) => unknown} save */
export function wordMenu(slot, shapes, label, save) {
  const [key, current] = [keyOf(slot), String(slot.value ?? "")];
  const option = (/** @type {string} */ word) => h("option", { value: word, selected: word === current }, word ? wordLabel(key, word) : "–");
  const change = (/** @type {Event} */ event) => save(boxOf(event).value);
  return h("select", { "aria-label": label, disabled: slot.isFixed, on: { change } }, [...new Set(["", ...wordsOf(shapes), current])].map(option));
}

/** Leads to what an id names, or makes it if the loader knows of none. @param {Slot} slot @param {string} section @param {string} id */
function idLink({ desk, leaf, path }, section, id) {
  if (desk.entry(section, id)) {
    const click = () => leaf.go([section, id]);
    return h("button", { class: "link", tabindex: -1, title: say("go_to"), on: { click } }, desk.icon(section, id), h("span", {}, desk.name(section, id)));
  }
  const isUnknown = leaf.remarks.some((it) => it.isFault && it.path && it.path.length > 2 && startsWith(path, it.path));
  return isUnknown && h("button", { class: "link", on: { click: () => openCreation(desk, section, leaf.go, id) } }, say("create_it"));
}

/** @param {Slot} slot @param {string} label */
export function cellControl(slot, label) {
  const cell = isCell(slot.value) ? slot.value : undefined;
  return /** @type {const} */ (["column", "row"]).map((axis, at) => {
    const save = (/** @type {string} */ typed) => {
      const number = parse(typed, [{ is: "number" }]);
      return slot.set(number === undefined ? undefined : (cell ?? [0, 0]).with(at, /** @type {number} */ (number)));
    };
    const attributes = { class: "number", "aria-label": `${label}: ${say(axis)}`, placeholder: say(axis), readonly: slot.isFixed };
    return textBox(attributes, String(cell?.[at] ?? ""), save);
  });
}
