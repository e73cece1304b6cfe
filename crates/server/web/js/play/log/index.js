/** What has happened, grouped by turn. */

import { h } from "../../dom.js";
import { blowSteps, missSteps, valueSteps } from "../../inspect/blow.js";
import { resistanceBands } from "../../inspect/resistance.js";
import { openDialog } from "../../shell/dialog.js";
import { announce } from "../../shell/toast.js";
import { ask } from "../../transport.js";
import { allegiance } from "../factions.js";
import { say } from "./phrases.js";

/** @import { Event, Line, Report, Side } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

const MOST_LINES = 500;
const MOST_SPOKEN = 20;
/** Declared orders have no lines, so it can take a few steps to find some. */
const MOST_RECALLED = 8;
/** A replay stops at the last step that there is. */
const LAST_STEP = 2 ** 31 - 1;

/** The events that end one group of lines and begin the next. */
const OPENERS = new Set([
  "adventure_began",
  "battle_began",
  "battle_ended",
  "came_home",
  "card_taken",
  "round_began",
  "turn_began",
]);

export class Log {
  #game;
  #list = h("div");
  /** @type {{ element: HTMLElement, lines: number, side?: Side }[]} `side` has the turn after it. */
  #steps = [];
  element = h("section", { class: "log", "aria-label": say("log"), tabindex: 0 }, this.#list);

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Report} report */
  add({ events, lines }) {
    const kept = lines.slice(-MOST_LINES);
    const linesOf = Map.groupBy(kept, (line) => line.event);
    const element = h("div");
    let side = this.#steps.at(-1)?.side;
    let opens = false;
    /** @type {HTMLElement | undefined} */
    let group;
    for (const [index, event] of events.entries()) {
      if (OPENERS.has(event.event)) [side, opens, group] = [undefined, true, undefined];
      side ??= turnOf(this.#game, event);
      for (const line of linesOf.get(index) ?? []) {
        group ??= element.appendChild(h("ul", { "data-side": side, "data-opens": opens }));
        group.append(lineItem(this.#game, line, event));
      }
    }
    this.#steps.push({ element, lines: kept.length, side });
    this.#list.append(element);
    this.#forgetOldest();
    this.element.scrollTop = 0;
    announce(kept.slice(-MOST_SPOKEN).map((line) => line.text).join(" "));
  }

  /** Takes back the last report. */
  undo() {
    this.#steps.pop()?.element.remove();
    if (this.#steps.length === 0) void this.recall();
  }

  /** Starts again from the game's last step that has lines, as after a reload. */
  async recall() {
    this.clear();
    /** @type {Report[]} */
    const reports = [];
    let step = LAST_STEP;
    while (step >= 0 && reports.length < MOST_RECALLED && !reports[0]?.lines.length) {
      // A game that cannot be replayed can still be played.
      const replayed = await ask(this.#game.id, { request: "replay", step }).catch(() => null);
      if (!replayed) break;
      reports.unshift(replayed.report);
      step = Math.min(step, replayed.steps) - 1;
    }
    if (this.#steps.length === 0) for (const report of reports) this.add(report);
  }

  clear() {
    this.#steps = [];
    this.#list.replaceChildren();
  }

  #forgetOldest() {
    let total = this.#steps.reduce((sum, step) => sum + step.lines, 0);
    while (total > MOST_LINES || this.#steps.length > MOST_LINES) {
      const oldest = this.#steps.shift();
      oldest?.element.remove();
      total -= oldest?.lines ?? 0;
    }
  }
}

/**
 * A report's lines on their own, as for a preview.
 * @param {Game} game
 * @param {Report} report
 */
export function reportLines(game, { events, lines }) {
  const items = lines.slice(0, MOST_LINES).map((line) => lineItem(game, line, events[line.event]));
  return h("ul", { class: "report-lines" }, items);
}

/**
 * Whose turn an event shows it to be. A log that starts in mid-turn has only the acts to go by.
 * @param {Game} game
 * @param {Event} event
 * @returns {Side | undefined}
 */
function turnOf(game, event) {
  if (event.event === "turn_began") return allegiance(game.view, event.faction ?? event.side).side;
  return event.event === "used" && event.unit ? game.allegiance(event.unit).side : undefined;
}

/**
 * @param {Game} game
 * @param {Line} line
 * @param {Event} [event]
 */
function lineItem(game, { text, working = [] }, event) {
  const click = () => openDialog(text, explanation(game, working, event));
  const content = working.length > 0 ? h("button", { on: { click } }, text) : text;
  return h("li", { class: "log-line", "data-event": event?.event }, content);
}

/**
 * @param {Game} game
 * @param {string[]} working
 * @param {Event} [event]
 */
function explanation(game, working, event) {
  if (event?.event === "damaged") return blowSteps(game, event, working);
  if (event?.event === "avoided") return missSteps(game, event, working);
  if (event?.event === "named" || event?.event === "stat_rolled") return valueSteps(game, event.value, working);
  if (event && "check" in event && event.event !== "checked" && event.check) {
    return resistanceBands(game, event.check);
  }
  return working.map((text) => h("p", {}, text));
}
