/** The parts that the Workbench's dialogs share. */

import { h } from "../dom.js";
import { Failure } from "../failure.js";
import { openDialog } from "../shell/dialog.js";
import { failureText } from "../shell/failure.js";

/** @import { Child } from "../dom.js" */

/** The class of these dialogs. What is typed in one outlives a save. */
export const FORM = "bench-dialog";

/**
 * The dialog closes once `submit` has succeeded, and otherwise says why it did not.
 * @param {string} title
 * @param {string} verb
 * @param {() => Promise<void>} submit
 * @param {Child[]} fields
 */
export function openForm(title, verb, submit, ...fields) {
  const refusal = h("pre", { class: "bench-bad", role: "alert" });
  const buttons = h("div", { class: "dialog-buttons" }, h("button", { class: "primary" }, verb));
  const form = h("form", { class: "bench-form" }, ...fields, refusal, buttons);
  const dialog = openDialog(title, form);
  dialog.classList.add(FORM);
  const refuse = (/** @type {unknown} */ failure) => {
    const isAboutInput = failure instanceof Failure && failure.code === "invalid_request";
    refusal.textContent = isAboutInput ? failure.message : failureText(failure);
  };
  let isSent = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSent) return;
    isSent = true;
    submit()
      .then(() => dialog.close(), refuse)
      .finally(() => (isSent = false));
  });
  return dialog;
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", {}, h("span", {}, label), control);

/** @param {{ id: string, name: string }[]} entries @param {string} chosen */
export const options = (entries, chosen) => entries.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name));

/** A menu of those groups that have any entry. @param {[string, { id: string, name: string }[]][]} groups @param {string} chosen */
export function groupedMenu(groups, chosen) {
  return h("select", {}, groups.map(([label, all]) => all.length > 0 && h("optgroup", { label }, options(all, chosen))));
}
