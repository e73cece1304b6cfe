/** A dungeon between its battles. */

export { happeningPanel } from "./happening.js";
export { cardRow } from "./row.js";
