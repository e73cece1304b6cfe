/** Modal dialogs. They stack, so an explanation can open over the sheet that led to it. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Child } from "../dom.js" */

let opened = 0;

/**
 * Escape, the close button or a click outside closes it.
 * @param {Child} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const id = `dialog-${++opened}`;
  const dialog = h("dialog", { class: "dialog", "aria-labelledby": id });
  const close = () => dialog.close();
  dialog.append(
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title),
      h("button", { "aria-label": say("close"), on: { click: close } }, icon("ui", "close")),
    ),
    h("div", { class: "dialog-body", tabindex: 0 }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  // The page's shortcuts must not act behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yesLabel
 * @param {Child} [stakes] What else will come of it.
 * @returns {Promise<boolean>}
 */
export function confirm(question, yesLabel, stakes) {
  const dialog = openDialog(
    say("sure"),
    h("p", {}, question),
    stakes,
    h(
      "form",
      { method: "dialog", class: "dialog-buttons" },
      h("button", { autofocus: "" }, say("cancel")),
      h("button", { class: "primary", value: "yes" }, yesLabel),
    ),
  );
  dialog.classList.add("dialog-question");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** @param {string} [spared] The class of those that stay open. */
export function closeDialogs(spared = "") {
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.classList.contains(spared)) dialog.close();
}
