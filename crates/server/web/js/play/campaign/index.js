/** The guild between adventures, and how things end. */

export { ending } from "./ending.js";
export { guildHall } from "./hall.js";
