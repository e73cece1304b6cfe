/** The faults and warnings of the pack as it was last saved. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Draft, Findings } from "./types" */

/** @param {Draft} draft */
export function verdict({ faults: { count }, pack }) {
  if (count === 0) return h("span", { class: "bench-good" }, icon("ui", "check"), say("no_faults"));
  return h("span", { class: "bench-bad" }, icon("ui", "warning"), say(pack ? "faults_kept" : "faults", { count }));
}

/** @param {Draft} draft @param {boolean} showsWarnings */
export function findings({ faults, warnings }, showsWarnings) {
  return [
    faults.count > 0 && h("div", { class: "bench-faults", role: "alert", tabindex: 0 }, listed(faults)),
    warnings.count > 0 &&
      h(
        "details",
        { class: "bench-warnings", open: showsWarnings },
        h("summary", {}, say("warnings", { count: warnings.count })),
        h("div", { tabindex: 0 }, listed(warnings)),
      ),
  ];
}

/** @param {Findings} findings */
function listed({ count, texts }) {
  const one = (/** @type {string} */ text) => {
    const [title, ...lines] = text.split("\n");
    return h("pre", {}, h("strong", {}, title), `\n${lines.join("\n")}`);
  };
  return [...texts.map(one), count > texts.length && h("p", {}, say("more", { count: count - texts.length }))];
}
