/** Leaving the dungeon early. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { tip } from "../../inspect/index.js";
import { confirm } from "../../shell/dialog.js";
import { report, toast } from "../../shell/toast.js";
import { say } from "./phrases.js";

/** @import { AdventureView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 */
export function retreatButton(game, adventure) {
  if (game.readOnly || !isWorthShowing(game, adventure)) return null;
  const reason = adventure.retreat_refusal && game.reason("retreat");
  const button = h(
    "button",
    {
      class: "retreat",
      "data-key": "retreat",
      "aria-disabled": Boolean(reason) && "true",
      on: { click: () => (reason ? toast(reason) : retreat(game, adventure).catch(report)) },
    },
    icon("ui", "retreat"),
    say("retreat"),
  );
  if (reason) tip(button, () => reason);
  return button;
}

/**
 * A bar that no modifier on the party could account for is the pack's standing rule.
 * @param {Game} game
 * @param {AdventureView} adventure
 */
function isWorthShowing({ view }, { retreat_refusal: refusal }) {
  if (refusal?.reason === "retreat_barred") return view.party.modifiers.some((it) => !it.passive);
  return !refusal || refusal.reason === "surrounded";
}

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 */
async function retreat(game, { reward }) {
  const { events, homecoming } = await game.preview({ do: "retreat" });
  const paid = events.find((it) => it.event === "adventure_ended")?.reward;
  const question = paid || (paid === 0 && reward) ? say("retreatFor", { paid, reward }) : say("retreatPlain");
  const stakes = homecoming && h("div", {}, h("h3", {}, say("atHome")), h("ul", {}, homecoming.map((it) => h("li", {}, it))));
  if (await confirm(question, say("retreat"), stakes)) await game.apply({ do: "retreat" });
}
