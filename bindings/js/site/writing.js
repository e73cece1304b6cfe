/** Writing a user's files: each whole or not at all, with its links and permissions kept. */

import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Copies a file, or all that is in a folder. @param {string} from @param {string} to */
export function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return write(to, fs.readFileSync(from));
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name));
}

/** It is on the disk when this returns. @param {string} path @param {string | Uint8Array} contents */
export function write(path, contents) {
  fs.mkdirSync(dirname(path), { recursive: true });
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const target = pastLinks(path);
  // A rename would part a file from its other names.
  if (old && old.nlink > 1) return synced(target, "w", (file) => fs.writeFileSync(file, contents));
  const draft = join(dirname(target), `.${randomUUID()}`);
  try {
    synced(draft, "wx", (file) => {
      if (old) fs.fchmodSync(file, old.mode);
      fs.writeFileSync(file, contents);
    });
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // Windows cannot sync a folder.
  if (process.platform !== "win32") synced(dirname(target), "r");
}

/** @param {string} path @returns {string} */
function pastLinks(path) {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return pastLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** @param {string} path @param {string} flags @param {(file: number) => void} [change] */
function synced(path, flags, change) {
  const file = fs.openSync(path, flags);
  try {
    change?.(file);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
