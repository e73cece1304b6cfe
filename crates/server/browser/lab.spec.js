import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as onTheBench } from "./bench.js";
import { PHONE, expect, expectAccessible, test } from "./fixtures.js";

const run = (page) => page.getByRole("button", { name: "Run", exact: true }).click();
const answer = (page) => page.frameLocator("iframe").locator("h1");

// The default bot would first learn a whole dungeon.
test.beforeEach(async ({ page }) => {
  await page.goto("/#/lab");
  await page.getByLabel("Bot").selectOption("rules");
});

test("the default bot shows its learning, which can be stopped", async ({ page }) => {
  await page.getByLabel("Bot").selectOption("search");
  await run(page);
  await expect(page.getByText(/^Learning the game: \d+%/)).toBeVisible();
  await page.getByRole("button", { name: "Stop and show" }).click();
  await expect(page.frameLocator("iframe").getByText("cancelled early")).toBeVisible();
});

test("a question is picked from lists, and is still there after a reload", async ({ page }) => {
  await page.getByLabel("Tune").check();
  await page.getByLabel("Runs").fill("20");
  const range = page.locator("[data-field=range]");
  await range.getByLabel("Definition").selectOption("creature.mage");
  await range.getByLabel("Number", { exact: true }).selectOption("creature.mage.stats.max_life");
  await range.getByRole("button").click();
  await expect(page.getByLabel("Range to search")).toHaveValue(/^creature\.mage\.stats\.max_life=\d+\.\.\d+:1$/);
  await page.getByLabel("Range to search").fill("creature.warden.stats.max_life=10..11");
  for (const member of ["Warden", "Thief"]) {
    await page.getByLabel("Creature", { exact: true }).selectOption(member);
    await page.getByRole("button", { name: "Add this creature" }).click();
  }
  await expect(page.getByLabel("Measure").getByRole("option", { name: /falls$/ })).toHaveCount(3);
  await page.getByLabel("Measure").selectOption("Warden falls");
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel("Party")).toHaveValue("warden, thief");
  await run(page);
  await expect(answer(page)).toContainText("“Warden falls”");
});

test("a simulation gives a report, and its best run opens as a replay", async ({ page }) => {
  await page.getByLabel("Runs").fill("60");
  await run(page);
  await expect(answer(page)).toContainText(/wins \d+\.\d% of its runs/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Best" }).click();
  await expect(page.locator(".replay-controls")).toBeVisible();
  await page.goBack();
  await expect(answer(page)).toContainText("wins");
});

test("a long job shows its progress, and can be stopped for what it has", async ({ page, server }) => {
  await page.getByLabel("Runs").fill("100000000");
  await run(page);
  await expect(page.getByText(/^[1-9][\d,]* of 100,000,000 runs/)).toBeVisible();
  const another = { question: "sim", pack: "guild", start: { dungeon: "old_cellars" }, runs: 1 };
  await expect(server.call("POST", "lab", another)).rejects.toThrow("busy");
  await page.getByRole("button", { name: "Stop and show" }).click();
  await expect(page.frameLocator("iframe").getByText("cancelled early")).toBeVisible();
});

test("a job is followed through a lost connection, and its loss in a restart is told", async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/net::ERR_|404/);
  await page.getByLabel("Runs").fill("100000000");
  await run(page);
  await expect(page.getByText(/of 100,000,000 runs/)).toBeVisible();
  await page.route("**/api/lab/*", (route) => route.abort());
  await expect(page.getByText("The server is not answering")).toBeVisible();
  await page.getByRole("button", { name: "Stop and show" }).click();
  await page.unrouteAll();
  await expect(page.frameLocator("iframe").getByText("cancelled early")).toBeVisible();

  await run(page);
  await expect(page.getByText(/of 100,000,000 runs/)).toBeVisible();
  await server.stop();
  await server.start();
  await expect(page.locator(".lab-result")).toContainText("Run it again");
});

test("a mistyped path is shown with its cause, and can be put right", async ({ page }) => {
  await page.getByLabel("Compare").check();
  await page.getByLabel("Runs").fill("200");
  await page.getByLabel("Changes").fill("creature.wardn.stats.max_life=1");
  await run(page);
  await expect(page.locator(".lab-result pre")).toContainText("did you mean `warden`?");
  await page.getByLabel("Changes").fill("creature.warden.stats.max_life=1");
  await run(page);
  await expect(answer(page)).toContainText("lowers the win rate");
});

