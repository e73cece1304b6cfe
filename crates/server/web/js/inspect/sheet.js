/** The sheet of a unit or of the party. */

import { h } from "../dom.js";
import { isSide } from "../play/factions.js";
import { intentBubble } from "../play/hand/intents.js";
import { pileButtons } from "../play/hand/sheets.js";
import { isSigned, level, livePools, span } from "../play/stage/gauges.js";
import { openDialog } from "../shell/dialog.js";
import { rulesOf } from "./definition.js";
import { modifierEntries } from "./modifiers.js";
import { say } from "./phrases.js";
import { openStat, statKind } from "./stat.js";

/** @import { Figure, ItemView, PoolView, SkillView, Whom } from "../../types/protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Game } from "../play/game.js" */

/**
 * @param {Game} game
 * @param {string} id
 */
export function openUnit(game, id) {
  const unit = game.unit(id);
  if (!unit) return;
  const defaults = new Map(game.glossary.default_stats.map((it) => [it.id, it.value]));
  const isNotable = (/** @type {Figure} */ stat) => stat.value !== defaults.get(stat.id);
  const [notable, usual] = [unit.stats.filter(isNotable), unit.stats.filter((it) => !isNotable(it))];
  const about = game.about("creature", unit.creature);
  const meters = unit.meters.map((it) => gauge(game.name("chance", it.id), { ...it, min: 0, max: 100, battle_only: true }));
  openSheet(
    game.unitName(id),
    [
      h(
        "div",
        { class: "sheet-portrait", "data-side": game.allegiance(id).side },
        game.icon("creature", unit.creature),
        h(
          "div",
          {},
          !isSide(unit.faction) && h("p", { class: "muted" }, game.name("faction", unit.faction)),
          !unit.standing && h("strong", {}, say("fallen")),
          about && h("p", { class: "flavour" }, about),
          pools(game, "pool", unit.pools),
        ),
      ),
      intentBubble(game, unit),
      section(say("stats"), notable, (stats) => statGrid(game, { unit: id }, stats)),
      usual.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("other_stats", { count: usual.length })),
          statGrid(game, { unit: id }, usual),
        ),
      section(say("gauges"), meters, (all) => h("div", { class: "gauges" }, all)),
      section(say("modifiers"), modifierEntries(game, unit.modifiers), entries),
    ],
    [
      section(say("cards"), pileButtons(game, id), (all) => h("div", { class: "sheet-members" }, all)),
      section(say("skills"), unit.skills, (all) => entries(all.map((it) => skillEntry(game, it)))),
      itemSection(game, unit.items),
    ],
  );
}

/** @param {Game} game */
export function openParty(game) {
  const { party, units } = game.view;
  const members = units.filter((it) => it.faction === "left" && !it.object && !it.summoned);
  const buttons = members.map(({ id, creature }) =>
    h(
      "button",
      { on: { click: () => openUnit(game, id) } },
      game.icon("creature", creature),
      game.unitName(id),
    ),
  );
  openSheet(
    say("party"),
    [
      pools(game, "party_pool", party.pools),
      section(say("members"), buttons, (all) => h("div", { class: "sheet-members" }, all)),
      section(say("stats"), party.stats, (stats) => statGrid(game, "party", stats)),
    ],
    [
      section(say("modifiers"), modifierEntries(game, party.modifiers), entries),
      itemSection(game, party.items),
    ],
  );
}

/**
 * @param {string} title
 * @param {Child[][]} columns
 */
function openSheet(title, ...columns) {
  const filled = columns.filter((column) => column.some(Boolean));
  const sheet = h(
    "div",
    { class: "sheet" },
    filled.map((column) => h("div", {}, ...column)),
  );
  openDialog(title, sheet).classList.toggle("dialog-wide", filled.length > 1);
}

/**
 * Nothing, if there is nothing to list.
 * @template Thing
 * @param {string} title
 * @param {Thing[]} things
 * @param {(things: Thing[]) => Child} draw
 */
function section(title, things, draw) {
  return things.length > 0 && h("section", {}, h("h3", {}, title), draw(things));
}

/** @param {HTMLElement[]} items */
const entries = (items) => h("ul", { class: "sheet-entries" }, items);

/**
 * @param {Game} game
 * @param {"pool" | "party_pool"} kind
 * @param {PoolView[]} all
 */
function pools(game, kind, all) {
  const shown = livePools(all, !!game.view.battle);
  return h(
    "div",
    {},
    h(
      "div",
      { class: "gauges" },
      shown.map((pool) => gauge(game.name(kind, pool.id), pool, pool.id === game.view.vital)),
    ),
    shown.map(({ id }) => {
      const about = game.about(kind, id);
      return about && h("p", { class: "pool-note muted" }, h("strong", {}, game.name(kind, id)), " ", about);
    }),
  );
}

/**
 * @param {string} name
 * @param {PoolView} pool
 */
function gauge(name, pool, vital = false) {
  const { value, min, max } = pool;
  const bounds = [min, max].map((it) => (it === null ? "" : level({ ...pool, value: it }))).join("…");
  const figure = isSigned(pool) ? [level(pool), " ", h("small", {}, bounds)] : max === null ? value : `${value} / ${max}`;
  return h(
    "div",
    { class: "gauge", "data-vital": vital, "data-below": Number(value) < 0, style: span(pool, Number(value)) },
    h("span", {}, name),
    h("b", {}, figure),
    max !== null && h("i", { class: isSigned(pool) && "signed" }),
  );
}

/**
 * @param {Game} game
 * @param {Whom} whom
 * @param {Figure[]} stats
 */
export function statGrid(game, whom, stats) {
  const cell = (/** @type {Figure} */ { id, value }) => {
    const parts = [h("span", {}, game.name(statKind(whom), id)), " ", h("b", {}, value)];
    return h("button", { on: { click: () => openStat(game, whom, id) } }, parts);
  };
  return h("div", { class: "sheet-stats" }, stats.map(cell));
}

/**
 * @param {Game} game
 * @param {SkillView} skill
 */
function skillEntry(game, { id }) {
  const name = h("strong", {}, game.name("skill", id));
  return h("li", {}, game.icon("skill", id), name, rulesOf(game, "skill", id));
}

/**
 * @param {Game} game
 * @param {ItemView[]} items
 */
function itemSection(game, items) {
  const entry = (/** @type {ItemView} */ { item, count, equipped }) =>
    h(
      "li",
      {},
      game.icon("item", item),
      h(
        "strong",
        {},
        game.name("item", item),
        h("small", {}, equipped ? say("equipped") : `×${count}`),
      ),
      rulesOf(game, "item", item),
    );
  return section(say("items"), items.map(entry), entries);
}
