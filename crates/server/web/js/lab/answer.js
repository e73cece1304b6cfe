/** A finished job: its report, its files and its replays. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { later } from "../play/adventure/later.js";
import { announce, report } from "../shell/toast.js";
import { openReplay, reportAddress } from "../transport.js";
import { adoption } from "./adopt.js";
import { say } from "./phrases.js";

/** @import { Notable } from "./types" */

const FORMATS = /** @type {const} */ (["html", "json", "csv"]);

/** @param {string} id @param {{ replays: Notable[] }} job @param {boolean} hasWorkbench @param {AbortSignal} signal */
export function answer(id, { replays }, hasWorkbench, signal) {
  const watch = async (/** @type {Notable} */ run) => {
    const game = await openReplay(id, run);
    if (!signal.aborted) location.hash = `#/game/${game.id}/replay`;
  };
  const watchers = replays.map((run) =>
    h("button", { on: { click: () => watch(run).catch(report) } }, icon("ui", "play"), say(run)),
  );
  const files = FORMATS.map((format) =>
    h(
      "a",
      { href: reportAddress(id, format), download: `delvekit-report.${format}` },
      icon("ui", "download"),
      format.toUpperCase(),
    ),
  );
  const tools = h(
    "div",
    { class: "lab-tools" },
    watchers.length > 0 && h("div", { role: "group", "aria-label": say("replays") }, watchers),
    h("div", { role: "group", "aria-label": say("download") }, files),
  );
  return [tools, hasWorkbench && later(h("div"), adoption(id, signal)), reportFrame(id)];
}

/**
 * The frame grows to fit the report, so that the page scrolls as one.
 * @param {string} id
 */
function reportFrame(id) {
  const frame = h("iframe", { title: say("report"), src: reportAddress(id, "html") });
  frame.addEventListener("load", () => {
    const body = frame.contentDocument?.body;
    if (!body) return;
    const fit = () => frame.style.setProperty("height", `${body.offsetHeight + 1}px`);
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
    announce(body.querySelector("h1")?.textContent ?? "");
  });
  return frame;
}
