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

/** How the engine says that only the larger build can answer. A pack's sheets are read elsewhere. */
const LACKING = /(, and this build has no `systems` feature|, and this build has no `sheets` feature for it)/g;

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
  #line;
  /** The latest request for a language, to tell the larger build. */
  #language = "";

  constructor() {
    this.#use(open(engine));
  }

  /** @param {string} request JSON, which has no zero byte. */
  exchange(request) {
    if (!this.#line) throw new Error("it has been closed");
    const answer = this.#line.exchange(request);
    if (answer.startsWith('{"response":"lang"')) this.#language = request;
    if (this.#line.module !== engine || !isError(answer) || answer.search(LACKING) < 0) return answer;
    // Named from the other module, so that a bundler takes this one only for `delvekit/systems`.
    larger ??= Module.loadNow(new URL("systems.wasm", engineUrl));
    if (!larger) return answer.replace(LACKING, '; add `import \\"delvekit/systems\\"` before this');
    const line = open(larger);
    if (this.#language) line.exchange(this.#language);
    const second = line.exchange(request);
    // Only these leave anything behind, and then it replaces all that was there.
    if (/^\{"response":"(pack|load)"/.test(second)) this.#use(line);
    else line.close();
    return second;
  }

  /** @param {ReturnType<typeof open>} line */
  #use(line) {
    this.close();
    this.#line = line;
    forgotten.register(this, line.close, this);
  }

  close() {
    forgotten.unregister(this);
    this.#line?.close();
    this.#line = undefined;
  }
}

/** @param {string} answer */
const isError = (answer) => answer.startsWith('{"response":"error"');
