/** Finding a game system by typing, with the recent ones at hand. */

import { h, show } from "../dom.js";
import { recall, remember } from "../settings.js";
import { KeptList } from "./kept.js";
import { say } from "./phrases.js";

/** @import { System } from "./types" */

export const COMMON = "DiceBot";

const CHOSEN_KEY = "delvekit.dice.system";
const RECENT_KEY = "delvekit.dice.recent";
const MOST_RECENT = 5;

/** @param {System} system */
export const title = ({ id, name }) => (id === COMMON ? say("anyGame") : name);

/**
 * Case, width, accents, punctuation and the kind of kana never count.
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/**
 * The systems that have every word, with those that start with the first word first.
 * @param {System[]} systems
 * @param {string} typed
 */
function matching(systems, typed) {
  const words = typed.split(/\s+/).map(plain).filter(Boolean);
  const names = (/** @type {System} */ it) => [title(it), it.id, ...it.aliases].map(plain);
  const leads = (/** @type {System} */ it) => Number(names(it).some((name) => name.startsWith(words[0] ?? "")));
  return systems
    .filter((it) => words.every((word) => names(it).some((name) => name.includes(word))))
    .sort((one, other) => leads(other) - leads(one));
}

export class SystemPicker {
  /** @type {KeptList<string>} */
  #recent = new KeptList(RECENT_KEY, []);
  #systems;
  #onChoice;
  /** @type {System[]} */
  #offered = [];
  #active = 0;

  #options = h("ul", { id: "dice-systems", role: "listbox", "aria-label": say("systems"), hidden: true });
  #none = h("p", { class: "muted dice-no-system", role: "status" });
  #shortcuts = h("div", { class: "dice-recent", role: "group", "aria-label": say("recent") });
  #input = h("input", {
    role: "combobox",
    "aria-controls": "dice-systems",
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    placeholder: say("findSystem"),
    autocomplete: "off",
    spellcheck: "false",
  });

  element = h(
    "div",
    { class: "dice-picker" },
    h("label", {}, h("span", { class: "muted" }, say("system")), this.#input),
    h("div", { class: "dice-offers" }, this.#options),
    this.#none,
    this.#shortcuts,
  );

  /**
   * @param {System[]} systems
   * @param {() => void} onChoice
   * @param {AbortSignal} signal
   */
  constructor(systems, onChoice, signal) {
    const byTitle = (/** @type {System} */ one, /** @type {System} */ other) =>
      Number(other.id === COMMON) - Number(one.id === COMMON) || one.name.localeCompare(other.name);
    // The server's order is that of the Japanese readings.
    this.#systems = document.documentElement.lang === "ja" ? systems : [...systems].sort(byTitle);
    this.#onChoice = onChoice;
    this.chosen = this.#find(recall(CHOSEN_KEY, COMMON)) ?? this.#find(COMMON);
    const begin = () => {
      if (!this.#options.hidden) return;
      this.#input.select();
      this.#offer("");
    };
    this.#input.addEventListener("focus", () => this.#input.select());
    this.#input.addEventListener("click", begin);
    this.#input.addEventListener("input", () => this.#offer(this.#input.value));
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    this.#input.addEventListener("blur", () => this.#close());
    // The field keeps the focus, so that the list is still there when the click ends.
    this.#options.addEventListener("mousedown", (event) => event.preventDefault());
    this.#recent.watch(() => this.#showRecent(), signal);
    this.#close();
    this.#showRecent();
  }

  /** @param {string} id */
  #find(id) {
    return this.#systems.find((system) => system.id === id);
  }

  #recentSystems() {
    return this.#recent.items.flatMap((id) => this.#find(id) ?? []);
  }

  /** @param {string} typed */
  #offer(typed) {
    this.#offered = matching([...new Set([...this.#recentSystems(), ...this.#systems])], typed);
    const option = (/** @type {System} */ system, /** @type {number} */ place) =>
      h(
        "li",
        { id: `dice-system-${place}`, role: "option", on: { click: () => this.#choose(system) } },
        title(system),
        " ",
        h("small", { class: "muted" }, system.id),
      );
    show(this.#options, this.#offered.map(option));
    show(this.#none, this.#offered.length === 0 && say("noSystem"));
    this.#expand(this.#offered.length > 0);
    this.#activate(0);
  }

  /** @param {boolean} isOpen */
  #expand(isOpen) {
    this.#options.hidden = !isOpen;
    this.#input.setAttribute("aria-expanded", String(isOpen));
    this.#input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} place */
  #activate(place) {
    this.#options.children[this.#active]?.removeAttribute("aria-selected");
    this.#active = place;
    const option = this.#options.children[place];
    if (!option) return;
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", option.id);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const [count, active] = [this.#offered.length, this.#offered[this.#active]];
    if (step && this.#options.hidden) this.#offer("");
    else if (step) this.#activate((this.#active + step + count) % count);
    else if (event.key === "Enter" && active) this.#choose(active);
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }

  /** @param {System} system */
  #choose(system) {
    this.chosen = system;
    remember(CHOSEN_KEY, system.id);
    this.#recent.update((ids) => [...new Set([system.id, ...ids])].slice(0, MOST_RECENT + 1));
    this.#close();
    this.#showRecent();
    this.#onChoice();
  }

  #close() {
    this.#offered = [];
    this.#input.value = this.chosen ? title(this.chosen) : "";
    show(this.#options);
    show(this.#none);
    this.#expand(false);
  }

  #showRecent() {
    const others = this.#recentSystems().filter((system) => system !== this.chosen);
    show(
      this.#shortcuts,
      others.slice(0, MOST_RECENT).map((it) => h("button", { on: { click: () => this.#choose(it) } }, title(it))),
    );
  }
}
