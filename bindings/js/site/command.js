#!/usr/bin/env node
/** `delvekit-site PACK DIR` turns a pack into a folder that plays on any file host. */

import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DelvekitError } from "../src/index.js";
import { readPack } from "../src/node.js";

const USAGE = `Usage: delvekit-site PACK DIR [--allow FOLDER]

Writes a site that plays PACK into DIR. PACK is a folder, a TOML file or the id of a bundled pack.
--allow lets it extend a pack in another folder.`;

/** What is copied from this package, and where to in a site. */
const PARTS = [
  ["dist/web", "."],
  ["site/web", "."],
  ["src", "src"],
  ["dist/delvekit.wasm", "dist/delvekit.wasm"],
];

/** @param {string} message @param {number} status @returns {never} */
function fail(message, status) {
  console.error(message);
  process.exit(status);
}

/** @param {string} path @param {string} folder @param {string[]} [allow] */
function write(path, folder, allow) {
  const isOurs = existsSync(join(folder, "dist/delvekit.wasm"));
  if (existsSync(folder) && !isOurs && readdirSync(folder).some((name) => !name.startsWith("."))) {
    fail(`error: \`${folder}\` has other files in it; name a new folder, or an earlier site`, 1);
  }
  const pack = readPack(path, { allow });
  if (pack.contents().starts.length === 0) fail(`error: \`${pack.id}\` has nothing to play`, 1);
  for (const [from = "", to = ""] of PARTS) {
    cpSync(new URL(`../${from}`, import.meta.url), join(folder, to), { recursive: true });
  }
  writeFileSync(join(folder, "pack.json"), JSON.stringify(pack));
  console.log(`Wrote \`${pack.id}\` to ${folder}. Upload that folder, or serve it to try it: it does not play from file://.`);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { allow: { type: "string", multiple: true }, help: { type: "boolean", short: "h" } } });
  } catch {
    return fail(USAGE, 2);
  }
}

const { values, positionals } = readArguments();
const [path, folder, ...more] = positionals;
if (values.help) console.log(USAGE);
else if (!path || !folder || more.length > 0) fail(USAGE, 2);
else {
  try {
    write(path, folder, values.allow);
  } catch (failure) {
    // A pack's faults come worded already, and so do the system's.
    if (failure instanceof DelvekitError) fail(failure.message, 1);
    if (failure instanceof Error && "syscall" in failure) fail(`error: ${failure.message}`, 1);
    throw failure;
  }
}
