/** Reading a pack from the file system, as the command line does. */

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import { DelvekitError, refuseOptions } from "./ask.js";
import { Pack } from "./pack.js";

/** @import { Files, Options } from "./pack.js" */

const RULES = /\.toml$|(^|\/)[^_/][^/]*\.(csv|tsv|xls[xm]?|ods|numbers)$|(^|\/)tables\/[^_/][^/]*\.(md|markdown|txt|json)$/i;
const BUNDLE = /\.delvepack$/i;
const MOST_BUNDLE_BYTES = 72 << 20;
const PICTURE = /\.(svg|png)$/i;
const MAP = /\.tm[xj]$/i;
/** What a pack's files and Tiled's own may name, in quotes or in a cell. */
const TILED = ['"', "'", ",;\t"].map((ends) => new RegExp(`(?<=^|[${ends}])[^${ends}\\n]+\\.(?:t[ms]?[xj]|json)(?=$|[${ends}])`, "gim"));
/** Only the engine can parse a pack, but a parent must be found before it can. */
const EXTENDS = /^[^#\n]*\bextends\s*=\s*(\[[^\]]*\]|\S+)/m;

/**
 * The pack in a folder, a TOML file or a `.delvepack` or, if there is no such path, the bundled one of that id.
 * @param {string} pathOrId
 * @param {Options & { allow?: string[] }} [options] It reads nothing outside its own folder and those in `allow`.
 */
export function readPack(pathOrId, { allow = [], lang, ...others } = {}) {
  refuseOptions(others);
  if (!existsSync(pathOrId)) return Pack.bundled(pathOrId, { lang });
  if (BUNDLE.test(pathOrId) && statSync(pathOrId).isFile()) return Pack.fromBundle(readBundle(pathOrId), { lang });
  const own = realpathSync(pathOrId);
  const bounds = [folderOf(own), ...allow.map((folder) => realpathSync(folder))];
  const permitted = (/** @type {string} */ path) => {
    if (bounds.some((folder) => isInside(path, folder))) return realpathSync(path);
    throw invalid(`\`${path}\` leads outside the pack's folder; if you trust the pack with it, allow its folder`);
  };
  /** @type {Record<string, Files>} */
  const parents = {};
  /** @type {Map<string, string>} */
  const places = new Map();
  const gather = (/** @type {string} */ path) => {
    const folder = folderOf(path);
    const names = folder === path ? namesInFolder(folder) : namesBeside(path);
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(permitted(join(folder, name)))]));
    addTiledFiles(files, folder, (path) => bounds.some((bound) => isInside(path, bound)));
    for (const name of parentNames(files).filter((name) => !BUNDLE.test(name) && existsSync(join(folder, name)))) {
      const [place, known] = [permitted(join(folder, name)), places.get(name)];
      if (known && known !== place) throw invalid(`two different packs are extended as \`${name}\``);
      places.set(name, place);
      if (!known) parents[name] = gather(place);
    }
    return files;
  };
  return Pack.fromFiles(gather(own), parents, { lang });
}

/** @param {string} message */
const invalid = (message) => new DelvekitError({ code: "pack_invalid", message });

/** @param {string} path */
function readBundle(path) {
  if (statSync(path).size > MOST_BUNDLE_BYTES) throw invalid("the bundle is over the limit of 72 MiB");
  return readFileSync(path, "utf8");
}

/** @param {string} path */
const folderOf = (path) => (statSync(path).isDirectory() ? path : dirname(path));

/** Whether it is there, once every link is followed. @param {string} path @param {string} folder */
const isInside = (path, folder) => existsSync(path) && (realpathSync(path) + sep).startsWith(folder + sep);

/** @param {Files} files */
function parentNames(files) {
  const texts = Object.entries(files).flatMap(([name, bytes]) => (/\.toml$/i.test(name) ? text(bytes) : []));
  const quoted = texts.flatMap((it) => [...(EXTENDS.exec(it)?.[1] ?? "").matchAll(/["']([^"']+)["']/g)]);
  return quoted.map(([, name = ""]) => name);
}

/**
 * Adds the maps that the pack's files name, and the tilesets and templates that maps name.
 * @param {Files} files
 * @param {string} folder
 * @param {(path: string) => boolean} mayRead
 */
function addTiledFiles(files, folder, mayRead) {
  const unseen = Object.keys(files).filter((name) => !PICTURE.test(name));
  for (const from of unseen) {
    const base = RULES.test(from) ? "" : posix.dirname(from);
    const content = text(files[from] ?? "");
    for (const [written] of TILED.flatMap((pattern) => [...content.matchAll(pattern)])) {
      const name = posix.join(base, written.trim().replaceAll("&amp;", "&").replace(/\\+\/?/g, "/"));
      const path = join(folder, name);
      if (name in files || !mayRead(path) || !statSync(path).isFile()) continue;
      files[name] = readFileSync(path);
      unseen.push(name);
    }
  }
}

/** Without its zero bytes, UTF-16 reads as ASCII. @param {Files[string]} bytes */
const text = (bytes) => Buffer.from(bytes).toString().replaceAll("\0", "");

/** @param {string} folder */
function namesInFolder(folder) {
  const names = list(folder).map((path) => relative(folder, path).replaceAll(sep, "/"));
  return names.filter((name) => RULES.test(name) || ((PICTURE.test(name) || MAP.test(name)) && isInside(join(folder, name), folder)));
}

/** A lone file, and the pictures that it names. @param {string} path */
function namesBeside(path) {
  const named = [...text(readFileSync(path)).matchAll(/["']([^"'\n]+\.(?:svg|png))["']/gi)].map(([, name = ""]) => name);
  return [basename(path), ...named.filter((name) => isInside(join(dirname(path), name), dirname(path)))];
}

/** Hidden files, packs within this one and sites made from it are left out. @param {string} folder @returns {string[]} */
function list(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^[.~]/.test(entry.name) || entry.name === "node_modules") return [];
    if (!entry.isDirectory()) return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    return ["pack.toml", "dist/delvekit.wasm"].some((mark) => existsSync(join(path, mark))) ? [] : list(path);
  });
}
