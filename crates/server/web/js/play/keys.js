/** Playing from the keyboard, and cutting an animation short. */

import { aimOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Director } from "./stage/director.js" */
/** @import { Stage } from "./stage/stage.js" */

export const DIRECTIONS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function watchKeys(root, game, stage, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!isForTheGame(event) || game.readOnly) return;
    const direction = DIRECTIONS.get(event.key);
    if (direction) {
      if (!stage.element.isConnected || document.activeElement?.closest(".play-side, .play-cards, .play-happening")) return;
      step(game, stage, direction);
    } else if (event.key === "Escape") {
      if (!game.aiming) return;
      game.cancel();
    } else if (event.key.toUpperCase() === "N") {
      selectNext(game, stage);
    } else if (!shortcut(root, game, stage, event.key)) {
      return;
    }
    event.preventDefault();
  };
  addEventListener("keydown", press, { signal });
}

/**
 * While a report is acted out, a click or a key skips it and does nothing else. What is marked
 * `data-steady` goes on working.
 * @param {HTMLElement} root
 * @param {Director} director
 * @param {AbortSignal} signal
 */
export function watchSkips(root, director, signal) {
  /** @param {Event} event */
  const skip = (event) => {
    if (!director.playing) return;
    director.skip();
    event.stopPropagation();
    event.preventDefault();
  };
  /** @param {Event} event */
  const isSteady = ({ target }) => target instanceof Element && target.closest("[data-steady]");
  /** @param {KeyboardEvent} event */
  const stopsAutoplay = (event) => event.key.toUpperCase() === "A" || (isSteady(event) && event.key !== "Escape");
  const options = { signal, capture: true };
  root.addEventListener("click", (event) => !isSteady(event) && skip(event), options);
  addEventListener(
    "keydown",
    (event) => isForTheGame(event) && !["Tab", "Shift"].includes(event.key) && !stopsAutoplay(event) && skip(event),
    options,
  );
}

/** @param {KeyboardEvent} event */
export function isForTheGame({ target, altKey, ctrlKey, metaKey }) {
  const isTyped = target instanceof Element && target.closest("input, select, textarea");
  return !(isTyped || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]"));
}

/**
 * Presses the button that names this key. A skill with no target to choose is previewed by the
 * first press and used by the second.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {Stage} stage
 * @param {string} key
 */
function shortcut(root, game, stage, key) {
  const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]:not([hidden])`);
  if (!(button instanceof HTMLElement)) return false;
  const showsFirst = button.dataset.command || (button.dataset.skill && button.ariaDisabled);
  if (showsFirst && document.activeElement !== button) {
    button.focus();
  } else {
    button.click();
    if (button.dataset.skill) focusAgain(firstTarget(game, stage));
  }
  return true;
}

/** On a drawn map an enemy comes first, and any target may be out of view. @param {Game} game @param {Stage} stage */
function firstTarget(game, stage) {
  const first = (/** @type {string} */ which) => stage.element.querySelector(`[data-target="use"]${which}`);
  const [command] = game.aiming ?? [];
  const foe = stage.scene.map && !stage.scene.field ? first(":has(.token.right:not(.fallen))") : null;
  return foe ?? first("") ?? stage.summon(command && aimOf(command));
}

/** Even if it has the focus, so that it is previewed. @param {Element | null | undefined} element */
function focusAgain(element) {
  if (!(element instanceof HTMLElement)) return;
  element.blur();
  element.focus();
}

/** @param {Game} game @param {Stage} stage */
function selectNext(game, stage) {
  const ready = game.filter((it) => "unit" in it).flatMap((it) => ("unit" in it ? it.unit : []));
  const units = [...new Set(ready)];
  const next = units[(units.indexOf(game.selected ?? "") + 1) % units.length];
  if (!next) return;
  game.select(next);
  focusAgain(stage.spot(next));
}

/**
 * Moves the focus to the nearest place that way, starting from the selected unit.
 * @param {Game} game
 * @param {Stage} stage
 * @param {{ x: number, y: number }} direction
 */
function step(game, stage, { x, y }) {
  const { buttons } = stage;
  const here = buttons.find((it) => it === document.activeElement) ?? stage.spot(game.selected);
  if (!here) return;
  const place = JSON.parse(here.dataset.aim ?? "null");
  const beside = Array.isArray(place) && stage.summon([place[0] + x, place[1] + y]);
  if (beside) return beside.focus();
  const from = here.getBoundingClientRect();
  const ways = buttons.map((button) => {
    const to = button.getBoundingClientRect();
    const [across, down] = [to.x - from.x, to.y - from.y];
    const ahead = across * x + down * y;
    return { button, ahead, effort: ahead + 3 * Math.abs(across * y + down * x) };
  });
  const [nearest] = ways.filter((it) => it.ahead > 1).sort((a, b) => a.effort - b.effort);
  (nearest?.button ?? here).focus();
}
