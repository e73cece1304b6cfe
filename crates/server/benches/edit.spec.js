/** From Enter in a form to the new description beside it, in a pack of 10,000 definitions: `npm run bench`. */

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { box, open, press } from "../browser/editor.js";
import { test } from "../browser/fixtures.js";

const [DEFINITIONS, EDITS] = [10_000, 15];
/** A person looks at the result before the next edit. */
const PAUSE_MS = 1500;

const four = (n) => `
[modifier.m${n}]
add = { dodge = "amount" }
on_turn = [{ do = "damage", attack = "harm", amount = "amount + ${n} / 1000" }]

[skill.s${n}]
target = { side = "enemy" }
actions = [{ do = "damage", attack = "hit" }, { do = "apply", modifier = "m${n}", amount = 2, turns = 2 }]

[creature.c${n}]
name = "Creature ${n}"
stats = { max_life = ${n}, physical_damage = 10 }
skills = ["s${n}"]

[encounter.e${n}]
left = ["c${n}"]
right = ["c1"]
`;

test.use({
  pack: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "delvekit-pack-"));
    const definitions = Array.from({ length: DEFINITIONS / 4 }, (_, at) => four(at + 1));
    await writeFile(join(folder, "pack.toml"), `[pack]\nid = "big"\nformat = 1\nextends = ["base"]\n${definitions.join("")}`);
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

test("an edit through a form shows in its description", async ({ page }) => {
  await page.goto("/#/workbench");
  await press(page, "Edit");
  await open(page, "creature.c1250");
  const times = [];
  for (let life = 9000; life < 9000 + EDITS; life++) {
    const input = box(page, "creature.c1250.stats.max_life");
    await input.fill(String(life));
    await page.waitForTimeout(PAUSE_MS);
    const timed = async (element, wanted) => {
      const began = performance.now();
      element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      while (!document.querySelector(".editor-text").textContent.includes(wanted)) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - began);
    };
    times.push(await input.evaluate(timed, String(life)));
  }
  times.sort((a, b) => a - b);
  console.log(`median ${times[EDITS >> 1]} ms, slowest ${times.at(-1)} ms`);
});
