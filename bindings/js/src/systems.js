/** Importing this lets a browser use game systems, in dice and in packs, and roll tables. */

import { loadSystems } from "./wasm.js";

await loadSystems(new URL("../dist/systems.wasm", import.meta.url));
