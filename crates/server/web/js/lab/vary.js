/** The editor's dialog that sweeps one number of the Workbench's pack, or tunes it to a win rate. */

import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { openDialog } from "../shell/dialog.js";
import { labSubject, nextDraft } from "../transport.js";
import { figure } from "./figures.js";
import { askAside, whyNot } from "./job.js";
import { say } from "./phrases.js";
import { progress } from "./progress.js";
import { rangeAround, rangeText } from "./range.js";
import { playerMenu, usualTrial } from "./trial.js";
import { values } from "./values.js";

/** @import { Stage, Study, Sweep, Tuning } from "./types" */
/** @typedef {{ path: string, value: number, mode: "sweep" | "tune", apply: (value: number) => Promise<unknown> }} Varied */

/** These outlive the dialog, since one number after another is tried against the same fight. */
const last = { start: "", target: "60" };

/**
 * A sweep begins at once, and a tuning once its target is given. Closing the dialog drops either.
 * @param {Varied} varied
 */
export function varyDialog(varied) {
  const [head, result] = [h("div"), h("div", { class: "vary-result" })];
  const dialog = openDialog(say(`${varied.mode}_title`), head, result);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  const refuse = (/** @type {unknown} */ failure) => show(result, h("pre", { role: "alert" }, whyNot(failure)));
  let work = new AbortController();

  const apply = async (/** @type {string[]} */ [value]) => {
    await varied.apply(Number(value));
    dialog.close();
  };
  const ask = async (/** @type {Study} */ study) => {
    work.abort();
    work = new AbortController();
    const signal = AbortSignal.any([closed.signal, work.signal]);
    /** @type {ReturnType<typeof progress> | undefined} */
    let bar;
    show(result);
    try {
      const finding = await askAside(study, signal, (job, id) => {
        if (!bar) show(result, (bar = progress(id)).element);
        bar.update(job);
      });
      if (finding.finding === "sweep" || finding.finding === "tune") {
        show(result, h("p", { role: "status" }, verdict(finding, study)), values(finding, apply, varied.value));
      }
    } catch (failure) {
      if (!signal.aborted) refuse(failure);
    }
  };
  const begin = async () => {
    const { pack } = await nextDraft(0, closed.signal);
    if (!pack) throw new Failure("refused", say("has_faults"));
    const { name, numbers, starts } = await labSubject(pack.id, varied.path);
    if (starts.length === 0) throw new Failure("refused", say("no_party"));
    const key = numbers.find(({ path }) => path === varied.path)?.name ?? varied.path.split(".").slice(2).join(".");
    const form = varyForm(varied, starts, (study) => ask({ ...study, pack: pack.id }));
    show(head, h("p", { class: "vary-subject" }, h("strong", {}, `${name} · ${key}`), say("now", { value: varied.value })), form);
    if (varied.mode === "sweep") form.requestSubmit();
    else form.querySelector("input")?.select();
  };
  begin().catch((failure) => closed.signal.aborted || refuse(failure));
  return dialog;
}

/** @param {Varied} varied @param {Stage[]} starts @param {(study: Omit<Study, "pack">) => unknown} ask */
function varyForm({ path, value, mode }, starts, ask) {
  const number = (/** @type {number | string} */ value, limits = {}) =>
    h("input", { type: "number", step: "any", required: true, value, ...limits });
  const labelled = (/** @type {Parameters<typeof say>[0]} */ name, /** @type {HTMLElement} */ control) =>
    h("label", {}, h("span", {}, say(name)), control);
  const option = (/** @type {Stage} */ { start, name, uses_it }) => {
    const id = JSON.stringify(start);
    return h("option", { value: id, selected: uses_it && id === last.start }, uses_it ? name : say("unused", { name }));
  };
  const range = rangeAround(value, mode);
  const [from, to, step] = [number(range.from), number(range.to), number(range.step)];
  const [stage, target] = [h("select", {}, starts.map(option)), number(last.target, { min: 0, max: 100 })];
  const form = h(
    "form",
    { class: "vary-form" },
    mode === "tune" && labelled("target_rate", target),
    h("div", {}, labelled("start", stage), playerMenu().label),
    h("div", {}, labelled("from", from), labelled("to", to), labelled("step", step)),
    h("div", { class: "dialog-buttons" }, h("button", { class: "primary" }, say("run"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    Object.assign(last, { start: stage.value, target: target.value });
    const vary = [`${path}=${rangeText({ from: from.value, to: to.value, step: step.value })}`];
    ask({ question: mode, ...usualTrial(JSON.parse(stage.value)), vary, target: target.valueAsNumber / 100 });
  });
  return form;
}

/** @param {Sweep | Tuning} finding @param {Study} study */
function verdict(finding, { runs = 0 }) {
  if (finding.partial) return say("stopped");
  if (finding.finding === "sweep") return say("swept", { runs });
  const reach = finding.reach === "nearest" && !finding.answered ? "leaps" : (finding.reach ?? "stopped");
  return say(reach, { value: finding.answer?.value ?? "", target: figure(finding.target) });
}
