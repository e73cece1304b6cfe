/** The values that a sweep tried or a tuning found, each with a button that writes it to the pack. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { figure, interval } from "./figures.js";
import { whyNot } from "./job.js";
import { say } from "./phrases.js";

/** @import { Estimate, Measure, Summary, Sweep, Tuning } from "./types" */
/** @typedef {{ values: string[], estimate: Estimate, faults?: number }} Row */
/** @typedef {(values: string[]) => Promise<unknown>} Apply It is given a value for each path. */

/** @param {Sweep | Tuning} finding */
export const pathsOf = (finding) => (finding.finding === "tune" ? [finding.path] : finding.axes.map(({ path }) => path));

/**
 * @param {Sweep | Tuning} finding
 * @param {Apply} apply
 * @param {number} [present] The value that the pack has now.
 */
export function values(finding, apply, present) {
  const { measure } = finding;
  /** @type {Row[]} */
  const rows =
    finding.finding === "sweep"
      ? finding.points.map(({ values, summary }) => ({ values, estimate: estimateOf(summary, measure), faults: summary.faults }))
      : [finding.answer ?? []].flat().map(({ value, measured }) => ({ values: [value], estimate: measured }));
  const [body, refusal] = [h("tbody"), h("pre", { role: "alert" })];
  const most = measure.is_rate ? 1 : Math.max(...rows.map(({ estimate }) => estimate.value)) || 1;
  let current = rows.find((row) => row.values.length === 1 && Number(row.values[0]) === present);
  let isSending = false;

  const take = async (/** @type {Row} */ row) => {
    if (isSending) return;
    [isSending, refusal.textContent] = [true, ""];
    try {
      await apply(row.values);
      current = row;
    } catch (failure) {
      refusal.textContent = whyNot(failure);
    }
    isSending = false;
    draw();
  };
  const line = (/** @type {Row} */ row) => {
    const [{ estimate, faults }, value] = [row, row.values.join(" × ")];
    const button = { type: "button", "aria-label": say("apply_value", { value }), on: { click: () => take(row) } };
    return h(
      "tr",
      { "aria-current": row === current },
      h("th", { scope: "row" }, value),
      h("td", { class: "lab-bar", style: { "--share": Math.max(0, estimate.value / most) } }),
      h(
        "td",
        {},
        h("strong", {}, figure(estimate.value, measure.is_rate)),
        h("small", { class: "muted" }, interval(estimate, measure.is_rate)),
        Boolean(faults) && h("small", { class: "lab-bad" }, say("faults", { count: faults ?? 0 })),
      ),
      h("td", {}, row === current ? [icon("ui", "check"), say("present")] : h("button", button, say("apply"))),
    );
  };
  const draw = () => show(body, rows.map(line));
  draw();
  return h("div", { class: "lab-values" }, h("table", { "aria-label": say("values") }, body), refusal);
}

/** @param {Summary} summary @param {Measure} measure @returns {Estimate} */
function estimateOf(summary, { id }) {
  const figures = Object(summary);
  return summary.measures.find((it) => it.id === id) ?? { value: figures[id], ci95: figures[`${id}_ci95`] };
}
