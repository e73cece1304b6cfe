/** The engine's wasm module, which is the C library, and the larger build that has the game systems. */

import { Module } from "./module.js";

/**
 * @typedef {object} Calls
 * @property {() => number} delvekit_open
 * @property {(handle: number, request: number) => number} delvekit_request
 * @property {(handle: number) => void} delvekit_close
 */

export const engineUrl = new URL("../dist/delvekit.wasm", import.meta.url);

/** @type {Module<Calls>} */
const engine = await Module.load(engineUrl);
/** @type {Module<Calls> | undefined} */
let larger;

const IMPORT = '`import \\"delvekit/systems\\"`';
/**
 * How the engine says in each language that only the larger build can answer, and what a browser's
 * user is told instead. A pack's sheets are read elsewhere.
 */
const LACKS = [
  { words: /, and this build has no (`systems` feature|`sheets` feature for it)/g, advice: `; add ${IMPORT} before this` },
  { words: /が、このビルドには `systems` 機能がありません/g, advice: `。先に ${IMPORT} を加えてください` },
];
/** The requests that read nothing of the game. */
const GAMELESS = ["pack", "roll", "odds", "systems", "table"];
const SAVED = '{"response":"save",';

/** @param {URL} url */
export async function loadSystems(url) {
  larger ??= await Module.load(url);
}

/** Whether anything so far has needed the game systems. */
export const hasLoadedSystems = () => larger !== undefined;

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((close) => close());

/** @param {Module<Calls>} module */
function open(module) {
  const handle = module.calls.delvekit_open();
  return {
    module,
    exchange: (/** @type {string} */ request) => module.exchange(request, (text) => module.calls.delvekit_request(handle, text)),
    close: () => module.calls.delvekit_close(handle),
  };
}

/** One pack, and at most one game of it. */
export class Endpoint {
  /** @type {ReturnType<typeof open> | undefined} */
  #connection;
  /** The latest request for a language, to tell the larger build. */
  #language = "";

  constructor() {
    this.#use(open(engine));
  }

  /** @param {string} request JSON, which has no zero byte. */
  exchange(request) {
    if (!this.#connection) throw new Error("it has been closed");
    const answer = this.#connection.exchange(request);
    if (answer.startsWith('{"response":"lang"')) this.#language = request;
    const lack = this.#connection.module === engine && isError(answer) && LACKS.find(({ words }) => answer.search(words) >= 0);
    if (!lack) return answer;
    // Named from the other module, so that a bundler takes this one only for `delvekit/systems`.
    larger ??= Module.loadNow(new URL("systems.wasm", engineUrl));
    if (!larger) return answer.replace(lack.words, lack.advice);
    const connection = open(larger);
    if (this.#language) connection.exchange(this.#language);
    const saved = GAMELESS.includes(JSON.parse(request).request) ? "" : this.#connection.exchange('{"request":"save"}');
    if (saved.startsWith(SAVED)) connection.exchange(saved.replace(SAVED, '{"request":"load",'));
    const second = connection.exchange(request);
    // Only these leave anything behind, and then it replaces all that was there.
    if (/^\{"response":"(pack|load|act)"/.test(second)) this.#use(connection);
    else connection.close();
    return second;
  }

  /** @param {ReturnType<typeof open>} connection */
  #use(connection) {
    this.close();
    this.#connection = connection;
    forgotten.register(this, connection.close, this);
  }

  close() {
    forgotten.unregister(this);
    this.#connection?.close();
    this.#connection = undefined;
  }
}

/** @param {string} answer */
const isError = (answer) => answer.startsWith('{"response":"error"');
