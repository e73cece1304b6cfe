/** The motions that a report is acted out with. Each resolves when the next may begin. */

import { h } from "../../dom.js";
import { settings } from "../../settings.js";
import { distance, toward } from "./arrows.js";

/** @import { Aim } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Point } from "./arrows.js" */
/** @import { Stage } from "./stage.js" */

const ORIGIN = { x: 0, y: 0 };

export class Effects {
  #stage;
  /** @type {Set<Animation>} */
  #running = new Set();
  skipped = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  skip() {
    this.skipped = true;
    for (const animation of this.#running) animation.finish();
  }

  /** @param {number} duration */
  pause(duration) {
    return this.run("pause", this.#stage.sky, [], duration);
  }

  /** A lunge at the target, and a shot if it is out of reach. @param {string} attacker @param {string} target */
  async stroke(attacker, target) {
    const [from, to] = [this.#stage.centre(attacker), this.#stage.centre(target)];
    if (!from || !to) return;
    const size = this.#stage.cellSize;
    const isFar = distance(from, to) > size * 1.9;
    const translate = offset(from, toward(from, to, size * (isFar ? 0.25 : 0.55)));
    const lunge = [{ translate: "0 0" }, { translate, offset: 0.6 }, { translate: "0 0" }];
    const swing = this.run("stroke", this.#part(attacker, ".token-art"), lunge, 260);
    if (!isFar) return swing;
    const flight = [from, to].map((point) => ({ translate: offset(ORIGIN, point) }));
    await this.#passing("shot", h("span", { class: "shot" }), flight, 260);
  }

  /** @param {string} unit */
  flinch(unit) {
    const shake = [0, -6, 5, -3, 0].map((x, step) => ({
      translate: `${x}px 0`,
      filter: `brightness(${step === 1 ? 3 : 1})`,
    }));
    return this.run("flinch", this.#part(unit, ".token-art"), shake, 180);
  }

  /** Runs the bar from its old width to the one that it has now. @param {string} unit @param {string} width */
  drain(unit, width) {
    return this.run("drain", this.#part(unit, ".life-fill"), [{ width, offset: 0 }], 240);
  }

  /** Brings a token from where it was to where it now is. @param {{ unit: string, from: Aim, to: Aim }} move @param {boolean} pushed */
  slide({ unit, from, to }, pushed) {
    const [now, before] = [this.#stage.centre(to), this.#stage.centre(from)];
    if (!now || !before) return undefined;
    const start = { translate: offset(now, before), rotate: pushed ? "14deg" : "0deg", zIndex: 3, offset: 0 };
    return this.run(pushed ? "push" : "step", this.#part(unit), [start], pushed ? 240 : 140);
  }

  /** Two units that have changed places cross over, each from where the other now is. @param {string} one @param {string} other */
  exchange(one, other) {
    return Promise.all([this.#leap(one, other), this.#leap(other, one)]);
  }

  /** @param {string} unit */
  appear(unit) {
    const start = { scale: 0.2, opacity: 0, filter: "brightness(4)", offset: 0 };
    return this.run("appear", this.#part(unit), [start], 180);
  }

  /** A ring spreads from a place that has changed. @param {Aim} aim */
  ripple(aim) {
    const at = this.#stage.centre(aim);
    if (!at) return undefined;
    const ring = h("span", { class: "ripple", style: { "--size": `${this.#stage.cellSize}px`, translate: offset(ORIGIN, at) } });
    void this.#passing("ripple", ring, [{ scale: 0.4, opacity: 1 }, { scale: 1.7, opacity: 0 }], 420);
    return this.pause(90);
  }

  /** @param {string} unit */
  fall(unit) {
    const end = { rotate: "80deg", opacity: 0.2, translate: "0 20%" };
    return this.run("fall", this.#part(unit, ".token-art"), [end], 380);
  }

  /**
   * Words that rise from a place. Nothing waits for them, and those at one place stack up.
   * @param {Aim | null | undefined} aim
   * @param {string} tone
   * @param {Child[]} words
   */
  float(aim, tone, ...words) {
    const at = this.#stage.centre(aim);
    if (!at) return;
    const place = JSON.stringify(aim);
    const others = [...this.#stage.sky.children].filter((it) => it.getAttribute("data-at") === place);
    const y = at.y - 14 + 20 * (others.length % 3);
    const frames = [
      { translate: `${at.x}px ${y}px`, opacity: 0 },
      { translate: `${at.x}px ${y - 14}px`, opacity: 1, offset: 0.12 },
      { opacity: 1, offset: 0.75 },
      { translate: `${at.x}px ${y - 34}px`, opacity: 0 },
    ];
    const element = h("span", { class: `float ${tone}`, "data-at": place }, ...words);
    void this.#passing("float", element, frames, 950);
  }

  /** @param {string} tone @param {string} words @param {Record<string, string>} [style] */
  banner(tone, words, style) {
    const frames = [
      { opacity: 0, scale: "1 0.2" },
      { opacity: 1, scale: "1 1", offset: 0.15 },
      { opacity: 1, scale: "1 1", offset: 0.85 },
      { opacity: 0, scale: "1 0.2" },
    ];
    return this.#passing("banner", h("span", { class: `banner ${tone}`, style }, words), frames, 700);
  }

  /** A copy flies through the sky, since the field and the bench would each clip the token. @param {string} unit @param {string} from */
  async #leap(unit, from) {
    const [art, start] = [unit, from].map((it) => this.#part(it, ".token-art"));
    const copy = this.#part(unit)?.cloneNode();
    if (!art || !start || !(copy instanceof HTMLElement)) return;
    delete copy.dataset.unit;
    copy.append(art.cloneNode(true));
    const sky = this.#stage.sky.getBoundingClientRect();
    const flight = [start, art].map((it) => {
      const box = it.getBoundingClientRect();
      return { translate: offset(sky, box), width: `${box.width}px`, height: `${box.height}px`, easing: "ease-in-out" };
    });
    const unseen = [{ opacity: 0 }, { opacity: 0 }];
    await Promise.all([this.#passing("leap", copy, flight, 520), this.run("switch", this.#part(unit), unseen, 520)]);
  }

  /** @param {string} unit @param {string} [part] */
  #part(unit, part = "") {
    return this.#stage.element.querySelector(`[data-unit="${unit}"] ${part}`);
  }

  /** @param {string} id @param {HTMLElement} element @param {Keyframe[]} frames @param {number} duration */
  async #passing(id, element, frames, duration) {
    this.#stage.sky.append(element);
    await this.run(id, element, frames, duration);
    element.remove();
  }

  /** @param {string} id @param {Element | null} element @param {Keyframe[]} frames @param {number} duration */
  async run(id, element, frames, duration) {
    if (!element || this.skipped) return;
    const animation = element.animate(frames, { id, duration: duration / settings.speed });
    this.#running.add(animation);
    await Promise.allSettled([animation.finished]);
    this.#running.delete(animation);
  }
}

/** @param {Point} from @param {Point} to */
const offset = (from, to) => `${to.x - from.x}px ${to.y - from.y}px`;
