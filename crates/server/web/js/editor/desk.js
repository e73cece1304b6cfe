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
  /** It rises whenever the view is read. */
  #looks = 0;
  /** @type {number | undefined} The latest draft that has been read, or is being read. An edit shows what is in none. */
  #seen;
  #reading = Promise.resolve();
  #isDue = false;
  #view;

  /** @param {Outline} outline @param {Contents} contents @param {Draft} draft @param {View} view */
  constructor(outline, contents, draft, view) {
    this.outline = outline;
    this.contents = contents;
    this.draft = draft;
    this.#seen = draft.number;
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
    const unlessSpent = (/** @type {unknown} */ failure) => (isFailure(failure, "not_found") ? undefined : Promise.reject(failure));
    return this.#settle(retrace(way).catch(unlessSpent));
  }

  /** @param {Draft} draft */
  follow(draft) {
    this.draft = draft;
    this.draw();
    return this.#catchUp(draft.number);
  }

  /** Reads the view alone, for when it has turned to something else. */
  async look() {
    const look = ++this.#looks;
    try {
      const takeUp = await readSettled(this.#view.read);
      if (look !== this.#looks) return;
      takeUp();
      this.draw();
    } catch (failure) {
      complain(failure);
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

  /** @param {Promise<number | undefined>} change It gives the number of the draft that it made. */
  async #settle(change) {
    this.#seen = undefined;
    const number = await change.catch((failure) => void toast(refusalText(failure)));
    await this.#catchUp(number ?? this.draft.number);
  }

  /** A draft is told of twice after an edit, by its answer and by the Workbench, in either order. @param {number} number */
  #catchUp(number) {
    if (this.#seen === undefined || number > this.#seen) [this.#seen, this.#reading] = [number, this.#readAll()];
    return this.#reading;
  }

  /** The index of a large pack is slow to come, so the view does not wait for it. */
  async #readAll() {
    const version = ++this.#version;
    await this.look();
    // Whatever keeps the index from being read has kept the view too, which has said so.
    const contents = version === this.#version && (await readContents().catch(() => undefined));
    if (!contents || version !== this.#version) return;
    this.contents = contents;
    this.#byId.clear();
    this.draw();
  }
}

/** @param {unknown} failure @param {string} code */
const isFailure = (failure, code) => failure instanceof Failure && failure.code === code;

/** The Workbench says for itself that the server has gone. @param {unknown} failure */
const complain = (failure) => isFailure(failure, "offline") || toast(refusalText(failure));
