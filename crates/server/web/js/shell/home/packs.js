/** A pack, with all that it offers to play. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { say } from "./phrases.js";

/** @import { Contents, Playable } from "../../../types/protocol" */
/** @import { Begin } from "./page.js" */

const KINDS = /** @type {const} */ (["campaign", "dungeon", "encounter"]);

/**
 * Single battles are folded away in a pack that has something longer to play.
 * @param {Contents} pack
 * @param {Begin} begin
 */
export function packShelf(pack, begin) {
  const groups = KINDS.map((kind) => ({
    kind,
    starts: pack.starts.filter(({ start }) => kind in start),
  })).filter(({ starts }) => starts.length > 0);

  const tile = (/** @type {string} */ kind, /** @type {Playable} */ playable) =>
    h(
      "button",
      { on: { click: () => begin(pack.id, playable.start) } },
      kind !== "encounter" && icon(kind, String(Object.values(playable.start)[0]), playable),
      h("span", {}, h("b", {}, playable.name), playable.about && h("small", {}, playable.about)),
    );

  return h(
    "article",
    { class: "shelf panel" },
    h(
      "header",
      {},
      icon("pack", pack.id, pack),
      h("div", {}, h("h3", {}, pack.name), pack.about && h("p", { class: "muted" }, pack.about)),
    ),
    groups.map(({ kind, starts }, place) =>
      h(
        "details",
        { open: kind !== "encounter" || place === 0 },
        h("summary", {}, say("counted", { title: say(kind), count: starts.length })),
        h(
          "div",
          { "data-kind": kind },
          starts.map((playable) => tile(kind, playable)),
        ),
      ),
    ),
  );
}
