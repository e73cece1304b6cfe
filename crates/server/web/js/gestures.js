/**
 * One gesture does one thing. The later clicks of a double click or tap, and the repeats of a held
 * key, are stopped before any part of the page sees them, whatever has been drawn there meanwhile.
 */

/** Not every browser counts taps, so two this close in time and place are taken for a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** Repeating oneself in these only edits or selects. */
const FIELDS = "input, select, textarea, label, summary";

let isTouch = false;
let mayRepeat = false;
let wasDrag = false;
/** @type {MouseEvent | undefined} */
let lastTap;

/** Call it before anything else listens. */
export function watchGestures() {
  const first = { capture: true };
  // A mouse at rest is also over whatever is drawn beneath it, so it counts only once it moves.
  addEventListener("pointerover", (event) => (isTouch ||= event.pointerType === "touch"), first);
  addEventListener("pointermove", (event) => (isTouch = event.pointerType === "touch"), first);
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), first);
  addEventListener("pointerdown", (event) => (wasDrag &&= !event.isPrimary), first);
  addEventListener("click", judgeClick, first);
  addEventListener("keydown", judgeKey, first);
}

/** Whether the last press was a finger's, which cannot hover. */
export const isTouching = () => isTouch;

/** Lets the next click count however soon it comes. For a click that has given no command. */
export function allowRepeat() {
  mayRepeat = true;
}

/** Stops the click that ends this press, which has turned out to be a drag. */
export function swallowClick() {
  wasDrag = true;
}

/** @param {MouseEvent} event */
function judgeClick(event) {
  // A key or a script made it.
  if (event.detail === 0) return;
  const isRepeat = event.detail > 1 || (isTouch && followsLastTap(event));
  const isField = event.target instanceof Element && event.target.closest(FIELDS);
  if (wasDrag || (isRepeat && !mayRepeat && !isField)) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  mayRepeat = false;
  lastTap = isTouch ? event : undefined;
}

/** @param {MouseEvent} tap */
function followsLastTap({ timeStamp, clientX, clientY }) {
  if (!lastTap || timeStamp - lastTap.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) <= DOUBLE_TAP_PIXELS;
}

/** A held key goes on typing, scrolling and moving the focus. @param {KeyboardEvent} event */
function judgeKey(event) {
  const { key, target } = event;
  isTouch = false;
  if (!event.repeat || /^(Arrow|Page)/.test(key)) return;
  event.stopImmediatePropagation();
  const submits = key === "Enter" && !(target instanceof HTMLTextAreaElement);
  const presses = key === " " && target instanceof HTMLButtonElement;
  if (submits || presses || key === "Escape") event.preventDefault();
}
