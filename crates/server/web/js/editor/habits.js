/** What designers reach for first. Every other section and key is a click further, in the loader's order. */

export const FIRST_SECTIONS = ["creature", "skill", "modifier", "item", "encounter", "dungeon", "stat", "pool", "attack"];

/** The keys that a form shows even while they are blank. @type {Record<string, string[] | undefined>} */
const USUAL_KEYS = {
  pack: ["about"],
  battle: ["turn_order"],
  creature: ["icon", "stats", "skills"],
  skill: ["icon", "cost", "target", "actions"],
  modifier: ["icon", "add", "on_turn", "triggers"],
  item: ["icon", "slot", "price", "add"],
  encounter: ["left", "right"],
  dungeon: ["party", "exit"],
  stat: ["default", "min", "max"],
  pool: ["max", "start", "per_turn"],
  attack: ["damage"],
  happening: ["actions"],
  tile: ["glyph", "icon", "blocks", "cost"],
  pile: ["hidden", "playable", "per_turn"],
  measure: ["at_end"],
  test: ["left", "right", "steps"],
  action: ["amount", "turns", "then", "success", "failure"],
  trigger: ["on", "actions"],
  reaction: ["on"],
  option: ["cost", "actions"],
  offer: ["cost", "actions"],
  row: ["text"],
  card: ["count", "battle", "happening"],
  "entrance or exit": ["battle"],
  "target rule": ["side"],
};

/** @param {string} form @param {string} key */
export const isUsual = (form, key) => key === "name" || Boolean(USUAL_KEYS[form]?.includes(key));

/** While it is blank, it is offered as a table rather than as one of its few words. @param {string} key */
export const startsAsTable = (key) => key === "target";

/** Its text may be long, and other definitions have no use for it. @param {string} key */
export const isProse = (key) => ["name", "about", "objective", "text", "caveats", "origin", "en", "ja", "map", "system_file"].includes(key);

/** Every definition has it, so it is offered after those that make this one what it is. @param {string} key */
export const isLabel = (key) => ["about", "icon", "caveats", "origin", "tags", "like"].includes(key);
