import { expect, expectAccessible, PHONE, test } from "./fixtures.js";

/** With this seed the first cards are Webs (+3), Sense presence (+1) and The nest, in a maze. */
const SEED = 7;
const CELLARS = { dungeon: "old_cellars" };
const CAMPAIGN = { campaign: "lantern_road" };

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const inDialog = (page, name) => button(page.getByRole("dialog"), name);
const card = (page, number) => button(page, new RegExp(`^Take card ${number}`));

async function visit(page, server, start, pack = "guild") {
  const game = await server.newGame(pack, start, SEED);
  await page.goto(game.address);
  return game;
}

test("a card shows who waits on it, what it would add, and why its numbers are what they are", async ({ page, server }) => {
  await visit(page, server, CELLARS);
  await card(page, 1).hover();
  await expect(page.locator(".trail-gain")).toHaveText("+3");
  await expect(page.getByRole("tooltip").getByRole("listitem")).toHaveText(["Pale spider×3", "Cave bat×2"]);
  await card(page, 3).hover();
  await expect(page.locator(".trail-gain")).toHaveText("+?");
  await expectAccessible(page);

  await button(page, "Reward 25").click();
  await expect(page.getByRole("dialog")).toContainText(/Reward.*25/s);
});

test("leaving an optional happening unused takes a yes", async ({ page, server }) => {
  const game = await visit(page, server, CELLARS);
  await card(page, 2).click();
  await expect(button(page, "Stop for “Sense presence”")).toBeVisible();
  await card(page, 1).click();
  await expect(page.getByRole("dialog")).toContainText("leave “Sense presence” unused?");
  await inDialog(page, "Cancel").click();
  expect((await game.ask({ request: "view" })).view.adventure.turn).toBe(1);

  await card(page, 1).click();
  await inDialog(page, "Move on").click();
  await expect(page.locator(".journey")).toContainText("Turn 2");
});

test("a retreat says what it pays, and the dungeon can be tried again", async ({ page, server }) => {
  const game = await server.newGame("guild", CELLARS, SEED);
  await game.apply({ do: "pick", card: 0 });
  await game.playUntil((view) => !view.battle);
  await page.goto(game.address);
  await button(page, "Retreat").click();
  await expect(page.getByRole("dialog")).toContainText("a reward of 8, out of 15");
  await inDialog(page, "Retreat").click();
  await expect(page.getByRole("heading", { name: "Retreat" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Try again").click();
  await button(page, "Deck 21").click();
  await expect(page.getByRole("dialog")).toContainText("Earlier attempts1");
});

test("a dungeon is played to its end by clicking", async ({ page, server }) => {
  test.slow();
  const game = await server.newGame("guild", CELLARS, 9);
  await page.goto(game.address);
  await page.getByRole("combobox", { name: /speed/i }).selectOption("4");
  const take = (title) => button(page, new RegExp(`^Take card \\d: ${title}`)).first().click();
  async function fight(title) {
    await take(title);
    await expect(page.locator(".card")).toHaveCount(0);
    await button(page, "Auto").click();
    await expect(page.locator(".happening, .ending")).toBeVisible({ timeout: 120_000 });
  }
  async function use(option) {
    await button(page, option).click();
    await expect(page.locator(".option")).toHaveCount(0);
  }

  await fight("Webs");
  await take("Watchful eye");
  await expect(page.locator(".journey")).toContainText("Turn 2");
  await fight("The nest");
  await take("Camp");
  await use("Stop for “Camp”");
  await take("Chest");
  await use(/^Force it open/);
  await fight("The drains");
  await expect(page.locator(".trail")).toContainText("The goal is reached.");
  await fight("Exit");

  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await expect(page.locator(".ending")).toContainText("Turns7");
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(page).toHaveURL(`${game.address}/replay`);
});

test("a pack with no retreat, reward or terrain shows none", async ({ page, server }) => {
  const game = await server.newGame("saga", { dungeon: "lake_bed" }, SEED);
  await game.playUntil((view) => !view.battle);
  await page.goto(game.address);
  await expect(page.locator(".card")).toHaveCount(2);
  await expect(page.locator(".card-row")).not.toContainText(/Retreat|Reward/);
  await expect(page.locator(".card-backdrop .icon")).toHaveCount(0);
});

test("a guild hires, equips and arranges a party, sets out and comes home", async ({ page, server }) => {
  await visit(page, server, CAMPAIGN);
  const members = page.locator(".member-name");
  await expect(page.locator(".hall-next")).toContainText("6 more to go");
  await expectAccessible(page);
  for (const [hired, job] of ["Warden", "Priest", "Mage", "Ranger", "Lancer", "Thief"].entries()) {
    await button(page, `Hire: ${job}`).click();
    await expect(members).toHaveCount(hired + 1);
  }
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Quests");

  await button(page, "Take Thief out of the party").click();
  await expect(members).toHaveCount(5);
  await button(page, "Add Thief to the party").click();
  await expect(members).toHaveCount(6);
  await button(page, /^\w\d Warden$/).click();
  await button(page, "a1").click();
  await expect(button(page, "a1 Warden")).toBeVisible();

  await page.getByRole("tab", { name: "Shop" }).click();
  await button(page, "Buy: Barrow steel").click();
  await expect(page.locator(".hall-pool").first()).toHaveText("Gold 0");
  await button(page, "Equipment of Priest").click();
  await expect(inDialog(page, "Equip: Barrow steel")).toBeDisabled();
  await expect(page.getByRole("dialog")).toContainText("Priest cannot put on Barrow steel.");
  await inDialog(page, "Warden").click();
  await inDialog(page, "Equip: Barrow steel").click();
  await expect(inDialog(page, "Take off: Barrow steel")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "Quests" }).click();
  await expect(button(page, "Set out: Open the road")).toBeDisabled();
  await button(page, "Set out: Clear the cellars").click();
  await inDialog(page, "Set out").click();
  await expect(page.locator(".card")).toHaveCount(3);

  await button(page, "Retreat").click();
  await inDialog(page, "Retreat").click();
  await button(page, "Return to the guild").click();
  await expect(page.locator(".roster")).toContainText("Outings until it retires: 2");
});

test("the cards and the hall fit the width of a phone", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  for (const [start, part] of [[CELLARS, ".card"], [CAMPAIGN, ".offer"]]) {
    await visit(page, server, start);
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
});
