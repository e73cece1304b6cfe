/** Requests and answers as objects, and errors as exceptions. */

/** @import { Error as Details, HostResponse, Response } from "./protocol.js" */

/** @typedef {Response | HostResponse} AnyResponse */
/**
 * @template {AnyResponse["response"]} Kind
 * @typedef {Extract<AnyResponse, { response: Kind }>} Answer
 */

/** A request that failed, and so changed nothing. */
export class DelvekitError extends Error {
  /** @param {Details} details */
  constructor(details) {
    super(details.message);
    this.name = "DelvekitError";
    this.code = details.code;
    /** For a pack, `diagnostics` has each fault with its place. For a command, `refusal` says why. */
    this.details = details;
  }
}

/**
 * @template {AnyResponse["response"]} Kind
 * @param {{ exchange(request: string): string }} endpoint
 * @param {{ request: Kind } & Record<string, unknown>} request
 * @returns {Answer<Kind>}
 */
export function ask(endpoint, request) {
  const answer = JSON.parse(endpoint.exchange(JSON.stringify(request)));
  if (answer.response === "error") throw new DelvekitError(answer.error);
  return answer;
}

/** A misspelt option must not pass for one that was left out. @param {object} unknown */
export function refuseOptions(unknown) {
  const [name] = Object.keys(unknown);
  if (name) throw new TypeError(`there is no option \`${name}\``);
}

/** A file as a request carries it. @param {string | Uint8Array} file */
export function contentsOf(file) {
  if (typeof file === "string") return file;
  return { base64: btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join("")) };
}
