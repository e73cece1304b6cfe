/** One game on the server, as the page knows it, and what its player is about to do. */

import { icon } from "../art.js";
import { Failure } from "../failure.js";
import { report as reportFailure, toast } from "../shell/toast.js";
import { ask } from "../transport.js";
import { allegiance } from "./factions.js";
import { say } from "./phrases.js";

/** @import { Aim, Choice, Command, Name, Report, Request, Response, Screen, UnitView, Whom } from "../../types/protocol" */
/** @typedef {Extract<Response, { response: "glossary" }>} Glossary */
/** @typedef {Extract<Response, { response: "describe" }>} Description */
/** @typedef {{ screen: Screen, commands: Choice[], revision: number }} Position */

/**
 * Whoever shows the game. `perform` acts a report out before the game moves on to `next`.
 * @typedef {{ perform(report: Report, next: Screen): Promise<void>, undone(): void }} Presenter
 */

/**
 * Sends `change` when it needs redrawing, `outlook` when that changes, `busy` as an order goes out,
 * and `stale` on finding that the game has moved on elsewhere.
 */
export class Game extends EventTarget {
  /** @type {string | null} The unit whose skills show. */
  selected = null;
  /** @type {{ command: Command, report: Report } | null} What is pointed at, and what it would do. */
  outlook = null;
  /** @type {Presenter | null} */
  presenter = null;
  /** An order is on its way or being acted out, and no other is taken. */
  busy = false;
  /** @type {{ playAgain(): Promise<void> } | null} The Workbench, where a replay under edited rules may take its place. */
  bench = null;
  /** @type {number | undefined} In a replay, the step that shows. */
  step;

  #position;
  /** @type {Command[] | null} */
  #aiming = null;
  /** @type {Command | null} */
  #pointed = null;
  /** @type {Map<string, Promise<Response>>} What has been asked of this position. */
  #answers = new Map();
  /** @type {Map<string, Promise<Description>>} */
  #descriptions = new Map();

  /**
   * @param {string} id
   * @param {{ readOnly?: boolean }} [options]
   */
  static async open(id, { readOnly = false } = {}) {
    const [glossary, position] = await Promise.all([ask(id, { request: "glossary" }), read(id)]);
    return new Game(id, glossary, position, readOnly);
  }

  /**
   * @param {string} id
   * @param {Glossary} glossary
   * @param {Position} position
   * @param {boolean} readOnly
   */
  constructor(id, glossary, position, readOnly) {
    super();
    this.id = id;
    this.glossary = glossary;
    this.readOnly = readOnly;
    this.#position = position;
    this.#selectNext();
  }

  get screen() {
    return this.#position.screen;
  }

  get view() {
    return this.screen.view;
  }

  /** Every legal command. A replay has none. */
  get commands() {
    return this.readOnly ? [] : this.#position.commands;
  }

  /** The commands that the player is choosing a target among, by their own wish or the game's. */
  get aiming() {
    const isAsked = this.view.aiming || this.view.battle?.vacancy;
    return isAsked ? this.filter((it) => aimOf(it) !== undefined) : this.#aiming;
  }

  /** @param {string} kind @param {string} id */
  name(kind, id) {
    return this.#entry(kind, id)?.name ?? id;
  }

  /** @param {string} kind @param {string} id */
  about(kind, id) {
    return this.#entry(kind, id)?.about ?? undefined;
  }

