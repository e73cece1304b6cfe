import { DAZE, DUEL, duel, RAGE, STRIKE } from "./duel.js";
import { expect, test } from "./fixtures.js";

test.use({ pack: DUEL });

test("a replay steps forward and back, seeks and plays, and changes nothing", async ({ page, server }) => {
  const game = await duel(server, STRIKE, RAGE, DAZE);
  const before = await game.ask({ request: "view" });
  await page.goto(`${game.address}/replay`);
  const [log, slider] = [page.locator(".log"), page.getByRole("slider", { name: "Step" })];
  const golem = page.locator('.token[data-unit="right1"]');
  await expect(log).toContainText("Battle begins");
  await expect(golem).toContainText("50");

  await page.getByRole("button", { name: "Next step" }).click();
  await expect(log).toContainText("Golem takes 17 damage.");
  await expect(golem).toContainText("33");
  await page.getByRole("button", { name: "Previous step" }).click();
  await expect(golem).toContainText("50");
  await expect(log).not.toContainText("17 damage");

  await slider.fill("2");
  await expect(log).toContainText(/17 damage.*Knight uses Rage/);
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.getByRole("slider", { name: "手" })).toHaveValue("2");
  await page.getByRole("button", { name: "English" }).click();
  await expect(slider).toHaveValue("2");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(log).toContainText("Golem suffers Dazed 4");
  await expect(slider).toHaveValue("3");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  expect(await game.ask({ request: "view" })).toEqual(before);
});

test("a replay explains a stat as it was at the step that shows", async ({ page, server }) => {
  await page.goto(`${(await duel(server, RAGE)).address}/replay`);
  await page.locator(".selected-unit .who").click();
  await page.locator(".sheet-stats button").filter({ hasText: "Might" }).click();
  await expect(page.locator(".ledger")).toContainText("Base");
  await expect(page.locator(".ledger")).not.toContainText("Fury");
});

test("a replay that is paused stays where it is", async ({ page, server }) => {
  await page.clock.install();
  await page.goto(`${(await duel(server, STRIKE, ...Array(8).fill(RAGE))).address}/replay`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  const slider = page.getByRole("slider", { name: "Step" });
  await expect(page.locator(".log")).toContainText("Golem takes 17 damage.");
  const paused = await slider.inputValue();
  await page.clock.runFor(5000);
  expect(await slider.inputValue()).toBe(paused);
});
