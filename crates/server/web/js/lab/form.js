/** The form that puts a question to the lab. */

import { h, show } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Contents } from "../../types/protocol" */
/** @import { About, Question, Study } from "./types" */

/** @type {Question[]} */
const QUESTIONS = ["sim", "compare", "sweep", "tune", "worth", "cards", "difficulty"];
const PATH = "creature.ID.stats.max_life";

/**
 * What has been typed, which outlives a visit to a replay.
 * @type {Record<string, string>}
 */
const draft = { question: "sim", bot: "search", "difficulty.bot": "casual", seed: "1", target: "60%" };

/**
 * Where a field's text is kept. Each question has its own changes and party, so that what was
 * tried in one does not alter the answer to another. Learning every fight takes long, so
 * that question has its own bot and runs too.
 * @param {string} name
 */
function slot(name) {
  const own = question() === "difficulty" ? ["set", "party", "bot", "runs"] : ["set", "party"];
  return own.includes(name) ? `${question()}.${name}` : name;
}

/**
 * @param {Contents[]} packs
 * @param {About} lab
 * @param {(study: Study) => unknown} ask
 */
export function questionForm(packs, { bots }, ask) {
  const form = h("form", { class: "lab-form panel" });
  const draw = () => {
    const pack = packs.find(({ id }) => id === draft.pack) ?? packs[0];
    const starts = (pack?.starts ?? []).map(({ start, name }) => [JSON.stringify(start), name]);
    if (!starts.some(([start]) => start === draft.start)) {
      draft.start = (starts.find(([start]) => !start?.startsWith('{"campaign"')) ?? starts[0])?.[0] ?? "";
    }
    draft.pack = pack?.id ?? "";
    const asked = question();
    show(
      form,
      h("h1", {}, say("title")),
      h("fieldset", { "aria-label": say("question") }, QUESTIONS.map(tab)),
      h("p", { class: "muted" }, say(`about_${asked}`)),
      menu("pack", packs.map(({ id, name }) => [id, name])),
      asked !== "difficulty" && menu("start", starts),
      asked === "difficulty" && field("levels", "input", { class: "lab-code", placeholder: say("every_level") }),
      asked === "difficulty" && field("instead", "input", { class: "lab-code", placeholder: `${PATH}=20..60:10` }),
      field("set", "textarea", { required: asked === "compare", placeholder: `${PATH}=40` }),
      asked === "sweep" && field("vary", "textarea", { required: true, placeholder: `${PATH}=20..60:10` }),
      asked === "tune" && field("range", "textarea", { required: true, placeholder: `${PATH}=20..60` }),
      hasMeasure() && field("measure", "input", { class: "lab-code", placeholder: "win_rate" }),
      asked === "tune" && field("target", "input", { required: true, pattern: "-?[0-9]*\\.?[0-9]+ ?%?" }),
      asked === "cards" && field("only", "input", { class: "lab-code", placeholder: say("every_card") }),
      field("party", "input", { class: "lab-code", placeholder: "ID, ID, ID" }),
      menu("bot", bots.map((bot) => [bot, say(bot)])),
      menu("right_bot", [["", say("skill_lists")], ...bots.map((bot) => [bot, say(bot)])]),
      field("runs", "input", { type: "number", min: 1, max: 1e9, placeholder: say("enough") }, "lab-half"),
      field("seed", "input", { inputmode: "numeric", pattern: "[0-9]*" }, "lab-half"),
      h("button", { class: "primary" }, say("run")),
    );
  };
  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    draft[slot(name)] = value;
    if (name === "question" || name === "pack") draw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(study());
  });
  draw();
  return form;
}

const question = () => QUESTIONS.find((it) => it === draft.question) ?? "sim";

const hasMeasure = () => ["sweep", "tune", "worth", "cards"].includes(question());

/** @returns {Study} */
function study() {
  const list = (text = "", separator = /\n/) => text.split(separator).filter((it) => it.trim());
  const isOfEveryFight = question() === "difficulty";
  /** @type {Partial<Record<Question, string>>} */
  const varied = { sweep: draft.vary, tune: draft.range, difficulty: draft.instead };
  return {
    question: question(),
    pack: draft.pack ?? "",
    start: isOfEveryFight ? undefined : JSON.parse(draft.start ?? "null"),
    bot: draft[slot("bot")] ?? "search",
    right_bot: draft.right_bot || undefined,
    measure: (hasMeasure() && draft.measure?.trim()) || undefined,
    runs: draft[slot("runs")] ? Number(draft[slot("runs")]) : undefined,
    seed: draft.seed || undefined,
    party: list(draft[slot("party")], /[\s,、，]/),
    cards: list(question() === "cards" ? draft.only : "", /[\s,、，]/),
    set: list(draft[slot("set")]),
    vary: list(varied[question()]),
    levels: (isOfEveryFight && draft.levels?.trim()) || undefined,
    target: parseFloat(draft.target ?? "") / (draft.target?.endsWith("%") ? 100 : 1),
  };
}

/** @param {Question} value */
function tab(value) {
  const radio = { type: "radio", name: "question", value, "data-key": value, checked: value === question() };
  return h("label", {}, h("input", radio), say(value));
}

/**
 * @param {Parameters<typeof say>[0]} name
 * @param {string[][]} choices Each a value and its label.
 */
function menu(name, choices) {
  const chosen = draft[slot(name)];
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("label", {}, say(name), h("select", { name, "data-key": name }, options));
}

/**
 * @param {Parameters<typeof say>[0]} name
 * @param {"input" | "textarea"} tag
 * @param {Record<string, unknown>} attributes
 * @param {string} [width]
 */
function field(name, tag, attributes, width) {
  const control = h(tag, { name, spellcheck: "false", autocapitalize: "off", ...attributes });
  control.value = draft[slot(name)] ?? "";
  return h("label", { class: width }, say(name), control);
}
