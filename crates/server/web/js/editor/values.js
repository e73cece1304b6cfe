/** A pack's values, by their paths. */

/** @import { Edit, Page, Path, Table, Value } from "./types" */

/** @param {Value | undefined} value @returns {value is Table} */
export const isTable = (value) => typeof value === "object" && !Array.isArray(value);

/** @param {Value | undefined} value @returns {Table} */
export const tableOf = (value) => (isTable(value) ? value : {});

/** Where a key takes a list, one item needs no brackets. @param {Value | undefined} value @returns {Value[]} */
export const itemsOf = (value) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

/** @param {Value | undefined} value @returns {value is [number, number]} */
export const isCell = (value) => Array.isArray(value) && value.length === 2 && value.every((it) => typeof it === "number");

/** @param {Path} path */
export const dotted = (path) => path.join(".");

/** @param {Path} path @param {Path} start */
export const startsWith = (path, start) => start.every((step, at) => path[at] === step);

/** @param {Value | undefined} value @param {Path} path @returns {Value | undefined} */
export function valueAt(value, [step, ...rest]) {
  if (step === undefined) return value;
  const has = typeof value === "object" && Object.hasOwn(value, step);
  return has ? valueAt(/** @type {Table} */ (value)[step], rest) : undefined;
}

/**
 * A copy of `whole` with `part` at `path`, or with nothing there.
 * @param {Value | undefined} whole @param {Path} path @param {Value | undefined} part @returns {Value | undefined}
 */
export function withPart(whole, [step, ...rest], part) {
  if (step === undefined) return part;
  const inner = withPart(valueAt(whole, [step]), rest, part);
  if (Array.isArray(whole)) return whole.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  return Object.fromEntries(Object.entries({ ...tableOf(whole), [step]: inner }).filter((it) => it[1] !== undefined));
}

/** @param {Value[]} items @param {[number, number]} places */
export const swapped = (items, [one, other]) => items.with(one, items[other]).with(other, items[one]);

/** Shows an edit on its page before the files have it. @param {Page} page @param {Edit} edit */
export function anticipate(page, edit) {
  if (!startsWith(edit.path, page.path)) return;
  const path = edit.path.slice(page.path.length);
  const put = (/** @type {Value | undefined} */ value) => (page.value = withPart(page.value, path, value) ?? page.value);
  if (edit.do === "set") put(edit.value);
  if (edit.do === "remove") put(undefined);
  if (edit.do === "swap") put(swapped(itemsOf(valueAt(page.value, path)), edit.places));
}

/** Where the value at `path` comes from, unless a file of the pack simply has it. @param {Page} page @param {Path} path */
export const lenderOf = (page, path) => page.borrowed.find((it) => startsWith(path, it.path));

/** No edit to the pack's files would change it. @param {Page} page @param {Path} path */
export const isFixed = (page, path) => ["workbook", "override"].includes(lenderOf(page, path)?.from ?? "");
