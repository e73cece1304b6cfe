/** What has happened, grouped by turn. */

import { h, show } from "../../dom.js";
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
const MOST_NEWS = 6;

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

/** The screen shows these well enough. */
const NO_NEWS = new Set(["adventure_began", "arranged", "drew", "progressed"]);

export class Log {
  #game;
  #list = h("div");
  /** @type {{ element: HTMLElement, report: Report, lines: number, side?: Side }[]} `side` has the turn after it. */
  #steps = [];
  element = h("section", { class: "log", "aria-label": say("log"), tabindex: 0 }, this.#list);
  /** What the last step did on the card at hand, for a screen on which the log is folded away. */
  news = h("div", { class: "log-news panel" });
  #recalls = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Report} report */
  add(report) {
    this.#append(report);
    this.#drawNews();
    this.element.scrollTop = 0;
    announce(report.lines.slice(-MOST_SPOKEN).map((line) => line.text).join(" "));
  }

  /** @param {Report} report */
  #append(report) {
    const { events, lines } = report;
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
    this.#steps.push({ element, report, lines: kept.length, side });
    this.#list.append(element);
    this.#forgetOldest();
  }

  /** Takes back the last report. */
  undo() {
    this.#steps.pop()?.element.remove();
    this.#drawNews();
    if (this.#steps.length === 0) void this.recall();
  }

  /** Reads the log again from the game's own past, as after a reload. A replay's ends at the step that shows. */
  async recall() {
    const [ticket, { id, step, screen }] = [++this.#recalls, this.#game];
    // A game that cannot be replayed can still be played.
    const answer = await ask(id, { request: "log", step }).catch(() => null);
    if (ticket !== this.#recalls || !answer) return;
    // An order that was given meanwhile may or may not be in the answer.
    if (this.#game.busy || this.#game.screen !== screen) return this.#recallOnceSettled();
    this.#steps = [];
    this.#list.replaceChildren();
    for (const report of answer.reports) this.#append(report);
    this.#drawNews();
    this.element.scrollTop = 0;
  }

  #recallOnceSettled() {
    if (this.#game.busy) this.#game.addEventListener("change", () => this.recall(), { once: true });
    else void this.recall();
  }

  #drawNews() {
    const { events = [], lines = [] } = this.#steps.at(-1)?.report ?? {};
    const since = events.findLastIndex(({ event }) => event === "card_taken" || event === "battle_ended");
    const told = lines.filter((it) => it.event >= since && !NO_NEWS.has(events[it.event]?.event ?? ""));
    const [first, rest] = [told.slice(0, MOST_NEWS), told.slice(MOST_NEWS)];
    const list = (/** @type {Line[]} */ lines) => reportLines(this.#game, { events, lines });
    const more = rest.length > 0 && h("details", {}, h("summary", {}, say("more", { count: rest.length })), list(rest));
    show(this.news, told.some((it) => events[it.event]?.event !== "card_taken") && [list(first), more]);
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
