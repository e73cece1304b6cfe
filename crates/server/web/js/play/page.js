/** The play screen: which part goes where, and when each is redrawn. */

import { h, show } from "../dom.js";
import { cardRow, happeningPanel } from "./adventure/index.js";
import { ending, guildHall } from "./campaign/index.js";
import { Game } from "./game.js";
import { Log } from "./log/index.js";
import { markTargets, watchTargets } from "./targets.js";

/** @param {HTMLElement} root @param {AbortSignal} signal @param {string} [id] */
export async function open(root, signal, id = "") {
  const game = await Game.open(id);
  if (!signal.aborted) mount(root, game, signal);
}

/**
 * Draws `game` in `root` until `signal` aborts. A replay opens its game as `readOnly`, mounts it,
 * and then calls `game.showStep`.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function mount(root, game, signal) {
  const log = new Log(game);
  const draw = () => {
    const { adventure, campaign, outcome, battle } = game.view;
    if (outcome || adventure?.outcome) show(root, ending(game));
    else if (campaign && !adventure) show(root, guildHall(game));
    else show(root, adventure && cardRow(game), h("div", {}, !battle && happeningPanel(game)), log.element);
    markTargets(root, game);
  };
  game.presenter = { perform: async (report) => log.add(report), undone: () => log.undo() };
  game.addEventListener("change", draw, { signal });
  watchTargets(root, game, signal);
  draw();
  return { log };
}
