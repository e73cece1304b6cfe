import { DUEL, duel } from "./duel.js";
import { expect, test } from "./fixtures.js";

const CAMPAIGN = { campaign: "lantern_road" };

const button = (page, name) => page.getByRole("button", { name }).first();
const steps = async (server) => (await server.call("GET", "games"))[0].steps;

/** Whatever a gesture has sent is answered and drawn by the time that this returns. */
async function settle(page) {
  await page.evaluate(() => fetch("api/about"));
  await expect(page.locator(".play")).toHaveAttribute("aria-busy", "false");
}

async function centre(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + Math.min(height / 2, 60)];
}

/** Each waits for the page between its parts, so that the second lands on what is newly drawn. */
const GESTURES = {
  async "a double click"(page, target) {
    await page.mouse.move(...(await centre(target)));
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await settle(page);
    }
  },
  async "a held Enter"(page, target) {
    await target.focus();
    for (let repeat = 0; repeat < 2; repeat++) {
      await page.keyboard.down("Enter");
      await settle(page);
    }
    await page.keyboard.up("Enter");
  },
};

async function hire(game, count) {
  for (let hired = 0; hired < count; hired++) await game.apply((await game.ask({ request: "hint" })).command);
}

for (const [name, perform] of Object.entries(GESTURES)) {
  const givesOneCommand = async (page, server, target) => {
    const before = await steps(server);
    await perform(page, target);
    expect(await steps(server)).toBe(before + 1);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };

  test(`${name} takes one card`, async ({ page, server }) => {
    const game = await server.newGame("guild", { dungeon: "old_cellars" }, 9);
    const { offered } = (await game.ask({ request: "view" })).view.adventure;
    await game.apply({ do: "pick", card: offered.findIndex((card) => card.encounter) });
    await game.playUntil((view) => !view.battle);
    await page.goto(game.address);
    await givesOneCommand(page, server, button(page, /^Take card \d: Watchful eye/));
  });

  test(`${name} ends one turn`, async ({ page, server }) => {
    await page.goto((await server.newGame("guild", { encounter: "ogre_den" })).address);
    await givesOneCommand(page, server, button(page, "End turn"));
  });

  test(`${name} hires one, benches one and buys one`, async ({ page, server }) => {
    const game = await server.newGame("guild", CAMPAIGN);
    await hire(game, 3);
    await page.goto(game.address);
    await givesOneCommand(page, server, button(page, "Hire: Ranger"));
    await givesOneCommand(page, server, button(page, /out of the party$/));
    await page.getByRole("tab", { name: "Shop" }).click();
    await givesOneCommand(page, server, button(page, /^Buy: /));
  });
}

test.describe("in a duel", () => {
  test.use({ pack: DUEL, hasTouch: true });

  test("a double tap that the browser does not count ends one turn", async ({ page, server }) => {
    await page.goto((await duel(server)).address);
    const [x, y] = await centre(button(page, "End turn"));
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const tap = async (delay) => {
      const timestamp = start + delay;
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await settle(page);
      return steps(server);
    };
    await page.evaluate(() => Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
    expect([await tap(0), await tap(0.2), await tap(2)]).toEqual([1, 1, 2]);
  });

  test("each quick click steps through a replay", async ({ page, server }) => {
    const endTurn = { do: "end_turn" };
    await page.goto(`${(await duel(server, endTurn, endTurn)).address}/replay`);
    await button(page, /^Next/).dblclick();
    await expect(page.locator(".replay-controls")).toContainText("2 / 2");
  });
});
