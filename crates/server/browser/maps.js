/** The pack in packs/keep.toml, with a map of each grid and one of the largest size, and what is marked on a map. */

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./fixtures.js";
import { settled } from "./play.js";

export const GRIDS = ["square4", "square8", "hex", "hex_even", "hex_columns", "hex_columns_even"];

const drawing = (size, glyph) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => glyph(column, row)).join("")).join("\n");

const lair = (grid) => `
[encounter.${grid}]
grid = "${grid}"
map = """\n${drawing(8, () => ".")}\n"""
left = [{ creature = "scout", at = [2, 2] }, { creature = "dragon", at = [4, 4] }]
right = [{ creature = "goblin", at = [7, 0] }]
`;

const WILDS = `
[encounter.wilds]
map = """\n${drawing(64, (column, row) => (column % 4 === 3 && row % 3 === 2 ? "#f*"[(column + row) % 7 % 3] : "."))}\n"""
left = [{ creature = "scout", at = [40, 40] }]
right = [{ creature = "goblin", at = [1, 1] }]
`;

export const test = base.extend({
  pack: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "keep-"));
    const keep = await readFile(new URL("packs/keep.toml", import.meta.url), "utf8");
    await writeFile(join(folder, "pack.toml"), [keep, ...GRIDS.map(lair), WILDS].join(""));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** Starts an encounter and shows it. */
  enter: ({ page, server }, use) =>
    use(async (encounter) => {
      const game = await server.newGame("keep", { encounter });
      await page.goto(game.address);
      await settled(page);
      return game;
    }),
});

export const cell = (page, name) => page.locator(`.spot[data-name="${name}"]`);

/** The names of the cells whose middles lie in a zone, as it is drawn on the screen. */
export const zone = (page, kind) =>
  page.locator(`.board .zone.${kind}`).evaluate((path) => {
    const inside = (spot) => {
      const { x, y, width, height } = spot.getBoundingClientRect();
      return path.isPointInFill(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(path.getScreenCTM().inverse()));
    };
    return [...document.querySelectorAll(".board .spot")].filter(inside).map((it) => it.dataset.name).sort().join(" ");
  });

/** Cells of the protocol, in the form that `zone` gives. */
export const names = (cells) => cells.map(([column, row]) => `${"abcdefghij"[column]}${row + 1}`).sort().join(" ");
