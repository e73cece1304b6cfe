import { expect, test } from "./fixtures.js";

test("an area blow is told unit by unit", async ({ page, server }) => {
  const game = await server.newGame("guild", { encounter: "ogre_den" });
  await page.goto(game.address);
  await expect(page.locator(".forecast")).toContainText(/Warden −24, \w+ −\d+/);
});

/**
 * Runs in the page. It plays a battle at random, and for each turn that it ends gives the change in
 * each unit's life, by name: as the forecast's text told it, and as it came out.
 */
async function playAtRandom({ id, seed }) {
  const paths = ["transport", "play/game", "play/battle/forecast", "play/battle/outlook"];
  const [{ ask }, { Game }, { forecastOf }, { outlook }] = await Promise.all(paths.map((it) => import(`/js/${it}.js`)));
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const total = (changes) => {
    const sums = {};
    for (const [name, change] of changes) sums[name] = (sums[name] ?? 0) + change;
    return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum));
  };
  const life = ({ view }, unit) => Number(view.units.find((it) => it.id === unit)?.pools.find((it) => it.id === view.vital).value);
  const game = await Game.open(id);
  const turns = [];
  while (game.view.battle && !game.view.outcome && turns.length < 8) {
    const orders = game.filter((it) => it.do === "use" || it.do === "move");
    if (orders.length && random(5)) {
      await game.apply(orders[random(orders.length)]);
      continue;
    }
    const [forecast, before] = [await forecastOf(game), game.screen];
    const names = before.view.units.map((unit) => [unit.id, game.unitName(unit.id)]);
    const lines = [...outlook(game, { forecast }).querySelectorAll("li div > span")].map((it) => it.textContent);
    await game.apply({ do: "end_turn" });
    const after = await ask(id, { request: "view" });
    if (forecast.cutShort || after.view.outcome) continue;
    const figures = lines.flatMap((line) => [...line.replaceAll(/ \(.*?\)/g, "").matchAll(/[→,] ([^,]+) ([−+]\d+)/g)]);
    const told = figures.map(([, name, change]) => [name, Number(change.replace("−", "-"))]);
    turns.push({
      lines,
      told: total(told.filter(([name]) => names.some(([, known]) => known === name))),
      result: total(names.map(([unit, name]) => [name, life(after, unit) - life(before, unit)])),
    });
  }
  return turns;
}

test("its text adds up to what ending the turn does, in random play", async ({ page, server }) => {
  test.slow();
  await page.goto("/");
  const { starts } = (await server.call("GET", "about")).packs.find((pack) => pack.id === "guild");
  const turns = [];
  const battles = starts.filter((it) => it.start.encounter);
  for (let seed = 1; seed <= 8; seed++) {
    const { id } = await server.newGame("guild", battles[seed % battles.length].start, seed);
    turns.push(...(await page.evaluate(playAtRandom, { id, seed })));
  }
  for (const { lines, told, result } of turns) expect(told, lines.join("\n")).toEqual(result);
  expect(turns.filter(({ result }) => Object.keys(result).length > 1).length).toBeGreaterThan(10);
});
