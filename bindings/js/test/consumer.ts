/** A TypeScript user's program. It is compiled against the packed tarball, and then run. */

import { Game, odds, Pack, type Event } from "delvekit";

const game = Game.start(Pack.bundled("arena"), { seed: 7 });
const events: Event[] = [];
while (!game.outcome) events.push(...game.apply(game.hint()).events);
const damage = events.flatMap((event) => (event.event === "damaged" ? [event.amount] : []));
if (damage.length === 0 || odds("1D2").mean !== "3/2") throw new Error("the package does not play");

// @ts-expect-error There is no such command.
export const wrong = () => game.apply({ do: "dance" });
