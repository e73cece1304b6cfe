/** A request that was refused, or that never arrived. */
export class Failure extends Error {
  /**
   * @param {string} code The protocol's error code, or `stale`, `busy`, `not_found`, `storage` or `offline`.
   * @param {string} message
   * @param {Record<string, unknown>} [details] Whatever else the server said of it.
   */
  constructor(code, message, details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
