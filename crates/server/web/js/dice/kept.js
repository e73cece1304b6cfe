/** A list that this browser keeps, and that all of its tabs share. */

import { recall, remember } from "../settings.js";

/** @template Item */
export class KeptList {
  #key;
  #items;

  /**
   * @param {string} key
   * @param {Item[]} atFirst
   */
  constructor(key, atFirst) {
    this.#key = key;
    this.#items = atFirst;
  }

  /** Where the browser refuses storage, they are this tab's own. */
  get items() {
    return recall(this.#key, this.#items);
  }

  /**
   * Starts from what is stored now, so that what another tab has added is not lost.
   * @param {(items: Item[]) => Item[]} change
   */
  update(change) {
    this.#items = change(this.items);
    remember(this.#key, this.#items);
  }

  /**
   * Calls `listener` whenever another tab changes the list.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    addEventListener("storage", ({ key }) => key === this.#key && listener(), { signal });
  }
}