  /** @param {string} kind @param {string} id */
  icon(kind, id) {
    return icon(kind, id, this.#entry(kind, id));
  }

  /** The `icon` that the pack gives it. @param {string} kind @param {string} id */
  iconName(kind, id) {
    return this.#entry(kind, id)?.icon;
  }

  /** @param {string} id */
  unitName(id) {
    return this.name("unit", id);
  }

  /** @param {string | null | undefined} id */
  unit(id) {
    return this.view.units.find((unit) => unit.id === id);
  }

  /** One that is still to enter goes by its name. @param {string} unit */
  factionOf(unit) {
    return this.unit(unit)?.faction ?? sideOf(unit);
  }

  /** @param {string} unit */
  allegiance(unit) {
    return allegiance(this.view, this.factionOf(unit));
  }

  /** Whether it belongs to the player who is waited for. @param {string} unit */
  isCommanded(unit) {
    const { battle } = this.view;
    if (this.readOnly || battle?.automatic) return false;
    return this.factionOf(unit) === (battle?.side ?? "left") || !!this.find((it) => "unit" in it && it.unit === unit);
  }

  /**
   * Why a choice is refused, if it is.
   * @param {string} key `left1/SKILL`, `left1` for its move, `left1/item/ITEM`, an option's or offer's id, or `retreat`.
   * @returns {string | undefined}
   */
  reason(key) {
    return this.screen.reasons[key];
  }

  /**
   * The first legal command that passes `test`.
   * @param {(command: Command) => unknown} test
   * @returns {Command | undefined}
   */
  find(test) {
    return this.filter(test)[0];
  }

  /**
   * Every legal command that passes `test`.
   * @param {(command: Command) => unknown} test
   */
  filter(test) {
    return this.commands.map((choice) => choice.command).filter(test);
  }

  /** @param {Command} command */
  label(command) {
    return this.commands.find((choice) => same(choice.command, command))?.label ?? "";
  }

  /**
   * Gives an order, acts it out and redraws. A failure is shown to the player, and gives `false`.
   * @param {Command} command
   */
  apply(command) {
    return this.#change(() => this.#carryOut(command));
  }

  /** Gives the order that the bot would. */
  applyHint() {
    return this.#change(async () => {
      const { command } = await ask(this.id, { request: "hint" });
      return this.#carryOut(command);
    });
  }

  undo() {
    return this.#change(async () => {
      const { command } = await ask(this.id, { request: "undo" }, this.#position.revision, !this.bench);
      this.presenter?.undone();
      if ("unit" in command) this.selected = command.unit;
      return read(this.id);
    });
  }

  /**
   * Shows a step of a replay. With the `report` that leads there from the screen now showing, that
   * is acted out first.
   * @param {number} step
   * @param {Screen} screen
   * @param {Report} [report]
   */
  async showStep(step, screen, report) {
    this.busy = true;
    if (report) await this.presenter?.perform(report, screen);
    [this.busy, this.step] = [false, step];
    this.#arrive({ ...this.#position, screen });
  }

  /** @param {Command} command */
  preview(command) {
    return this.#inquire({ request: "preview", command });
  }

  /** Where a unit can go, what it sees and what threatens it. @param {string | undefined} unit */
  survey(unit) {
    return this.#inquire({ request: "survey", unit, step: this.step });
  }

  /** @param {Command} command */
  area(command) {
    return this.#inquire({ request: "area", command });
  }

  /**
   * @param {Extract<Request, { request: "describe" }>["kind"]} kind
   * @param {string} key
   */
  describe(kind, key) {
    return cached(this.#descriptions, `${kind}/${key}`, () =>
      ask(this.id, { request: "describe", kind, key }),
    );
  }

  /** @param {Whom} whom @param {string} stat */
  explain(whom, stat) {
    return ask(this.id, { request: "explain", whom, stat, step: this.step });
  }

  /** @param {string} id */
  select(id) {
    this.selected = id;
    this.aim([]);
  }

  /**
   * Lets the player choose among commands by their targets. A lone command with no target is given
   * at once, and no commands end the choosing.
   * @param {Command[]} commands
   */
  aim(commands) {
    if (this.busy) return;
    const [first] = commands;
    if (first && aimOf(first) === undefined) return void this.apply(first);
    this.#aiming = first ? commands : null;
    this.#pointed = this.outlook = null;
    this.#send("change");
  }

  /** Puts the skill in hand down or, where it has targets already, takes the last one back. */
  cancel() {
    if (this.view.aiming && this.screen.can_undo) void this.undo();
    else this.aim([]);
  }

  /**
   * Shows what a command would do, on the board and in words, or with `null` stops showing it.
   * @param {Command | null} command
   */
  async point(command) {
    if (this.busy || same(command, this.#pointed)) return;
    this.#pointed = command;
    // A preview that fails is left out: giving the order will say what is wrong.
    const report = command && (await this.preview(command).catch(() => null));
    if (this.#pointed !== command) return;
    this.outlook = command && report && { command, report };
    this.#send("outlook");
  }

  /**
   * Asks once for each position.
   * @template {Request} Asked
   * @param {Asked} request
   */
  #inquire(request) {
    const answer = cached(this.#answers, JSON.stringify(request), () => ask(this.id, request));
    return /** @type {Promise<Extract<Response, { response: Asked["request"] }>>} */ (answer);
  }

  /** @param {Command} command */
  async #carryOut(command) {
    const report = await ask(this.id, { request: "apply", command }, this.#position.revision, !this.bench);
    const next = await read(this.id);
    await this.presenter?.perform(report, next.screen);
    return next;
  }

  /** @param {() => Promise<Position>} work */
  async #change(work) {
    if (this.busy || this.readOnly) return false;
    this.busy = true;
    this.#pointed = this.outlook = null;
    this.#send("busy");
    let next = this.#position;
    try {
      // A preview that this order overtook would be asked of the wrong position.
      await Promise.allSettled(this.#answers.values());
      next = await work();
      return true;
    } catch (failure) {
      // The Workbench drops its replay when another tab puts something else there.
      if (failure instanceof Failure && (failure.code === "stale" || (failure.code === "not_found" && this.bench))) {
        toast(say("reloaded"));
        this.#send("stale");
      } else {
        reportFailure(failure);
      }
      next = await read(this.id).catch(() => next);
      return false;
    } finally {
      this.busy = false;
      this.#arrive(next);
    }
  }

  /** @param {Position} position */
  #arrive(position) {
    this.#position = position;
    this.#answers.clear();
    this.#aiming = this.#pointed = this.outlook = null;
    this.#selectNext();
    this.#send("change");
  }

  /** Keeps the selection while it can act, and otherwise passes it down the line to one who can. */
  #selectNext() {
    const { units, battle, aiming } = this.view;
    const able = new Set(this.commands.flatMap(({ command }) => ("unit" in command ? command.unit : [])));
    const isOurs = (/** @type {UnitView} */ { id, faction }) => faction === "left" || (faction !== "right" && able.has(id));
    const members = units.filter((unit) => isOurs(unit) && !unit.object);
    const ids = members.map((unit) => unit.id);
    const place = Math.max(0, ids.indexOf(this.selected ?? ""));
    const queue = [...ids.slice(place), ...ids.slice(0, place)];
    const ready = battle && queue.find((id) => able.has(id));
    const awaited = this.view.choice?.unit ?? battle?.question?.unit ?? battle?.vacancy ?? aiming?.unit ?? battle?.actor;
    this.selected = awaited ?? ready ?? queue.find((id) => !this.unit(id)?.reserve) ?? null;
  }

  /** @param {string} kind @param {string} id @returns {Name | undefined} */
  #entry(kind, id) {
    return this.screen.names[kind]?.[id] ?? this.glossary.names[kind]?.[id];
  }

  /** @param {"change" | "outlook" | "busy" | "stale"} news */
  #send(news) {
    this.dispatchEvent(new Event(news));
  }
}

/** The side that a unit is named for, whatever its faction is now. @param {string} unit */
export const sideOf = (unit) => (unit.startsWith("left") ? "left" : "right");

/** Whether two pieces of the protocol's JSON are equal. @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Command} command @returns {Aim | undefined} */
export function aimOf(command) {
  if ("to" in command) return command.to;
  if (command.do === "send_in") return command.unit;
  return "at" in command ? (command.at ?? undefined) : undefined;
}

/** @param {string} id @returns {Promise<Position>} */
async function read(id) {
  const [screen, { commands, revision }] = await Promise.all([
    ask(id, { request: "view" }),
    ask(id, { request: "commands" }),
  ]);
  // If the game moved on between the two answers, the older revision gets the next order refused.
  return { screen, commands, revision: Math.min(screen.revision, revision) };
}

/**
 * @template Value
 * @param {Map<string, Promise<Value>>} cache
 * @param {string} key
 * @param {() => Promise<Value>} fetch
 */
function cached(cache, key, fetch) {
  const known = cache.get(key);
  if (known) return known;
  const asked = fetch();
  cache.set(key, asked);
  asked.catch(() => cache.delete(key));
  return asked;
}
