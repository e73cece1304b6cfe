/** Short notices that go away by themselves. */

import { h } from "../dom.js";
import { failureText } from "./failure.js";

const SHOWN_MS = 7000;

const notice = h("div", { class: "toast", popover: "manual", "aria-hidden": "true" });
const announcer = h("div", { class: "for-readers", role: "status" });
document.body.append(notice, announcer);
let timer = 0;

/** @param {string} message */
export function toast(message) {
  notice.textContent = message;
  announce(message);
  // Showing it afresh lifts it over any dialog that has opened since.
  notice.hidePopover();
  notice.showPopover();
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.hidePopover(), SHOWN_MS);
}

/**
 * Tells the player what went wrong.
 * @param {unknown} failure
 */
export function report(failure) {
  toast(failureText(failure));
}

/**
 * Has a screen reader say `text` at its next pause.
 * @param {string} text
 */
export function announce(text) {
  announcer.replaceChildren(h("p", {}, text));
}
