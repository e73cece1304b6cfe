/** The question as it has been typed, which outlives a reload. */

import { recall, remember } from "../settings.js";

/** @import { Question, Study } from "./types" */

/** @type {Question[]} */
export const QUESTIONS = ["sim", "compare", "sweep", "tune", "worth", "cards", "difficulty"];

const USUAL = { question: "sim", bot: "search", "difficulty.bot": "casual", seed: "1", target: "60%" };

/** The fields that name things of one pack. */
const OF_THE_PACK = ["start", "set", "party", "vary", "range", "instead", "levels", "only", "measure"];

/** @param {string} text */
export const lines = (text) => text.split("\n").filter((it) => it.trim());

/** @param {string} text */
export const ids = (text) => text.split(/[\s,、，]/).filter(Boolean);

export class Draft {
  #key;
  /** @type {Record<string, unknown>} */
  #texts;

  /** @param {string} served The first pack of this server, so that another project starts afresh. */
  constructor(served) {
    this.#key = `delvekit.lab.question.${served}`;
    this.#texts = { ...USUAL, ...recall(this.#key, {}) };
  }

  /** @returns {Question} */
  get question() {
    return QUESTIONS.find((it) => it === this.#texts.question) ?? "sim";
  }

  get hasMeasure() {
    return ["sweep", "tune", "worth", "cards"].includes(this.question);
  }

  /** @param {string} name */
  get(name) {
    return String(this.#texts[this.#slot(name)] ?? "");
  }

  /** @param {string} name @param {string} text */
  set(name, text) {
    this.#texts[this.#slot(name)] = text;
    remember(this.#key, this.#texts);
  }

  /** @returns {Study} */
  study() {
    const [{ question }, target] = [this, this.get("target")];
    const isOfEveryFight = question === "difficulty";
    /** @type {Partial<Record<Question, string>>} */
    const varied = { sweep: this.get("vary"), tune: this.get("range"), difficulty: this.get("instead") };
    return {
      question,
      pack: this.get("pack"),
      start: isOfEveryFight ? undefined : JSON.parse(this.get("start") || "null"),
      bot: this.get("bot"),
      right_bot: this.get("right_bot") || undefined,
      measure: (this.hasMeasure && this.get("measure")) || undefined,
      runs: this.get("runs") ? Number(this.get("runs")) : undefined,
      seed: this.get("seed") || undefined,
      party: ids(this.get("party")),
      cards: ids(question === "cards" ? this.get("only") : ""),
      set: lines(this.get("set")),
      vary: lines(varied[question] ?? ""),
      levels: (isOfEveryFight && this.get("levels").trim()) || undefined,
      target: parseFloat(target) / (target.endsWith("%") ? 100 : 1),
    };
  }

  /**
   * Where a field's text is kept. Each question has its own changes and party, so that what was
   * tried in one does not alter the answer to another. Learning every fight takes long, so
   * that question has its own bot and runs too.
   * @param {string} name
   */
  #slot(name) {
    const own = this.question === "difficulty" ? ["set", "party", "bot", "runs"] : ["set", "party"];
    const slot = own.includes(name) ? `${this.question}.${name}` : name;
    return OF_THE_PACK.includes(name) ? `${String(this.#texts.pack)}/${slot}` : slot;
  }
}
