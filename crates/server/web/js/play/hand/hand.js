/** The selected unit's hand, between its other piles. */

import { icon } from "../../art.js";
import { h, show } from "../../dom.js";
import { allowRepeat } from "../../gestures.js";
import { settings } from "../../settings.js";
import { same } from "../game.js";
import { level } from "../stage/gauges.js";
import { figureOf, poolOf } from "../stage/scene.js";
import { face } from "./face.js";
import { say } from "./phrases.js";
import { pickOf } from "./picker.js";
import { cardOf, pilesOf } from "./piles.js";
import { openCard, openPile } from "./sheets.js";

/** @import { CardName } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */
/** @import { Scene } from "../stage/scene.js" */
/** @import { Pick } from "./picker.js" */
/** @import { Stack } from "./piles.js" */

export class Hand {
  element = h("div", { class: "holding", on: { keydown: (event) => this.#step(event) } });
  /** How many of the digit keys its cards take. */
  size = 0;

  #game;
  /** @type {Map<string, HTMLElement>} */
  #piles = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** The piles are the scene's, so that they can follow a report as it is acted out. @param {Scene} scene */
  draw(scene) {
    const game = this.#game;
    const piles = pilesOf(game, game.selected, scene.piles);
    const pick = game.busy ? null : pickOf(game);
    const hands = piles.filter((it) => it.playable);
    // A battle's first hand is drawn before there is anywhere to show it.
    this.element.classList.toggle("fresh", !this.element.isConnected);
    this.size = 0;
    this.#piles.clear();
    /** @param {boolean} isHidden */
    const stacks = (isHidden) => piles.filter((it) => !it.playable && it.hidden === isHidden).map((it) => this.#stack(it));
    show(
      this.element,
      h("div", { class: "holding-side" }, this.#purse(scene), stacks(true)),
      h("div", { class: "holding-fans" }, hands.map((it) => this.#fan(it, pick, hands.length > 1))),
      h("div", { class: "holding-side" }, stacks(false)),
    );
  }

  /** @param {number} card */
  card(card) {
    return this.element.querySelector(`.held-slot[data-slot="${card}"]`);
  }

  /** Where a pile shows, if it does. @param {Stack | undefined} pile */
  pile(pile) {
    return pile && this.element.isConnected ? this.#piles.get(keyOf(pile)) : undefined;
  }

  /** What there is of the pool that most of the cards are paid from. @param {Scene} scene */
  #purse(scene) {
    const game = this.#game;
    const charges = pilesOf(game, game.selected, game.view.piles).flatMap((pile) => pile.cards.flatMap((it) => it.cost.slice(0, 1)));
    const [[charge] = []] = [...Map.groupBy(charges, (it) => it.id).values()].sort((a, b) => b.length - a.length);
    const pool = charge && poolOf(charge.kind === "party_pool" ? game.view.party : figureOf(scene, game.selected), charge.id);
    if (!charge || !pool) return null;
    const name = game.name(charge.kind, pool.id);
    return h("p", { class: "holding-purse", "data-empty": !Number(pool.value) && "" }, h("b", {}, level(pool)), " ", h("span", {}, name));
  }

  /** @param {Stack} pile */
  #stack(pile) {
    const game = this.#game;
    const top = h(
      "button",
      {
        class: "pile",
        "data-key": keyOf(pile),
        "data-empty": !pile.cards.length && "",
        "aria-haspopup": "dialog",
        on: { click: () => openPile(game, pile) },
      },
      game.iconName("pile", pile.id) ? game.icon("pile", pile.id) : icon("ui", pile.hidden ? "deck" : "discards"),
      h("span", {}, game.name("pile", pile.id)),
      " ",
      h("b", {}, pile.cards.length),
    );
    this.#piles.set(keyOf(pile), top);
    return top;
  }

  /** @param {Stack} pile @param {Pick | null} pick @param {boolean} isOneOfSeveral */
  #fan(pile, pick, isOneOfSeveral) {
    const { length } = pile.cards;
    const name = this.#game.name("pile", pile.id);
    const slots = pile.cards.map((card, place) => {
      const style = { "--lean": (2 * place - length + 1) / Math.max(4, length - 1), "--place": place };
      return h("div", { class: "held-slot", "data-slot": card.card, style }, this.#card(card, ++this.size, pick));
    });
    const attributes = { class: "fan", role: "group", "aria-label": name, "data-name": isOneOfSeveral && name, style: { "--speed": settings.speed } };
    const fan = h("div", attributes, slots);
    this.#piles.set(keyOf(pile), fan);
    return fan;
  }

  /** @param {CardName} name @param {number} digit @param {Pick | null} pick */
  #card(name, digit, pick) {
    const game = this.#game;
    const card = cardOf(game, name);
    const plays = playsOf(game, card.card);
    const isInUse = plays.length > 0 && same(plays, game.aiming);
    const isOurs = game.isCommanded(game.selected ?? "");
    const isChosen = !!game.view.choice?.chosen.includes(card.card);
    const reason = isOurs && !pick && !plays.length ? game.reason(`card/${card.card}`) : undefined;
    // Pointing shows what it would do, so a lone target is not asked for.
    const command = pick ? pick.isInHand && pick.commands.get(card.card) : plays.length === 1 && plays[0];
    const canAct = pick ? !!command || isInUse : plays.length > 0;
    const click = () => {
      if (!canAct) return openCard(game, card, reason);
      game.aim(isInUse ? [] : plays);
      allowRepeat();
    };
    return face(
      game,
      card,
      { digit: isOurs && (!pick || pick.isInHand) ? digit : undefined, reason, state: isChosen ? say("chosen") : undefined },
      {
        "data-key": `card ${card.card}`,
        "data-skill": card.skill,
        "data-command": command && JSON.stringify(command),
        "data-chosen": isChosen && "",
        "data-draggable": canAct && !pick && "",
        "aria-disabled": isOurs && !canAct && (!game.busy || !!reason) && "true",
        "aria-pressed": canAct && !command && String(isInUse),
        on: { click },
      },
    );
  }

  /** Left and right go along the hand, where they would otherwise cross the field. @param {KeyboardEvent} event */
  #step(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || this.#game.readOnly) return;
    const buttons = [...this.element.querySelectorAll("button")];
    buttons[buttons.findIndex((it) => it === event.target) + by]?.focus();
    event.stopPropagation();
    event.preventDefault();
  }
}

/** The ways in which the selected unit can play a card. @param {Game} game @param {number} card */
export const playsOf = (game, card) => game.filter((it) => it.do === "play" && it.unit === game.selected && it.card === card);

/** @param {Stack} pile */
const keyOf = ({ owner, id }) => `pile ${JSON.stringify(owner)} ${id}`;
