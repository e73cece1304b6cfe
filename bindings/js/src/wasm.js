/** The engine's wasm module, which is the C library. */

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
const forgotten = new FinalizationRegistry(engine.calls.delvekit_close);

/** One pack, and at most one game of it. */
export class Endpoint {
  #handle = engine.calls.delvekit_open();

  constructor() {
    forgotten.register(this, this.#handle, this);
  }

  /** @param {string} request JSON, which has no zero byte. */
  exchange(request) {
    if (!this.#handle) throw new Error("it has been closed");
    return engine.exchange(request, (text) => engine.calls.delvekit_request(this.#handle, text));
  }

  close() {
    forgotten.unregister(this);
    engine.calls.delvekit_close(this.#handle);
    this.#handle = 0;
  }
}
