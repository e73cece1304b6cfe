/** From saving a file of a `guild` pack to the replayed game on the page: `npm run bench`. */

import { test } from "../browser/bench.js";
import { expect } from "../browser/fixtures.js";

const EDITS = 15;

test.use({ from: "guild" });

test("a saved edit shows in the browser", async ({ page, server, edit }) => {
  const game = await server.newGame("quest", { dungeon: "old_well" });
  await game.playUntil((view) => view.battle?.encounter === "well_bottom");
  await server.call("POST", "workbench/game", { game: game.id });
  await page.goto("/#/workbench");
  await expect(page.locator(".play")).toBeVisible();
  const times = [];
  for (let life = 90; life < 90 + EDITS; life++) {
    const began = performance.now();
    await edit(`max_life = ${life}`, `max_life = ${life + 1}`);
    const isShown = (text) => document.querySelector('[data-unit="right1"] .life-number')?.textContent === text;
    await page.waitForFunction(isShown, String(life + 1));
    times.push(Math.round(performance.now() - began));
  }
  times.sort((a, b) => a - b);
  console.log(`median ${times[EDITS >> 1]} ms, slowest ${times.at(-1)} ms`);
});
