/** Tables with an entry for every event, so that `tsc` fails until a new one has been drawn. */

/** @import { Event } from "../../../types/protocol" */

/**
 * What to do for each event, or `null` for nothing.
 * @template Context
 * @typedef {{ [Kind in Event["event"]]: ((event: Extract<Event, { event: Kind }>, context: Context) => unknown) | null }} ByEvent
 */

/**
 * @template Context
 * @param {Partial<ByEvent<Context>>} table
 * @param {Event} event
 * @param {Context} context
 */
export function dispatch(table, event, context) {
  // `tsc` cannot see that the entry and the event are of the same kind.
  const entry = /** @type {((event: Event, context: Context) => unknown) | null | undefined} */ (table[event.event]);
  return entry?.(event, context);
}
