import { h, show } from "../../dom.js";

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

/**
 * Lines of the engine's text, in which two spaces put a line under the one before.
 * @param {string[]} lines
 */
export function ruleLines(lines) {
  return lines.map((line) => {
    const depth = Math.max(0, line.search(/\S/)) / 2;
    return h("p", { class: "rule-line", style: { "--depth": depth } }, line.trim());
  });
}
