/**
 * Counts alike things together, the most common first.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} kind
 * @param {(item: Item) => number} [weight]
 */
export function tally(items, kind, weight = () => 1) {
  /** @type {Map<string, { item: Item, count: number }>} */
  const totals = new Map();
  for (const item of items) {
    const total = totals.get(kind(item)) ?? { item, count: 0 };
    total.count += weight(item);
    totals.set(kind(item), total);
  }
  return [...totals.values()].sort((a, b) => b.count - a.count);
}
