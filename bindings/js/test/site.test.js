/** `delvekit-site`, and the files that it writes over. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { write } from "../site/writing.js";

const COMMAND = fileURLToPath(new URL("../site/command.js", import.meta.url));

/** @param {import("node:test").TestContext} context */
function scratch(context) {
  const folder = fs.mkdtempSync(join(tmpdir(), "delvekit-site-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

test("a site replaces an earlier one of its pack, and anything else only by force", (context) => {
  const folder = scratch(context);
  const site = (/** @type {string[]} */ ...words) => spawnSync(process.execPath, [COMMAND, ...words, folder]).status;
  assert.deepEqual([site("arena"), site("arena"), site("saga"), site("--force", "saga")], [0, 0, 1, 0]);
  assert.deepEqual(fs.readdirSync(join(folder, "dist")), ["delvekit.wasm"]);
  // A project whose bundler copied the module is no site.
  fs.rmSync(join(folder, "pack.json"));
  fs.writeFileSync(join(folder, "index.html"), "mine");
  assert.equal(site("saga"), 1);
  assert.equal(fs.readFileSync(join(folder, "index.html"), "utf8"), "mine");
});

test("links and permissions outlast a write", { skip: process.platform === "win32" }, (context) => {
  const folder = scratch(context);
  const [real, soft, hard] = [join(folder, "real"), join(folder, "soft"), join(folder, "hard")];
  fs.writeFileSync(real, "old", { mode: 0o600 });
  fs.symlinkSync("real", soft);
  write(soft, "new");
  assert.deepEqual([fs.readFileSync(real, "utf8"), fs.statSync(real).mode & 0o777], ["new", 0o600]);
  fs.linkSync(real, hard);
  write(soft, "newer");
  assert.equal(fs.readFileSync(hard, "utf8"), "newer");
  assert.deepEqual(fs.readdirSync(folder).sort(), ["hard", "real", "soft"]);
});
