import { fileURLToPath } from "node:url";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { button, life, settled } from "./play.js";

const LAPTOP = { width: 1366, height: 650 };

test.use({ pack: fileURLToPath(new URL("packs/market.toml", import.meta.url)), viewport: LAPTOP });

test("a shop keeps its place and its way out in sight, and what is bought there is worn and sold there", async ({ page, server }) => {
  await page.goto((await server.newGame("market", { dungeon: "fair" })).address);
  const [shop, sword, dialog] = [page.locator(".happening"), button(page, /^Sword/), page.getByRole("dialog")];
  await expect(shop.locator(".report-lines")).toHaveCount(10);
  await expect(button(page, "Move on")).toBeInViewport({ ratio: 1 });
  await expect(sword).not.toBeInViewport();
  await sword.click();
  await expect(page.locator(".log")).toContainText("gets Sword");
  await settled(page);
  await expect(sword).toBeInViewport({ ratio: 1 });
  await expect(shop).not.toContainText("Face");

  await button(page, "Bag").click();
  await expect(dialog).toContainText("Page cannot put on Sword. It can be worn only if");
  await button(dialog, "Knight").click();
  await button(dialog, "Equip: Sword").click();
  await expect(button(dialog, "Take off: Sword")).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Sell…").click();
  await expect(dialog.getByRole("status")).toContainText("Gold 70");
  await expectAccessible(page);
  await button(dialog, "Sell: Pelt").click();
  await expect(dialog).toContainText(/Gold 74.*nothing more to sell/);
  await page.keyboard.press("Escape");
  await button(page, "Move on").click();
  await expect(page.locator(".card")).toHaveCount(3);
});

test("Z takes back a sale in the hall, a phone tells what a forced card did, and a retreat gives its gold", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  await page.goto((await server.newGame("market", { campaign: "season" })).address);
  const gold = page.locator(".hall-pool").first();
  await page.getByRole("tab", { name: "Shop" }).click();
  await button(page, "Sell…").click();
  await button(page, "Sell: Pelt").click();
  await expect(gold).toHaveText("Gold 104");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("z");
  await expect(gold).toHaveText("Gold 100");

  await page.getByRole("tab", { name: "Quests" }).click();
  await button(page, /^Set out/).click();
  await button(page.getByRole("dialog"), "Set out").click();
  await button(page, /^Take card 1/).click();
  await expect(page.locator(".log-news").getByText("Knight takes 3 damage")).toBeInViewport();
  await button(page, "Retreat").click();
  await expect(page.getByRole("dialog")).toContainText(/20, out of 40.*The guild gains 10 Gold/);
});

test("skills have their whole names on a laptop, and life can be read on a phone", async ({ page, server }) => {
  await page.goto((await server.newGame("market", { encounter: "spar" })).address);
  await expect(page.locator(".skill")).toHaveCount(7);
  await expect(page.locator(".skill").last()).toBeInViewport({ ratio: 1 });
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1;
  for (const name of await page.locator(".skill b").all()) expect(await name.evaluate(isCut)).toBe(false);
  await page.setViewportSize(PHONE);
  await expect(life(page, "left1")).toHaveCSS("font-size", "12px");
});

test("on a phone, every Japanese tab shows whole, and many saves leave the games near the top", async ({ page, server }) => {
  for (let count = 0; count < 25; count++) await server.newGame("market", { encounter: "spar" });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/");
  await button(page, "日本語").click();
  await expect(page.locator("nav a").first()).not.toHaveText("Play");
  expect(await page.locator("nav").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expect(page.locator(".saves li:visible")).toHaveCount(3);
  expect((await page.locator(".shelf").first().boundingBox()).y).toBeLessThan(1300);
  await page.getByText("以前のセーブデータ（22）").click();
  await expect(page.locator(".saves li:visible")).toHaveCount(25);
});
