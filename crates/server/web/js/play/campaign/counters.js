/** The guild's offers, a tab for each kind. */

import { h, show } from "../../dom.js";
import { sellButton } from "../bag/sales.js";
import { offerCard } from "./offers.js";
import { say } from "./phrases.js";

/** @import { CampaignView, OfferView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

const COUNTERS = /** @type {const} */ (["recruits", "quests", "shop", "upgrades"]);
/** @typedef {typeof COUNTERS[number]} Counter */

/**
 * Where each game's player was. It holds until the thing to do next changes.
 * @type {WeakMap<Game, { due: string, counter: Counter }>}
 */
const visits = new WeakMap();

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Game} game
 * @param {CampaignView} campaign
 * @param {Counter} suggested The counter for what is to be done next.
 */
export function counters(game, { offers, turn }, suggested) {
  const open = COUNTERS.filter((counter) => offers.some((it) => counterOf(it) === counter) || (counter === "shop" && game.view.sales));
  const due = `${turn} ${suggested}`;
  const last = visits.get(game);
  const first = open.includes(suggested) ? suggested : (open[0] ?? suggested);
  const visit = last?.due === due ? last : { due, counter: first };
  visits.set(game, visit);

  const tabs = h("div", { class: "counter-tabs", role: "tablist", "aria-label": say("counters") });
  const shelf = h("div", { class: "counter-shelf", role: "tabpanel", id: "counter-shelf" });

  /** @param {Counter} counter */
  function goTo(counter) {
    visit.counter = counter;
    draw();
    shelf.scrollTop = 0;
    tabs.querySelector("button[aria-selected=true]")?.closest("button")?.focus();
  }

  /** @param {Counter} counter */
  function tab(counter) {
    const isCurrent = counter === visit.counter;
    /** @param {KeyboardEvent} event */
    function keydown(event) {
      const step = ARROWS[event.key];
      if (step) goTo(open.at((open.indexOf(counter) + step) % open.length) ?? counter);
    }
    return h(
      "button",
      {
        role: "tab",
        tabindex: isCurrent ? 0 : -1,
        "aria-selected": String(isCurrent),
        "aria-controls": shelf.id,
        "data-key": `tab-${counter}`,
        "data-suggested": counter === suggested && "",
        on: { click: () => goTo(counter), keydown },
      },
      say(counter),
    );
  }

  function draw() {
    const shown = offers.filter((it) => counterOf(it) === visit.counter);
    show(tabs, open.map(tab));
    shelf.setAttribute("aria-label", say(visit.counter));
    shelf.dataset.scroll = `${due} ${visit.counter}`;
    show(
      shelf,
      visit.counter === "shop" && sellButton(game),
      h("ul", { class: "offers", "data-counter": visit.counter }, shown.map((it) => offerCard(game, it))),
    );
  }

  draw();
  return h("section", { class: "counters" }, tabs, shelf);
}

/**
 * @param {OfferView} offer
 * @returns {Counter}
 */
function counterOf({ quest, recruit, item }) {
  if (quest) return "quests";
  if (recruit) return "recruits";
  return item ? "shop" : "upgrades";
}
