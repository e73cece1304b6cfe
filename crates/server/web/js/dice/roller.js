/** Choosing a system, and typing or picking a command. */

import { h, show } from "../dom.js";
import { rollDice } from "../transport.js";
import { die } from "./die.js";
import { complaint } from "./format.js";
import { RollHistory } from "./history.js";
import { say } from "./phrases.js";
import { COMMON, SystemPicker } from "./picker.js";

/** @import { Catalog, Order } from "./types" */

const USUAL_COMMAND = "2D6+3>=10";
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/**
 * @param {Catalog} catalog
 * @param {(order: Order) => unknown} plot
 * @param {AbortSignal} signal
 */
export function roller({ systems, tables }, plot, signal) {
  const history = new RollHistory({ roll, plot }, systems, signal);
  const fault = h("p", { class: "dice-fault", role: "alert" });
  const help = h("div", { class: "dice-help", tabindex: 0, role: "group", "aria-label": say("help") });
  const picker = new SystemPicker(systems, chose, signal);
  const system = () => picker.chosen?.id ?? COMMON;
  const input = h("input", {
    "aria-label": say("command"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  const typed = () => ({ system: system(), command: input.value.trim() || input.placeholder });

  /** @param {string} command */
  const rolls = (command) => ({ click: () => roll({ system: system(), command }) });

  /** @param {Order} order */
  async function roll(order) {
    show(fault);
    try {
      history.add({ order, roll: await rollDice(order) });
    } catch (failure) {
      show(fault, complaint(failure));
    }
  }

  function chose() {
    explain();
    input.focus();
  }

  function explain() {
    input.placeholder = picker.chosen?.example ?? USUAL_COMMAND;
    const apply = new Set([picker.chosen, systems.find(({ id }) => id === COMMON)]);
    show(help, [...apply].flatMap((it) => (it?.help ? helpLines(it.help) : [])));
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    void roll(typed());
  }

  explain();
  const controls = h(
    "section",
    { class: "panel dice-roller" },
    picker.element,
    h(
      "form",
      { on: { submit } },
      input,
      h("button", { class: "primary" }, say("roll")),
      h("button", { type: "button", on: { click: () => plot(typed()) } }, say("plot")),
    ),
    fault,
    h(
      "div",
      { class: "dice-tray" },
      USUAL_SIDES.map((sides) =>
        h(
          "button",
          { "aria-label": `1D${sides}`, title: `1D${sides}`, on: rolls(`1D${sides}`) },
          die({ kind: "normal", sides, value: sides }),
        ),
      ),
    ),
    h("details", {}, h("summary", {}, say("help")), help),
    tables.length > 0 &&
      h(
        "details",
        { open: true },
        h("summary", {}, say("houseTables")),
        h(
          "div",
          { class: "dice-house" },
          tables.map(({ id, name, dice }) =>
            h("button", { on: rolls(id) }, name, " ", h("small", { class: "muted" }, dice)),
          ),
        ),
      ),
  );
  return h("div", { class: "dice-column" }, controls, history.element);
}

/**
 * Help has a line for each command, which goes on in indented lines.
 * @param {string} help
 */
function helpLines(help) {
  const lines = help.trim().replace(/\n +/g, " ").split("\n");
  return lines.map((line) => {
    const [, syntax, meaning = line] = /^(.+?)(?:: | … )(.*)$/.exec(line) ?? [];
    return h("p", {}, syntax && h("code", {}, syntax), " ", meaning);
  });
}
