/** Looking closely at anything in a game. */

export { openDefinition } from "./definition.js";
export { modifierChips } from "./modifiers.js";
export { openParty, openUnit } from "./sheet.js";
export { openStat } from "./stat.js";
export { tip } from "./tip.js";
