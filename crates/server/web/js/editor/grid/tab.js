/** The Grid tab: a whole section at once, to sort and to edit like a spreadsheet. */

import { h, patch, show } from "../../dom.js";
import { readSection } from "../api.js";
import { boxOf, textBox } from "../boxes.js";
import { Desk } from "../desk.js";
import { historyButtons, watchHistoryKeys } from "../history.js";
import { sectionsInOrder } from "../index.js";
import { keyLabel } from "../labels.js";
import { say } from "../phrases.js";
import { bookmark } from "../tab.js";
import { dotted } from "../values.js";
import { CARDS, Cell, columnsOf, rowsOf, sectionOf } from "./sheet.js";

/** @import { Tab, Ways } from "../../workbench/types" */
/** @import { Column, Row } from "./sheet.js" */

/** In pixels. Only the rows in view are drawn. */
const ROW_HEIGHT = 28;
const SPARE_ROWS = 4;
const KINDS = ["creature", "skill", "item", CARDS];

/** What is being looked at, which outlives a visit to another tab. */
const view = { kind: "creature", search: "", sortedBy: "", isDescending: false };

/** @type {Tab} */
export async function grid(root, draft, signal, ways) {
  /** @type {Grid} */
  const grid = new Grid(await Desk.open(draft, { read: () => grid.read(), draw: () => grid.draw() }), ways);
  if (signal.aborted) return undefined;
  show(root, grid.element);
  watchHistoryKeys(grid.desk, signal);
  await grid.desk.look();
  return (next) => grid.desk.follow(next);
}

