/** The guild's hall: what is at stake, what to do next, the offers and the party. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { confirm } from "../../shell/dialog.js";
import { later } from "../adventure/later.js";
import { counters } from "./counters.js";
import { partyPanel } from "./party.js";
import { say } from "./phrases.js";

/** @import { CampaignView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** @param {Game} game */
export function guildHall(game) {
  const { campaign, units } = game.view;
  if (!campaign) return h("div", { hidden: true });
  const missing = Math.max(0, campaign.party_size - units.length);
  return h(
    "div",
    { class: "hall" },
    banner(game, campaign),
    h(
      "p",
      { class: "hall-next" },
      h("b", {}, say("next")),
      missing > 0 ? say(campaign.recruits.length > 0 ? "nextEnlist" : "nextHire", { missing }) : say("nextQuest"),
    ),
    counters(game, campaign, missing > 0 ? "recruits" : "quests"),
    partyPanel(game, campaign),
  );
}

/**
 * @param {Game} game
 * @param {CampaignView} campaign
 */
function banner(game, { campaign, pools, turn }) {
  const { pack, playing } = game.glossary;
  const stakes = game.describe("campaign", campaign).then((it) => it.text.map((line) => h("li", {}, line)));
  const purse = pools.map(({ id, value }) =>
    h(
      "p",
      { class: "hall-pool" },
      game.icon("guild_pool", id),
      h("span", {}, game.name("guild_pool", id)),
      " ",
      h("b", {}, value),
    ),
  );
  return h(
    "header",
    { class: "hall-banner" },
    playing.icon ? game.icon("campaign", campaign) : icon("pack", pack.id, pack),
    h(
      "div",
      { class: "hall-title" },
      h("h2", {}, game.name("campaign", campaign)),
      h("p", {}, game.about("campaign", campaign)),
      later(h("ul", { class: "hall-stakes" }), stakes),
    ),
    h(
      "div",
      { class: "hall-purse" },
      purse,
      h("p", { class: "hall-pool" }, h("span", {}, say("turn")), " ", h("b", {}, turn)),
      !game.readOnly && h("div", { class: "hall-tools" }, undoButton(game), giveUpButton(game)),
    ),
  );
}

/** @param {Game} game */
function undoButton(game) {
  const canUndo = game.screen.can_undo;
  return h(
    "button",
    { "data-key": "undo", "aria-keyshortcuts": "Z", "aria-disabled": !canUndo && "true", on: { click: () => canUndo && game.undo() } },
    icon("ui", "undo"),
    say("undo"),
  );
}

/** @param {Game} game */
function giveUpButton(game) {
  async function giveUp() {
    if (await confirm(say("confirmGiveUp"), say("giveUp"))) await game.apply({ do: "concede" });
  }
  return h("button", { "data-key": "give-up", on: { click: giveUp } }, say("giveUp"));
}
