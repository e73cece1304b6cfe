/** Selling what the party can spare. */

import { h, show } from "../../dom.js";
import { openDialog } from "../../shell/dialog.js";
import { costs } from "../adventure/option.js";
import { itemLine } from "./item.js";
import { say } from "./phrases.js";

/** @import { SaleView } from "../../../types/protocol" */
/** @import { Game } from "../game.js" */

/** There is none where nothing can be sold. @param {Game} game */
export function sellButton(game) {
  const attributes = { "data-key": "sell", "aria-haspopup": "dialog", on: { click: () => openSales(game) } };
  return game.find((it) => it.do === "sell") && h("button", attributes, say("sellSome"));
}

/** What there is of each pool that is traded in here. @param {Game} game */
export function purse(game) {
  const { adventure, campaign, sales = [] } = game.view;
  const wares = [...(adventure?.options ?? []), ...(campaign?.offers ?? [])];
  const charges = [...wares.flatMap((it) => it.cost), ...sales.flatMap((it) => it.pays)];
  const shared = charges.filter(({ kind }) => kind === "party_pool" || kind === "guild_pool");
  const cost = [...new Map(shared.map((it) => [it.id, { ...it, value: it.held }])).values()];
  return cost.length > 0 && h("p", { class: "purse" }, say("purse"), costs(game, { cost }));
}

/** @param {Game} game */
function openSales(game) {
  const [held, list] = [h("div", { role: "status" }), h("div", { class: "bag-lists" })];

  /** @param {SaleView} sale */
  function row({ item, count, pays }) {
    const button = {
      "data-key": `sell-${item}`,
      "aria-label": say("onItem", { action: say("sell"), item: game.name("item", item) }),
      on: { click: () => game.apply({ do: "sell", item }).then(draw) },
    };
    const deal = h("div", { class: "sale" }, costs(game, { cost: pays }), h("button", button, say("sell")));
    return itemLine(game, { item, count }, null, deal);
  }

  function draw() {
    const { sales } = game.view;
    show(held, purse(game));
    show(list, sales ? h("ul", {}, sales.map(row)) : h("p", { class: "muted" }, say("nothingToSell")));
  }

  draw();
  openDialog(say("sell"), h("div", { class: "bag" }, held, list));
}
