/** A game from its start, step by step, on the play screen. */

import { icon } from "../../art.js";
import { h, show } from "../../dom.js";
import { allowRepeat } from "../../gestures.js";
import { ask } from "../../transport.js";
import { Game } from "../game.js";
import { mount } from "../page.js";
import { say } from "./phrases.js";
import { Player } from "./player.js";

/** @type {Player | undefined} It is kept while its page is drawn again, as in another language. */
let redrawn;

/** @param {HTMLElement} root @param {AbortSignal} signal @param {string} id */
export async function open(root, signal, id) {
  const [address, step] = [location.hash, redrawn?.wanted ?? 0];
  signal.addEventListener("abort", () => location.hash === address || (redrawn = undefined));
  const [game, { steps, stops_at, screen }] = await Promise.all([
    Game.open(id, { readOnly: true }),
    ask(id, { request: "replay", step }),
  ]);
  await game.showStep(step, screen);
  if (signal.aborted) return;

  const stage = h("div", { class: "replay-stage" });
  show(root, stage);
  const { log } = mount(stage, game, signal);
  const player = new Player(game, log, stops_at ?? steps);
  redrawn = player;
  if (stops_at !== null) {
    root.prepend(h("p", { class: "replay-notice", role: "status" }, say("stops", { step: stops_at, steps })));
  }
  root.prepend(controls(player, id));
  signal.addEventListener("abort", () => player.pause());
  addEventListener("keydown", (event) => stepByKey(player, event), { signal });
  await log.recall();
}

/** @param {Player} player @param {string} id */
function controls(player, id) {
  const stepper = (/** @type {"previous" | "next"} */ name, /** @type {number} */ by) => {
    const click = () => {
      allowRepeat();
      void player.seek(player.wanted + by);
    };
    return h("button", { "aria-label": say(name), on: { click } }, icon("ui", name));
  };
  const [previous, next] = [stepper("previous", -1), stepper("next", 1)];
  const toggle = h("button", { class: "primary" });
  toggle.addEventListener("click", () => (player.playing ? player.pause() : player.play()));
  const slider = h("input", { type: "range", min: 0, max: player.steps, "aria-label": say("step") });
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  const counter = h("span");

  const draw = () => {
    const { wanted, steps, playing } = player;
    const verb = playing ? "pause" : "play";
    toggle.ariaLabel = say(verb);
    show(toggle, icon("ui", verb));
    previous.ariaDisabled = String(wanted === 0);
    next.ariaDisabled = String(wanted === steps);
    slider.valueAsNumber = wanted;
    counter.textContent = `${wanted} / ${steps}`;
  };
  player.addEventListener("change", draw);
  draw();
  return h(
    "div",
    { class: "replay-controls", role: "group", "aria-label": say("replay") },
    [previous, toggle, next, slider, counter],
    h("a", { href: `#/game/${id}` }, say("to_game")),
  );
}

/** @param {Player} player @param {KeyboardEvent} event */
function stepByKey(player, event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.defaultPrevented || event.altKey || event.metaKey;
  if (by && !taken && !(event.target instanceof HTMLInputElement)) player.seek(player.wanted + by);
}
