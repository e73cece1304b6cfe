/** The end of a battle, a dungeon or a campaign, and where to go from it. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { report } from "../../shell/toast.js";
import { createGame } from "../../transport.js";
import { later } from "../adventure/later.js";
import { figures } from "../adventure/makeup.js";
import { deckButton } from "../hand/sheets.js";
import { say } from "./phrases.js";

/** @import { Game } from "../game.js" */

const EMBLEMS = { victory: "reward", defeat: "fallen", draw: "pause", retreat: "retreat" };

/** @param {Game} game */
export function ending(game) {
  const { adventure } = game.view;
  const outcome = game.view.outcome ?? adventure?.outcome;
  if (!outcome) return h("div", { hidden: true });
  const isOver = game.view.outcome !== null;
  const name = !isOver && adventure ? game.name("dungeon", adventure.dungeon) : game.glossary.playing.name;
  return h(
    "section",
    { class: "ending", "data-outcome": outcome, "aria-label": say(outcome) },
    h("div", { class: "ending-emblem" }, icon("ui", EMBLEMS[outcome])),
    h("p", { class: "eyebrow" }, name),
    h("h2", {}, say(outcome)),
    survivors(game),
    record(game),
    deckButton(game, game.selected),
    !game.readOnly && (isOver ? afterwards(game) : homeward(game)),
  );
}

/** @param {Game} game */
function survivors(game) {
  const members = game.view.units.filter((it) => it.id.startsWith("left") && !it.summoned && !it.object);
  const portraits = members.map(({ id, creature, standing }) => {
    const label = standing ? game.unitName(id) : say("fallen", { name: game.unitName(id) });
    return h(
      "span",
      { role: "img", "aria-label": label, title: label, "data-fallen": !standing && "" },
      game.icon("creature", creature),
    );
  });
  return h("div", { class: "ending-party" }, portraits);
}

/** @param {Game} game */
function record(game) {
  const { adventure, campaign, outcome } = game.view;
  if (campaign && outcome) {
    /** @type {[string, string | number][]} */
    const pools = campaign.pools.map(({ id, value }) => [game.name("guild_pool", id), value]);
    return figures([[say("turn"), campaign.turn], ...pools]);
  }
  if (!adventure) return null;
  return figures([
    [say("turns"), adventure.turn],
    [say("progress"), `${adventure.progress} / ${adventure.goal}`],
    [say("reward"), adventure.reward || null],
  ]);
}

/**
 * The way back to the guild, with what coming home will bring.
 * @param {Game} game
 */
function homeward(game) {
  const news = game.preview({ do: "proceed" }).then(({ lines }) => lines.map((it) => h("li", {}, it.text)));
  return [
    later(h("ul", { class: "ending-news muted" }), news),
    h("div", { class: "ending-ways" }, mainButton(say("goHome"), () => game.apply({ do: "proceed" }))),
  ];
}

/** @param {Game} game */
function afterwards(game) {
  const canRetry = Boolean(game.find((it) => it.do === "retry"));
  // Only the Workbench starts a battle between any creatures.
  const canRestart = game.bench || !("battle" in game.glossary.playing.start);
  return [
    canRetry && h("p", { class: "muted" }, say("retryNote")),
    h(
      "div",
      { class: "ending-ways" },
      canRetry
        ? mainButton(say("retry"), () => game.apply({ do: "retry" }))
        : canRestart && mainButton(say("again"), () => playAgain(game).catch(report)),
      h("a", { href: `#/game/${game.id}/replay` }, icon("ui", "play"), say("replay")),
      !game.bench && h("a", { href: "#/" }, say("homePage")),
    ),
  ];
}

/**
 * @param {string} label
 * @param {() => unknown} click
 */
const mainButton = (label, click) => h("button", { class: "primary", "data-key": "onward", on: { click } }, label);

/** @param {Game} game */
async function playAgain({ glossary, bench }) {
  if (bench) return bench.playAgain();
  const { id } = await createGame({ pack: glossary.pack.id, start: glossary.playing.start });
  location.hash = `#/game/${id}`;
}
