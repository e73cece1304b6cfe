/** Fills `dist` with the wasm modules, the types and the web app. */

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
/** Built one by one, since cargo would give the features of each to all. */
const MODULES = [
  { crate: "c", file: "delvekit.wasm", mostGzippedMiB: 1.5 },
  { crate: "c", file: "systems.wasm", built: "delvekit.wasm", features: "systems", mostGzippedMiB: 3 },
  { crate: "sheets", file: "sheets.wasm", mostGzippedMiB: 1 },
];
/** The linker otherwise pads every address to five bytes. */
const UNPADDED = "-Clink-arg=--compress-relocations";
const WEB = "../../crates/server/web";
/** These pages need a server. */
const LEFT_OUT = /[\\/](types|js[\\/](dice|lab|workbench))$/;

/** `npm pack` prints the tarball's name on standard output. @param {string[]} command */
const run = (...[program = "", ...options]) => execFileSync(program, options, { stdio: ["ignore", 2, 2] });

/** A cargo that has the wasm target: rustup's, or else conda-forge's. */
function cargo() {
  if (spawnSync("rustup", ["target", "add", TARGET], { timeout: 90_000 }).status === 0) return ["cargo"];
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "delvekit/wasm-rust");
  if (!existsSync(join(prefix, "bin/cargo"))) {
    run("micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "rust=1.96.0", `rust-std-${TARGET}=1.96.0`);
  }
  return ["micromamba", "run", "-p", prefix, "cargo"];
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const build = [...cargo(), "rustc", "--crate-type", "cdylib", "--locked", "--profile", "wasm", "--target", TARGET, "--target-dir", "../target/wasm"];
for (const { crate, file, built = file, features = "", mostGzippedMiB } of MODULES) {
  run(...build, "--manifest-path", `../${crate}/Cargo.toml`, "--features", features, "--", UNPADDED);
  cpSync(`../target/wasm/${TARGET}/wasm/${built}`, `dist/${file}`);
  const size = gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 2 ** 20;
  console.error(`${file} is ${size.toFixed(2)} MiB gzipped`);
  if (size > mostGzippedMiB) throw new Error(`${file} is over its limit of ${mostGzippedMiB} MiB gzipped`);
}

cpSync(WEB, "dist/web", { recursive: true, filter: (path) => !LEFT_OUT.test(path) });
for (const folder of ["src", "dist/types"]) cpSync(`${WEB}/types/protocol.d.ts`, `${folder}/protocol.d.ts`);
run(process.execPath, "node_modules/typescript/bin/tsc");
