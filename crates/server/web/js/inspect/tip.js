/** One tooltip, shown for whatever is hovered, focused or pressed and held. */

import { h, show } from "../dom.js";

/** @import { Child } from "../dom.js" */

const HOVER_MS = 300;
const PRESS_MS = 450;
const GAP = 8;

const bubble = h("div", { id: "tip", class: "tip", role: "tooltip", popover: "manual" });
// An element that is redrawn gets no event as it goes.
const watcher = new MutationObserver(() => anchor?.isConnected || hide());
/** @type {Element | undefined} */
let anchor;
let timer = 0;

document.body.append(bubble);
addEventListener("keydown", (event) => event.key === "Escape" && hide(), true);
addEventListener("pointerdown", hide, true);
addEventListener("wheel", hide, { passive: true });

/**
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {() => Child | Promise<Child>} content
 */
export function tip(element, content) {
  let pressed = false;
  /** @param {number} delay */
  const showAfter = (delay) => {
    hide();
    anchor = element;
    timer = setTimeout(() => reveal(element, content), delay);
  };
  const leave = () => anchor === element && hide();

  element.addEventListener("pointerenter", (it) => it.pointerType === "touch" || showAfter(HOVER_MS));
  element.addEventListener("pointerleave", (it) => it.pointerType === "touch" || leave());
  element.addEventListener("focus", () => element.matches(":focus-visible") && showAfter(HOVER_MS));
  element.addEventListener("blur", leave);
  element.addEventListener("pointerdown", (event) => {
    pressed = event.pointerType === "touch";
    if (pressed) showAfter(PRESS_MS);
  });
  element.addEventListener("pointercancel", leave);
  element.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  element.addEventListener("touchend", (event) => {
    // A long press only reads: lifting the finger must not also click.
    if (anchor === element && bubble.matches(":popover-open")) event.preventDefault();
    else leave();
  });
  return element;
}

/**
 * @param {Element} element
 * @param {() => Child | Promise<Child>} content
 */
async function reveal(element, content) {
  // Nobody asked for a tooltip outright, so one that cannot load just stays away.
  const children = await Promise.resolve(content()).catch(() => undefined);
  if (anchor !== element || !element.isConnected || !children) return;
  show(bubble, children);
  bubble.showPopover();
  placeBeside(bubble, element);
  element.setAttribute("aria-describedby", bubble.id);
  watcher.observe(document.body, { childList: true, subtree: true });
}

function hide() {
  clearTimeout(timer);
  watcher.disconnect();
  anchor?.removeAttribute("aria-describedby");
  anchor = undefined;
  bubble.hidePopover();
}

/**
 * Puts a fixed element above `target`, or below it if there is no room, and keeps it on screen.
 * @param {HTMLElement} floating
 * @param {Element} target
 */
export function placeBeside(floating, target) {
  const box = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = floating;
  const top = box.top - height - GAP >= GAP ? box.top - height - GAP : box.bottom + GAP;
  /** @type {(start: number, room: number) => string} */
  const within = (start, room) => `${Math.max(GAP, Math.min(start, room - GAP))}px`;
  floating.style.left = within(box.left + (box.width - width) / 2, innerWidth - width);
  floating.style.top = within(top, innerHeight - height);
}
