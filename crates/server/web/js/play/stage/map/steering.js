/** Moving the camera by mouse, touch and keyboard. */

import { swallowClick } from "../../../gestures.js";
import { DIRECTIONS, isForTheGame } from "../../keys.js";
import { distance } from "../arrows.js";

/** @import { Point } from "../arrows.js" */
/** @import { Camera } from "./camera.js" */

/** A press that strays less than this is a click. */
const SLOP_PIXELS = 8;
const KEY_PIXELS = 96;
/** By a wheel event's `deltaMode`: pixels, lines or pages. */
const WHEEL_RATES = [0.002, 0.05, 0.5];
/** A touchpad's pinch comes as small turns of the wheel, with Ctrl. */
const PINCH_BOOST = 5;

/** @param {HTMLElement} frame @param {Camera} camera @param {AbortSignal} signal */
export function watchPointers(frame, camera, signal) {
  /** @type {Map<number, Point>} Where each finger or mouse that is down last moved the map from. */
  const grips = new Map();
  let isDragging = false;
  /** @param {MouseEvent} event */
  const inFrame = ({ clientX, clientY }) => {
    const { x, y } = frame.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };

  /** @param {PointerEvent} event */
  const drag = (event) => {
    const from = grips.get(event.pointerId);
    if (!from) return;
    const to = inFrame(event);
    const [, other] = [...grips].find(([id]) => id !== event.pointerId) ?? [];
    // A map that shows whole cannot move, so a shaky click on it still counts.
    if (!other && (camera.isWhole || (!isDragging && distance(from, to) < SLOP_PIXELS))) return;
    isDragging = true;
    frame.setPointerCapture(event.pointerId);
    frame.classList.add("dragged");
    swallowClick();
    grips.set(event.pointerId, to);
    if (!other) return camera.pan(to.x - from.x, to.y - from.y);
    camera.zoom(distance(to, other) / (distance(from, other) || 1), { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    grips.delete(event.pointerId);
    isDragging &&= grips.size > 0;
    frame.classList.toggle("dragged", isDragging);
  };
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With nothing more to show, the page may scroll.
    if (event.deltaY > 0 && camera.isWhole && !event.ctrlKey) return;
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return camera.pan(-event.deltaX, 0);
    const rate = (WHEEL_RATES[event.deltaMode] ?? 0) * (event.ctrlKey ? PINCH_BOOST : 1);
    camera.zoom(Math.exp(Math.max(-0.3, Math.min(0.3, -event.deltaY * rate))), inFrame(event));
  };
  /** From afar the cells have no buttons. @param {MouseEvent} event */
  const approach = (event) => {
    const isOnBareMap = event.target instanceof Element && event.target.matches(".board.distant");
    if (isOnBareMap) camera.approach(inFrame(event));
  };

  frame.addEventListener("pointerdown", (event) => event.button < 2 && grips.set(event.pointerId, inFrame(event)), { signal });
  frame.addEventListener("pointermove", drag, { signal });
  frame.addEventListener("wheel", turn, { signal, passive: false });
  frame.addEventListener("click", approach, { signal });
  // Or the browser would take two fingers for a scroll of the page.
  frame.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), { signal, passive: false });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/**
 * These work in a replay too. Shift and an arrow pan, and other keys press the buttons of `bar`.
 * @param {HTMLElement} bar
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
export function watchMapKeys(bar, camera, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!isForTheGame(event) || !bar.isConnected) return;
    const direction = event.shiftKey && DIRECTIONS.get(event.key);
    const button = [...bar.querySelectorAll("button")].find((it) => it.dataset.keys?.split(" ").includes(event.key.toUpperCase()));
    if (direction) camera.pan(-direction.x * KEY_PIXELS, -direction.y * KEY_PIXELS);
    else if (button) button.click();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", press, { signal, capture: true });
}
