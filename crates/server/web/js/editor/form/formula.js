/** The box of a formula: it completes names, and says what is wrong or what it comes to. */

import { listChoices } from "../api.js";
import { boxOf, textBox } from "../boxes.js";
import { annotate, isOffering, offer, takeChoice } from "../popup.js";

/** @import { Attributes } from "../../dom.js" */
/** @import { Box } from "../boxes.js" */
/** @import { Choice } from "../types" */
/** @import { Slot } from "./slot.js" */

const LAST_WORD = /[\p{L}\p{N}_]*$/u;

/** @param {Slot} slot @param {Attributes} attributes @param {(text: string) => unknown} save */
export function formulaBox(slot, attributes, save) {
  const tell = async (/** @type {Box} */ box) => {
    const formula = box.value;
    const verdict = await slot.leaf.duellists.attempt(slot.path, formula);
    if (box.value === formula) annotate(box, verdict);
  };
  const input = (/** @type {Event} */ event) => Promise.all([tell(boxOf(event)), complete(slot, boxOf(event), false)]);
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const box = boxOf(event);
    if (event.key === " " && event.ctrlKey) void complete(slot, box, true);
    if (event.key !== "Tab" || event.shiftKey || !isOffering(box)) return;
    event.preventDefault();
    takeChoice();
  };
  const click = (/** @type {Event} */ event) => boxOf(event).value === "" && complete(slot, boxOf(event), true);
  const on = { input, keydown, click, focus: (/** @type {Event} */ event) => tell(boxOf(event)) };
  return textBox({ ...attributes, class: "code", rows: 1, on }, String(slot.value ?? ""), save);
}

/** Unless it is asked for, a list opens only within a word, or after a dot. @param {Slot} slot @param {Box} box @param {boolean} isAsked */
async function complete({ path }, box, isAsked) {
  const [formula, caret] = [box.value, box.selectionStart ?? 0];
  const before = formula.slice(0, caret);
  const word = LAST_WORD.exec(before)?.[0] ?? "";
  const isWanted = !box.readOnly && (isAsked || /^[\p{L}_]/u.test(word) || /[\p{L}_][\p{L}\p{N}_]*\.$/u.test(before));
  const names = isWanted ? await listChoices({ of: "formula", path, before }).catch(() => []) : [];
  if (box.value !== formula || (formula === box.defaultValue && !isAsked)) return;
  const pick = (/** @type {Choice} */ { value }) => {
    box.setRangeText(value, caret - word.length, caret, "end");
    box.dispatchEvent(new Event("input"));
  };
  const fitting = names.includes(word) ? [] : names.filter((name) => name.startsWith(word));
  offer(box, fitting.map((value) => ({ value })), pick, false);
}
