/** Packs. */

import { ask, contentsOf } from "./ask.js";
import { readInstead } from "./readers.js";
import { Endpoint } from "./wasm.js";

/** @import { Contents, HostRequest, Language } from "./protocol.js" */
/** @typedef {Record<string, string | Uint8Array>} Files By their paths within the pack. */
/** @typedef {Omit<Extract<HostRequest, { request: "pack" }>, "request">} Origin */

/** A game's rules, which have loaded without a fault. */
export class Pack {
  /** @param {Origin} origin What `toJSON` gives. */
  constructor(origin) {
    /** @readonly */
    this.origin = origin;
    try {
      this.id = this.contents().id;
    } catch (failure) {
      this.origin = readInstead(origin, failure);
      this.id = this.contents().id;
    }
  }

  /** @param {string} id `guild`, `arena`, `percentile`, `saga`, `menagerie`, `skirmish`, `gambit` or `cookbook`. */
  static bundled(id) {
    return new Pack({ bundled: id });
  }

  /** @param {string | Uint8Array} bundle The contents of a `.delvepack` file. */
  static fromBundle(bundle) {
    return new Pack({ delvepack: contentsOf(bundle) });
  }

  /**
   * In a browser, a spreadsheet, a Tiled map or text that is not UTF-8 needs `import "delvekit/sheets"` first.
   * @param {Files} files
   * @param {Record<string, Files>} [parents] The packs that it extends, if not bundled ones, by the names in `extends`.
   */
  static fromFiles(files, parents = {}) {
    return new Pack({ files: encoded(files), parents: mapValues(parents, encoded) });
  }

  /** A copy with values changed, as in `"creature.ghoul.stats.max_life=40"`. @param {string[]} changes */
  set(...changes) {
    return new Pack({ ...this.origin, set: [...(this.origin.set ?? []), ...changes] });
  }

  /**
   * Its name, and all that can be played.
   * @param {Language} [lang]
   * @returns {Contents}
   */
  contents(lang = "en") {
    return briefly((endpoint) => {
      ask(endpoint, { request: "lang", lang });
      return ask(endpoint, { request: "pack", ...this.origin }).pack;
    });
  }

  /**
   * Only what its rules read, since this is the form in which a pack is handed on.
   * @returns {Origin}
   */
  toJSON() {
    return { source: this.#source().source };
  }

  /** A warning for each sheet from which nothing is read. */
  unreadSheets() {
    return this.#source().unread;
  }

  #source() {
    return briefly((endpoint) => {
      ask(endpoint, { request: "pack", ...this.origin });
      return ask(endpoint, { request: "source" });
    });
  }
}

/**
 * @template Result
 * @param {(endpoint: Endpoint) => Result} work
 */
function briefly(work) {
  const endpoint = new Endpoint();
  try {
    return work(endpoint);
  } finally {
    endpoint.close();
  }
}

/** @param {Files} files */
function encoded(files) {
  return mapValues(files, contentsOf);
}

/**
 * @template From, To
 * @param {Record<string, From>} record
 * @param {(value: From) => To} change
 */
function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
