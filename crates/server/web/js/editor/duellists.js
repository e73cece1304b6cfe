/** The two creatures that formulas are worked out for, and what the last formula came to. */

import { h } from "../dom.js";
import { tryFormula } from "./api.js";
import { comboBox, textBox } from "./boxes.js";
import { remark } from "./form/field.js";
import { say } from "./phrases.js";

/** @import { Desk } from "./desk.js" */
/** @import { Duel, Path, Tried } from "./types" */

/** @type {Duel} It outlives a visit to another tab. */
const wanted = { user: "", target: "", named: {} };

export class Duellists {
  /** @type {{ path: Path, formula: string, tried?: Tried } | undefined} */
  #last;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** Until two are chosen, they are the pack's first and last. @returns {Duel} */
  get #duel() {
    const creatures = this.#desk.entries("creature");
    const known = (/** @type {string} */ id, /** @type {number} */ at) => (this.#desk.entry("creature", id) ?? creatures.at(at))?.id ?? "";
    return { user: known(wanted.user, 0), target: known(wanted.target, -1), named: wanted.named };
  }

  /** What is wrong with a formula in its place, or else its value. @param {Path} path @param {string} formula */
  async attempt(path, formula) {
    if (/^[\s\d.+-]*$/.test(formula)) return [];
    const attempt = (this.#last = { path, formula, tried: this.#last?.tried });
    attempt.tried = await tryFormula(path, formula, this.#duel).catch(() => undefined);
    this.#desk.draw();
    return this.#verdict(attempt.tried);
  }

  forget() {
    this.#last = undefined;
  }

  panel() {
    const [desk, duel, last] = [this.#desk, this.#duel, this.#last];
    if (!last || !duel.user) return null;
    const change = (/** @type {Partial<Duel>} */ changes) => {
      Object.assign(wanted, changes);
      return this.attempt(last.path, last.formula);
    };
    const choices = () => desk.entries("creature").map(({ id }) => desk.choice("creature", id));
    const side = (/** @type {"user" | "target"} */ who) =>
      h("label", {}, h("code", {}, who), comboBox({}, duel[who], (id) => change({ [who]: id }), { choices, isClosed: true }));
    const number = (/** @type {string} */ name) =>
      h("label", { "data-key": name }, h("code", {}, name), textBox({}, String(duel.named[name] ?? 1), (text) => change({ named: { ...duel.named, [name]: Number(text) || 0 } })));
    return h(
      "section",
      { class: "duellists", "data-key": "duellists" },
      h("h3", {}, say("formula")),
      h("code", {}, last.formula),
      h("div", {}, this.#verdict(last.tried)),
      last.tried?.worked && h("div", { class: "duellists-boxes" }, side("user"), side("target"), last.tried.worked.named.map(number)),
    );
  }

  /** @param {Tried | undefined} tried */
  #verdict(tried) {
    const { faults = [], worked } = tried ?? {};
    if (faults.length > 0 || !worked) return faults.map((fault) => remark({ ...fault, isFault: true }));
    const [user, target] = [this.#duel.user, this.#duel.target].map((id) => this.#desk.name("creature", id));
    return [h("p", {}, say(worked.value === null ? "no_value" : worked.rolls ? "mean_value" : "value", { value: worked.value ?? "", user, target }))];
  }
}
