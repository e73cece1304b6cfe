/** The one list of choices, which floats by whichever control has asked for it. */

import { h, show } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Child } from "../dom.js" */
/** @import { Choice } from "./types" */

const MOST_LISTED = 400;
const GAP = 4;

const note = h("div", { class: "choices-note", role: "status" });
const list = h("div", { class: "choices-list", role: "listbox", id: "choices" });
// The control must keep the focus while a choice is clicked.
const popup = h("div", { class: "choices", popover: "manual", on: { mousedown: (event) => event.preventDefault() } }, note, list);
document.body.append(popup);
addEventListener("scroll", place, { capture: true });

/** @type {{ anchor: HTMLElement, choices: Choice[], at: number, pick: (choice: Choice) => void } | undefined} */
let open;

/** @param {HTMLElement} anchor @param {Choice[]} choices @param {(choice: Choice) => void} pick @param {boolean} marksFirst */
export function offer(anchor, choices, pick, marksFirst) {
  if (anchor !== document.activeElement) return;
  if (open?.anchor !== anchor) show(note);
  open = { anchor, choices: choices.slice(0, MOST_LISTED), at: -1, pick };
  const line = (/** @type {Choice} */ choice, /** @type {number} */ at) =>
    h(
      "div",
      { role: "option", id: `choice-${at}`, "data-value": choice.value, on: { click: () => take(choice) } },
      choice.picture?.(),
      h("span", {}, choice.label ?? choice.value),
      choice.hint && h("small", {}, choice.hint),
    );
  show(list, open.choices.map(line), choices.length > MOST_LISTED && h("p", { class: "muted" }, say("type_for_more")));
  list.ariaLabel = anchor.ariaLabel;
  list.scrollTop = 0;
  mark(marksFirst ? 0 : -1);
  place();
}

/** Says something of what is being typed. @param {HTMLElement} anchor @param {Child} words */
export function annotate(anchor, words) {
  if (open?.anchor !== anchor) offer(anchor, [], () => {}, false);
  if (open?.anchor !== anchor) return;
  show(note, words);
  place();
}

export function dismiss() {
  open?.anchor.setAttribute("aria-expanded", "false");
  open?.anchor.removeAttribute("aria-activedescendant");
  open = undefined;
  popup.hidePopover();
}

/** @param {HTMLElement} anchor */
export const isOffering = (anchor) => open?.anchor === anchor && open.choices.length > 0;

/** Takes the marked choice, or else the first. */
export function takeChoice() {
  if (open) take(open.choices[Math.max(0, open.at)]);
}

/** Whether the list has used a key. @param {HTMLElement} anchor @param {string} key */
export function steer(anchor, key) {
  if (!open || !isOffering(anchor)) return false;
  const { at, choices } = open;
  if (key === "ArrowDown") mark((at + 1) % choices.length);
  else if (key === "ArrowUp") mark(at <= 0 ? choices.length - 1 : at - 1);
  else if (key === "Enter" && at >= 0) takeChoice();
  else if (key === "Escape") dismiss();
  else return false;
  return true;
}

/** @param {Choice} choice */
function take(choice) {
  const pick = open?.pick;
  dismiss();
  pick?.(choice);
}

/** @param {number} at */
function mark(at) {
  if (!open) return;
  list.children[open.at]?.removeAttribute("aria-selected");
  open.at = at < open.choices.length ? at : -1;
  const line = list.children[open.at];
  line?.setAttribute("aria-selected", "true");
  line?.scrollIntoView({ block: "nearest" });
  open.anchor.setAttribute("aria-expanded", String(open.choices.length > 0));
  if (line) open.anchor.setAttribute("aria-activedescendant", line.id);
  else open.anchor.removeAttribute("aria-activedescendant");
}

/** Below its control, or above if there is more room there. */
function place() {
  if (!open) return;
  popup.togglePopover(list.hasChildNodes() || note.hasChildNodes());
  const { left, top, bottom } = open.anchor.getBoundingClientRect();
  const isBelow = innerHeight - bottom >= Math.min(top, popup.offsetHeight + GAP);
  popup.style.left = `${Math.max(GAP, Math.min(left, innerWidth - popup.offsetWidth - GAP))}px`;
  popup.style.top = `${isBelow ? bottom + GAP : Math.max(GAP, top - popup.offsetHeight - GAP)}px`;
}
