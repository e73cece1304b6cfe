/** How far a job has come, and the button that stops it. */

import { h } from "../dom.js";
import { settings } from "../settings.js";
import { cancelJob } from "../transport.js";
import { say } from "./phrases.js";

/** @import { Running } from "./types" */

/** @param {string} id */
export function progress(id) {
  const [title, count] = [h("h2", {}, say("playing")), h("p", { class: "muted" })];
  const bar = h("progress", { "aria-label": say("playing") });
  const cancel = h("button", { type: "button" }, say("cancel"));
  let isStopOwed = false;
  const stop = () => {
    [isStopOwed, title.textContent, cancel.ariaDisabled] = [false, say("stopping"), "true"];
    cancelJob(id).catch(() => (isStopOwed = true));
  };
  cancel.addEventListener("click", stop);
  return {
    element: h("div", { class: "lab-notice" }, title, bar, count, cancel),
    /** @param {Running | null} job Absent while the server does not answer. */
    update(job) {
      count.textContent = progressText(job);
      if (!job) return;
      bar.value = job.learning ?? job.done / Math.max(job.planned, 1);
      if (isStopOwed) stop();
    },
  };
}

/** @param {Running | null} job */
export function progressText(job) {
  if (!job) return say("reconnecting");
  if (job.learning !== null) return say("learning", { percent: Math.floor(job.learning * 100) });
  const number = new Intl.NumberFormat(settings.language).format;
  return say("played", { done: number(job.done), planned: number(job.planned) });
}
