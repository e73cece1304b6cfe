import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

const PACK = `
pack = { id = "moor", format = 1 }
battle = { turn_order = "sides", field = { columns = 2, rows = 2 }, vital = "life" }
pool.life.max = 10
party_pool.oil = { name = "The party's oil", max = 3 }
pool.oil = { name = "Own oil", max = 3 }
modifier.fog.bearer = "air"
modifier.mud.bearer = "floor"
modifier.ward.stacking = "strongest"
modifier.rage.stacking = "update"
modifier.chill.stacking = { promote = "freeze" }
modifier.freeze = {}
creature.post.object = true
creature.witch.skills = ["mist", "mire", "weak_ward", "ward", "rage", "chill", "calm", "plant", "burn"]
encounter.moor = { left = ["witch"], right = ["post", "witch"] }

[skill]
mist = { target = { side = "enemy", cells = true, pick = "all" }, actions = [{ do = "apply", modifier = "fog" }] }
mire = { target = { side = "enemy", cells = true, pick = "all" }, actions = [{ do = "apply", modifier = "mud" }] }
ward.actions = [{ do = "apply", modifier = "ward", amount = 5, turns = 5 }]
weak_ward.actions = [{ do = "apply", modifier = "ward", amount = 1, turns = 1 }]
rage.actions = [{ do = "apply", modifier = "rage", amount = 1, times = 2 }]
chill.actions = [{ do = "apply", modifier = "chill", times = 2 }]
calm.actions = [{ do = "dispel", modifier = "ward" }, { do = "dispel", modifier = "rage" }]
plant.actions = [{ do = "summon", creature = "post" }]
burn.cost = { oil = 1 }
`;

test.use({
  pack: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "moor-"));
    writeFileSync(join(folder, "pack.toml"), PACK);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Runs in the page. The scene that `events` lead to from one view, and that of the next view. */
async function scenes({ before, events, after }) {
  const { sceneAfter, sceneOf } = await import("/js/play/stage/scene.js");
  const shown = ({ figures, patches }) => ({
    figures: figures
      .map(({ id, object, cell, badges }) => ({ id, object, cell, badges: badges.map((it) => it.modifier).sort() }))
      .sort((a, b) => a.id.localeCompare(b.id)),
    patches: patches.map(({ cell, layer, modifier }) => `${JSON.stringify(cell)} ${layer} ${modifier}`).sort(),
  });
  return [sceneAfter(sceneOf(before), events), sceneOf(after)].map(shown);
}

test("events alone lead to the scene of the next view", async ({ page, server }) => {
  const game = await server.newGame("moor", { encounter: "moor" });
  await page.goto(game.address);
  const view = async () => (await game.ask({ request: "view" })).view;
  const seen = new Set();
  for (const skill of ["mist", "mire", "ward", "weak_ward", "rage", "chill", "calm", "plant"]) {
    const before = await view();
    const { events } = await game.apply({ do: "use", unit: "left1", skill });
    const [drawn, real] = await page.evaluate(scenes, { before, events, after: await view() });
    expect(drawn, skill).toEqual(real);
    for (const { event } of events) seen.add(event);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["absorbed", "merged", "promoted", "removed", "entered"]));
});

test("a cost goes by the name of the pool that pays it", async ({ page, server }) => {
  const game = await server.newGame("moor", { encounter: "moor" });
  await page.goto(game.address);
  await expect(page.locator(".skill-cost").filter({ hasText: "oil" })).toHaveText("Own oil 1");
});
