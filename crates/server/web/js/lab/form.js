/** The form that puts a question to the lab. */

import { h, show } from "../dom.js";
import { labChoices } from "../transport.js";
import { Draft, QUESTIONS, ids, lines } from "./draft.js";
import { say } from "./phrases.js";
import { idPicker, numberPicker } from "./pickers.js";
import { rangeAround, rangeText } from "./range.js";

/** @import { Contents } from "../../types/protocol" */
/** @import { About, Choices, Question, Study } from "./types" */
/** @typedef {Parameters<typeof say>[0]} Name */

const PATH = "creature.ID.stats.max_life";

export class QuestionForm {
  element = h("form", { class: "lab-form panel" });
  #packs;
  #bots;
  #draft;
  /** @type {((choices: Choices) => void)[]} Each fills a list, once the server has said with what. */
  #lists = [];
  /** @type {(choices: Choices) => void} */
  #listMeasures = () => {};
  #asked = 0;

  /** @param {Contents[]} packs @param {About} lab @param {(study: Study) => unknown} ask */
  constructor(packs, { bots }, ask) {
    this.#packs = packs;
    this.#bots = bots;
    this.#draft = new Draft(packs[0]?.id ?? "");
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name) this.#draft.set(name, value);
      if (["question", "pack", "start"].includes(name)) this.#draw();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      ask(this.#draft.study());
    });
    this.#draw();
  }

  #draw() {
    const draft = this.#draft;
    const pack = this.#packs.find(({ id }) => id === draft.get("pack")) ?? this.#packs[0];
    draft.set("pack", pack?.id ?? "");
    const starts = (pack?.starts ?? []).map(({ start, name }) => [JSON.stringify(start), name]);
    if (!starts.some(([start]) => start === draft.get("start"))) {
      draft.set("start", (starts.find(([start]) => !start?.startsWith('{"campaign"')) ?? starts[0])?.[0] ?? "");
    }
    const [asked, bots] = [draft.question, this.#bots.map((bot) => [bot, say(bot)])];
    this.#lists = [];
    show(
      this.element,
      h("h1", {}, say("title")),
      h("fieldset", { "aria-label": say("question") }, QUESTIONS.map((it) => tab(it, asked))),
      h("p", { class: "muted" }, say(`about_${asked}`)),
      this.#menu("pack", this.#packs.map(({ id, name }) => [id, name])),
      asked !== "difficulty" && this.#menu("start", starts),
      asked === "difficulty" && this.#field("levels", "input", { class: "lab-code", placeholder: say("every_level") }),
      asked === "difficulty" && this.#paths("instead", 1, "sweep", { placeholder: `${PATH}=20..60:10` }),
      asked === "sweep" && this.#paths("vary", 2, "sweep", { required: true, placeholder: `${PATH}=20..60:10` }),
      asked === "tune" && this.#paths("range", 1, "tune", { required: true, placeholder: `${PATH}=20..60` }),
      draft.hasMeasure && this.#measures(),
      asked === "tune" && this.#field("target", "input", { required: true, pattern: "-?[0-9]*\\.?[0-9]+ ?%?" }),
      this.#paths("set", Infinity, null, { required: asked === "compare", placeholder: `${PATH}=40` }),
      asked === "cards" && this.#ids("only", "card", say("every_card")),
      this.#ids("party", "creature", "ID, ID, ID"),
      this.#menu("bot", bots),
      this.#menu("right_bot", [["", say("skill_lists")], ...bots]),
      this.#field("runs", "input", { type: "number", min: 1, max: 1e9, placeholder: say("enough") }, "lab-half"),
      this.#field("seed", "input", { inputmode: "numeric", pattern: "[0-9]*" }, "lab-half"),
      h("button", { class: "primary" }, say("run")),
    );
    void this.#fillLists();
  }

  /** The fields can be typed in without their lists, and running the question says what is wrong. */
  async #fillLists() {
    const [draft, asked] = [this.#draft, ++this.#asked];
    if (!draft.get("start")) return;
    const wanted = { pack: draft.get("pack"), start: JSON.parse(draft.get("start")), party: ids(draft.get("party")) };
    const choices = await labChoices(wanted).catch(() => null);
    if (!choices || asked !== this.#asked) return;
    for (const fill of [...this.#lists.splice(0), this.#listMeasures]) fill(choices);
  }

  /** Who can fall depends on the party, so this list is filled again when that changes. */
  #measures() {
    const chosen = () => this.#draft.get("measure") || "win_rate";
    const menu = h("select", { name: "measure" }, h("option", { value: chosen() }, chosen()));
    this.#listMeasures = ({ measures }) => {
      if (!menu.isConnected) return;
      show(menu, measures.map(({ id, name }) => h("option", { value: id, selected: id === chosen() }, name)));
      this.#draft.set("measure", menu.value);
    };
    return h("label", {}, say("measure"), menu);
  }

  /**
   * A field of at most `most` lines, each a path with its value, or with a range for `mode`.
   * @param {Name} name
   * @param {number} most
   * @param {"sweep" | "tune" | null} mode
   * @param {Record<string, unknown>} attributes
   */
  #paths(name, most, mode, attributes) {
    const add = (/** @type {string} */ path, /** @type {number} */ value) => {
      const others = lines(this.#draft.get(name)).filter((line) => line.split("=")[0]?.trim() !== path);
      const line = `${path}=${mode ? rangeText(rangeAround(value, mode)) : value}`;
      this.#write(name, [...others.slice(0, most - 1), line].join("\n"));
    };
    const list = (/** @type {Choices} */ it) => numberPicker(this.#draft.get("pack"), it.definitions, add);
    return this.#listed(name, this.#field(name, "textarea", attributes), list);
  }

  /** @param {Name} name @param {"creature" | "card"} kind @param {string} placeholder */
  #ids(name, kind, placeholder) {
    const field = this.#field(name, "input", { class: "lab-code", placeholder });
    const add = (/** @type {string} */ id) => this.#write(name, [...ids(this.#draft.get(name)), id].join(", "));
    field.addEventListener("change", () => this.#fillLists());
    return this.#listed(name, field, (choices) => idPicker(kind, choices[`${kind}s`], add));
  }

  /** @param {Name} name @param {HTMLElement} field @param {(choices: Choices) => HTMLElement | false} list */
  #listed(name, field, list) {
    const place = h("div");
    this.#lists.push((choices) => show(place, list(choices)));
    return h("div", { class: "lab-listed", "data-field": name }, field, place);
  }

  /** @param {Name} name @param {string} text */
  #write(name, text) {
    const control = /** @type {HTMLInputElement} */ (this.element.elements.namedItem(name));
    control.value = text;
    for (const news of ["input", "change"]) control.dispatchEvent(new Event(news, { bubbles: true }));
  }

  /** @param {Name} name @param {string[][]} choices Each a value and its label. */
  #menu(name, choices) {
    const chosen = this.#draft.get(name);
    const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
    return h("label", {}, say(name), h("select", { name, "data-key": name }, options));
  }

  /** @param {Name} name @param {"input" | "textarea"} tag @param {Record<string, unknown>} attributes @param {string} [width] */
  #field(name, tag, attributes, width) {
    const control = h(tag, { name, spellcheck: "false", autocapitalize: "off", ...attributes });
    control.value = this.#draft.get(name);
    return h("label", { class: width }, say(name), control);
  }
}

/** @param {Question} value @param {Question} chosen */
function tab(value, chosen) {
  const radio = { type: "radio", name: "question", value, "data-key": value, checked: value === chosen };
  return h("label", {}, h("input", radio), say(value));
}
