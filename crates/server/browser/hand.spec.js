import { fileURLToPath } from "node:url";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { button, life, place, settled } from "./play.js";

test.use({ pack: fileURLToPath(new URL("packs/gamble.toml", import.meta.url)) });

const hand = (page) => page.locator(".fan .held");
const card = (page, skill) => page.locator(`.fan [data-skill="${skill}"]`).first();
const pile = (page, name) => page.locator(".holding").getByRole("button", { name: new RegExp(`^${name} \\d`) });
const laidOut = (page, name) => page.locator(".picker .held", { hasText: name });

async function start(page, server, what) {
  const game = await server.newGame("gamble", what);
  await page.goto(game.address);
  await settled(page);
  return game;
}

/** The first legal command of a kind, and with a `skill` the first for a card of it. */
async function legal(game, kind, skill) {
  const [{ view }, { commands }] = await Promise.all([game.ask({ request: "view" }), game.ask({ request: "commands" })]);
  const cards = view.piles.flatMap((it) => it.cards).filter((it) => it.skill === skill);
  return commands.map((it) => it.command).find((it) => it.do === kind && (!skill || cards.some(({ card }) => card === it.card)));
}

test("cards and intents show their numbers as they are now, and pointing previews", async ({ page, server }) => {
  await start(page, server, { encounter: "one" });
  await expect(card(page, "strike")).toContainText("Deal 6 damage");
  await expect(page.locator('[data-unit="right1"] .intent')).toContainText("7 damage");
  await card(page, "strike").hover();
  await expect(life(page, "right1")).toHaveText("30→24");
  await expectAccessible(page);

  await card(page, "roar").click();
  await expect(card(page, "strike")).toContainText("Deal 8 damage");
  await expect(pile(page, "Spent")).toContainText("1");
  await expect(page.locator(".holding-purse")).toContainText("0/3");
  await card(page, "strike").click({ force: true });
  await expect(page.getByRole("dialog").locator(".why-not")).toContainText("Energy");
  await expect(life(page, "right1")).toHaveText("30");
});

test("a card is aimed by clicks, by dragging or from the keyboard", async ({ page, server }) => {
  await start(page, server, { encounter: "two" });
  await card(page, "strike").click();
  await place(page, /^Wolf/).click();
  await expect(life(page, "right1")).toHaveText("24");
  await page.keyboard.press("z");
  await expect(life(page, "right1")).toHaveText("30");

  await card(page, "strike").dragTo(page.locator(".play-status"), { steps: 3 });
  await expect(hand(page)).toHaveCount(5);
  await card(page, "strike").dragTo(place(page, /^Rat/), { steps: 3 });
  await expect(place(page, /^Rat.*fallen/)).toBeVisible();
  await card(page, "parry").dragTo(page.locator(".play-status"), { steps: 3 });
  await expect(place(page, /^Gambler.*Block 5/)).toBeVisible();

  await page.mouse.move(0, 0);
  await page.keyboard.press("2");
  await page.keyboard.press("ArrowLeft");
  await expect(life(page, "right1")).toHaveText("30→24");
  await page.keyboard.press("Enter");
  await expect(life(page, "right1")).toHaveText("24");
});

test("a hidden pile is listed by name, with the odds of the next hand", async ({ page, server }) => {
  const game = await start(page, server, { encounter: "big" });
  const { view } = await game.ask({ request: "view" });
  const skills = view.piles.find((it) => it.id === "draw").cards.map((it) => it.skill);
  await pile(page, "Draw").click();
  const names = await page.getByRole("dialog").locator(".held-name").allTextContents();
  expect(names.map((it) => it.toLowerCase())).toEqual([...new Set(skills)].sort());
  // The five that are left are the next hand.
  await expect(page.locator(".next-hand b")).toHaveText(names.map(() => "100%"));
  await expectAccessible(page);
});

