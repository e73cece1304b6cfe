/** The wasm module, which is the C library: JSON in and JSON out. */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} delvekit_open
 * @property {(length: number) => number} delvekit_blank
 * @property {(handle: number, request: number) => number} delvekit_request
 * @property {(text: number) => void} delvekit_free
 * @property {(handle: number) => void} delvekit_close
 */

const url = new URL("../dist/delvekit.wasm", import.meta.url);

async function download() {
  // Node cannot fetch a file. The name is a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  if (url.protocol === "file:") return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** A view must be made afresh after each call, since the memory may have grown. @param {number} at @param {number} [length] */
const bytes = (at, length) => new Uint8Array(/** @type {ArrayBuffer} */ (wasm.memory.buffer), at >>> 0, length);

/** @type {(at: number, length: number) => void} */
const fill_random = (at, length) => void crypto.getRandomValues(bytes(at, length));

const compiled = await WebAssembly.compile(/** @type {ArrayBuffer} */ (await download()));

/** @type {Record<string, Record<string, Function>>} */
const imports = { host: { fill_random } };
// The zip library asks for wasm-bindgen's imports, though reading a workbook calls none of them.
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  (imports[module] ??= {})[name] ??= () => {
    throw new Error(`delvekit called ${name}, which it has not been given`);
  };
}

const instance = await WebAssembly.instantiate(compiled, imports);
const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
const forgotten = new FinalizationRegistry(wasm.delvekit_close);

/** One pack, and at most one game of it. */
export class Endpoint {
  #handle = wasm.delvekit_open();

  constructor() {
    forgotten.register(this, this.#handle, this);
  }

  /** @param {string} request JSON, which has no zero byte. */
  exchange(request) {
    if (!this.#handle) throw new Error("it has been closed");
    const encoded = new TextEncoder().encode(request);
    const text = wasm.delvekit_blank(encoded.length);
    bytes(text).set(encoded);
    const answer = wasm.delvekit_request(this.#handle, text);
    const decoded = new TextDecoder().decode(bytes(answer, bytes(answer).indexOf(0)));
    wasm.delvekit_free(text);
    wasm.delvekit_free(answer);
    return decoded;
  }

  close() {
    forgotten.unregister(this);
    wasm.delvekit_close(this.#handle);
    this.#handle = 0;
  }
}
