/** The card that the party stands on, and what can be done about it. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { rules } from "../../inspect/definition.js";
import { modifierChips, openDefinition, tip } from "../../inspect/index.js";
import { purse, sellButton } from "../bag/sales.js";
import { reportLines } from "../log/index.js";
import { cardStats } from "./card.js";
import { backdrop, emblem, story, suit, title } from "./face.js";
import { later } from "./later.js";
import { costs, take, waysToTake } from "./option.js";
import { say } from "./phrases.js";

/** @import { AdventureView, CardView, Command, Event, SkillView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/**
 * An outlook keeps its last words until the new ones come, so that a list holds its height.
 * @type {WeakMap<Game, Map<string, HTMLElement>>}
 */
const outlooks = new WeakMap();

/** @param {Game} game */
export function happeningPanel(game) {
  const { adventure } = game.view;
  if (!adventure) return h("div", { hidden: true });
  const { card, options, pending, way_out, turn } = adventure;
  const listed = options.filter((it) => it.id !== way_out);
  const isOnlyLeft = adventure.passable;
  // Once its happening is over, a card is only a place.
  const place = !pending && card.terrain && game.name("terrain", card.terrain);
  const picture = !place && h("div", { class: "card-emblem" }, emblem(game, card));
  return h(
    "section",
    { class: "happening", "data-suit": suit(card), "data-pending": pending && "", "data-scroll": `card ${turn}`, "aria-label": say("here") },
    h(
      "header",
      {},
      h("div", { class: "card-art" }, backdrop(game, card), picture),
      h(
        "div",
        { class: "happening-caption" },
        h("p", { class: "eyebrow" }, say("here")),
        h("h2", {}, place || title(game, card)),
        story(game, pending ? card : { terrain: card.terrain }),
        pending && particulars(game, card),
      ),
    ),
    pending && h("ul", { class: "options" }, listed.map((it) => option(game, it)), !isOnlyLeft && proceed(game, adventure)),
    !isOnlyLeft && wayOn(adventure),
    pending && (isOnlyLeft || game.view.sales) && counter(game, adventure),
  );
}

/**
 * @param {Game} game
 * @param {CardView} card
 */
function particulars(game, card) {
  const openRules = () => card.happening && openDefinition(game, "happening", card.happening);
  return h(
    "div",
    { class: "happening-stats" },
    card.spent && h("span", { class: "badge" }, say("spent")),
    cardStats(game, card, "current_card"),
    card.modifiers.length > 0 && modifierChips(game, card.modifiers),
    h("button", { class: "card-stat", on: { click: openRules } }, icon("ui", "help"), say("rules")),
  );
}

/**
 * @param {Game} game
 * @param {SkillView} option
 */
function option(game, option) {
  const ways = waysToTake(game, option);
  const about = game.about("skill", option.id);
  const button = h(
    "button",
    { "data-key": option.id, "aria-disabled": ways.length === 0 && "true", on: { click: () => take(game, option) } },
    game.name("skill", option.id),
    costs(game, option),
  );
  tip(button, async () => rules(await game.describe("skill", option.id)));
  return h(
    "li",
    { class: "option" },
    button,
    about && h("p", { class: "muted" }, about),
    option.refusal && h("p", { class: "why-not" }, game.reason(option.id)),
    ways.length === 1 && ways.map((command) => outlook(game, command)),
  );
}

/**
 * @param {Game} game
 * @param {AdventureView} adventure
 */
function proceed(game, { options }) {
  const command = game.find((it) => it.do === "proceed");
  // While targets are being chosen, `proceed` ends that instead.
  if (!command || game.view.aiming) return null;
  const button = h(
    "button",
    { class: options.length === 0 && "primary", "data-key": "proceed", on: { click: () => game.apply(command) } },
    game.label(command),
  );
  return h("li", { class: "option" }, button, outlook(game, command));
}

/**
 * The foot of a shop, which stays in sight however long its list is.
 * @param {Game} game
 * @param {AdventureView} adventure
 */
function counter(game, { passable, way_out }) {
  const leave = passable && game.find((it) => (way_out ? it.do === "choose" && it.option === way_out : it.do === "proceed"));
  const leaveButton = (/** @type {Command} */ command) =>
    h("button", { class: "primary", "data-key": "proceed", on: { click: () => game.apply(command) } }, game.label(command));
  return h("footer", {}, purse(game), sellButton(game), leave && !game.view.aiming && leaveButton(leave));
}

/**
 * What a command would do, with its odds.
 * @param {Game} game
 * @param {Command} command
 */
function outlook(game, command) {
  const lines = game.preview(command).then((report) => [
    reportLines(game, { ...report, lines: report.lines.filter((it) => !isEcho(report.events[it.event])) }),
    report.odds_text && h("div", { class: "option-odds" }, rules({ text: report.odds_text })),
  ]);
  const known = outlooks.get(game) ?? new Map();
  const key = JSON.stringify([game.view.adventure?.turn, command]);
  const element = known.get(key)?.cloneNode(true) ?? h("div");
  outlooks.set(game, known.set(key, element));
  return later(element, lines);
}

/**
 * Whether an event only repeats what the button says.
 * @param {Event} [event]
 */
const isEcho = (event) => event?.event === "set_off" || (event?.event === "used" && !event.unit);

/** @param {AdventureView} adventure */
function wayOn({ offered, pending }) {
  if (!pending && offered.length === 0) return null;
  const atHand = offered.length > 0 ? "orPass" : "dealFirst";
  return h("p", { class: "way-on" }, icon("ui", "deck"), say(pending ? atHand : "pickOne"));
}
