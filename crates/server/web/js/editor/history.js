/** Undo and redo, as buttons and keys. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function historyButtons(desk) {
  const button = (/** @type {"undo" | "redo"} */ way) => {
    const can = desk.contents[`can_${way}`];
    const click = () => can && desk.retrace(way);
    return h("button", { class: way, "aria-label": say(way), title: say(way), "aria-disabled": String(!can), on: { click } }, icon("ui", "undo"));
  };
  return [button("undo"), button("redo")];
}

/** A field with unsaved text in it has its own undo, and nothing is undone behind a dialog. @param {Desk} desk @param {AbortSignal} signal */
export function watchHistoryKeys(desk, signal) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const [{ target }, key] = [event, event.key.toLowerCase()];
    const isTyping = (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.value !== target.defaultValue;
    if (isTyping || document.querySelector("dialog:modal") || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    const way = key === "y" || event.shiftKey ? "redo" : "undo";
    if (desk.contents[`can_${way}`]) void desk.retrace(way);
  };
  addEventListener("keydown", press, { signal });
}
