#!/usr/bin/env node
/** `delvekit-site PACK DIR` turns a pack into a folder that plays on any file host. */

import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { DelvekitError, Pack } from "../src/index.js";
import { readPack } from "../src/node.js";
import { copy, write } from "./writing.js";
import { hasLoadedSystems } from "../src/wasm.js";

const USAGE = `Usage: delvekit-site PACK DIR [--id ID] [--allow FOLDER] [--force]

Writes a site that plays PACK into DIR. PACK is a folder, a TOML file, a .delvepack or the id of a bundled pack.
--id names the site, so that its players keep their saves when it moves. By default it is that of the
  earlier site in DIR, or a new one.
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

/** The id of the site in `folder`, if it has one. @param {string} folder @returns {string | undefined} */
function idIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, "site.json"), "utf8")).id;
  } catch {
    return undefined;
  }
}

/** Links and search engines show a page's title without running it. @param {string} path @param {string} title */
function entitle(path, title) {
  const text = title.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  write(path, readFileSync(path, "utf8").replace(/<title>.*<\/title>/, () => `<title>${text}</title>`));
}

/** @param {string} path @param {string} folder @param {{ id?: string, allow?: string[], force?: boolean }} options */
function publish(path, folder, { id, allow, force }) {
  const pack = readPack(path, { allow });
  if (pack.contents().starts.length === 0) fail(`error: \`${pack.id}\` has nothing to play`, 1);
  const engine = hasLoadedSystems() ? "systems.wasm" : "delvekit.wasm";
  const hasFiles = existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."));
  const isEarlier = hasFiles && isSiteOf(folder, pack.id);
  if (hasFiles && !force && !isEarlier) {
    fail(`error: \`${folder}\` has files that are not a site of \`${pack.id}\`; name a new folder, or add --force`, 1);
  }
  for (const warning of pack.unreadSheets()) console.error(`${warning}\n`);
  for (const [from = "", to = ""] of PARTS) copy(fileURLToPath(new URL(`../${from}`, import.meta.url)), join(folder, to));
  copy(fileURLToPath(new URL(`../dist/${engine}`, import.meta.url)), join(folder, "dist/delvekit.wasm"));
  write(join(folder, "pack.json"), JSON.stringify(pack));
  write(join(folder, "site.json"), JSON.stringify({ id: id || (isEarlier && idIn(folder)) || randomUUID() }));
  entitle(join(folder, "index.html"), pack.contents().name);
  console.log(`Wrote \`${pack.id}\` to ${folder}. Upload that folder, or serve it to try it: it does not play from file://.`);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { id: { type: "string" }, allow: { type: "string", multiple: true }, force: { type: "boolean" }, help: { type: "boolean", short: "h" } } });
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
