/** How far the party has come. */

import { h } from "../../dom.js";
import { say } from "./phrases.js";

/** @import { AdventureView } from "../../../types/protocol" */

/**
 * The bar, and a way to show what a card would add to it.
 * @param {AdventureView} adventure
 */
export function progressBar(adventure) {
  const [progress, goal] = [Number(adventure.progress), Number(adventure.goal)];
  const share = (/** @type {number} */ amount) => (goal > 0 ? Math.min(1, amount / goal) : 1);
  const gain = h("span", { class: "trail-gain" });
  const bar = h("div", {
    class: "trail-bar",
    role: "progressbar",
    "aria-label": say("progress"),
    "aria-valuenow": Math.min(progress, goal),
    "aria-valuemax": goal,
    style: { "--done": share(progress), "--next": share(progress) },
  });
  const element = h(
    "div",
    { class: "trail" },
    h("p", { class: "trail-figures" }, h("span", {}, say("progress")), gain, h("b", {}, `${progress} / ${goal}`)),
    bar,
    h("p", { class: "trail-note muted" }, progress < goal ? say("exitAt", { goal }) : say("goalReached")),
  );

  /** @param {AdventureView["offered"][number]} [card] */
  function foresee(card) {
    gain.textContent = !card || card.exit ? "" : `+${card.progress ?? "?"}`;
    bar.style.setProperty("--next", String(share(progress + Number(card?.progress ?? 0))));
  }
  return { element, foresee };
}
