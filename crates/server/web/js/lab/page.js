/** The balance lab: a question, its progress and its answer. The server draws the report. */

import { h, show } from "../dom.js";
import { toast } from "../shell/toast.js";
import { about, aboutLab, startJob } from "../transport.js";
import { answer } from "./answer.js";
import { QuestionForm } from "./form.js";
import { follow, isFailure, whyNot } from "./job.js";
import { say } from "./phrases.js";
import { progress } from "./progress.js";

/** @import { Study } from "./types" */

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function open(root, signal) {
  const [{ packs, workbench }, lab] = await Promise.all([about(), aboutLab()]);
  const result = h("section", { class: "lab-result", "aria-label": say("result") }, welcome());
  let showing = new AbortController();

  const watch = async (/** @type {string} */ id) => {
    showing.abort();
    showing = new AbortController();
    const [until, bar] = [AbortSignal.any([signal, showing.signal]), progress(id)];
    try {
      const job = await follow(id, until, (news) => {
        if (!bar.element.isConnected) show(result, bar.element);
        bar.update(news);
      });
      show(result, job.state === "failed" ? refusal(job.message) : answer(id, job, workbench, until));
    } catch (failure) {
      if (!until.aborted) show(result, refusal(whyNot(failure)));
    }
  };

  const ask = async (/** @type {Study} */ study) => {
    try {
      const { id } = await startJob(study);
      result.scrollIntoView({ block: "nearest" });
      await watch(id);
    } catch (failure) {
      if (isFailure(failure, "offline")) return toast(say("offline"));
      if (!isFailure(failure, "busy")) return show(result, refusal(whyNot(failure)));
      toast(say("busy"));
      // It may be another tab's, which can then be stopped from here.
      const running = await aboutLab().catch(() => null);
      if (running?.latest) await watch(running.latest);
    }
  };

  show(root, h("div", { class: "lab" }, new QuestionForm(packs, lab, ask).element, result));
  // A job outlives the page, so it is still there after a replay or a reload.
  if (lab.latest) void watch(lab.latest);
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
