/** The rolls so far, latest first. This browser remembers them, and shows them in every tab. */

import { h, show } from "../dom.js";
import { asides } from "./asides.js";
import { handful } from "./die.js";
import { KeptList } from "./kept.js";
import { say } from "./phrases.js";
import { COMMON } from "./picker.js";

/** @import { Order, Roll, System } from "./types" */
/** @typedef {{ order: Order, roll: Roll }} Entry */
/** @typedef {{ roll: (order: Order) => unknown, plot: (order: Order) => unknown }} Actions */

const KEY = "delvekit.dice.history";
const MOST_ENTRIES = 50;

/** The first that a roll has gives it its colour. */
const FLAGS = /** @type {const} */ (["critical", "fumble", "success", "failure"]);

export class RollHistory {
  /** @type {KeptList<Entry>} */
  #entries = new KeptList(KEY, []);
  #list = h("ol", { class: "dice-rolls" });
  #announcer = h("p", { class: "for-readers", role: "status" });
  #actions;
  #systems;

  element = h(
    "section",
    { class: "panel dice-history" },
    h(
      "header",
      {},
      h("h2", {}, say("history")),
      h("button", { on: { click: () => this.#clear() } }, say("clear")),
    ),
    this.#list,
    h("p", { class: "muted dice-empty" }, say("noHistory")),
    this.#announcer,
  );

  /**
   * @param {Actions} actions
   * @param {System[]} systems
   * @param {AbortSignal} signal
   */
  constructor(actions, systems, signal) {
    this.#systems = systems;
    this.#actions = actions;
    const draw = () => show(this.#list, this.#entries.items.map((entry) => this.#item(entry)));
    this.#entries.watch(draw, signal);
    draw();
  }

  /** @param {Entry} entry */
  add(entry) {
    this.#entries.update((entries) => [entry, ...entries].slice(0, MOST_ENTRIES));
    const item = this.#item(entry);
    item.classList.add("fresh");
    this.#list.prepend(item);
    this.#list.children[MOST_ENTRIES]?.remove();
    this.#list.scrollTop = 0;
    show(this.#announcer, entry.roll.text);
  }

  #clear() {
    this.#entries.update(() => []);
    show(this.#list);
    show(this.#announcer);
  }

  /** @param {Entry} entry */
  #item({ order, roll }) {
    const command = roll.command ?? order.command;
    const system = this.#systems.find(({ id }) => id === order.system)?.name ?? order.system;
    /** @param {keyof Actions} action @param {string} label @param {string} text */
    const button = (action, label, text) =>
      h(
        "button",
        { class: `dice-${action}`, "aria-label": label, on: { click: () => this.#actions[action](order) } },
        text,
      );
    return h(
      "li",
      { "data-flag": FLAGS.find((flag) => roll[flag]) },
      h(
        "header",
        {},
        button("roll", say("again", { command }), command),
        order.system !== COMMON && h("span", { class: "dice-system", title: system }, system),
        roll.secret && h("span", { class: "dice-secret" }, say("secret")),
        button("plot", say("plotThis", { command }), say("plot")),
      ),
      outcome(roll),
      asides(roll),
    );
  }
}

/**
 * A roll's dice, what they came to, and its text.
 * @param {Roll} roll
 */
export const outcome = ({ rands, fudge = [], value, verdict, text }) =>
  h(
    "div",
    { class: "dice-outcome" },
    handful(rands.map((die, place) => (fudge.includes(place) ? { ...die, kind: "fudge" } : die))),
    h("p", { class: "dice-total" }, verdict && h("span", {}, verdict), h("strong", {}, value)),
    h("p", { class: "dice-text" }, text),
  );
