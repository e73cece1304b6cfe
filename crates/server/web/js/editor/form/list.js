/** The control of a list: its items one under another, and a way to add to them. */

import { h } from "../../dom.js";
import { addBox } from "../boxes.js";
import { wordLabel } from "../labels.js";
import { say } from "../phrases.js";
import { parse, seedOf, waysOf } from "../shapes.js";
import { itemsOf, swapped } from "../values.js";
import { field } from "./field.js";
import { choicesFor } from "./plain.js";

/** @import { Shape, Value } from "../types" */
/** @import { Command } from "./field.js" */
/** @import { Slot } from "./slot.js" */

/** @param {Slot} given @param {Shape[]} shapes @param {string} label */
export function listControl(given, shapes, label) {
  const slot = asList(given);
  const items = itemsOf(slot.value).map((_, at) => itemField(given, at, shapes, label));
  return h("div", { class: "items", role: "group", "aria-label": label }, items, !slot.isFixed && itemAdder(slot, shapes));
}

/** A slot as a list, though it may hold nothing yet, or one item without brackets. @param {Slot} slot */
export const asList = (slot) => (Array.isArray(slot.value) ? slot : slot.seenAs(itemsOf(slot.value)));

/** @param {Slot} given @param {number} at @param {Shape[]} shapes @param {string} label */
export function itemField(given, at, shapes, label) {
  const [slot, items] = [asList(given), itemsOf(given.value)];
  const swap = (/** @type {number} */ other) => () =>
    slot.isMakeshift ? slot.set(swapped(items, [at, other])) : slot.edit({ do: "swap", path: slot.path, places: [at, other] });
  /** @type {(Command | false)[]} */
  const commands = [
    at > 0 && [say("move_up"), swap(at - 1)],
    at + 1 < items.length && [say("move_down"), swap(at + 1)],
    [say("repeat"), () => append(slot, items[at])],
    [say("remove"), () => slot.part(at).set(undefined)],
  ];
  const about = { label: `${label} ${at + 1}`, shapes, isItem: true, commands: slot.isFixed ? [] : commands.filter((it) => it !== false) };
  // An item without brackets has the path of its list.
  return field(slot === given ? slot.part(at) : given, about);
}

/** @param {Slot} list @param {Value | undefined} item */
export const append = (list, item) => list.part(itemsOf(list.value).length).set(item);

/** A box that offers what can be named or done, or else a button. @param {Slot} slot @param {Shape[]} shapes */
function itemAdder(slot, shapes) {
  const { outline } = slot.desk;
  const [[way], next] = [waysOf(outline, shapes), slot.part(itemsOf(slot.value).length)];
  const form = way.is === "table" ? outline.forms[way.form] : undefined;
  const addTable = (/** @type {Value} */ given = {}) => {
    slot.leaf.focus = next.path;
    return next.set(seedOf(outline, shapes, given));
  };
  if (form?.keys.some((key) => key.name === form.switch && key.is_required)) {
    const choices = () => Object.entries(form.cases).map(([value, part]) => ({ value, label: wordLabel(form.switch, value), hint: part?.summary }));
    const add = (/** @type {string} */ word) => (Object.hasOwn(form.cases, word) ? addTable({ [form.switch]: word }) : slot.desk.draw());
    return addBox(say("add_action"), add, { choices, isClosed: true });
  }
  if (way.is === "plain" || (way.is === "table" && way.principal)) {
    const offering = { choices: () => choicesFor(next, shapes), isClosed: !shapes.some((shape) => shape.is === "text") };
    return addBox(say("add"), (text) => next.set(parse(text, shapes)), offering);
  }
  return h("button", { class: "add", "data-key": "add", on: { click: () => addTable() } }, `+ ${say("add")}`);
}
