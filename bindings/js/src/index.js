/** A rules engine for turn-based RPGs. Commands, views and events are those of the game protocol. */

export { DelvekitError } from "./ask.js";
export { odds, roll, rollTable, systemHelp, systems } from "./dice.js";
export { Game } from "./game.js";
export { Pack } from "./pack.js";

/** @typedef {import("./protocol.js").Command} Command */
/** @typedef {import("./protocol.js").Event} Event */
/** @typedef {import("./protocol.js").LineupInput} Lineup */
/** @typedef {import("./protocol.js").ProfileInput} Profile */
/** @typedef {import("./protocol.js").Report} Report */
/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").StartInput} Start */
/** @typedef {import("./protocol.js").View} View */
