/** The pack in packs/duel.toml, and orders for its knight. */

import { fileURLToPath } from "node:url";

export const DUEL = fileURLToPath(new URL("packs/duel.toml", import.meta.url));

export const STRIKE = { do: "use", unit: "left1", skill: "strike", at: "right1" };
export const DAZE = { ...STRIKE, skill: "daze" };
export const RAGE = { do: "use", unit: "left1", skill: "rage" };

/** Starts the duel and gives `commands`. */
export async function duel(server, ...commands) {
  const game = await server.newGame("duel", { encounter: "yard" });
  for (const command of commands) await game.apply(command);
  return game;
}
