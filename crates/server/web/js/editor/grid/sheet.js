/** A section's definitions, or the dungeons' cards, as rows with a column for each plain value. */

import { settings } from "../../settings.js";
import { isProse } from "../habits.js";
import { keyLabel, ownLabel } from "../labels.js";
import { parse, shapesAt, shapesOfPage } from "../shapes.js";
import { dotted, isFixed, isTable, itemsOf, lenderOf, valueAt } from "../values.js";

/** @import { Desk } from "../desk.js" */
/** @import { Edit, Page, Path, Shape, Value } from "../types" */
/** @typedef {{ key: string, page: Page, steps: Path, label: string }} Row `steps` lead to it within its page. */
/** @typedef {{ key: string, steps: Path, label: string, group: string }} Column */

/** The grid of cards, which are not a section. */
export const CARDS = "cards";

const DEEPEST = 4;

/** @param {string} kind */
export const sectionOf = (kind) => (kind === CARDS ? "dungeon" : kind);

/** @param {Desk} desk @param {string} kind @param {Page[]} pages @returns {Row[]} */
export function rowsOf(desk, kind, pages) {
  if (kind !== CARDS) return pages.map((page) => ({ key: page.path[1], page, steps: [], label: page.path[1] }));
  return pages.flatMap((page) => {
    const cards = valueAt(page.value, ["cards"]);
    const row = (/** @type {number} */ at) => {
      const steps = Array.isArray(cards) ? ["cards", String(at)] : ["cards"];
      return { key: `${page.path[1]}.${at}`, page, steps, label: `${desk.name("dungeon", page.path[1])} ${at + 1}` };
    };
    return itemsOf(cards).map((_, at) => row(at));
  });
}

/**
 * What any row has, and every stat that one could. Those of one table are together, the fullest first.
 * @param {Desk} desk @param {string} kind @param {Row[]} rows @returns {Column[]}
 */
export function columnsOf(desk, kind, rows) {
  const stats = (/** @type {string} */ section) => desk.entries(section).map(({ id }) => id);
  const usual = { creature: [["name"], ...stats("stat").map((id) => ["stats", id])], [CARDS]: ["count", "battle", "happening", "terrain", ...stats("card_stat")].map((it) => [it]) }[kind];
  const found = Map.groupBy([...(usual ?? [["name"]]), ...rows.flatMap(({ page, steps }) => leavesOf(valueAt(page.value, steps), []))], dotted);
  const label = (/** @type {string} */ step) => (/^\d+$/.test(step) ? String(Number(step) + 1) : ownLabel(desk, step, keyLabel(step)));
  const columns = [...found].map(([key, [steps]]) => ({ key, steps, label: label(steps.at(-1) ?? ""), group: steps.slice(0, -1).map(label).join(" ") }));
  const fullness = (/** @type {Column} */ { key }) => found.get(key)?.length ?? 0;
  const kin = [...Map.groupBy(columns, (it) => it.steps[0]).values()];
  return kin.flatMap((all) => [...Map.groupBy(all, (it) => it.group).values()].flatMap((it) => it.sort((one, other) => fullness(other) - fullness(one))));
}

/** The steps to each value within `value` that has a cell. @param {Value | undefined} value @param {Path} steps @returns {Path[]} */
function leavesOf(value, steps) {
  if (steps.at(-1) === "name") return [steps];
  if (isProse(steps.at(-1) ?? "") || steps.length > DEEPEST) return [];
  if (isPlain(value)) return [steps];
  return Object.entries(value ?? {}).flatMap(([step, inner]) => leavesOf(inner, [...steps, step]));
}

/** It fits a cell, as a list of words or numbers does. @param {Value | undefined} value @returns {boolean} */
const isPlain = (value) => (Array.isArray(value) ? value.every((it) => typeof it !== "object") : !isTable(value));

export class Cell {
  /** @param {Desk} desk @param {Row} row @param {Column} column */
  constructor(desk, { page, steps: toRow }, column) {
    const steps = [...toRow, ...column.steps];
    // A name in several languages shows in the reader's.
    if (isTable(valueAt(page.value, steps)) && steps.at(-1) === "name") steps.push(settings.language);
    this.desk = desk;
    this.page = page;
    this.steps = steps;
    this.path = [...page.path, ...steps];
    this.value = valueAt(page.value, steps);
  }

  get text() {
    return isPlain(this.value) ? itemsOf(this.value).join(", ") : "…";
  }

  get lender() {
    return lenderOf(this.page, this.path);
  }

  /** A cell can make the tables on the way to it, but not an item of a list, nor turn a word into a table. */
  get isOpen() {
    const { page, steps } = this;
    const isPassable = (/** @type {string} */ step, /** @type {number} */ at) => {
      const around = valueAt(page.value, steps.slice(0, at));
      return /^\d+$/.test(step) ? Array.isArray(around) && Number(step) < around.length : around === undefined || isTable(around);
    };
    return isPlain(this.value) && !isFixed(page, this.path) && steps.every(isPassable) && this.#shapes.length > 0;
  }

  /** @returns {Shape[]} */
  get #shapes() {
    const { outline } = this.desk;
    return shapesAt(outline, shapesOfPage(outline, this.path[0]), this.page.value, this.steps);
  }

  /** What typing `text` into it comes to. @param {string} text @returns {Edit[]} */
  edits(text) {
    const { path, lender } = this;
    if (!this.isOpen || text === this.text) return [];
    const list = this.#shapes.find((shape) => shape.is === "list" || shape.is === "cell");
    const shapes = list && "shapes" in list ? list.shapes : [{ is: /** @type {const} */ ("number") }];
    const isList = list && (this.#shapes.length === 1 || Array.isArray(this.value)) && text.trim() !== "";
    const value = isList ? text.split(/[,、]/).map((item) => parse(item, shapes)).filter((it) => it !== undefined) : parse(text, this.#shapes);
    if (value !== undefined) return [{ do: "set", path, value }];
    return this.value === undefined || lender?.path.length === path.length ? [] : [{ do: "remove", path }];
  }
}
