/** One line of the bag. */

import { h } from "../../dom.js";
import { openDefinition, rulesOf } from "../../inspect/definition.js";
import { say } from "./phrases.js";

/** @import { Command, ItemView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {ItemView} held
 * @param {UnitView | undefined} member Who would put it on or take it off.
 * @param {() => void} changed
 */
export function itemRow(game, held, member, changed) {
  const { item, slot, count } = held;
  const note = h("p", { class: "item-note", role: "status" });
  return h(
    "li",
    { class: "item" },
    game.icon("item", item),
    h(
      "div",
      {},
      slot && h("p", { class: "eyebrow" }, game.name("slot", slot)),
      h(
        "button",
        { class: "named", on: { click: () => openDefinition(game, "item", item) } },
        game.name("item", item),
        count > 1 && ` ×${count}`,
      ),
      blurb(game, "item", item),
      note,
    ),
    slot && member && !game.view.battle && changeButton(game, held, member, note, changed),
  );
}

/**
 * What the pack says of something or, if it says nothing, its rules.
 * @param {Game} game
 * @param {"item" | "skill"} kind
 * @param {string} key
 */
export function blurb(game, kind, key) {
  return h("div", { class: "muted" }, game.about(kind, key) ?? rulesOf(game, kind, key));
}

/**
 * @param {Game} game
 * @param {string} slot
 */
export function emptySlot(game, slot) {
  return h(
    "li",
    { class: "item vacant" },
    h("div", {}, h("p", { class: "eyebrow" }, game.name("slot", slot)), h("p", { class: "muted" }, say("nothing"))),
  );
}

/**
 * @param {Game} game
 * @param {ItemView} held
 * @param {UnitView} member
 * @param {HTMLElement} note Where to say what it would replace, or why it cannot be done.
 * @param {() => void} changed
 */
function changeButton(game, { item, slot, equipped }, { id: unit, items }, note, changed) {
  const worn = equipped ? undefined : items.find((it) => it.equipped && it.slot === slot);
  if (worn?.item === item) return h("span", { class: "badge" }, say("same"));
  const action = equipped ? "unequip" : "equip";
  /** @type {Command} */
  const command = { do: action, unit, item };
  const isLegal = game.find((it) => it.do === action && it.unit === unit && it.item === item);
  if (worn && isLegal) note.textContent = say("replaces", { item: game.name("item", worn.item) });

  const change = () => game.apply(command).then(changed);
  // The engine words a refusal only when it is asked for the thing refused.
  const explain = () =>
    game.preview(command).catch((/** @type {Error} */ failure) => {
      note.classList.add("why-not");
      note.textContent = failure.message;
    });
  return h(
    "button",
    {
      "data-key": `wear-${item}`,
      "aria-label": say("onItem", { action: say(action), item: game.name("item", item) }),
      "aria-disabled": !isLegal && "true",
      on: { click: isLegal ? change : explain },
    },
    say(action),
  );
}
