import { test as onTheBench } from "./bench.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const run = (page) => page.getByRole("button", { name: "Run", exact: true }).click();
const answer = (page) => page.frameLocator("iframe").locator("h1");

// The default bot would first learn a whole dungeon.
test.beforeEach(async ({ page }) => {
  await page.goto("/#/lab");
  await page.getByLabel("Bot").selectOption("rules");
});

test("the default bot shows its learning, which can be stopped", async ({ page }) => {
  await page.reload();
  await run(page);
  await expect(page.getByText(/^Learning the game: \d+%/)).toBeVisible();
  await page.getByRole("button", { name: "Stop and show" }).click();
  await expect(page.frameLocator("iframe").getByText("cancelled early")).toBeVisible();
});

test("a tuning takes another measure", async ({ page }) => {
  await page.getByLabel("Tune").check();
  await page.getByLabel("Runs").fill("20");
  await page.getByLabel("Range").fill("creature.warden.stats.max_life=10..11");
  await page.getByLabel("Measure").fill("falls.warden");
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

onTheBench("a pack that was saved with a fault is not measured as it was before", async ({ page, server, edit, expectedErrors }) => {
  expectedErrors.push(/422/);
  await page.goto("/#/lab");
  await page.getByLabel("Bot").selectOption("rules");
  await page.getByLabel("Runs").fill("20");
  await edit("skills =", "skils =");
  const { number } = await server.call("GET", "workbench/drafts/1");
  await run(page);
  await expect(page.locator(".lab-result pre")).toContainText("did you mean `skills`?");
  await edit("skils =", "skills =");
  await server.call("GET", `workbench/drafts/${number}`);
  await run(page);
  await expect(answer(page)).toContainText("The party wins");
});
