/** The dice page: rolls, odds and tables. */

import { h, show } from "../dom.js";
import { diceCatalog } from "../transport.js";
import { OddsPanel } from "./odds.js";
import { say } from "./phrases.js";
import { roller } from "./roller.js";
import { TablePanel } from "./tables.js";

/** @import { Order } from "./types" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function open(root, signal) {
  const catalog = await diceCatalog();
  if (signal.aborted) return;
  const odds = new OddsPanel(signal);
  const plot = (/** @type {Order} */ order) => {
    odds.add(order);
    odds.element.scrollIntoView({ block: "nearest" });
  };
  show(
    root,
    h(
      "div",
      { class: "dice-page" },
      h("h1", { class: "for-readers" }, say("title")),
      roller(catalog, plot, signal),
      h("div", { class: "dice-column" }, odds.element, new TablePanel().element),
    ),
  );
}
