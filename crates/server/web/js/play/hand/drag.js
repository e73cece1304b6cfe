/** Playing a card by dragging it to its target or, if there is no choice of one, anywhere above the hand. */

import { h } from "../../dom.js";
import { swallowClick } from "../../gestures.js";
import { commandAt } from "../targets.js";
import { playsOf } from "./hand.js";

/** @import { Command } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** A press that wanders less than this is still a click. */
const SLACK_PIXELS = 12;

/** @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal */
export function watchDrags(root, game, signal) {
  /** @param {PointerEvent} press */
  const begin = (press) => {
    const card = press.target instanceof Element && press.target.closest(".held[data-draggable]");
    if (card instanceof HTMLElement && press.button === 0 && press.isPrimary && !game.busy) follow(root, game, card, press, signal);
  };
  root.addEventListener("pointerdown", begin, { signal });
}

/** @param {HTMLElement} root @param {Game} game @param {HTMLElement} card @param {PointerEvent} press @param {AbortSignal} page */
function follow(root, game, card, press, page) {
  const ending = new AbortController();
  const options = { signal: AbortSignal.any([page, ending.signal]), capture: true };
  const plays = playsOf(game, Number(card.dataset.card));
  const edge = card.closest(".play-orders")?.getBoundingClientRect().top ?? 0;
  const ghost = h("div", { class: "held-ghost", inert: "" }, card.cloneNode(true));

  /** @param {PointerEvent} event @returns {Command | undefined} */
  const dropAt = ({ x, y }) => {
    if (plays.length === 1) return y < edge ? plays[0] : undefined;
    const command = commandAt(game, document.elementFromPoint(x, y));
    return command && plays.includes(command) ? command : undefined;
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!event.isPrimary) return;
    if (!ghost.isConnected) {
      if (Math.hypot(event.x - press.x, event.y - press.y) < SLACK_PIXELS) return;
      // What it passes over is then not pointed at, and the hand can be redrawn beneath it.
      root.setPointerCapture(event.pointerId);
      swallowClick();
      document.body.append(ghost);
      game.aim(plays.length > 1 ? plays : []);
      root.querySelector(`.fan [data-card="${card.dataset.card}"]`)?.classList.add("dragged");
    }
    ghost.style.translate = `${event.x}px ${event.y}px`;
    void game.point(dropAt(event) ?? null);
  };
  /** @param {Command} [command] */
  const end = (command) => {
    const wasDragged = ghost.isConnected;
    ending.abort();
    if (wasDragged && command) void game.apply(command);
    else if (wasDragged) game.aim([]);
  };
  options.signal.addEventListener("abort", () => ghost.remove());
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", (event) => end(dropAt(event)), options);
  addEventListener("pointercancel", () => end(), options);
  addEventListener("keydown", () => end(), options);
}
