/** What the editor's tabs know of the pack, and their one way to change it. */

import { icon } from "../art.js";
import { Failure } from "../failure.js";
import { toast } from "../shell/toast.js";
import { readContents, readOutline, readSettled, retrace, sendEdits } from "./api.js";
import { spelled } from "./labels.js";
import { refusalText } from "./refusal.js";
import { anticipate } from "./values.js";

/** @import { Draft } from "../workbench/types" */
/** @import { Choice, Contents, Edit, Entry, Outline, Page } from "./types" */

/**
 * @typedef {object} View
 * @property {() => Promise<() => void>} read Reads what it shows, and gives the way to take that up.
 * @property {() => void} draw
 */

export class Desk {
  /** @type {Map<string, { version: number, answer: unknown }>} */
  #recalled = new Map();
  /** @type {Map<string, Map<string, Entry>>} */
  #byId = new Map();
  /** It rises whenever the files may have changed. */
  #version = 0;
  #isDue = false;
  #view;

  /** @param {Outline} outline @param {Contents} contents @param {Draft} draft @param {View} view */
  constructor(outline, contents, draft, view) {
    this.outline = outline;
    this.contents = contents;
    this.draft = draft;
    this.#view = view;
  }

  /** @param {Draft} draft @param {View} view */
  static async open(draft, view) {
    return new Desk(...(await Promise.all([readOutline(), readContents()])), draft, view);
  }

  /** @param {string} section */
  entries(section) {
    return this.contents.sections[section] ?? [];
  }

  /** @param {string} section @param {string} id */
  entry(section, id) {
    if (!this.#byId.has(section)) this.#byId.set(section, new Map(this.entries(section).map((it) => [it.id, it])));
    return this.#byId.get(section)?.get(id);
  }

  /** What players call a definition. @param {string} section @param {string} id */
  name(section, id) {
    return this.entry(section, id)?.name ?? spelled(id);
  }

  /** @param {string} section @param {string} id */
  icon(section, id) {
    return icon(section, id, { name: this.name(section, id), icon: this.entry(section, id)?.icon });
  }

  /** @param {string} section @param {string} id @returns {Choice} */
  choice(section, id) {
    if (!this.entry(section, id)) return { value: id };
    return { value: id, label: this.name(section, id), hint: id, picture: () => this.icon(section, id) };
  }

  /**
   * An answer for drawing with. Until one has come for the files as they are, it is the last one.
   * @template Answer
   * @param {string} question @param {() => Promise<Answer>} ask @returns {Answer | undefined}
   */
  recall(question, ask) {
    const known = this.#recalled.get(question);
    if (known?.version !== this.#version) {
      const slot = { version: this.#version, answer: known?.answer };
      this.#recalled.set(question, slot);
      // It only adds to a form, and what is wrong with the pack is told elsewhere.
      ask().then((answer) => ((slot.answer = answer), this.draw()), () => {});
    }
    return /** @type {Answer | undefined} */ (known?.answer);
  }

  /** Shows `edits` on their `pages` at once, and writes them as one step. @param {Edit[]} edits @param {Page[]} pages */
  edit(edits, pages) {
    for (const page of pages) edits.forEach((edit) => anticipate(page, edit));
    Object.assign(this.contents, { can_undo: true, can_redo: false });
    this.draw();
    return this.#settle(sendEdits(edits, pages));
  }

  /** @param {"undo" | "redo"} way */
  retrace(way) {
    this.contents[way === "undo" ? "can_redo" : "can_undo"] = true;
    // A key that is held down asks for more than there are.
    const unlessSpent = (/** @type {unknown} */ failure) => (failure instanceof Failure && failure.code === "not_found") || Promise.reject(failure);
    return this.#settle(retrace(way).catch(unlessSpent));
  }

  /** @param {Draft} draft */
  follow(draft) {
    this.draft = draft;
    return this.refresh();
  }

  /** The list of a large pack is slow to come, so the view does not wait for it. */
  async refresh() {
    const version = ++this.#version;
    const isLatest = () => version === this.#version;
    try {
      const takeUp = await readSettled(this.#view.read);
      if (!isLatest()) return;
      takeUp();
      this.draw();
      const contents = await readContents();
      if (!isLatest()) return;
      this.contents = contents;
      this.#byId.clear();
      this.draw();
    } catch (failure) {
      // The Workbench says for itself that the server has gone.
      if (!(failure instanceof Failure && failure.code === "offline")) toast(refusalText(failure));
    }
  }

  /** Once, however often it is asked for in one go. */
  draw() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#view.draw();
    });
  }

  /** @param {Promise<unknown>} change */
  async #settle(change) {
    await change.catch((failure) => toast(refusalText(failure)));
    await this.refresh();
  }
}
