/** The party's bag, and what each member wears. */

import { h, show } from "../../dom.js";
import { openDialog } from "../../shell/dialog.js";
import { emptySlot, itemRow } from "./item.js";
import { say } from "./phrases.js";

/** @import { ItemView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {string | null} [unit] The member to begin with.
 */
export function openBag(game, unit) {
  const sheet = h("div", { class: "bag" });

  /** @param {string | null | undefined} chosen */
  function draw(chosen) {
    const members = game.view.units.filter((it) => it.id.startsWith("left") && !it.summoned && !it.object);
    const member = members.find((it) => it.id === chosen) ?? members[0];
    /** @param {ItemView} item */
    const row = (item) => itemRow(game, item, member, () => draw(member?.id));
    const { items } = game.view.party;
    const tabs = members.map((it) => memberButton(game, it, it === member, () => draw(it.id)));
    const hindrance = whyNoChange(game, members);
    show(
      sheet,
      h("div", { class: "bag-members", role: "group", "aria-label": say("members") }, tabs),
      hindrance && h("p", { class: "why-not" }, say(hindrance)),
      h(
        "div",
        { class: "bag-lists" },
        member && h("section", {}, outfit(game, member, row)),
        h(
          "section",
          {},
          h("h3", {}, say("bag")),
          items.length > 0 ? h("ul", {}, items.map(row)) : h("p", { class: "muted" }, say("empty")),
        ),
      ),
    );
  }

  draw(unit);
  openDialog(say("title"), sheet).classList.add("dialog-wide");
}

/**
 * What keeps everyone from changing equipment, if anything does.
 * @param {Game} game
 * @param {UnitView[]} members
 */
function whyNoChange(game, members) {
  if (game.view.battle) return "notInBattle";
  const gear = [game.view.party, ...members].flatMap((it) => it.items).filter((it) => it.slot);
  const isExplained = Object.keys(game.screen.reasons).some((key) => key.includes("/item/"));
  if (game.readOnly || gear.length === 0 || isExplained || game.find((it) => it.do === "equip" || it.do === "unequip")) return null;
  return members.length === 0 ? "nobody" : "notNow";
}

/**
 * @param {Game} game
 * @param {UnitView} member
 * @param {boolean} isChosen
 * @param {() => void} choose
 */
function memberButton(game, { id, creature }, isChosen, choose) {
  return h(
    "button",
    { "aria-pressed": String(isChosen), "data-key": id, on: { click: choose } },
    game.icon("creature", creature),
    game.unitName(id),
  );
}

/**
 * Every slot of the pack, filled or not, and then what the member carries.
 * @param {Game} game
 * @param {UnitView} member
 * @param {(item: ItemView) => HTMLElement} row
 */
function outfit(game, { id, items }, row) {
  const unit = game.unitName(id);
  const slots = Object.keys(game.glossary.names.slot ?? {}).map((slot) => {
    const worn = items.find((it) => it.equipped && it.slot === slot);
    return worn ? row(worn) : emptySlot(game, slot);
  });
  const carried = items.filter((it) => !it.equipped).map(row);
  /** @type {(heading: string, rows: HTMLElement[]) => HTMLElement[]} */
  const list = (heading, rows) => (rows.length > 0 ? [h("h3", {}, heading), h("ul", {}, rows)] : []);
  return [...list(say("worn", { unit }), slots), ...list(say("carried", { unit }), carried)];
}
