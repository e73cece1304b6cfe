#!/usr/bin/env node
/** `delvekit-site PACK DIR` turns a pack into a folder that plays on any file host. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { DelvekitError, Pack } from "../src/index.js";
import { readPack } from "../src/node.js";
import { copy, write } from "./writing.js";
import { hasLoadedSystems } from "../src/wasm.js";

const USAGE = `Usage: delvekit-site PACK DIR [--allow FOLDER] [--force]

Writes a site that plays PACK into DIR. PACK is a folder, a TOML file or the id of a bundled pack.
--allow lets it extend a pack in another folder.
--force writes into a folder that holds something other than an earlier site of PACK.`;

/** What is copied from this package, and where to in a site. */
const PARTS = [
  ["dist/web", "."],
  ["site/web", "."],
  ["src", "src"],
];

/** @param {string} message @param {number} status @returns {never} */
function fail(message, status) {
  console.error(message);
  process.exit(status);
}

/** Whether `folder` is an earlier site of the pack `id`. @param {string} folder @param {string} id */
function isSiteOf(folder, id) {
  try {
    const pack = new Pack(JSON.parse(readFileSync(join(folder, "pack.json"), "utf8")));
    return pack.id === id && existsSync(join(folder, "dist/delvekit.wasm"));
  } catch {
    return false;
  }
}

/** @param {string} path @param {string} folder @param {{ allow?: string[], force?: boolean }} options */
function publish(path, folder, { allow, force }) {
  const pack = readPack(path, { allow });
  if (pack.contents().starts.length === 0) fail(`error: \`${pack.id}\` has nothing to play`, 1);
  const engine = hasLoadedSystems() ? "systems.wasm" : "delvekit.wasm";
  const hasFiles = existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."));
  if (hasFiles && !force && !isSiteOf(folder, pack.id)) {
    fail(`error: \`${folder}\` has files that are not a site of \`${pack.id}\`; name a new folder, or add --force`, 1);
  }
  for (const warning of pack.unreadSheets()) console.error(`${warning}\n`);
  for (const [from = "", to = ""] of PARTS) copy(fileURLToPath(new URL(`../${from}`, import.meta.url)), join(folder, to));
  copy(fileURLToPath(new URL(`../dist/${engine}`, import.meta.url)), join(folder, "dist/delvekit.wasm"));
  write(join(folder, "pack.json"), JSON.stringify(pack));
  console.log(`Wrote \`${pack.id}\` to ${folder}. Upload that folder, or serve it to try it: it does not play from file://.`);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { allow: { type: "string", multiple: true }, force: { type: "boolean" }, help: { type: "boolean", short: "h" } } });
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
    publish(path, folder, values);
  } catch (failure) {
    // A pack's faults come worded already, and so do the system's.
    if (failure instanceof DelvekitError) fail(failure.message, 1);
    if (failure instanceof Error && "syscall" in failure) fail(`error: ${failure.message}`, 1);
    throw failure;
  }
}