class Grid {
  #tools = h("div", { class: "bench-tools" });
  #frame = h("div", { class: "grid-frame", on: { scroll: () => this.desk.draw() } });
  element = h("div", { class: "grid" }, this.#tools, this.#frame);
  /** @type {Row[]} */
  #rows = [];
  /** @type {Row[]} Those that fit the search, in order. */
  #listed = [];
  /** @type {Column[]} */
  #columns = [];
  /** @type {Map<string, number> | undefined} Rows keep their places through an edit, until they are sorted again. */
  #order;
  #ways;

  /** @param {Desk} desk @param {Ways} ways */
  constructor(desk, ways) {
    this.desk = desk;
    this.#ways = ways;
  }

  async read() {
    const { kind } = view;
    const pages = await readSection(sectionOf(kind));
    return () => {
      this.#rows = rowsOf(this.desk, kind, pages);
      // Columns keep their places through an edit too.
      const kept = this.#columns;
      this.#columns = [...kept, ...columnsOf(this.desk, kind, this.#rows).filter(({ key }) => !kept.some((it) => it.key === key))];
      this.#list();
    };
  }

  draw() {
    const first = Math.max(0, Math.floor(this.#frame.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const shown = this.#listed.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    const gap = (/** @type {string} */ key, /** @type {number} */ rows) => h("tr", { "data-key": ` ${key}`, "aria-hidden": "true", style: { height: `${Math.max(0, rows) * ROW_HEIGHT}px` } });
    const faults = new Map(this.desk.draft.faults.remarks.map(({ path, message }) => [dotted(path ?? []), message]));
    patch(this.#tools, this.#controls());
    patch(
      this.#frame,
      h(
        "table",
        { style: { "--row": `${ROW_HEIGHT}px` } },
        h("thead", {}, h("tr", {}, this.#header({ key: " id", steps: [], label: say("id"), group: "" }), this.#columns.map((column) => this.#header(column)))),
        h("tbody", {}, gap("above", first), shown.map((row, at) => this.#row(row, first + at, faults)), gap("below", this.#listed.length - first - shown.length)),
      ),
    );
  }

  #controls() {
    const others = sectionsInOrder(this.desk).map(({ name }) => name).filter((it) => !["list", "test"].includes(it) && this.desk.entries(it).length > 0);
    const option = (/** @type {string} */ kind) => h("option", { value: kind, selected: kind === view.kind }, keyLabel(kind));
    const turn = (/** @type {Event} */ event) => {
      Object.assign(view, { kind: boxOf(event).value, sortedBy: "" });
      this.#order = undefined;
      this.#columns = [];
      this.#listed = [];
      return this.desk.look();
    };
    const search = (/** @type {Event} */ event) => {
      view.search = boxOf(event).value;
      this.#list();
    };
    return [
      h("select", { "aria-label": say("kind"), on: { change: turn } }, [...new Set([...KINDS, ...others])].map(option)),
      h("input", { type: "search", value: view.search, placeholder: say("search"), "aria-label": say("search"), on: { input: search } }),
      ...historyButtons(this.desk),
      h("span", { class: "muted" }, say("grid_about", { count: this.#listed.length })),
    ];
  }

  /** @param {Column} column */
  #header({ key, label, group }) {
    const isSorted = view.sortedBy === key;
    const sort = () => {
      Object.assign(view, { sortedBy: key, isDescending: isSorted && !view.isDescending });
      this.#order = undefined;
      this.#list();
    };
    const sorting = isSorted && (view.isDescending ? "descending" : "ascending");
    return h("th", { scope: "col", "data-key": key, "aria-sort": sorting }, h("button", { title: key, on: { click: sort } }, h("small", {}, group), label));
  }

  /** @param {Row} row @param {number} place @param {Map<string, string>} faults */
  #row(row, place, faults) {
    const { desk } = this;
    const open = () => {
      bookmark(desk.draft, [...row.page.path, ...row.steps]);
      this.#ways.choose("edit");
    };
    const one = (/** @type {Column} */ column, /** @type {number} */ across) => {
      const cell = new Cell(desk, row, column);
      const [{ lender, text, isOpen }, fault] = [cell, faults.get(dotted(cell.path))];
      const attributes = {
        "aria-label": `${row.label}: ${column.group} ${column.label}`,
        "aria-invalid": fault !== undefined,
        "data-path": dotted(cell.path),
        "data-borrowed": Boolean(lender),
        title: fault ?? (lender && say(`from_${lender.from}`, { name: lender.name })),
        readonly: !isOpen,
        size: Math.min(Math.max(4, text.length + 1), 30),
        on: {
          focus: (/** @type {Event} */ event) => boxOf(event).select(),
          keydown: (/** @type {KeyboardEvent} */ event) => this.#travel(event, place, across),
          paste: (/** @type {ClipboardEvent} */ event) => this.#paste(event, place, across),
        },
      };
      return h("td", { "data-key": column.key }, textBox(attributes, text, (typed) => this.#fill([[typed]], place, across)));
    };
    const [section, id] = row.page.path;
    const name = h("button", { class: "link", tabindex: -1, title: say("go_to"), on: { click: open } }, desk.icon(section, id), row.label);
    return h("tr", { "data-key": row.key, "data-place": place }, h("th", { scope: "row" }, name), this.#columns.map(one));
  }

  #list() {
    const column = this.#columns.find(({ key }) => key === view.sortedBy);
    this.#order ??= new Map((view.sortedBy ? this.#sorted(column) : this.#rows).map(({ key }, at) => [key, at]));
    const [wanted, order] = [view.search.trim().toLowerCase(), this.#order];
    const fits = (/** @type {Row} */ { label, page, steps }) => !wanted || `${label} ${JSON.stringify(steps.reduce((it, step) => Object(it)[step], page.value))}`.toLowerCase().includes(wanted);
    this.#listed = this.#rows.filter(fits).sort((one, other) => (order.get(one.key) ?? order.size) - (order.get(other.key) ?? order.size));
    this.desk.draw();
  }

  /** Numbers come before words, and blanks last either way. @param {Column | undefined} column */
  #sorted(column) {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const keyed = this.#rows.map((row) => ({ row, text: column ? new Cell(this.desk, row, column).text : row.label }));
    const rank = (/** @type {string} */ text) => (text === "" ? 2 : Number(Number.isNaN(Number(text))));
    const sign = view.isDescending ? -1 : 1;
    keyed.sort(({ text: one }, { text: other }) => rank(one) - rank(other) || sign * (rank(one) === 0 ? Number(one) - Number(other) : compare(one, other)));
    return keyed.map(({ row }) => row);
  }

  /** Types a block of texts in from a cell, as one step. @param {string[][]} block @param {number} top @param {number} left */
  #fill(block, top, left) {
    const rows = this.#listed.slice(top, top + block.length);
    const editsOf = (/** @type {Row} */ row, /** @type {number} */ down) =>
      this.#columns.slice(left, left + block[down].length).flatMap((column, across) => new Cell(this.desk, row, column).edits(block[down][across]));
    const { set = [], remove = [] } = Object.groupBy(rows.flatMap(editsOf), (edit) => edit.do);
    // To take an item out of a list moves those after it.
    const edits = [...set, ...remove.sort((one, other) => dotted(other.path).localeCompare(dotted(one.path), "en", { numeric: true }))];
    return edits.length > 0 ? this.desk.edit(edits, [...new Set(rows.map(({ page }) => page))]) : this.desk.draw();
  }

  /** @param {ClipboardEvent} event @param {number} top @param {number} left */
  #paste(event, top, left) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    // A spreadsheet quotes a cell that has a quote in it.
    const unquoted = (/** @type {string} */ cell) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
    void this.#fill(text.replace(/\r?\n$/, "").split(/\r?\n/).map((line) => line.split("\t").map(unquoted)), top, left);
  }

  /** Left and right move within a text that is being changed. @param {KeyboardEvent} event @param {number} place @param {number} across */
  #travel(event, place, across) {
    const box = boxOf(event);
    const isWhole = box.selectionStart === 0 && box.selectionEnd === box.value.length;
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], Enter: [event.shiftKey ? -1 : 1, 0], ...(isWhole && { ArrowLeft: [0, -1], ArrowRight: [0, 1] }) };
    if (event.key === "F2") box.setSelectionRange(box.value.length, box.value.length);
    const step = /** @type {Record<string, number[] | undefined>} */ (steps)[event.key];
    if (!step) return;
    event.preventDefault();
    this.#frame.querySelector(`[data-place="${place + step[0]}"]`)?.querySelectorAll("input")[across + step[1]]?.focus();
  }
}
