/** From the shapes that the loader takes to the controls that a form shows, and from text to values. */

import { settings } from "../settings.js";
import { isCell, isTable, valueAt } from "./values.js";

/** @import { Form, Key, Outline, Path, PlainShape, Shape, Value, Way } from "./types" */

/** What a key that the pack declares can take in a form. @param {string} form @returns {Shape[]} */
export const declaredShapes = (form) => (form === "lookup" ? [{ is: "number" }, { is: "entries", shapes: [{ is: "number" }] }] : [{ is: "formula" }]);

/** A number of more digits would not come through JSON unchanged. */
const NUMBER = /^[+-]?(?=.{1,15}$)(\d+(\.\d*)?|\.\d+)$/;

/** @param {Shape} shape @returns {shape is PlainShape} */
const isPlain = (shape) => !["cell", "list", "entries", "table"].includes(shape.is);

/** @param {Outline} outline @param {Shape[]} shapes @returns {Way[]} */
export function waysOf(outline, shapes) {
  const plain = shapes.filter(isPlain);
  const ways = shapes.flatMap((shape) => {
    if (isPlain(shape)) return [];
    return /** @type {Way} */ (shape.is === "table" ? { ...shape, principal: principalOf(outline.forms[shape.form], plain) } : shape);
  });
  const isCovered = plain.length === 0 || ways.some((way) => way.is === "table" && way.principal);
  return isCovered ? ways : [{ is: "plain", shapes: plain }, ...ways];
}

/** The key whose value can stand for the whole table. @param {Form} form @param {PlainShape[]} plain */
function principalOf({ keys }, plain) {
  const required = keys.filter((key) => key.is_required);
  const rivals = required.length > 0 ? required : keys.filter((key) => ["default", settings.language].includes(key.name));
  const fits = rivals.length === 1 && rivals[0].shapes.some((shape) => plain.some((it) => it.is === shape.is));
  return fits ? rivals[0].name : undefined;
}

/** The way in which `value` is written. @param {Way[]} ways @param {Value} value */
export function wayOf(ways, value) {
  const fits = (/** @type {Way} */ way) => {
    if (Array.isArray(value)) return way.is === "cell" && isCell(value);
    if (isTable(value)) return way.is === "table" || way.is === "entries";
    return way.is === "plain" || (way.is === "table" && Boolean(way.principal));
  };
  return ways.find(fits) ?? ways.find((way) => way.is === "list");
}

/** What picks a table's case: its word, and the keys that it brings. @param {Form} form @param {Value | undefined} value */
export function caseOf(form, value) {
  const word = String(valueAt(value, [form.switch]));
  return Object.hasOwn(form.cases, word) ? form.cases[word] : undefined;
}

/** The keys of a table as it stands, with those of its case first. @param {Form} form @param {Value | undefined} value @returns {Key[]} */
export function keysOf(form, value) {
  const all = [...form.keys.filter((key) => key.name === form.switch), ...(caseOf(form, value)?.keys ?? []), ...form.keys];
  return all.filter((key, at) => all.findIndex((it) => it.name === key.name) === at);
}

/** Those of one definition in a section, or of the settings. @param {Outline} outline @param {string} section @returns {Shape[]} */
export function shapesOfPage(outline, section) {
  const shapes = outline.sections.find((it) => it.name === section)?.shapes ?? [];
  return shapes.flatMap((shape) => (shape.is === "entries" ? shape.shapes : shape));
}

/** @param {Outline} outline @param {string} section */
export const isSettings = (outline, section) => outline.sections.some((it) => it.name === section && it.shapes[0].is === "table");

/** Those of the place at `path` within `value`. @param {Outline} outline @param {Shape[]} shapes @param {Value | undefined} value @param {Path} path @returns {Shape[]} */
export function shapesAt(outline, shapes, value, [step, ...rest]) {
  if (step === undefined) return shapes;
  const inner = shapes.flatMap((shape) => {
    if (shape.is === "entries" || (shape.is === "list" && /^\d+$/.test(step))) return shape.shapes;
    if (shape.is !== "table") return [];
    const form = outline.forms[shape.form];
    return keysOf(form, value).find((key) => key.name === step)?.shapes ?? ((caseOf(form, value) ?? form).others ? declaredShapes(shape.form) : []);
  });
  return shapesAt(outline, inner, valueAt(value, [step]), rest);
}

/** What was typed, as the value that a person would have written. Nothing, if it is blank. @param {string} typed @param {Shape[]} shapes @returns {Value | undefined} */
export function parse(typed, shapes) {
  const takes = (/** @type {string[]} */ ...kinds) => shapes.some((shape) => kinds.includes(shape.is));
  // A Japanese keyboard gives wide digits, and a spreadsheet `TRUE`.
  const [text, narrow] = [typed.includes("\n") ? typed : typed.trim(), typed.normalize("NFKC").trim().toLowerCase()];
  if (narrow === "") return undefined;
  if (takes("number", "whole", "formula") && NUMBER.test(narrow)) return Number(narrow);
  if (takes("truth") && ["true", "false"].includes(narrow)) return narrow === "true";
  return text;
}

/**
 * The least that can be written: a table has only the keys that it must.
 * @param {Outline} outline @param {Shape[]} shapes @param {Value} [given] Any keys that it has already.
 * @returns {Value | undefined} Nothing, where only the designer can say.
 */
export function seedOf(outline, [shape], given = {}) {
  if (shape.is === "table") {
    const wanted = keysOf(outline.forms[shape.form], given).filter((key) => key.is_required && valueAt(given, [key.name]) === undefined);
    const seeds = wanted.map((key) => [key.name, seedOf(outline, key.shapes)]).filter((it) => it[1] !== undefined);
    return { .../** @type {object} */ (given), ...Object.fromEntries(seeds) };
  }
  if (shape.is === "whole") return Math.min(Math.max(1, shape.least), shape.most);
  return /** @type {Record<string, Value>} */ ({ formula: 1, number: 1, cell: [0, 0], list: [], entries: {} })[shape.is];
}