test("a forecast is cut short by the enemy's draw, and an enemy's piles are on its sheet", async ({ page, server }) => {
  await start(page, server, { encounter: "mirror" });
  await expect(page.locator(".forecast")).toContainText("The rest depends");
  await place(page, /^Hoarder/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Draw 10" }).click();
  await expect(page.locator("dialog .held-name")).toHaveText(["Parry", "Roar", "Strike"]);
});

test("a choice is made in the hand, outlasts a reload, and a card put on top is known", async ({ page, server }) => {
  await start(page, server, { encounter: "one" });
  await card(page, "feint").click();
  await expect(page.locator(".pick")).toContainText("choose a card");
  await page.reload();
  await card(page, "parry").click();
  await expect(pile(page, "Draw")).toHaveAccessibleName("Draw 3");
  await pile(page, "Draw").click();
  await expect(page.locator(".held-group", { hasText: "On top" }).locator(".held-name")).toHaveText(["Parry"]);
  await expect(page.locator(".held-group", { hasText: "by name" })).toContainText(/Wound.*×2/);
});

test("a victory offers cards, and the one that is taken joins the deck", async ({ page, server }) => {
  const game = await server.newGame("gamble", { dungeon: "den" });
  await game.apply(await legal(game, "pick"));
  await game.apply(await legal(game, "play", "strike"));
  await page.goto(game.address);
  await expect(page.locator(".picker .held")).toHaveCount(3);
  await expect(page.locator(".picker .prompt button")).toHaveCount(1);
  await laidOut(page, "Roar").click();
  await expect(button(page, "Cards 6")).toBeVisible();
  await page.keyboard.press("d");
  await expect(page.getByRole("dialog").locator(".held", { hasText: "Roar" })).toContainText("×2");
});

test("a forge lays the deck out, and shows a card as it would be", async ({ page, server }) => {
  const game = await server.newGame("gamble", { dungeon: "smithy" });
  await game.apply(await legal(game, "pick"));
  await page.goto(game.address);
  await button(page, "Hone").click();
  await page.keyboard.press("Escape");
  await button(page, "Hone").click();
  await laidOut(page, "Strike").hover();
  await expect(laidOut(page, "Strike").locator(".held-after")).toContainText("Deal 9 damage");
  await laidOut(page, "Strike").click();
  await button(page, "Cards 5").click();
  await expect(page.getByRole("dialog").locator(".held", { hasText: "Honed" })).toContainText("Deal 9 damage");
});

test.describe("on a phone, in Japanese", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, locale: "ja-JP" });

  test("the first tap previews, and a second on the card or its target plays", async ({ page, server }) => {
    await start(page, server, { encounter: "one" });
    await expect(card(page, "strike")).toContainText("6ダメージ");
    for (const it of await hand(page).all()) await expect(it).toBeInViewport({ ratio: 1 });
    await card(page, "strike").tap();
    await expect(life(page, "right1")).toHaveText("30→24");
    await page.locator(".holding-purse").tap();
    await expect(life(page, "right1")).toHaveText("30");
    await card(page, "strike").tap();
    await expect(life(page, "right1")).toHaveText("30→24");
    await card(page, "strike").tap();
    await expect(life(page, "right1")).toHaveText("24");
    await card(page, "strike").tap({ position: { x: 20, y: 40 } });
    await expect(life(page, "right1")).toHaveText("24→18");
    await page.locator('[data-aim=\'"right1"\']').tap();
    await expect(life(page, "right1")).toHaveText("18");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});

test("events alone lead to the piles of the next view", async ({ page, server }) => {
  const game = await start(page, server, { encounter: "one" });
  const view = async () => (await game.ask({ request: "view" })).view;
  const seen = new Set();
  for (const order of [["play", "feint"], ["select"], ["play", "roar"], ["end_turn"], ["end_turn"]]) {
    const before = await view();
    const { events } = await game.apply(await legal(game, ...order));
    const [drawn, real] = await page.evaluate(async ({ before, events, after }) => {
      const { sceneAfter, sceneOf } = await import("/js/play/stage/scene.js");
      const shown = ({ piles }) => piles.map((pile) => (pile.playable ? pile.cards : pile.cards.toSorted((a, b) => a.card - b.card)));
      return [sceneAfter(sceneOf(before), events), sceneOf(after)].map(shown);
    }, { before, events, after: await view() });
    expect(drawn, String(order)).toEqual(real);
    for (const { event } of events) seen.add(event);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["cards_drawn", "pile_shuffled", "card_played", "card_put", "card_created"]));
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a replay acts the cards out, and none of them can be played", async ({ page, server }) => {
    const game = await server.newGame("gamble", { encounter: "one" });
    await game.apply(await legal(game, "play", "roar"));
    await game.apply({ do: "end_turn" });
    await page.goto(`${game.address}/replay`);
    await card(page, "strike").click();
    await button(page, "Close").click();
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      globalThis.motions = new Set();
      Element.prototype.animate = function (frames, options) {
        if (this.closest(".holding")) globalThis.motions.add(options.id);
        return animate.call(this, frames, { ...options, duration: 0 });
      };
    });
    await page.getByRole("slider").fill("1");
    await expect(hand(page)).toHaveCount(4);
    await page.getByRole("slider").fill("2");
    await expect(life(page, "left1")).toHaveText("23");
    await expect.poll(() => page.evaluate(() => [...globalThis.motions])).toEqual(["play", "put", "jolt", "draw"]);
  });
});
