/** Saved games, in the browser's own database. */

import { Failure } from "./failure.js";
import { toast } from "./shell/toast.js";
import { phrasebook } from "./words.js";

/** @import { Language, Outcome } from "../types/protocol" */

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {string} site The id of the site's pack.
 * @property {{ id: string, path: string }} [home] The site that last stored it, since a host may serve many from one origin.
 * @property {Record<Language, { pack: string, title: string }>} labels
 * @property {number} revision
 * @property {number} steps
 * @property {Outcome | null} outcome
 * @property {number} updated In seconds since 1970.
 * @property {string} save
 */

/**
 * @typedef {object} Shelf
 * @property {() => Promise<Stored[]>} all
 * @property {(id: string) => Promise<Stored | undefined>} get
 * @property {(game: Stored) => Promise<unknown>} put It fails as `stale` unless the game is one revision on.
 * @property {(id: string) => Promise<unknown>} remove
 */

const GAMES = "games";

const say = phrasebook({
  no_storage: [
    "This browser lets the page store nothing. Export your game from the title screen to keep it.",
    "このブラウザでは保存できません。ゲームを残すには、タイトル画面から書き出してください。",
  ],
});

/** A browser may deny storage to a page in another site's frame. @returns {Promise<Shelf>} */
export async function openShelf() {
  try {
    const opening = indexedDB.open("delvekit", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "id" });
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    return inDatabase(opening.result);
  } catch {
    toast(say("no_storage"));
    return inMemory();
  }
}

/** @param {IDBDatabase} database @returns {Shelf} */
function inDatabase(database) {
  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(games: IDBObjectStore) => IDBRequest<Result>} work
   * @returns {Promise<Result>}
   */
  const transact = (mode, work) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(GAMES, mode);
      const request = work(transaction.objectStore(GAMES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(new Failure(transaction.error ? "storage" : "stale", String(transaction.error)));
    });

  /** @param {IDBObjectStore} games @param {Stored} game */
  const advance = (games, game) => {
    const earlier = games.get(game.id);
    earlier.onsuccess = () => ((earlier.result?.revision ?? -1) === game.revision - 1 ? games.put(game) : games.transaction.abort());
    return earlier;
  };
  return {
    all: () => transact("readonly", (games) => games.getAll()),
    get: (id) => transact("readonly", (games) => games.get(id)),
    put: (game) => transact("readwrite", (games) => advance(games, game)),
    remove: (id) => transact("readwrite", (games) => games.delete(id)),
  };
}

/** @returns {Shelf} */
function inMemory() {
  /** @type {Map<string, Stored>} */
  const games = new Map();
  return {
    all: async () => [...games.values()],
    get: async (id) => games.get(id),
    put: async (game) => games.set(game.id, game),
    remove: async (id) => games.delete(id),
  };
}
