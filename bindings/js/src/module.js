/** A wasm module, whose calls take JSON and give JSON. */

/**
 * @typedef {object} Strings What every module exports.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} delvekit_blank
 * @property {(text: number) => void} delvekit_free
 */

// Node cannot fetch a file. The name is a variable so that bundlers leave it alone.
const FS = "node:fs";
const fs = import.meta.url.startsWith("file:") ? await import(/* @vite-ignore */ /* webpackIgnore: true */ FS) : undefined;

/** @template Calls */
export class Module {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @readonly */
    this.calls = /** @type {Strings & Calls} */ (/** @type {unknown} */ (instance.exports));
  }

  /**
   * @template Calls
   * @param {URL} url
   * @returns {Promise<Module<Calls>>}
   */
  static async load(url) {
    const compiled = await WebAssembly.compile(url.protocol === "file:" ? fs.readFileSync(url) : await download(url));
    /** @type {Module<Calls>} */
    const module = new Module(await WebAssembly.instantiate(compiled, importsOf(compiled, (at, length) => module.#bytes(at, length))));
    return module;
  }

  /**
   * With no wait, which can be done only if it is a file on this computer.
   * @template Calls
   * @param {URL} url
   * @returns {Module<Calls> | undefined}
   */
  static loadNow(url) {
    if (!fs?.existsSync(url)) return undefined;
    const compiled = new WebAssembly.Module(fs.readFileSync(url));
    /** @type {Module<Calls>} */
    const module = new Module(new WebAssembly.Instance(compiled, importsOf(compiled, (at, length) => module.#bytes(at, length))));
    return module;
  }

  /**
   * @param {string} request JSON, which has no zero byte.
   * @param {(request: number) => number} call
   */
  exchange(request, call) {
    const encoded = new TextEncoder().encode(request);
    const text = this.calls.delvekit_blank(encoded.length);
    this.#bytes(text).set(encoded);
    const answer = call(text);
    const decoded = new TextDecoder().decode(this.#bytes(answer, this.#bytes(answer).indexOf(0)));
    this.calls.delvekit_free(text);
    this.calls.delvekit_free(answer);
    return decoded;
  }

  /** A view must be made afresh after each call, since the memory may have grown. @param {number} at @param {number} [length] */
  #bytes(at, length) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (this.calls.memory.buffer), at >>> 0, length);
  }
}

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {WebAssembly.Module} compiled @param {(at: number, length: number) => Uint8Array<ArrayBuffer>} bytes */
function importsOf(compiled, bytes) {
  /** @type {(at: number, length: number) => void} */
  const fill_random = (at, length) => void crypto.getRandomValues(bytes(at, length));
  /** @type {Record<string, Record<string, Function>>} */
  const imports = { host: { fill_random } };
  // The zip library asks for wasm-bindgen's imports, though reading a workbook calls none of them.
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] ??= () => {
      throw new Error(`delvekit called ${name}, which it has not been given`);
    };
  }
  return imports;
}
