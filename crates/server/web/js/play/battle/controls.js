/** Undo, auto-play, speed, concede and end turn. They outlive redraws, so a press is never lost. */

import { icon } from "../../art.js";
import { h, show } from "../../dom.js";
import { changeSettings, settings } from "../../settings.js";
import { confirm } from "../../shell/dialog.js";
import { say } from "../phrases.js";
import { Autoplay } from "./autoplay.js";

/** @import { Command } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

const SPEEDS = [0.5, 1, 2, 4];

export class Controls {
  #game;
  #autoplay;
  #undo = button("undo", "Z", () => this.#game.undo());
  #auto = button("auto", "A", () => this.#autoplay.toggle());
  #step = button("step", "E", () => this.#game.applyHint());
  #endTurn = button("end-turn", "E", () => this.#game.apply(this.#finish));
  #concede = button("concede", null, () => this.#giveUp());

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.#autoplay = new Autoplay(game, signal, () => this.draw());
    this.#auto.dataset.steady = "";
    show(this.#undo, icon("ui", "undo"), say("undo"));
    show(this.#step, icon("ui", "next"), say("step"));
    show(this.#concede, icon("ui", "retreat"), h("span", {}, say("concede")));
    this.#concede.ariaLabel = say("concede");
    this.element = h(
      "div",
      { class: "controls", role: "group", "aria-label": say("controls"), hidden: game.readOnly && "" },
      this.#endTurn,
      this.#step,
      this.#undo,
      this.#auto,
      speedControl(),
      this.#concede,
    );
  }

  /** What the large button gives. @returns {Command} */
  get #finish() {
    const { aiming, battle } = this.#game.view;
    return { do: aiming || battle?.waits_for === "deployment" ? "proceed" : "end_turn" };
  }

  draw() {
    const game = this.#game;
    const { battle, aiming } = game.view;
    const { running } = this.#autoplay;
    const automatic = !!battle?.automatic;
    this.#undo.ariaDisabled = String(!game.screen.can_undo);
    this.#undo.title = say(game.screen.can_undo ? "undo_about" : "cannot_undo");
    this.#auto.hidden = this.#concede.hidden = !battle;
    this.#step.hidden = !automatic;
    this.#endTurn.hidden = automatic || !game.find((it) => it.do === this.#finish.do);
    const isSpent = !game.find((it) => it.do === "use" || it.do === "play" || it.do === "move");
    this.#endTurn.classList.toggle("primary", isSpent || !!aiming);
    if (aiming) caption(this.#endTurn, "check", say("enough"));
    else if (battle?.waits_for === "deployment") caption(this.#endTurn, "play", say("begin"));
    else caption(this.#endTurn, "end_turn", say(battle?.declared ? "pass" : "end_turn"));
    this.#auto.classList.toggle("primary", running || automatic);
    const idle = automatic ? "play" : "auto";
    const active = automatic ? "pause" : "stop";
    caption(this.#auto, running ? "pause" : idle, say(running ? active : idle));
  }

  async #giveUp() {
    if (this.#autoplay.running) this.#autoplay.toggle();
    if (await confirm(say("concede_question"), say("concede"))) await this.#game.apply({ do: "concede" });
  }
}

/** @param {string} name @param {string | null} key @param {() => unknown} act */
function button(name, key, act) {
  const element = h("button", { class: name, "aria-keyshortcuts": key });
  element.addEventListener("click", () => element.ariaDisabled !== "true" && act());
  return element;
}

/** Redrawing a button under the pointer would lose its press. @param {HTMLElement} element @param {string} picture @param {string} words */
function caption(element, picture, words) {
  if (element.textContent !== words) show(element, icon("ui", picture), words);
}

function speedControl() {
  const options = SPEEDS.map((value) => h("option", { value, selected: value === settings.speed && "" }, `×${value}`));
  const select = h("select", { "aria-label": say("speed"), title: say("speed"), "data-steady": "" }, options);
  select.addEventListener("change", () => changeSettings({ speed: Number(select.value) }));
  return select;
}
