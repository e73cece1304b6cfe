import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { tour } from "./tour.js";

const PACKS = fileURLToPath(new URL("../../pack/packs", import.meta.url));
const MARKUP = "<u id=planted>&amp;</u>";

/** Copies a bundled pack, with markup at the start of each English name and `about`. */
async function plant(id, folder) {
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(join(PACKS, id))) {
    const text = (await readFile(join(PACKS, id, file), "utf8"))
      .replaceAll('{ en = "', `{ en = "${MARKUP}`)
      .replace(`id = "${id}"`, `id = "marked_${id}"`)
      .replace('extends = ["base"]', 'extends = ["parent"]');
    await writeFile(join(folder, file), text);
  }
  return folder;
}

test.use({
  pack: async ({}, use, testInfo) => {
    await plant("base", testInfo.outputPath("guild", "parent"));
    await use(await plant("guild", testInfo.outputPath("guild")));
  },
});

test("markup in a pack's words stays text on every screen", async ({ page, server }) => {
  test.slow();
  await tour(page, server, "marked_guild", async (screen) => {
    await expect(page.locator("#planted"), screen).toHaveCount(0);
    if (screen !== "main input") await expect(page.locator("body"), screen).toContainText(MARKUP);
  });
});
