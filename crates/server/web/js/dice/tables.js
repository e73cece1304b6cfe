/** A table that is pasted or opened from a file: its rows, their odds and a roll. */

import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { recall, remember } from "../settings.js";
import { readTable, rollTable } from "../transport.js";
import { meter, scrollingTable } from "./figures.js";
import { complaint } from "./format.js";
import { outcome } from "./history.js";
import { say } from "./phrases.js";

/** @import { Table } from "./types" */

const KEY = "delvekit.dice.table";
const MOST_BYTES = 1 << 20;
const TYPING_PAUSE_MS = 300;

export class TablePanel {
  /** Counts readings, so that a slow answer cannot replace a later one. */
  #reading = 0;
  #timer = 0;
  #preview = h("div", { class: "dice-preview" });
  #fault = h("div", { class: "dice-fault", role: "alert" });
  #text = h(
    "textarea",
    { rows: 7, wrap: "off", spellcheck: "false", on: { input: () => this.#typed() } },
    recall(KEY, say("example")),
  );
  #picker = h("input", {
    type: "file",
    accept: ".txt,.md,.csv,.tsv,.xlsx,.xlsm,.xls,.ods,.json,.toml",
    hidden: true,
    on: { change: () => this.#picked() },
  });

  element = h(
    "section",
    { class: "panel dice-tables" },
    h(
      "header",
      {},
      h("h2", {}, say("tables")),
      h("button", { on: { click: () => this.#picker.click() } }, say("pickFile")),
      this.#picker,
    ),
    h("label", {}, h("span", { class: "muted dice-caveat" }, say("paste")), this.#text),
    h("div", {}, this.#fault, this.#preview),
  );

  constructor() {
    this.#readText();
  }

  #typed() {
    remember(KEY, this.#text.value);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#readText(), TYPING_PAUSE_MS);
  }

  #readText() {
    const text = this.#text.value;
    void this.#read(text.trim() ? new File([text], say("pasted")) : undefined, 0, text);
  }

  #picked() {
    const file = this.#picker.files?.[0];
    if (file) void this.#read(file, 0);
    // Otherwise the same file could not be picked again once it is mended.
    this.#picker.value = "";
  }

  /**
   * @param {File | undefined} file
   * @param {number} index Which of its tables.
   * @param {string} [text] The file's text, if it was pasted.
   */
  async #read(file, index, text) {
    const reading = ++this.#reading;
    try {
      if (file && file.size > MOST_BYTES) throw new Failure("too_large", say("fileTooLarge"));
      const table = file && (await readTable(file, index));
      if (reading !== this.#reading) return;
      show(this.#fault);
      show(this.#preview, file && table && this.#draw(file, index, table));
    } catch (failure) {
      if (reading !== this.#reading) return;
      const line = failure instanceof Failure ? failure.details.line : undefined;
      const culprit = text !== undefined && typeof line === "number" && this.#quote(text, line);
      show(this.#fault, h("p", {}, complaint(failure)), culprit);
      show(this.#preview);
    }
  }

  /**
   * A faulty line, and a button that selects it.
   * @param {string} text
   * @param {number} line Counted from 1.
   */
  #quote(text, line) {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    const quoted = lines[line - 1] ?? "";
    const click = () => {
      this.#text.focus();
      this.#text.setSelectionRange(start, start + quoted.length);
    };
    return [h("code", {}, quoted), h("button", { on: { click } }, say("goToLine", { line }))];
  }

  /**
   * @param {File} file
   * @param {number} index
   * @param {Table} table
   */
  #draw(file, index, { names, name, dice, guess, encoding, rows, rows_left_out }) {
    const result = h("div", { class: "fresh", role: "status" });
    const drawn = byText(rows).map((alike) => ({ alike, element: tableRow(alike) }));
    const roll = async () => {
      try {
        const rolled = await rollTable(file, index);
        const sum = Number(rolled.value);
        for (const { alike, element } of drawn) {
          element.classList.toggle("rolled", alike.some(({ from, to }) => from <= sum && sum <= to));
        }
        show(this.#fault);
        show(result, outcome(rolled));
      } catch (failure) {
        show(this.#fault, complaint(failure));
      }
    };
    const change = () => this.#read(file, chooser.selectedIndex);
    /** @type {HTMLSelectElement} */
    const chooser = h(
      "select",
      { "aria-label": say("whichTable"), "data-key": "table", on: { change } },
      names.map((other, at) => h("option", { selected: at === index }, other)),
    );
    const headings = [dice, say("result"), say("chance")];
    return [
      h(
        "header",
        {},
        names.length > 1 ? chooser : h("h3", {}, name || file.name),
        h("button", { class: "primary", on: { click: roll } }, say("rollTable")),
      ),
      ...[guess, encoding && say("readAs", { encoding })].map(
        (note) => note && h("p", { class: "muted dice-caveat" }, note),
      ),
      result,
      scrollingTable(name, headings, drawn.map((row) => row.element), rows_left_out),
    ];
  }
}

/**
 * The rows of each text, with those that touch joined.
 * @param {Table["rows"]} rows
 */
function byText(rows) {
  /** @type {Map<string, Table["rows"]>} */
  const groups = new Map();
  for (const row of rows) {
    const alike = groups.get(row.text) ?? [];
    const last = alike.at(-1);
    if (last && last.to + 1 === row.from) last.to = row.to;
    else alike.push({ ...row });
    groups.set(row.text, alike);
  }
  return [...groups.values()];
}

/** @param {Table["rows"]} alike Rows with the same text. */
function tableRow(alike) {
  const rolls = alike.map(({ from, to }) => (from === to ? from : `${from}–${to}`));
  const chance = alike[0]?.in_all;
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, rolls.join(", ")),
    h("td", { class: "dice-entry" }, alike[0]?.text),
    h("td", {}, chance && meter(chance)),
  );
}
