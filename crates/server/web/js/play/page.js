/** The play screen: which part goes where, and when each is redrawn. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { cardRow, happeningPanel } from "./adventure/index.js";
import { Controls } from "./battle/controls.js";
import { forecastOf } from "./battle/forecast.js";
import { orders } from "./battle/orders.js";
import { outlook } from "./battle/outlook.js";
import { status } from "./battle/status.js";
import { ending, guildHall } from "./campaign/index.js";
import { Game } from "./game.js";
import { guide } from "./guide/index.js";
import { watchDrags } from "./hand/drag.js";
import { markCards } from "./hand/face.js";
import { Hand } from "./hand/hand.js";
import { picker } from "./hand/picker.js";
import { hasCards } from "./hand/piles.js";
import { watchKeys, watchSkips } from "./keys.js";
import { Log } from "./log/index.js";
import { say } from "./phrases.js";
import { Director } from "./stage/director.js";
import { Stage } from "./stage/stage.js";
import { markTargets, watchTargets } from "./targets.js";

/** @param {HTMLElement} root @param {AbortSignal} signal @param {string} [id] */
export async function open(root, signal, id = "") {
  const game = await Game.open(id);
  if (signal.aborted) return;
  const { log } = mount(root, game, signal);
  guide(root, signal);
  game.addEventListener("stale", () => log.recall(), { signal });
  await log.recall();
}

/**
 * Draws `game` in `root` until `signal` aborts. A replay opens its game as `readOnly`, mounts it,
 * and then calls `game.showStep`.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function mount(root, game, signal) {
  const screen = new PlayScreen(game, signal);
  show(root, screen.element);
  screen.draw();
  return { log: screen.log };
}

class PlayScreen {
  element = h("div", { class: "play" });
  #cards = h("div", { class: "play-cards" });
  #status = h("div", { class: "play-status" });
  #happening = h("div", { class: "play-happening" });
  #orders = h("div", { class: "orders" });
  #outlook = h("section", { class: "outlook panel", "aria-label": say("outlook"), tabindex: 0 });
  #whole = h("div", { class: "play-whole" });
  #game;
  #stage;
  #controls;
  #hand;
  #table;
  #side;

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.#stage = new Stage(game, signal);
    this.#controls = new Controls(game, signal);
    this.#hand = new Hand(game);
    this.log = new Log(game);
    this.#table = h(
      "div",
      { class: "play-table" },
      h("h1", { class: "for-readers" }, game.glossary.playing.name),
      this.log.news,
      this.#cards,
      this.#status,
      h("div", { class: "play-arena" }, this.#stage.element, this.#happening),
      h("div", { class: "play-orders panel" }, this.#orders, this.#controls.element),
    );
    this.#side = h("div", { class: "play-side" }, this.#outlook, foldable(this.log.element));
    this.#listen(signal);
  }

  draw() {
    const game = this.#game;
    const { adventure, campaign, outcome, battle } = game.view;
    const isOver = outcome || adventure?.outcome;
    const mode = isOver ? "ending" : battle ? "battle" : campaign && !adventure ? "guild" : "dungeon";
    const main = mode === "ending" || mode === "guild" ? this.#whole : this.#table;
    this.element.dataset.mode = mode;
    this.element.dataset.waitsFor = battle?.waits_for ?? "";
    this.element.toggleAttribute("data-map", !!game.view.map && !game.view.field);
    this.element.toggleAttribute("data-cards", hasCards(game));
    this.element.ariaBusy = "false";
    if (main.parentNode !== this.element) show(this.element, main, this.#side);
    const picking = picker(game);
    if (main === this.#whole) {
      show(main, picking ?? (isOver ? ending(game) : guildHall(game)));
    } else {
      show(this.#cards, adventure && cardRow(game, !!picking));
      show(this.#status, status(game));
      show(this.#happening, picking ?? (!battle && adventure && happeningPanel(game)));
      show(this.#orders, orders(game, this.#hand));
    }
    this.#controls.draw();
    this.#stage.reset();
    this.#drawOutlook();
    void this.#foresee();
  }

  #drawOutlook() {
    this.#stage.draw();
    this.#outlook.hidden = this.#game.readOnly || !!this.#game.view.battle?.automatic;
    show(this.#outlook, outlook(this.#game, this.#stage));
    markTargets(this.element.querySelectorAll("[data-aim]"), this.#game);
    markCards(this.element, this.#game);
  }

  async #foresee() {
    const { screen } = this.#game;
    // The board is whole without a forecast, and the next order will report a lost connection.
    const forecast = await forecastOf(this.#game).catch(() => null);
    if (!forecast || this.#game.screen !== screen || this.#game.busy) return;
    this.#stage.forecast = forecast;
    this.#drawOutlook();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const game = this.#game;
    const director = new Director(game, this.#stage, this.#hand);
    game.presenter = {
      perform: (report, next) => {
        this.log.add(report);
        return director.perform(report.events, next.view);
      },
      undone: () => this.log.undo(),
    };
    const wait = () => {
      this.element.ariaBusy = "true";
      this.#drawOutlook();
    };
    game.addEventListener("change", () => this.draw(), { signal });
    game.addEventListener("outlook", () => this.#drawOutlook(), { signal });
    game.addEventListener("busy", wait, { signal });
    signal.addEventListener("abort", () => director.skip());
    watchSkips(this.element, director, signal);
    watchTargets(this.element, game, signal);
    watchDrags(this.element, game, signal);
    watchKeys(this.element, game, this.#stage, signal);
  }
}

/** On a narrow screen the log folds away behind a button. @param {HTMLElement} log */
function foldable(log) {
  const fold = h("button", { class: "log-fold", "aria-expanded": "false" }, icon("ui", "log"), say("log"));
  fold.addEventListener("click", () => (fold.ariaExpanded = String(fold.ariaExpanded !== "true")));
  return h("div", { class: "play-log panel" }, fold, log);
}
