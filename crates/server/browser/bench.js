/** A pack made by `delvekit new`, on the Workbench, with its files to edit. */

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./fixtures.js";
import { BINARY } from "./server.js";

export const test = base.extend({
  from: ["blank", { option: true }],

  pack: async ({ from }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "delvekit-pack-"));
    execFileSync(BINARY, ["new", join(folder, "quest"), "--from", from]);
    await use(join(folder, "quest"));
    await rm(folder, { recursive: true });
  },

  /** Replaces some text in `rules.toml`, saves it, and waits for the server to load it. */
  edit: ({ pack, server }, use) =>
    use(async (old, replacement) => {
      const text = await readFile(join(pack, "rules.toml"), "utf8");
      if (!text.includes(old)) throw new Error(`the rules have no ${old}`);
      const { number } = await server.call("GET", "workbench/drafts/0");
      await writeFile(join(pack, "rules.toml"), text.replace(old, replacement));
      await server.call("GET", `workbench/drafts/${number}`);
    }),
});