test("each question keeps its own changes and party, and its report names them", async ({ page }) => {
  const report = page.frameLocator("iframe").locator("header");
  await page.getByLabel("Compare").check();
  await page.getByLabel("Runs").fill("20");
  await page.getByLabel("Changes").fill("creature.warden.stats.max_life=1");
  await page.getByLabel("Party").fill("warden, mage");
  await run(page);
  await expect(report).toContainText("Changes after: creature.warden.stats.max_life=1");
  await expect(report).toContainText("Party: Warden, Mage");
  await page.getByLabel("Simulate").check();
  await expect(page.getByLabel("Changes")).toBeEmpty();
  await expect(page.getByLabel("Party")).toBeEmpty();
  await run(page);
  await expect(report).toContainText("Changes: none");
  await page.getByLabel("Compare").check();
  await expect(page.getByLabel("Changes")).toHaveValue("creature.warden.stats.max_life=1");
});

onTheBench("a pack that was saved with a fault is not measured as it was before", async ({ page, edit, expectedErrors }) => {
  expectedErrors.push(/422/);
  await page.goto("/#/lab");
  await page.getByLabel("Bot").selectOption("rules");
  await page.getByLabel("Runs").fill("20");
  await edit("skills =", "skils =");
  await run(page);
  await expect(page.locator(".lab-result pre")).toContainText("did you mean `skills`?");
  await edit("skils =", "skills =");
  await run(page);
  await expect(answer(page)).toContainText("The party wins");
});

onTheBench("a tuned value is written to the pack", async ({ page, pack }) => {
  await page.goto("/#/lab");
  await page.getByLabel("Bot").selectOption("rules");
  await page.getByLabel("Tune").check();
  await page.getByLabel("Runs").fill("100");
  await page.getByLabel("Range to search").fill("creature.knight.stats.max_life=2..35");
  await page.getByLabel("Target").fill("30%");
  await run(page);
  const value = await page.locator(".lab-values th").textContent();
  await page.getByRole("button", { name: `Apply ${value}` }).click();
  await expect(page.locator(".lab-values [aria-current=true]")).toBeVisible();
  const rules = await readFile(join(pack, "rules.toml"), "utf8");
  expect(/creature\.knight\][^[]*max_life = (\d+)/.exec(rules)[1]).toBe(value);
});

test.describe("a pack with levels and caveats", () => {
  test.use({ pack: fileURLToPath(new URL("packs/ladder.toml", import.meta.url)), viewport: PHONE });

  test("every fight is mapped by level, within the width of a phone", async ({ page }) => {
    const report = page.frameLocator("iframe");
    await page.getByLabel("Difficulty").check();
    await expect(page.getByLabel("Bot")).toHaveValue("casual");
    await run(page);
    await expect(answer(page)).toContainText("2 of 3. Mashing the first skill is enough for 1.");
    await expect(report.getByRole("row", { name: /^Troll † safe from level 4 .* safe from level 8/ })).toBeVisible();
    await expect(report.locator("aside")).toContainText("Troll (Beasts 0002): Its <b>regrowth</b> is left out.");
    for (const body of [page.locator("html"), report.locator("html")]) {
      expect(await body.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
    await expectAccessible(page);

    await page.getByLabel("Levels").fill("3..5");
    await run(page);
    const map = report.getByRole("group", { name: "Win rate by level · Bot: casual" });
    await expect(map.getByRole("row", { name: "Troll" }).getByRole("cell")).toHaveText(["0", "100", "100"]);
    await expect(map.getByRole("row", { name: "Troll" }).locator(".safe")).toHaveCount(2);
  });

  test("a swept value goes by its name", async ({ page }) => {
    await page.getByLabel("Sweep").check();
    await page.getByLabel("Values to try").fill("creature.troll.stats.vigour=1,2");
    await run(page);
    await expect(page.frameLocator("iframe").locator("header")).toContainText("Troll: Max HP (Beasts 0002)");
  });
});
