/** The second wasm module, which reads the files that the engine's cannot. */

import { DelvekitError } from "./ask.js";
import { Module } from "./module.js";
import { engineUrl } from "./wasm.js";

/** @import { Origin } from "./pack.js" */

/** How the engine says that it cannot read a file, after the file's name and what it is. */
const UNREAD = /^(.*), and this build has no `(?:sheets|encodings)` feature$/s;

/** @type {Module<{ delvekit_read: (request: number) => number }> | undefined} */
let readers;

/** @param {URL} url */
export async function loadReaders(url) {
  readers ??= await Module.load(url);
}

/**
 * The same pack with its files read, if the engine's `failure` was only that it cannot read a file. Otherwise it is as it was.
 * @param {Origin} origin
 * @param {unknown} failure
 * @returns {Origin}
 */
export function withFilesRead(origin, failure) {
  const { files, parents, ...others } = origin;
  const fault = failure instanceof DelvekitError ? failure.details.diagnostics?.[0] : undefined;
  const message = fault && UNREAD.exec(fault.message)?.[1];
  if (!fault || !message) return origin;
  // Named from the other module, so that a bundler takes this one only for `delvekit/sheets`.
  const module = (readers ??= Module.loadNow(new URL("sheets.wasm", engineUrl)));
  if (!module) {
    const hint = 'add `import "delvekit/sheets"` before this pack is loaded';
    throw new DelvekitError({ code: "pack_invalid", message: `${message}; ${hint}`, diagnostics: [{ ...fault, message, hint }] });
  }
  const { read, error } = JSON.parse(module.exchange(JSON.stringify({ files, parents }), module.calls.delvekit_read));
  if (error) throw new DelvekitError(error);
  return { ...others, read };
}
