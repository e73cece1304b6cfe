/** The balance lab: a question, its progress and its answer. The server draws the report. */

import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { report, toast } from "../shell/toast.js";
import { about, aboutLab, lookAtJob, startJob } from "../transport.js";
import { answer } from "./answer.js";
import { questionForm } from "./form.js";
import { say } from "./phrases.js";
import { progress } from "./progress.js";

/** @import { Study } from "./types" */

const POLL_MS = 300;

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function open(root, signal) {
  const [{ packs }, lab] = await Promise.all([about(), aboutLab()]);
  const result = h("section", { class: "lab-result", "aria-label": say("result") }, welcome());
  let shown = "";

  const follow = async (/** @type {string} */ id) => {
    shown = id;
    const bar = progress(id);
    while (!signal.aborted) {
      const job = await lookAtJob(id);
      if (shown !== id) return;
      if (job.state === "failed") return show(result, refusal(job.message));
      if (job.state === "done") return show(result, answer(id, job, signal));
      if (!bar.element.isConnected) show(result, bar.element);
      bar.update(job);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
  };

  const ask = async (/** @type {Study} */ study) => {
    try {
      const { id } = await startJob(study);
      result.scrollIntoView({ block: "nearest" });
      await follow(id);
    } catch (failure) {
      if (failure instanceof Failure && failure.code === "busy") return toast(say("busy"));
      if (failure instanceof Failure && failure.code !== "offline") {
        return show(result, refusal(failure.message));
      }
      report(failure);
    }
  };

  show(root, h("div", { class: "lab" }, questionForm(packs, lab, ask), result));
  // A job outlives the page, so it is still there after a replay or a reload.
  if (lab.latest) follow(lab.latest).catch(report);
}

function welcome() {
  return h(
    "div",
    { class: "lab-notice" },
    h("h2", {}, say("welcome")),
    h("p", { class: "muted" }, say("welcome_more")),
  );
}

/** @param {string} message */
function refusal(message) {
  return h(
    "div",
    { class: "lab-notice", role: "alert" },
    h("h2", {}, say("refused")),
    h("pre", {}, message),
  );
}
