/** Reading a pack from the file system, as the command line does. */

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { DelvekitError } from "./ask.js";
import { Pack } from "./pack.js";

/** @import { Files } from "./pack.js" */

const RULES = /\.toml$|(^|\/)[^_/][^/]*\.(csv|tsv|xls[xm]?|ods|numbers)$/i;
const PICTURE = /\.(svg|png)$/i;
/** Only the engine can parse a pack, but a parent must be found before it can. */
const EXTENDS = /^[^#\n]*\bextends\s*=\s*(\[[^\]]*\]|\S+)/m;

/** The pack in a folder or a TOML file or, if there is no such path, the bundled one of that id. @param {string} pathOrId */
export function readPack(pathOrId) {
  if (!existsSync(pathOrId)) return Pack.bundled(pathOrId);
  /** @type {Record<string, Files>} */
  const parents = {};
  /** @type {Map<string, string>} */
  const places = new Map();
  const gather = (/** @type {string} */ path) => {
    const folder = statSync(path).isDirectory() ? path : dirname(path);
    const files = folder === path ? readFolder(folder) : readLoneFile(path);
    for (const name of parentNames(files).filter((name) => existsSync(join(folder, name)))) {
      const [place, known] = [realpathSync(join(folder, name)), places.get(name)];
      if (known && known !== place) {
        throw new DelvekitError({ code: "pack_invalid", message: `two different packs are extended as \`${name}\`` });
      }
      places.set(name, place);
      if (!known) parents[name] = gather(place);
    }
    return files;
  };
  return Pack.fromFiles(gather(realpathSync(pathOrId)), parents);
}

/** @param {Files} files */
function parentNames(files) {
  const texts = Object.entries(files).flatMap(([name, bytes]) => (/\.toml$/i.test(name) ? text(bytes) : []));
  const quoted = texts.flatMap((it) => [...(EXTENDS.exec(it)?.[1] ?? "").matchAll(/["']([^"']+)["']/g)]);
  return quoted.map(([, name = ""]) => name);
}

/** Without its zero bytes, UTF-16 reads as ASCII. @param {Files[string]} bytes */
const text = (bytes) => Buffer.from(bytes).toString().replaceAll("\0", "");

/** @param {string} folder @returns {Files} */
function readFolder(folder) {
  const names = list(folder).map((path) => relative(folder, path).replaceAll(sep, "/"));
  const read = (/** @type {string} */ name) => [name, readFileSync(join(folder, name))];
  const isInside = (/** @type {string} */ name) => realpathSync(join(folder, name)).startsWith(folder + sep);
  const wanted = names.filter((name) => RULES.test(name) || (PICTURE.test(name) && isInside(name)));
  return Object.fromEntries(wanted.map(read));
}

/** A lone file has only the pictures that it names. @param {string} path @returns {Files} */
function readLoneFile(path) {
  const [bytes, folder] = [readFileSync(path), dirname(path)];
  const named = [...text(bytes).matchAll(/["']([^"'\n]+\.(?:svg|png))["']/gi)].map(([, name = ""]) => name);
  const isInside = (/** @type {string} */ it) => existsSync(it) && realpathSync(it).startsWith(folder + sep);
  const pictures = named.filter((name) => isInside(join(folder, name)));
  return { ...Object.fromEntries(pictures.map((name) => [name, readFileSync(join(folder, name))])), [basename(path)]: bytes };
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
