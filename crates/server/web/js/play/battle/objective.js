/** What wins a battle on a drawn map, and what loses it. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { openDefinition } from "../../inspect/index.js";
import { say } from "../phrases.js";

/** @import { BattleView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** @param {Game} game @param {BattleView} battle */
export function objective(game, { encounter }) {
  if (!game.view.map || game.view.field) return null;
  const words = h("span");
  // Opening it reports a failure.
  game.describe("encounter", encounter).then(({ text }) => words.append(text.join(" ")), () => null);
  const open = () => openDefinition(game, "encounter", encounter);
  return h(
    "button",
    { class: "bare objective", "data-key": "objective", "aria-haspopup": "dialog", on: { click: open } },
    icon("ui", "flag"),
    h("b", {}, say("objective")),
    words,
  );
}
