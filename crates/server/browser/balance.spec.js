/** The parts of the lab that the editor shows, each on its own. */

import { test } from "./bench.js";
import { expect, expectAccessible } from "./fixtures.js";

test.beforeEach(async ({ page }) => {
  await page.goto("/#/workbench");
  await expect(page.locator(".bench")).toBeVisible();
});

async function showWinRate(page, start) {
  await page.evaluate(async (start) => {
    const { winRate } = await import("/js/lab/win-rate.js");
    globalThis.shown?.element.remove();
    globalThis.shown = winRate(start);
    document.querySelector("main").prepend(globalThis.shown.element);
  }, start);
  await expect(page.locator(".win-rate")).toHaveAttribute("aria-busy", "false");
  return page.locator(".win-rate");
}

function vary(page, varied) {
  return page.evaluate(async (varied) => {
    const { varyDialog } = await import("/js/lab/vary.js");
    varyDialog({ ...varied, apply: async (value) => (globalThis.applied = value) });
  }, varied);
}

const applied = (page) => page.evaluate(() => globalThis.applied);

test("a win rate shows what an edit changed, beside a question on the Lab page", async ({ page, server, edit }) => {
  const { id } = await server.call("POST", "lab", { question: "sim", pack: "quest", bot: "rules", runs: 1e10 });
  const rate = await showWinRate(page, { encounter: "ambush" });
  await expect(rate).toContainText(/\d% … \d+\.\d%.*400 runs/);
  const before = await rate.locator("strong").textContent();
  await expectAccessible(page);
  expect([(await server.call("GET", "lab")).latest, (await server.call("GET", `lab/${id}`)).state]).toEqual([id, "running"]);
  await fetch(`${server.url}/api/lab/${id}`, { method: "DELETE" });

  await edit("max_life = 20 }", "max_life = 200 }");
  for (let visit = 0; visit < 2; visit++) {
    await showWinRate(page, { encounter: "ambush" });
    await expect(rate.locator(".win-rate-change")).toHaveText(`▼ ${before.slice(0, -1)} points, from ${before}`);
  }
  await edit('icon = "warden"', 'icon = "mage"');
  await page.evaluate(() => [1, 2, 3].forEach(globalThis.shown.refresh));
  await expect(rate).toContainText("No change");
});

test("a row of a sweep is the win rate that the value then has", async ({ page }) => {
  const rate = await (await showWinRate(page, { encounter: "ambush" })).locator("strong").textContent();
  await vary(page, { path: "creature.goblin.stats.might", value: 3, mode: "sweep" });
  await expect(page.locator(".lab-values th")).toHaveText(["2", "3", "4", "5", "6", "7"]);
  await expect(page.locator(".lab-values [aria-current=true] strong")).toHaveText(rate);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Apply 5" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await applied(page)).toBe(5);
});

test("a number is tuned to a win rate, and a range that goes nowhere says so", async ({ page }) => {
  await vary(page, { path: "creature.knight.stats.max_life", value: 36, mode: "tune" });
  await page.getByLabel("Target win rate").fill("30");
  await page.getByLabel("To", { exact: true }).fill("1");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("must go upward");
  await page.getByLabel("To", { exact: true }).fill("60");
  await page.getByRole("button", { name: "Run" }).click();
  const rate = parseFloat(await page.locator(".lab-values strong").textContent());
  expect(Math.abs(rate - 30)).toBeLessThan(8);
  const value = Number(await page.locator(".lab-values th").textContent());
  await page.getByRole("button", { name: /^Apply \d/ }).click();
  expect(await applied(page)).toBe(value);
});

test.describe("in the guild game", () => {
  test.use({ from: "guild" });

  test("an encounter with no party is played by that of its dungeon", async ({ page }) => {
    await page.evaluate(() => localStorage.setItem("delvekit.lab.player", '"rules"'));
    await expect(await showWinRate(page, { encounter: "well_bottom" })).toContainText("Played by Warden, Lancer, Ranger, Mage.");
  });
});
