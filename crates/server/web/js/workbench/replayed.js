/** What came of playing the game again under the new rules. */

import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Replayed, Seated } from "./types" */

/** @param {Seated} seated */
export function replayNote({ replayed, failure }) {
  const note = (/** @type {import("../dom.js").Child[]} */ ...children) =>
    h("div", { class: "bench-replayed panel", role: "status" }, ...children);
  if (failure) return note(h("p", {}, say("cannot_replay", { failure })));
  if (!replayed) return null;
  const { steps, kept, refusal, divergence } = replayed;
  if (!divergence && !refusal) return note(h("p", { class: "bench-good" }, say("same", { steps })));
  return note(divergence && difference(divergence), refusal && h("p", {}, say("stops", { step: kept + 1, steps, refusal })));
}

/** @param {NonNullable<Replayed["divergence"]>} divergence */
function difference({ step, label, before, after }) {
  const quote = (/** @type {"before" | "after"} */ when, /** @type {string[]} */ lines) => [
    h("dt", {}, say(when)),
    h("dd", { class: `bench-${when}` }, lines.join(" ") || say("nothing_more")),
  ];
  return [
    h("p", {}, h("strong", {}, label ? say("diverges", { step, label }) : say("diverges_at_once"))),
    h("dl", {}, quote("before", before), quote("after", after)),
  ];
}
