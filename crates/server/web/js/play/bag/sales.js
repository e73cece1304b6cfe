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

/** @param {Game} game */
function openSales(game) {
  const [purse, list] = [h("p", { class: "sales-purse", role: "status" }), h("div")];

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

  const paidIn = new Map(game.view.sales?.flatMap((it) => it.pays).map((it) => [it.id, it]));
  function draw() {
    const { sales, party, campaign } = game.view;
    const pools = [...party.pools, ...(campaign?.pools ?? [])];
    const held = [...paidIn.values()].map((it) => ({ ...it, value: pools.find(({ id }) => id === it.id)?.value ?? it.held }));
    show(purse, say("purse"), costs(game, { cost: held }));
    show(list, sales ? h("ul", {}, sales.map(row)) : h("p", { class: "muted" }, say("nothingToSell")));
  }

  draw();
  openDialog(say("sell"), h("div", { class: "bag" }, purse, list));
}
