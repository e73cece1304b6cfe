import { fileURLToPath } from "node:url";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { button, label, life, place, settled, watchMotions } from "./play.js";

test.use({ pack: fileURLToPath(new URL("../../protocol/tests/protocol/lists.toml", import.meta.url)) });

const PASS = { do: "end_turn" };
const rollCall = (page) => page.locator(".roll-call li div");
const bench = (page) => page.getByRole("group", { name: "Reserves (ally)" }).getByRole("button");

async function open(page, server, encounter, ...commands) {
  const game = await server.newGame("lists", { encounter });
  for (const command of commands) await game.apply(command);
  await page.goto(game.address);
  await settled(page);
  return game;
}

async function aim(page, skill, target) {
  await button(page, skill).click();
  await place(page, target).click();
  await settled(page);
  await page.mouse.move(0, 0);
}

/** Stops the server with no warning, and opens the game again. */
async function reopen(page, server) {
  await server.stop();
  await server.start();
  await page.reload();
  await settled(page);
}

async function press(page, ...keys) {
  await settled(page);
  for (const key of keys) await page.keyboard.press(key);
}

test("a round's orders are listed, taken back, kept and carried out", async ({ page, server }) => {
  await open(page, server, "drill");
  await aim(page, /^Jab/, /^Rat A/);
  await expect(rollCall(page)).toHaveText(["KnightJab → Rat A", "ArcherChoosing…"]);
  await expect(life(page, "right1")).toHaveText("20");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(rollCall(page)).toHaveText(["KnightChoosing…", "ArcherStill to choose"]);
  await aim(page, /^Jab/, /^Rat B/);
  await reopen(page, server);
  await expect(rollCall(page).first()).toHaveText("KnightJab → Rat B");
  await expect(page.locator(".log")).toContainText("Round 1");
  await button(page, "Pass").click();
  await expect(life(page, "right2")).toHaveText("16");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("pointing shows what an order would do, with dice or without", async ({ page, server }) => {
  await open(page, server, "drill");
  for (const [skill, change] of [[/^Jab/, "−4"], [/^Gamble/, "−1…−6"]]) {
    await button(page, skill).click();
    await place(page, /^Rat A/).hover();
    await expect(label(page, /^Rat A/)).toHaveText(change);
    await expect(page.locator(".foresight")).toContainText("If it were carried out at once:");
  }
});

test("several targets are chosen, taken back and kept", async ({ page, server }) => {
  await open(page, server, "drill");
  await aim(page, /^Volley/, /^Rat B/);
  await expect(page.locator(".prompt")).toContainText("Volley: 1 of up to 2 targets chosen.");
  await expect(label(page, /^Rat B/)).toHaveText("1");
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(label(page, /^Rat B/)).toHaveCount(0);
  await aim(page, /^Volley/, /^Rat A/);
  await reopen(page, server);
  await place(page, /^Rat B/).click();
  await expect(rollCall(page).first()).toHaveText("KnightVolley → Rat A, Rat B");
  await aim(page, /^Volley/, /^Rat B/);
  await button(page, "That is all").click();
  await expect(life(page, "right1")).toHaveText("17");
  await expect(life(page, "right2")).toHaveText("14");
});

test("several targets are chosen between cards too", async ({ page, server }) => {
  await page.goto((await server.newGame("lists", { dungeon: "march" })).address);
  await aim(page, /^Rally/, /^Knight/);
  await expect(label(page, /^Knight/)).toHaveText("1");
  await button(page, "That is all").click();
  await expect(place(page, /^Knight/)).toHaveAccessibleName(/Nerve \+1/);
  await expect(place(page, /^Archer/)).toHaveAccessibleName(/Nerve 0/);
});

test("a reaction is asked again on reopening, and taken by keyboard", async ({ page, server }) => {
  await open(page, server, "parry");
  await expect(button(page, /^Parry/)).toContainText("Reaction · Poise 1");
  await press(page, "e");
  await expect(page.locator(".question")).toHaveText("Fencer can react.At stake: 25");
  await reopen(page, server);
  await expectAccessible(page);
  await press(page, "1", "1");
  await expect(page.locator(".play-status")).toContainText("Round 2");
  await expect(life(page, "left1")).toHaveText("20");
});

test("a declined reaction lets the blow land", async ({ page, server }) => {
  await open(page, server, "parry", PASS);
  await button(page, /^Let it pass/).hover();
  await expect(life(page, "left1")).toHaveText("20→0");
  await button(page, /^Let it pass/).click();
  await expect(page.locator(".play")).toHaveAttribute("data-mode", "ending");
});

test("a replacement is asked again on reopening, and chosen from the bench", async ({ page, server }) => {
  await open(page, server, "relief", PASS, PASS);
  await reopen(page, server);
  const answers = page.getByRole("group", { name: "Who takes the place of Knight?" });
  await expect(answers.locator("b")).toHaveText(["Monk", "Fencer"]);
  await expectAccessible(page);
  await bench(page).filter({ hasText: "Fencer" }).click();
  await expect(place(page, /^Fencer/)).toBeVisible();
  await expect(place(page, /^Monk/)).toHaveCount(0);
});

test("a switch is acted out between the field and the bench", async ({ page, server }) => {
  await open(page, server, "drill");
  await expect(bench(page).locator(".token-name")).toHaveText(["Monk"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const motions = await watchMotions(page);
  await button(page, /^Swap/).click();
  await expect(rollCall(page)).toHaveCount(2);
  await button(page, "Pass").click();
  await expect(bench(page).locator(".token-name")).toHaveText(["Knight"]);
  expect(await motions()).toEqual(["switch left3", "switch left1"]);
});

test("a signed pool's gauge grows leftward from the middle", async ({ page, server }) => {
  await open(page, server, "drill", { do: "use", unit: "left1", skill: "quail" }, PASS);
  await expect(button(page, /^Quail/)).toContainText("1 left");
  const meter = page.locator(".token .meter.signed");
  const [whole, bar] = [await meter.boundingBox(), await meter.locator("i").boundingBox()];
  expect((bar.x - whole.x) / whole.width).toBeCloseTo(1 / 6);
  expect(bar.width / whole.width).toBeCloseTo(2 / 6);
  await button(page, /^Nerve −2/).click();
  await expect(page.getByRole("dialog")).toContainText("−2 −3…+3");
});

test("a named value opens to its dice, with the dropped one struck through", async ({ page, server }) => {
  const game = await open(page, server, "drill", { do: "use", unit: "left1", skill: "gamble", at: "right1" }, PASS);
  const { events } = (await game.ask({ request: "replay", step: 2 })).report;
  const { value } = events.find((it) => it.event === "named").value;
  await page.locator('.log [data-event="named"] button').click();
  await expect(page.locator(".blow > li > code")).toHaveText("2d6kh1");
  await expect(page.locator(".blow > li > b")).toHaveText(String(value));
  expect(Number(await page.locator(".readings s").textContent())).toBeLessThanOrEqual(value);
  await expect(life(page, "right1")).toHaveText(String(20 - value));
});

test("the Workbench asks the same questions", async ({ page }) => {
  await page.goto("/#/workbench");
  await page.getByRole("combobox").first().selectOption({ label: "Parry" });
  await page.locator(".bench-tools .primary").click();
  await expect(place(page, /^Ogre/)).toBeVisible();
  await button(page, "Pass").click();
  await page.locator(".answers").getByRole("button", { name: /^Parry/ }).click();
  await expect(page.locator(".play-status")).toContainText("Round 2");
});

test.describe("in Japanese on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, locale: "ja-JP" });

  for (const [encounter, commands, question, answer] of [
    ["parry", [PASS], "剣士はリアクションできます。", /^受け流し/],
    ["relief", [PASS, PASS], "騎士の代わりに誰を出しますか？", /^僧 Life/],
  ]) {
    test(`a tap previews an answer in ${encounter}, and another gives it`, async ({ page, server }) => {
      await open(page, server, encounter, ...commands);
      await expect(page.locator(".question")).toContainText(question);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      await button(page, answer).tap();
      await expect(page.locator(".question")).toBeVisible();
      await page.locator(".confirm").tap();
      await expect(page.locator(".question")).toHaveCount(0);
    });
  }
});
