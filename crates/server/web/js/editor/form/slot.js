/** A place in the definition that is open, with its value and the way to change it. */

import { dotted, isFixed, lenderOf, startsWith, valueAt, withPart } from "../values.js";

/** @import { Desk } from "../desk.js" */
/** @import { Duellists } from "../duellists.js" */
/** @import { Edit, Page, Path, Remark, Value } from "../types" */

/**
 * @typedef {object} Leaf The open definition, and what its form has that the files do not.
 * @property {Desk} desk
 * @property {Page} page
 * @property {Duellists} duellists
 * @property {Map<string, Path>} opened The keys that have been added and are still blank.
 * @property {Map<string, number>} chosen By path: the way picked for a value, or the card picked in a deck.
 * @property {(Remark & { isFault: boolean })[]} remarks Those that no field has shown yet in this drawing.
 * @property {Path} [focus] What is to have the focus once it is drawn.
 * @property {(path: Path) => void} go
 */

export class Slot {
  #write;
  /** @type {Slot | undefined} The table that has nothing else. */
  #holder;

  /**
   * @param {Leaf} leaf @param {Path} path @param {Value | undefined} value
   * @param {(value: Value | undefined) => unknown} [write] For a place that the files do not have as it is shown.
   */
  constructor(leaf, path, value, write) {
    this.leaf = leaf;
    this.desk = leaf.desk;
    this.path = path;
    this.key = dotted(path);
    this.value = value;
    this.#write = write;
  }

  /** The files do not have it as it is shown. */
  get isMakeshift() {
    return Boolean(this.#write);
  }

  get isFixed() {
    return isFixed(this.leaf.page, this.path);
  }

  get lender() {
    return lenderOf(this.leaf.page, this.path);
  }

  /** Nothing takes the value out. @param {Value | undefined} value @returns {unknown} */
  set(value) {
    const { leaf, path } = this;
    leaf.opened.delete(this.key);
    if (JSON.stringify(value) === JSON.stringify(this.value)) return leaf.desk.draw();
    if (value === undefined && this.#holder) return this.#holder.set(undefined);
    if (this.#write) return this.#write(value);
    return this.edit(value === undefined ? { do: "remove", path } : { do: "set", path, value });
  }

  /** @param {Edit[]} edits */
  edit(...edits) {
    // What is open is known by places in lists, which these can move.
    if (edits.some((edit) => edit.do !== "set")) this.leaf.opened.clear();
    edits.forEach((edit) => followItems(this.leaf.chosen, edit));
    return this.desk.edit(edits, [this.leaf.page]);
  }

  /** @param {string | number} step */
  part(step) {
    const steps = [String(step)];
    const write = (/** @type {Value | undefined} */ part) => this.set(withPart(this.value, steps, part));
    return new Slot(this.leaf, [...this.path, ...steps], valueAt(this.value, steps), this.#write && write);
  }

  /** A table's only key, which takes the table with it when it goes. @param {string} key */
  lastPart(key) {
    const part = this.part(key);
    part.#holder = this;
    return part;
  }

  /**
   * The same place, seen as the list or table that its value is short for, or that is not there yet.
   * @param {Value} whole @param {(whole: Value) => Value | undefined} [shorten]
   */
  seenAs(whole, shorten = (it) => it) {
    return new Slot(this.leaf, this.path, whole, (value) => this.set(value === undefined ? value : shorten(value)));
  }

  /** The same place with nothing in it, for a value that is to be written in another way. */
  blank() {
    return new Slot(this.leaf, this.path, undefined, (value) => {
      this.leaf.chosen.delete(`way ${this.key}`);
      return this.set(value);
    });
  }

  /** Shows a blank field for one of its keys. @param {string} key */
  open(key) {
    const path = [...this.path, key];
    this.leaf.opened.set(dotted(path), path);
    this.leaf.focus = path;
    this.desk.draw();
  }

  /** Its keys that are shown blank. */
  get opened() {
    const paths = [...this.leaf.opened.values()].filter((it) => it.length > this.path.length && startsWith(it, this.path));
    return [...new Set(paths.map((it) => it[this.path.length]))];
  }

  /** The remarks on it that none of its parts has shown. */
  takeRemarks() {
    const { true: own = [], false: others = [] } = Object.groupBy(this.leaf.remarks, (it) => `${startsWith(it.path ?? [], this.path)}`);
    this.leaf.remarks = others;
    return own;
  }
}

/** What was picked in a list must not pass to the item that takes its place. @param {Leaf["chosen"]} chosen @param {Edit} edit */
function followItems(chosen, edit) {
  if (edit.do !== "swap" && !(edit.do === "remove" && /^\d+$/.test(edit.path.at(-1) ?? ""))) return;
  const list = dotted(edit.do === "swap" ? edit.path : edit.path.slice(0, -1));
  for (const key of chosen.keys()) if (key.startsWith(`way ${list}.`)) chosen.delete(key);
  const [card, gone] = [chosen.get(`card ${list}`) ?? -1, Number(edit.path.at(-1))];
  if (edit.do === "swap" && edit.places.includes(card)) chosen.set(`card ${list}`, edit.places[0] + edit.places[1] - card);
  if (edit.do === "remove" && card >= gone) chosen.set(`card ${list}`, card === gone ? -1 : card - 1);
}
