/** What forms call the loader's keys and words. One that is not listed here is shown as it is written. */

import { settings } from "../settings.js";
import { JAPANESE } from "./labels-ja.js";

/** @import { Desk } from "./desk.js" */

/** Those that do not read well on their own. A word can be told apart by its key, as in `side.left`. */
const ENGLISH = new Map(Object.entries({ en: "English", ja: "Japanese", true: "Yes", false: "No", let: "Named values", is: "Types", left: "Left side", right: "Right side" }));

/** Where a key that the pack chooses may have a name. */
const NAMING = ["stat", "pool", "party_stat", "party_pool", "guild_pool", "card_stat", "tile_stat", "pile", "item", "place", "skill", "word"];

/** @param {string} name */
const listed = (name) => (settings.language === "ja" ? JAPANESE : ENGLISH).get(name.replaceAll(" ", "_"));

/** An id or a key, as words. @param {string} id */
export const spelled = (id) => id.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());

/** @param {string} name A key, a section or a form. */
export const keyLabel = (name) => listed(name) ?? spelled(name);

/** @param {string} key Or a form, for one of its keys. @param {string} word */
export const wordLabel = (key, word) => listed(`${key}.${word}`) ?? keyLabel(word);

/** The section in which a key that the pack chose is defined. @param {Desk} desk @param {string} key */
export const sectionNaming = (desk, key) => NAMING.find((section) => desk.entry(section, key));

/** @param {Desk} desk @param {string} key One that the pack chose. @param {string} otherwise */
export function ownLabel(desk, key, otherwise = key === "amount" ? keyLabel(key) : key) {
  const section = sectionNaming(desk, key);
  return section ? desk.name(section, key) : otherwise;
}
