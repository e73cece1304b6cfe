/** How far a job has come, and the button that stops it. */

import { h } from "../dom.js";
import { settings } from "../settings.js";
import { report } from "../shell/toast.js";
import { cancelJob } from "../transport.js";
import { say } from "./phrases.js";

/** @param {string} id */
export function progress(id) {
  const bar = h("progress", { "aria-label": say("playing") });
  const count = h("p", { class: "muted" });
  const cancel = h("button", {}, say("cancel"));
  cancel.addEventListener("click", () => cancelJob(id).catch(report));
  const number = new Intl.NumberFormat(settings.language).format;
  return {
    element: h("div", { class: "lab-notice" }, h("h2", {}, say("playing")), bar, count, cancel),
    /** @param {{ done: number, planned: number, learning: number | null }} job */
    update({ done, planned, learning }) {
      bar.value = learning ?? done / Math.max(planned, 1);
      count.textContent =
        learning === null
          ? say("played", { done: number(done), planned: number(planned) })
          : say("learning", { percent: Math.floor(learning * 100) });
    },
  };
}
