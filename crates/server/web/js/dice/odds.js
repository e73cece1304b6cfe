/** Comparing the odds of several commands. This browser remembers which. */

import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { diceOdds } from "../transport.js";
import { asides } from "./asides.js";
import { Chart } from "./chart.js";
import { Curve, READINGS } from "./curve.js";
import { chanceAt, oddsTable, remarks } from "./figures.js";
import { complaint, decimal } from "./format.js";
import { KeptList } from "./kept.js";
import { say } from "./phrases.js";
import { COMMON } from "./picker.js";

/** @import { Reading } from "./curve.js" */
/** @import { Odds, Order } from "./types" */

/**
 * With neither `odds` nor `failure`, it is being worked out.
 * @typedef {object} Plot
 * @property {Order} order
 * @property {number} hue
 * @property {HTMLElement} readout
 * @property {Odds} [odds]
 * @property {Curve} [curve]
 * @property {unknown} [failure]
 */

const KEY = "delvekit.dice.plots";
const HUES = [0, 1, 2, 3, 4];
const SAMPLE_ROLLS = 100_000;
const FIRST_VISIT = ["3D6", "4D6KH3"].map((command) => ({ system: COMMON, command }));

/** @param {Order} order @returns {(other: Order) => boolean} */
const unlike = (order) => (other) => other.system !== order.system || other.command !== order.command;

export class OddsPanel {
  /** Each tab draws its own plots, and a new one starts with the latest of them all. */
  #remembered = new KeptList(KEY, FIRST_VISIT);
  /** @type {Plot[]} */
  #plots = [];
  /** @type {Reading} */
  #reading = "exactly";
  /** The server has few places for heavy work, so plots wait their turn here. */
  #queue = Promise.resolve();
  #chart;
  #legend = h("ul", { class: "dice-legend", "aria-live": "polite" });
  #hint = h("p", { class: "muted dice-caveat" });
  #table = h("div");
  #details = h(
    "details",
    { on: { toggle: () => this.#tabulate() } },
    h("summary", {}, say("asTable")),
    this.#table,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#chart = new Chart(() => this.#readOut(), signal);
    this.element = h(
      "section",
      { class: "panel dice-odds" },
      h("header", {}, h("h2", {}, say("odds")), this.#readings()),
      this.#chart.element,
      this.#legend,
      this.#hint,
      this.#details,
    );
    for (const order of this.#remembered.items) this.add(order);
    this.#draw();
  }

  /**
   * When the colours run out, the oldest plot makes way.
   * @param {Order} order
   */
  add(order) {
    const kept = this.#plots.filter((plot) => unlike(order)(plot.order) && !plot.failure).slice(1 - HUES.length);
    const hue = HUES.find((free) => kept.every((plot) => plot.hue !== free)) ?? 0;
    const plot = { order, hue, readout: h("span", { class: "dice-readout" }) };
    this.#plots = [...kept, plot];
    this.#workOut(plot);
  }

  /**
   * @param {Plot} plot
   * @param {number} [sample]
   */
  #workOut(plot, sample) {
    plot.failure = undefined;
    this.#remember(plot.order);
    this.#draw();
    this.#queue = this.#queue.then(async () => {
      if (!this.#plots.includes(plot)) return;
      try {
        plot.odds = await diceOdds(plot.order, sample);
        plot.curve = new Curve(plot.odds.command ?? plot.order.command, plot.hue, plot.odds);
      } catch (failure) {
        plot.failure = failure;
        this.#forget(plot.order);
      }
      this.#draw();
    });
  }

  /** @param {Order} order */
  #remember(order) {
    this.#remembered.update((orders) => [...orders.filter(unlike(order)), order].slice(-HUES.length));
  }

  /** @param {Order} order */
  #forget(order) {
    this.#remembered.update((orders) => orders.filter(unlike(order)));
  }

  /** @param {Plot} plot */
  #remove(plot) {
    this.#forget(plot.order);
    this.#plots = this.#plots.filter((other) => other !== plot);
    this.#draw();
  }

  get #curves() {
    return this.#plots.flatMap(({ curve }) => (curve?.values.length ? [curve] : []));
  }

  #draw() {
    const curves = this.#curves;
    this.#chart.plot(curves, this.#reading);
    this.#details.hidden = curves.length === 0;
    show(this.#legend, this.#plots.map((plot) => this.#key(plot)));
    show(this.#hint, this.#plots.length === 0 ? say("noPlots") : curves.length > 0 && say("point"));
    this.#readOut();
    this.#tabulate();
  }

  #readOut() {
    const { value } = this.#chart;
    for (const { curve, readout } of this.#plots) {
      const isPointedAt = value !== undefined && curve && curve.values.length > 0;
      show(readout, isPointedAt && chanceAt(curve, this.#reading, value));
    }
  }

  #tabulate() {
    show(this.#table, this.#details.open && oddsTable(this.#curves, this.#reading));
  }

  #readings() {
    const choice = (/** @type {Reading} */ reading) => {
      const change = () => {
        this.#reading = reading;
        this.#draw();
      };
      const checked = reading === this.#reading;
      const radio = h("input", { type: "radio", name: "reading", checked, on: { change } });
      return h("label", {}, radio, say(reading));
    };
    const group = { class: "dice-readings", role: "radiogroup", "aria-label": say("reading") };
    return h("div", group, READINGS.map(choice));
  }

  /** @param {Plot} plot */
  #key(plot) {
    const { order, hue, odds, readout } = plot;
    const mean = odds?.mean?.decimal;
    const remove = {
      "aria-label": say("remove", { command: order.command }),
      "data-key": `remove ${hue}`,
      on: { click: () => this.#remove(plot) },
    };
    return h(
      "li",
      { "data-hue": hue },
      h(
        "div",
        { class: "dice-key" },
        h("code", {}, odds?.command ?? order.command),
        order.system !== COMMON && h("small", { class: "muted" }, order.system),
        typeof mean === "number" &&
          h("span", { class: "muted", title: odds?.mean?.fraction }, say("mean", { mean: decimal(mean) })),
        readout,
      ),
      h("button", { class: "dice-remove", ...remove }, "×"),
      odds && asides(odds),
      odds ? remarks(odds) : this.#excuse(plot),
    );
  }

  /** @param {Plot} plot */
  #excuse(plot) {
    const { failure } = plot;
    if (!failure) return h("p", { class: "muted" }, say("working"));
    const isCostly = failure instanceof Failure && failure.code === "too_costly";
    const sample = { click: () => this.#workOut(plot, SAMPLE_ROLLS) };
    return h(
      "p",
      { class: "dice-fault" },
      complaint(failure),
      isCostly && h("button", { on: sample }, say("sample")),
    );
  }
}
