/** One line of the bag. */

import { h } from "../../dom.js";
import { openDefinition, rulesOf } from "../../inspect/definition.js";
import { say } from "./phrases.js";

/** @import { ItemView, UnitView } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {ItemView} held
 * @param {UnitView | undefined} member Who would put it on or take it off.
 * @param {() => void} changed
 */
export function itemRow(game, held, member, changed) {
  const canChange = held.slot && member && !game.view.battle;
  return itemLine(game, held, canChange && changeNote(game, held, member), canChange && changeButton(game, held, member, changed));
}

/**
 * @param {Game} game
 * @param {{ item: string, count: number, slot?: string | null }} held
 * @param {Child} note
 * @param {Child} deed
 */
export function itemLine(game, { item, slot, count }, note, deed) {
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
    deed,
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
 * What it would replace, or why the member cannot wear it.
 * @param {Game} game
 * @param {ItemView} held
 * @param {UnitView} member
 */
function changeNote(game, held, member) {
  const [worn, reason] = [rival(held, member), game.reason(`${member.id}/item/${held.item}`)];
  if (held.equipped || worn?.item === held.item) return null;
  if (reason) return h("p", { class: "item-note why-not" }, reason);
  return worn && h("p", { class: "item-note" }, say("replaces", { item: game.name("item", worn.item) }));
}

/** What the member wears in an item's slot. @param {ItemView} held @param {UnitView} member */
const rival = ({ slot }, { items }) => items.find((it) => it.equipped && it.slot === slot);

/**
 * @param {Game} game
 * @param {ItemView} held
 * @param {UnitView} member
 * @param {() => void} changed
 */
function changeButton(game, held, member, changed) {
  const { item, equipped } = held;
  if (!equipped && rival(held, member)?.item === item) return h("span", { class: "badge" }, say("same"));
  const action = equipped ? "unequip" : "equip";
  const command = game.find((it) => it.do === action && it.unit === member.id && it.item === item);
  return h(
    "button",
    {
      "data-key": `wear-${item}`,
      "aria-label": say("onItem", { action: say(action), item: game.name("item", item) }),
      "aria-disabled": !command && "true",
      on: { click: () => command && game.apply(command).then(changed) },
    },
    say(action),
  );
}
