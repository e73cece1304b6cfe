/** Packs. */

import { ask, contentsOf, refuseOptions } from "./ask.js";
import { withFilesRead } from "./readers.js";
import { Endpoint } from "./wasm.js";

/** @import { Contents, HostRequest, Language } from "./protocol.js" */
/** @typedef {Record<string, string | Uint8Array>} Files By their paths within the pack. */
/** @typedef {Omit<Extract<HostRequest, { request: "pack" }>, "request">} Origin */
/** @typedef {{ lang?: Language }} Options `lang` is the language of its faults and warnings. */

/** A game's rules, which have loaded without a fault. */
export class Pack {
  #lang;

  /**
   * @param {Origin} origin What `toJSON` gives.
   * @param {Options} [options]
   */
  constructor(origin, { lang = "en", ...others } = {}) {
    refuseOptions(others);
    this.#lang = lang;
    /** @readonly */
    this.origin = origin;
    try {
      // A fault is recognised by its English.
      this.id = this.contents("en").id;
    } catch (failure) {
      this.origin = withFilesRead(origin, failure);
      this.id = this.contents(lang).id;
    }
  }

  /**
   * @param {string} id `guild`, `arena`, `percentile`, `saga`, `menagerie`, `skirmish`, `gambit` or `cookbook`.
   * @param {Options} [options]
   */
  static bundled(id, options) {
    return new Pack({ bundled: id }, options);
  }

  /**
   * @param {string | Uint8Array} bundle The contents of a `.delvepack` file.
   * @param {Options} [options]
   */
  static fromBundle(bundle, options) {
    return new Pack({ delvepack: contentsOf(bundle) }, options);
  }

  /**
   * In a browser, a spreadsheet, a Tiled map or text that is not UTF-8 needs `import "delvekit/sheets"` first.
   * @param {Files} files
   * @param {Record<string, Files>} [parents] The packs that it extends, if not bundled ones, by the names in `extends`.
   * @param {Options} [options]
   */
  static fromFiles(files, parents = {}, options) {
    return new Pack({ files: encoded(files), parents: mapValues(parents, encoded) }, options);
  }

  /** A copy with values changed, as in `"creature.ghoul.stats.max_life=40"`. @param {string[]} changes */
  set(...changes) {
    return new Pack({ ...this.origin, set: [...(this.origin.set ?? []), ...changes] }, { lang: this.#lang });
  }

  /**
   * Its name, and all that can be played.
   * @param {Language} [lang]
   * @returns {Contents}
   */
  contents(lang = "en") {
    return briefly(lang, (endpoint) => ask(endpoint, { request: "pack", ...this.origin }).pack);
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
    return briefly(this.#lang, (endpoint) => {
      ask(endpoint, { request: "pack", ...this.origin });
      return ask(endpoint, { request: "source" });
    });
  }
}

/**
 * @template Result
 * @param {Language} lang
 * @param {(endpoint: Endpoint) => Result} work
 */
function briefly(lang, work) {
  const endpoint = new Endpoint();
  try {
    ask(endpoint, { request: "lang", lang });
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
