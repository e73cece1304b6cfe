/** Controls that offer a list: a box to type in, one that adds something, and a menu. */

import { h } from "../dom.js";
import { dismiss, isOffering, offer, steer } from "./popup.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Choice } from "./types" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/**
 * @typedef {object} Offering
 * @property {() => Choice[] | Promise<Choice[]>} choices
 * @property {boolean} [isClosed] Little but a choice will do, so Enter takes the best match.
 */

/** @type {WeakMap<Element, Promise<Choice[]>>} They are asked for once in each visit to a box. */
const offered = new WeakMap();

/** @type {Attributes} */
const COMBOBOX = { role: "combobox", "aria-expanded": "false", "aria-controls": "choices" };

/** @param {Event} event */
export const boxOf = (event) => /** @type {Box} */ (event.currentTarget);

/**
 * A box that is saved on Enter or on leaving it, and put back by Escape.
 * @param {Attributes} attributes With `rows`, it can hold several lines.
 * @param {string} text
 * @param {(text: string) => unknown} save
 */
export function textBox({ on = {}, ...attributes }, text, save) {
  const commit = (/** @type {Box} */ box) => {
    dismiss();
    if (box.value === box.defaultValue) return;
    box.defaultValue = box.value;
    save(box.value);
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing) return;
    const box = boxOf(event);
    if (steer(box, event.key)) return event.preventDefault();
    if (event.key === "Escape") box.value = box.defaultValue;
    if (event.key === "Enter" && !event.shiftKey && !box.defaultValue.includes("\n")) {
      event.preventDefault();
      commit(box);
    }
    on.keydown?.(event);
  };
  const blur = (/** @type {FocusEvent} */ event) => {
    offered.delete(boxOf(event));
    commit(boxOf(event));
  };
  const all = { autocomplete: "off", spellcheck: "false", ...attributes, on: { ...on, keydown, blur } };
  return attributes.rows ? h("textarea", all, text) : h("input", { ...all, value: text });
}

/** A box that narrows its choices as it is typed in. @param {Attributes} attributes @param {string} text @param {(text: string) => unknown} save @param {Offering} offering */
export function comboBox(attributes, text, save, { choices, isClosed = false }) {
  const list = async (/** @type {Box} */ box) => {
    if (box.readOnly) return;
    if (!offered.has(box)) offered.set(box, Promise.resolve(choices()).catch(() => []));
    const all = await offered.get(box);
    // It may have been saved or left while they were on their way.
    if (!all || !offered.has(box)) return;
    const wanted = box.value === box.defaultValue ? "" : box.value;
    const pick = (/** @type {Choice} */ { value }) => {
      offered.delete(box);
      box.value = box.defaultValue = value;
      save(value);
    };
    offer(box, matching(all, wanted), pick, isClosed && wanted !== "");
  };
  const begin = (/** @type {Event} */ event) => list(boxOf(event));
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter") offered.delete(boxOf(event));
    if (event.key === "ArrowDown") void begin(event);
  };
  return textBox({ ...attributes, ...COMBOBOX, on: { click: begin, input: begin, keydown } }, text, save);
}

/** The best match is first. @param {Choice[]} choices @param {string} typed */
function matching(choices, typed) {
  const wanted = typed.trim().toLowerCase();
  const rank = (/** @type {Choice} */ { value, label = value, hint = "" }) => {
    const names = [value.toLowerCase(), label.toLowerCase()];
    const tests = [names.includes(wanted), names.some((it) => it.startsWith(wanted)), `${names} ${hint.toLowerCase()}`.includes(wanted)];
    return tests.indexOf(true);
  };
  const ranked = Map.groupBy(choices, rank);
  return [0, 1, 2].flatMap((it) => ranked.get(it) ?? []);
}

/** A box that is blank again once it has added something. @param {string} label @param {(text: string) => unknown} add @param {Offering} offering */
export const addBox = (label, add, offering) =>
  comboBox({ class: "add", "data-key": "add", placeholder: `+ ${label}`, "aria-label": label }, "", (text) => text.trim() && add(text.trim()), offering);

/** @param {string} label @param {[label: string, act: () => unknown][]} commands */
export function menu(label, commands) {
  const choices = commands.map(([label], at) => ({ value: String(at), label }));
  const click = (/** @type {Event} */ event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    // Safari gives a button no focus for a click.
    button.focus();
    if (isOffering(button)) dismiss();
    else offer(button, choices, ({ value }) => commands[Number(value)][1](), true);
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => steer(boxOf(event), event.key) && event.preventDefault();
  return h("button", { class: "more", "aria-label": label, ...COMBOBOX, on: { click, keydown, blur: dismiss } }, "⋯");
}
