import { readFile } from "node:fs/promises";
import { DUEL, duel, STRIKE } from "./duel.js";
import { expect, test } from "./fixtures.js";

test.use({ pack: DUEL });

const saves = (page) => page.locator(".saves").getByRole("listitem");
const upload = (page, text) =>
  page.locator("input[type=file]").setInputFiles({
    name: "game.save.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });

test("the title screen starts the first pack's game, and then offers to continue it", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Duel");
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(0);
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.locator(".log")).toContainText("Battle begins: The yard!");
  const address = page.url();

  await page.getByRole("link", { name: "delvekit" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL(address);
});

test("a seed is kept to its last digit, and one that is no number starts nothing", async ({ page, server }) => {
  await page.goto("/");
  for (const seed of ["lucky", "9007199254740993"]) {
    await page.getByLabel("Seed").fill(seed);
    await page.getByRole("button", { name: "The yard" }).click();
  }
  await expect(page).toHaveURL(/#\/game\//);
  const games = await server.call("GET", "games");
  expect(games).toHaveLength(1);
  expect((await server.call("GET", `games/${games[0].id}/save`)).seed).toBe("9007199254740993");
});

test("an exported game can be deleted, imported and resumed", async ({ page, server }) => {
  await duel(server, STRIKE);
  await page.goto("/");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const save = await readFile(await (await download).path());

  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await server.call("GET", "games")).toHaveLength(1);
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(saves(page)).toHaveCount(0);

  await upload(page, save);
  await saves(page).getByRole("link", { name: "Resume" }).click();
  await expect(page.locator(".log")).toContainText("Golem takes 17 damage.");
});

test("a save that cannot open says why", async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d.*api\/saves/);
  const save = await server.call("GET", `games/${(await duel(server)).id}/save`);
  await page.goto("/");
  for (const [text, message] of [
    ["a shopping list", "is damaged"],
    [JSON.stringify(save).slice(0, -9), "is cut short"],
    [JSON.stringify({ ...save, format: 99 }), "a newer delvekit"],
  ]) {
    await upload(page, text);
    await expect(page.locator(".toast")).toContainText(message);
  }
  await expect(saves(page)).toHaveCount(1);
});

test("the language changes the page, its title and the pack's names, and is remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("決闘");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page).toHaveTitle("プレイ · delvekit");
});

test("a server with no games offers only the dice", async ({ page }) => {
  await page.route("**/api/about*", (route) => route.fulfill({ json: { games: false, packs: [] } }));
  await page.goto("/");
  await expect(page).toHaveURL(/#\/dice$/);
  await expect(page.getByRole("navigation", { name: "Pages" }).getByRole("link")).toHaveText(["Dice"]);
});

test("an unknown game says so, and leads back to the title screen", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404.*api\/games/);
  await page.goto("/#/game/0123456789abcdef");
  await expect(page.getByRole("alert")).toContainText("There is no such game.");
  await page.getByRole("link", { name: "Back to the title screen" }).click();
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
});
