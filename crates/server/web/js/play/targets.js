/** Choosing a target: any element with a `data-aim` can be pointed at and picked. */

import { allowRepeat, isTouching } from "../gestures.js";
import { aimOf, same } from "./game.js";
import { hasCards } from "./hand/piles.js";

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
 * Marks those of `elements` that can be picked now.
 * @param {Iterable<Element>} elements
 * @param {Game} game
 */
export function markTargets(elements, game) {
  const commands = game.busy ? new Map() : byAim(game);
  for (const element of elements) {
    const command = element instanceof HTMLElement ? commandFor(element, commands) : undefined;
    const kind = command?.do === "play" ? "use" : command?.do;
    if (!kind) element.removeAttribute("data-target");
    else if (element.getAttribute("data-target") !== kind) element.setAttribute("data-target", kind);
  }
}

/** The commands that picking a target would give. With no skill in hand, the selected unit goes to a free cell. @param {Game} game */
export function pickable(game) {
  if (game.aiming) return game.aiming;
  // A card with a lone target has been tapped, and a tap on that target is as good as another on the card.
  if (isTouching() && game.outlook?.command.do === "play" && game.outlook.command.at) return [game.outlook.command];
  const others = game.view.units.filter((it) => it.id !== game.selected);
  const taken = new Set(others.flatMap((it) => it.cells.map(String)));
  return game.filter((it) => (it.do === "move" || (it.do === "arrange" && !taken.has(String(it.to)))) && it.unit === game.selected);
}

/** By their aims, as JSON. @param {Game} game */
const byAim = (game) => new Map(pickable(game).toReversed().map((it) => [JSON.stringify(aimOf(it)), it]));

/**
 * A button with a `data-command` stands for that one command. A cell has the aim of its occupant
 * beside its own.
 * @param {HTMLElement} element
 * @param {Map<string, Command>} commands
 * @returns {Command | undefined}
 */
function commandFor({ dataset: { command, aim = "", occupant = "" } }, commands) {
  return command ? JSON.parse(command) : (commands.get(occupant) ?? commands.get(aim));
}

/** @param {Game} game @param {EventTarget | null} target */
export function commandAt(game, target) {
  const element = target instanceof Element && target.closest("[data-aim], [data-command]");
  return element instanceof HTMLElement ? commandFor(element, byAim(game)) : undefined;
}

/** @param {Game} game @param {MouseEvent} event */
function pick(game, event) {
  const command = commandAt(game, event.target);
  // A tap on anything but the preview puts a tapped card down.
  if (!command && isTouching() && hasCards(game) && event.target instanceof Element && !event.target.closest(".outlook")) void game.point(null);
  if (!command) return;
  event.stopPropagation();
  if (!isTouching() || same(game.outlook?.command, command)) {
    void game.apply(command);
  } else {
    allowRepeat();
    void game.point(command);
  }
}
