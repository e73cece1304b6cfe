/** The first-run guide: a card for each part of the play screen, as that part first appears. */

import { h, show } from "../../dom.js";
import { placeBeside } from "../../inspect/tip.js";
import { changeSettings, recall, remember, settings } from "../../settings.js";
import { say } from "./phrases.js";

const LESSONS = /** @type {const} */ ([
  { id: "guild", part: ".hall-next" },
  { id: "cards", part: ".hand" },
  { id: "field", part: "[data-mode=battle] .stage:not(.drawn)" },
  { id: "map", part: "[data-mode=battle] .stage.drawn" },
  { id: "previews", part: "[data-mode=battle] .skills" },
  { id: "hand", part: ".holding" },
  { id: "plans", part: ".outlook:has(.forecast li)" },
  { id: "undo", part: "[data-mode=battle] .undo:not([aria-disabled=true])" },
]);
const KEY = "delvekit.lessons";

/** @typedef {(typeof LESSONS)[number]["id"]} Lesson */

const learnt = new Set(recall(KEY, /** @type {Lesson[]} */ ([])));
const progress = new EventTarget();

/**
 * Guides the player through the play screen in `root` until `signal` aborts.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function guide(root, signal) {
  const ring = h("div", { class: "guide-ring" });
  const card = h("aside", { class: "guide-card", "aria-label": say("guide"), "aria-live": "polite" });
  const overlay = h("div", { hidden: "" }, ring, card);
  const update = () => {
    const lesson = nextLesson(root);
    overlay.hidden = !lesson;
    if (!lesson) return;
    if (card.dataset.lesson !== lesson.id) show(card, words(lesson.id));
    card.dataset.lesson = lesson.id;
    surround(ring, lesson.part);
    placeBeside(card, ring);
  };

  const watcher = new MutationObserver(update);
  watcher.observe(root, { childList: true, subtree: true });
  progress.addEventListener("change", update, { signal });
  addEventListener("resize", update, { signal });
  addEventListener("scroll", update, { signal, capture: true });
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    overlay.remove();
  });
  root.before(overlay);
  update();
}

export function restartGuide() {
  learnt.clear();
  record(false);
}

/** @param {HTMLElement} root */
function nextLesson(root) {
  if (settings.guided || root.querySelector(".play[aria-busy=true]")) return undefined;
  for (const { id, part: selector } of LESSONS) {
    const part = root.querySelector(selector);
    if (!learnt.has(id) && part?.checkVisibility()) return { id, part };
  }
  return undefined;
}

/** @param {Lesson} lesson */
function words(lesson) {
  const learn = () => record(learnt.add(lesson).size >= LESSONS.length);
  return [
    h("h2", {}, say(lesson)),
    h("p", {}, say(`${lesson}_text`)),
    h(
      "div",
      { class: "dialog-buttons" },
      h("button", { on: { click: () => record(true) } }, say("skip")),
      h("button", { class: "primary", "data-key": "learn", on: { click: learn } }, say("got_it")),
    ),
  ];
}

/** @param {boolean} guided Whether the guide is over. */
function record(guided) {
  remember(KEY, [...learnt]);
  changeSettings({ guided });
  progress.dispatchEvent(new Event("change"));
}

/** @param {HTMLElement} ring @param {Element} part */
function surround(ring, part) {
  const box = part.getBoundingClientRect();
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    ring.style[side] = `${box[side]}px`;
  }
}
