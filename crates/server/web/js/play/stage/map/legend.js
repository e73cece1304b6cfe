/** The dialog that says what everything on a map is. */

import { findPicture, icon } from "../../../art.js";
import { h } from "../../../dom.js";
import { rulesOf } from "../../../inspect/definition.js";
import { openDialog } from "../../../shell/dialog.js";
import { allegiance, isSide } from "../../factions.js";
import { say as sayOfPlay } from "../../phrases.js";
import { looksOf } from "./looks.js";
import { say } from "./phrases.js";
import { swatch } from "./terrain.js";
import { sample } from "./zones.js";

/** @import { MapView } from "../../../../types/protocol" */
/** @import { Child } from "../../../dom.js" */
/** @import { Game } from "../../game.js" */

const MARKS = /** @type {const} */ (["reach", "hazard", "exposed", "threat", "targets", "area", "unseen"]);

/** @param {Game} game @param {MapView} map */
export function openLegend(game, map) {
  const [looks, used] = [looksOf(game, map.tiles), new Set(map.cells)];
  const tiles = map.tiles.flatMap(({ id }, kind) =>
    used.has(kind) ? entry(swatch(looks[kind] ?? {}), game.name("tile", id), rulesOf(game, "tile", id)) : [],
  );
  const places = map.places.map(({ id, role }) => entry(placeIcon(game, id), game.name("place", id), role && h("p", {}, say(role))));
  const present = game.view.factions.filter(({ id }) => game.view.units.some((it) => it.faction === id));
  const factions = present.map(({ id, stance }) => {
    const { side, style } = allegiance(game.view, id);
    return entry(h("span", { class: "icon faction-dot", "data-side": side, style }), game.name("faction", id), h("p", {}, sayOfPlay(`stance_${stance}`)));
  });
  openDialog(
    say("legend"),
    section("tiles", tiles),
    section("places", places),
    present.some(({ id }) => !isSide(id)) && section("factions", factions),
    section("marks", MARKS.map((kind) => h("li", {}, sample(kind), say(`${kind}_about`)))),
  );
}

/** The pack's picture for a place, or else a flag. @param {Game} game @param {string} id */
export function placeIcon(game, id) {
  const own = game.iconName("place", id);
  return own && (own.startsWith("data:") || findPicture("place", [own])) ? game.icon("place", id) : icon("ui", "flag");
}

/** @param {Child} picture @param {string} name @param {Child[]} more */
const entry = (picture, name, ...more) => h("li", {}, picture, h("div", {}, h("b", {}, name), ...more));

/** @param {"tiles" | "places" | "factions" | "marks"} title @param {HTMLElement[]} entries */
const section = (title, entries) => entries.length > 0 && h("section", { class: "legend" }, h("h3", {}, say(title)), h("ul", {}, entries));
