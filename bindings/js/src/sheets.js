/** Importing this lets `Pack.fromFiles` read spreadsheets, Tiled maps, and text that is not UTF-8, in a browser. */

import { loadReaders } from "./readers.js";

await loadReaders(new URL("../dist/sheets.wasm", import.meta.url));
