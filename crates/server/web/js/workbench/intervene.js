/** The dialog that applies any modifier, or runs any action, in the game that is showing. */

import { h } from "../dom.js";
import { intervene, listCodex } from "../transport.js";
import { groupedMenu, labelled, openForm, options } from "./form.js";
import { say } from "./phrases.js";

/** @import { Game } from "../play/game.js" */
/** @import { Entry } from "./types" */

const SIDES = /** @type {const} */ (["left", "right"]);
const ROLES = /** @type {const} */ (["buff", "debuff"]);

/** The modifier that was last applied. */
let last = "";

/** The fields only write the action, which can be edited into any other. @param {Game} game @param {() => Promise<void>} redraw */
export async function openIntervention(game, redraw) {
  const modifiers = (await listCodex()).filter(({ kind }) => kind === "modifier");
  const modifier = h("select", {}, options(modifiers, last || (modifiers.at(-1)?.id ?? "")));
  const units = game.view.units.map(({ id }) => ({ id, name: game.unitName(id) }));
  const unit = groupedMenu(SIDES.map((side) => [say(side), units.filter(({ id }) => game.allegiance(id).side === side)]), "");
  const role = h("select", {}, options(ROLES.map((id) => ({ id, name: say(id) })), ""));
  const amount = h("input", { type: "number", value: 1, required: true });
  const turns = h("input", { type: "number", value: 3, min: 1 });
  const action = h("textarea", { rows: 3, required: true, spellcheck: "false", autocapitalize: "off" });
  const fields = h(
    "div",
    { class: "bench-fields" },
    [labelled(say("modifier"), modifier), labelled(say("bearer"), unit)],
    [labelled(say("role"), role), labelled(say("amount"), amount), labelled(say("turns"), turns)],
  );
  const write = (/** @type {EventTarget | null} */ changed) => {
    const entry = modifiers.find(({ id }) => id === modifier.value);
    // Where the pack does not say, it is what the party would apply to that unit.
    const bySide = game.allegiance(unit.value).side === "left" ? "buff" : "debuff";
    if (changed === modifier || (changed === unit && !entry?.role)) role.value = entry?.role ?? bySide;
    const filled = game.view.piles?.filter((it) => it.cards.length) ?? [];
    const pile = (filled.find((it) => it.playable) ?? filled[0])?.id;
    unit.disabled = entry?.bearer === "party" || (entry?.bearer === "card" && !pile);
    if (entry) action.value = applying(entry, [unit.value, role.value, amount.value, turns.value], pile);
  };
  fields.addEventListener("input", ({ target }) => write(target));
  write(modifier);
  const run = async () => {
    last = modifier.value;
    await intervene(action.value);
    await redraw();
  };
  openForm(say("intervene_title"), say("run"), run, fields, labelled(say("action"), action));
}

/** @param {Entry} modifier @param {[string, string, string, string]} fields @param {string} [pile] Where the units' cards are, if they have any. */
function applying({ id, bearer }, [unit, role, amount, turns], pile) {
  const cards = pile ? `{ pile = "${pile}", from = "${unit}", pick = "all" }` : '{ zone = "offered" }';
  const to = bearer === "card" ? cards : JSON.stringify(bearer === "party" ? "party" : unit);
  const clock = turns && `${bearer === "card" && !pile ? "adventure_turns" : "turns"} = ${turns}`;
  const keys = ['do = "apply"', `modifier = ${JSON.stringify(id)}`, `to = ${to}`, `role = "${role}"`, `amount = ${amount}`, clock];
  return `{ ${keys.filter(Boolean).join(", ")} }`;
}
