/** A TypeScript user's program. It is compiled against the packed tarball, and then run. */

import { Game, odds, Pack, type Event, type Profile } from "delvekit";
import type { UnitView } from "delvekit/protocol";
import "delvekit/sheets";

const game = Game.start(Pack.bundled("arena"), { seed: 7 });
const events: Event[] = [];
while (!game.outcome) events.push(...game.apply(game.hint()).events);
const damage = events.flatMap((event) => (event.event === "damaged" ? [event.amount] : []));
if (damage.length === 0 || odds("1D2").mean !== "3/2") throw new Error("the package does not play");

const hero: Profile = { creature: "maren", modifiers: [{ modifier: "poisoned", role: "debuff", amount: 1, lasts: { turns: 3 } }] };
const hosted = Game.start(Pack.bundled("saga"), { start: { battle: { left: [hero], right: [{ creature: "mud_slime" }] } } });
const units: UnitView[] = hosted.view().units;
if (units.length !== 2) throw new Error("the package does not host a battle");
Game.start(Pack.bundled("saga"), { start: { battle: hosted.lineup() } });

// @ts-expect-error There is no such command.
export const wrong = () => game.apply({ do: "dance" });
