/** Choosing a target: any element with a `data-aim` can be pointed at and picked. */

import { allowRepeat, isTouching } from "../gestures.js";
import { aimOf, same } from "./game.js";

/** @import { Command } from "../../types/protocol" */
/** @import { Game } from "./game.js" */

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function watchTargets(root, game, signal) {
  const options = { signal, capture: true };
  /** @param {Event} event */
  const point = (event) => {
    if (!isTouching()) void game.point(commandAt(game, event.target) ?? null);
  };
  root.addEventListener("pointerover", point, options);
  root.addEventListener("focusin", (event) => root.querySelector(":focus-visible") && point(event), options);
  root.addEventListener("pointerleave", point, { signal });
  root.addEventListener("click", (event) => pick(game, event), options);
}

/**
 * Marks what can be picked now.
 * @param {HTMLElement} root
 * @param {Game} game
 */
export function markTargets(root, game) {
  for (const element of root.querySelectorAll("[data-aim]")) {
    const command = game.busy ? undefined : commandAt(game, element);
    if (command) element.setAttribute("data-target", command.do);
    else element.removeAttribute("data-target");
  }
}

/**
 * The command that picking one of `aims`, each as JSON, would give. With no skill in hand, the
 * selected unit goes to a free cell.
 * @param {Game} game
 * @param {(string | undefined)[]} aims
 */
function commandFor(game, aims) {
  const [, occupant] = aims;
  const going = () =>
    game.filter(
      (it) => (it.do === "move" || (it.do === "arrange" && !occupant)) && it.unit === game.selected,
    );
  return (game.aiming ?? going()).find((it) => aims.includes(JSON.stringify(aimOf(it))));
}

/**
 * A button with a `data-command` stands for that one command. A cell has the aim of its occupant
 * beside its own.
 * @param {Game} game
 * @param {EventTarget | null} target
 * @returns {Command | undefined}
 */
function commandAt(game, target) {
  const element = target instanceof Element && target.closest("[data-aim], [data-command]");
  if (!(element instanceof HTMLElement)) return undefined;
  const { command, aim, occupant } = element.dataset;
  return command ? JSON.parse(command) : commandFor(game, [aim, occupant]);
}

/** @param {Game} game @param {MouseEvent} event */
function pick(game, event) {
  const command = commandAt(game, event.target);
  if (!command) return;
  event.stopPropagation();
  if (!isTouching() || same(game.outlook?.command, command)) {
    void game.apply(command);
  } else {
    allowRepeat();
    void game.point(command);
  }
}
