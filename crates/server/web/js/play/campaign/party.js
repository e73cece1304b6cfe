/** The party at the guild: its members, and those who wait for a place. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { modifierChips, openUnit } from "../../inspect/index.js";
import { openBag } from "../bag/index.js";
import { formation } from "./formation.js";
import { say } from "./phrases.js";

/** @import { CampaignView, UnitView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {CampaignView} campaign
 */
export function partyPanel(game, { party_size: size, outings, retire_after: limit, recruits }) {
  const { units, party, field } = game.view;
  const vacancies = Array.from({ length: size - units.length }, () =>
    h("li", { class: "member vacant" }, say("vacancy")),
  );
  const stock = party.items.reduce((sum, it) => sum + it.count, 0);
  return h(
    "section",
    { class: "roster panel", "aria-label": say("party") },
    h(
      "header",
      {},
      h("h2", {}, say("party"), " ", h("span", { class: "muted" }, `${units.length} / ${size}`)),
      hasItems(game) &&
        h(
          "button",
          { "data-key": "bag", on: { click: () => openBag(game) } },
          icon("ui", "bag"),
          say("bag"),
          stock > 0 && h("b", {}, ` ${stock}`),
        ),
    ),
    h("p", { class: "muted" }, limit === null ? say("outings", { outings }) : say("outingsLeft", { left: limit - outings })),
    party.modifiers.length > 0 && modifierChips(game, party.modifiers),
    h("ul", { class: "members" }, units.map((it) => member(game, it)), vacancies),
    recruits.length > 0 && waiting(game, recruits),
    field && units.length > 0 && formation(game, field),
  );
}

/** @param {Game} game */
const hasItems = (game) => Object.keys(game.glossary.names.item ?? {}).length > 0;

/**
 * @param {Game} game
 * @param {UnitView} unit
 */
function member(game, { id, creature, items }) {
  const name = game.unitName(id);
  const worn = items.filter((it) => it.equipped).map((it) => game.icon("item", it.item));
  const canBench = game.find((it) => it.do === "bench" && it.unit === id);
  return h(
    "li",
    { class: "member" },
    h(
      "button",
      { class: "member-name", "data-aim": JSON.stringify(id), on: { click: () => openUnit(game, id) } },
      game.icon("creature", creature),
      h("span", {}, name),
    ),
    hasItems(game) && tool(say("equipment", { name }), worn.length > 0 ? worn : icon("ui", "bag"), () => openBag(game, id)),
    canBench && tool(say("bench", { name }), icon("ui", "close"), () => game.apply({ do: "bench", unit: id })),
  );
}

/**
 * @param {string} label
 * @param {Element | Element[]} picture
 * @param {() => unknown} click
 */
function tool(label, picture, click) {
  return h("button", { class: "member-tool", "aria-label": label, title: label, on: { click } }, picture);
}

/**
 * A recruit that cannot join is still sent, so that the engine says why.
 * @param {Game} game
 * @param {string[]} recruits
 */
function waiting(game, recruits) {
  const buttons = recruits.map((creature, recruit) => {
    const name = game.name("creature", creature);
    return h(
      "button",
      {
        "aria-label": say("enlist", { name }),
        "aria-disabled": !game.find((it) => it.do === "enlist" && it.recruit === recruit) && "true",
        on: { click: () => game.apply({ do: "enlist", recruit }) },
      },
      game.icon("creature", creature),
      name,
    );
  });
  return [h("h3", {}, say("waiting")), h("div", { class: "waiting" }, buttons)];
}
