import { show } from "../../dom.js";

/** @import { Child } from "../../dom.js" */

/**
 * Fills `element` when the engine has answered. These are extras, so one that fails is left as it
 * was: the player hears of a lost connection from their next command.
 * @template {Element} Target
 * @param {Target} element
 * @param {Promise<Child>} contents
 */
export function later(element, contents) {
  contents.then(
    (child) => show(element, child),
    () => undefined,
  );
  return element;
}
