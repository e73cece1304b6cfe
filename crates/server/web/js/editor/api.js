/** The editor's requests. Edits go one at a time, each on the stamps that the last one left. */

import { call } from "../transport.js";

/** @import { Beginning, Blank, Contents, Duel, Edit, Outline, Page, Path, Recipe, Tried } from "./types" */

/** @type {Promise<unknown>} It ends when the last edit has been made. */
let line = Promise.resolve();

/** @type {(path: string, body?: unknown) => Promise<any>} */
const ask = (path, body) => call(body ? "POST" : "GET", `workbench/${path}`, body);

/** @returns {Promise<Outline>} */
export const readOutline = () => ask("forms");

/** @returns {Promise<Contents>} */
export const readContents = () => ask("contents");

/** @type {(section: string) => Promise<Page[]>} */
export const readSection = (section) => ask(`sections/${section}`);

/** @type {(path: Path) => Promise<Page | null>} */
export const readPage = (path) => ask("page", { path });

/** @type {(path: Path) => Promise<Path[]>} */
export const listUses = (path) => ask("uses", { path });

/** What could stand in a place depends on what has just been put around it. @type {(blank: Blank) => Promise<string[]>} */
export const listChoices = (blank) => line.then(() => ask("choices", blank));

/** @type {(path: Path, formula: string, duel: Duel) => Promise<Tried>} */
export const tryFormula = (path, formula, duel) => line.then(() => ask("formula", { path, formula, duel }));

/** @returns {Promise<Recipe[]>} */
export const listRecipes = () => ask("recipes");

/** @returns {Promise<{ folder: string, names: string[], rpgmaker_files: string[] }>} */
export const listPacks = () => ask("packs");

/** @type {(name: string, from?: Beginning) => Promise<string[]>} */
export const openPack = (name, from) => ask("packs", { name, from });

/**
 * Makes `edits` as one step, unless one of `pages` has been changed meanwhile.
 * @param {Edit[]} edits @param {Page[]} pages @returns {Promise<number>} The number of the draft that it made.
 */
export const sendEdits = (edits, pages) =>
  inTurn(async () => {
    const seen = pages.map(({ path, stamp }) => [path, stamp]);
    // If this one fails, those behind it were made on values that never came to be.
    for (const page of pages) page.stamp = "";
    const { number, stamps } = await ask("edits", { edits, seen });
    for (const [at, page] of pages.entries()) page.stamp = stamps[at];
    return number;
  });

/** @param {"undo" | "redo"} way @returns {Promise<number>} */
export const retrace = (way) => inTurn(async () => (await ask(way, {})).number);

/** @param {string} path As `--set` takes it. @param {number} value */
export const setValue = (path, value) => sendEdits([{ do: "set", path: path.split("."), value }], []);

/**
 * Reads until no edit has overtaken the reading.
 * @template Reading
 * @param {() => Promise<Reading>} read
 */
export async function readSettled(read) {
  for (;;) {
    const last = line;
    await last;
    const reading = await read();
    if (last === line) return reading;
  }
}

/** @param {() => Promise<number>} work */
function inTurn(work) {
  const done = line.then(work);
  line = done.catch(() => {});
  return done;
}
