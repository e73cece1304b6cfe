import { DAZE, DUEL, duel, RAGE, STRIKE } from "./duel.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { openSheet } from "./sheet.js";

test.use({ pack: DUEL });

test("a sheet puts notable stats first and marks the modifier in force", async ({ page, server }) => {
  await page.goto((await duel(server, RAGE)).address);
  const sheet = await openSheet(page, "left1");
  await expect(sheet.locator(".sheet-stats button:visible")).toHaveText(["Might 14"]);
  await expect(sheet.locator(".instances li")).toHaveText([/^Not in force.*Amount 2/, /^In force.*Amount 6/]);
  await expect(sheet).toContainText("Deal damage equal to Might");
  await sheet.getByText("Other stats (3)").click();
  await expect(sheet.getByRole("button", { name: "Will 8" })).toBeVisible();
  await expectAccessible(page);
});

test("a stat opens to its base, its modifiers and its limit", async ({ page, server }) => {
  await page.goto((await duel(server, RAGE)).address);
  await (await openSheet(page, "left1")).getByRole("button", { name: "Might 14" }).click();
  const stat = page.getByRole("dialog", { name: "Might" });
  await expect(stat.getByRole("cell")).toHaveText(["10", "+2", "+6", "16", "at most 14", "14"]);
  await expect(stat.locator("s")).toHaveText(["Fury", "+2"]);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Might 14" })).toBeFocused();
});

test("a blow opens to each step with its formula and readings", async ({ page, server }) => {
  await page.goto((await duel(server, STRIKE)).address);
  await page.locator(".log").getByRole("button", { name: "Golem takes 17 damage." }).click();
  const steps = page.locator(".blow > li");
  await expect(steps.locator("> strong")).toHaveText(["Amount", "Doubled", "Armoured"]);
  await expect(steps.locator("> code")).toHaveText(["user.might", "amount * 2", "damage - target.armour"]);
  await expect(steps.locator("> b")).toHaveText(["10", "20", "20 → 17"]);
  await expect(steps.last().getByRole("listitem")).toHaveText([/damage.*20/, /target\.armour.*Armour.*3/]);
  await expectAccessible(page);
});

test("a power of 125% is drawn halfway through the band from 100% to 150%", async ({ page, server }) => {
  await page.goto((await duel(server, DAZE)).address);
  await page.locator(".log").getByRole("button", { name: "Golem suffers Dazed 3" }).click();
  await expect(page.locator(".bands li b")).toHaveText(["0", "1", "2", "3", "4", "5"]);
  const reached = page.locator(".bands [aria-current]");
  await expect(reached).toHaveText(/^3 over 100%125%$/);
  const [band, marker] = [await reached.boundingBox(), await page.locator(".band-marker").boundingBox()];
  expect(marker.x + marker.width / 2).toBeCloseTo(band.x + band.width / 2, 0);
  await expect(page.getByRole("dialog")).toContainText("A power of 13 would reach the next band.");
  await expectAccessible(page);
});
