/** Writing a sweep's or a tuning's answer to the pack, where that is the Workbench's. */

import { h } from "../dom.js";
import { setValue } from "../editor/api.js";
import { nextDraft, readFinding } from "../transport.js";
import { say } from "./phrases.js";
import { pathsOf, values } from "./values.js";

/** @param {string} id A finished job. @param {AbortSignal} signal */
export async function adoption(id, signal) {
  const [finding, { pack }] = await Promise.all([readFinding(id), nextDraft(0, signal)]);
  const hasValues = finding.finding === "sweep" || (finding.finding === "tune" && finding.answer);
  if (!hasValues || finding.pack !== pack?.id) return null;
  const paths = pathsOf(finding);
  const apply = async (/** @type {string[]} */ chosen) => {
    for (const [place, path] of paths.entries()) await setValue(path, Number(chosen[place]));
  };
  return h(
    "details",
    { class: "lab-adopt panel", open: finding.finding === "tune" },
    h("summary", {}, say("adopt", { paths: paths.join(" × ") })),
    finding.changes.length > 0 && h("p", { class: "muted" }, say("adopt_alone", { changes: finding.changes.join(say("comma")) })),
    values(finding, apply),
  );
}
