import { fileURLToPath } from "node:url";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { button, label, life, place, settled, watchMotions } from "./play.js";

async function jab(page) {
  await button(page, /^Jab/).click();
  await place(page, /^Hound/).click();
}

test.describe("a duel", () => {
  test.use({ pack: fileURLToPath(new URL("packs/yard.toml", import.meta.url)) });
  let game;

  test.beforeEach(async ({ page, server }) => {
    game = await server.newGame("yard", { encounter: "duel" });
    await page.goto(game.address);
    await settled(page);
  });

  test("pointing at a target previews the blow and changes nothing", async ({ page }) => {
    await button(page, /^Jab/).click();
    await place(page, /^Hound/).hover();
    await expect(life(page, "right1")).toHaveText("20→13");
    await expect(label(page, /^Hound/)).toHaveText("−7");
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(life(page, "right1")).toHaveText("20");
    expect((await game.ask({ request: "view" })).can_undo).toBe(false);
  });

  test("undo takes a blow back", async ({ page }) => {
    await jab(page);
    await expect(life(page, "right1")).toHaveText("13");
    await button(page, "Undo").click();
    await expect(life(page, "right1")).toHaveText("20");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a skill that cannot be used says why", async ({ page }) => {
    const { reasons } = await game.ask({ request: "view" });
    await expect(button(page, /^Smash/)).toBeDisabled();
    await expect(button(page, /^Smash/)).toContainText(reasons["left1/smash"]);
  });

  test("the enemy's plan shows, and follows each order", async ({ page }) => {
    await expect(label(page, /^Fencer/)).toHaveText("−4");
    await expect(page.locator(".forecast li div")).toHaveText("HoundBite → Fencer −4");
    await place(page, "Cell a1").click();
    await expect(page.locator(".forecast li div")).toHaveText("HoundMoves");
    await expect(label(page, /^Fencer/)).toHaveCount(0);
  });

  test("an order does not overtake its own preview", async ({ page }) => {
    await expect(page.locator(".forecast")).toBeVisible();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const asked = [];
    await page.route("**/api/games/*", async (route) => {
      const { request } = route.request().postDataJSON();
      asked.push(request);
      if (request === "preview") await released;
      await route.continue();
    });
    await place(page, "Cell a1").click();
    await expect(page.locator(".play")).toHaveAttribute("aria-busy", "true");
    // Whatever the click sent has been seen by the time this is answered.
    await page.evaluate(() => fetch("api/about"));
    expect(asked).toEqual(["preview"]);
    release();
    await expect(place(page, "Cell a1")).toHaveAccessibleName(/^Fencer/);
  });

  test("a double click ends one turn", async ({ page }) => {
    await button(page, "End turn").dblclick({ delay: 150 });
    await expect(life(page, "left1")).toHaveText("26");
    await settled(page);
    expect((await game.ask({ request: "view" })).view.battle.round).toBe(2);
  });

  test("an order to a game that has moved on reloads it instead", async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 409/);
    await game.apply({ do: "use", unit: "left1", skill: "jab", at: "right1" });
    await button(page, "End turn").click();
    await expect(page.locator(".toast")).toContainText("has been reloaded");
    await expect(life(page, "right1")).toHaveText("13");
    await expect(life(page, "left1")).toHaveText("30");
  });

  test("the keyboard alone strikes, walks, undoes and ends the turn", async ({ page }) => {
    const press = async (...keys) => {
      await settled(page);
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("1");
    await expect(life(page, "right1")).toHaveText("20→13");
    await press("Enter");
    await expect(life(page, "right1")).toHaveText("13");
    await press("ArrowLeft", "ArrowDown", "Enter");
    await expect(place(page, "Cell b2")).toHaveAccessibleName(/^Fencer/);
    await expect(button(page, "End turn")).toHaveClass(/primary/);
    await press("z");
    await expect(place(page, "Cell b1")).toHaveAccessibleName(/^Fencer/);
    await press("e");
    await expect(life(page, "left1")).toHaveText("26");
  });

  test("conceding asks first", async ({ page }) => {
    await button(page, "Concede").click();
    expect((await game.ask({ request: "view" })).view.outcome).toBe(null);
    await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
    await expect(page.locator(".play")).toHaveAttribute("data-mode", "ending");
  });

  test("auto-play fights to the end", async ({ page }) => {
    await button(page, "Auto").click();
    await expect(page.locator(".play")).toHaveAttribute("data-mode", "ending");
    expect((await game.ask({ request: "view" })).view.outcome).toBe("victory");
  });

  test.describe("on a phone", () => {
    test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

    test("the first tap previews and the second confirms", async ({ page }) => {
      await button(page, /^Jab/).tap();
      await place(page, /^Hound/).tap();
      await expect(life(page, "right1")).toHaveText("20→13");
      await place(page, /^Hound/).tap();
      await expect(life(page, "right1")).toHaveText("13");
    });
  });

  test.describe("animation", () => {
    test("a stroke moves the attacker, and poison only drains the bar", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const motions = await watchMotions(page);
      await button(page, /^Taint/).click();
      await place(page, /^Hound/).click();
      expect(await motions()).toEqual([]);
      await button(page, "End turn").click();
      expect(await motions()).toEqual(["drain right1", "stroke right1", "flinch left1", "drain left1"]);
      await expect(life(page, "right1")).toHaveText("17");
    });

    test("nothing moves under reduced motion", async ({ page }) => {
      const motions = await watchMotions(page);
      await jab(page);
      expect(await motions()).toEqual([]);
      await expect(life(page, "right1")).toHaveText("13");
    });

    test("a key skips it, and does nothing else", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, options) {
          return animate.call(this, frames, { ...options, duration: 1e9 });
        };
      });
      await button(page, "End turn").click();
      await expect(page.locator(".banner")).toHaveText("Enemy turn");
      await page.keyboard.press("e");
      await settled(page);
      await expect(life(page, "left1")).toHaveText("26");
    });
  });
});

const BUNDLED = {
  guild: { dungeon: "old_cellars" },
  saga: { dungeon: "lake_bed" },
  arena: { encounter: "dawn_and_dusk" },
  percentile: { encounter: "the_ford" },
  menagerie: { encounter: "the_final" },
  skirmish: { encounter: "millrace" },
  cookbook: { encounter: "toll_bridge" },
};

for (const [pack, start] of Object.entries(BUNDLED)) {
  test(`${pack} fits the screen, and plays by itself until it is stopped`, async ({ page, server }) => {
    const game = await server.newGame(pack, start);
    await game.playUntil((view) => view.battle);
    const steps = async () => (await game.ask({ request: "replay", step: 0 })).steps;
    const before = await steps();
    await page.goto(game.address);
    await settled(page);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);

    await button(page, /^(Auto|Play)$/).click();
    await expect.poll(steps, { intervals: [200] }).toBeGreaterThan(before + 2);
    await button(page, /^(Stop|Pause)$/).click();
    await settled(page);
    const { view } = await game.ask({ request: "view" });
    await page.mouse.move(0, 0);
    for (const unit of view.units.filter((it) => it.standing)) {
      const { value } = unit.pools.find((pool) => pool.id === view.vital);
      await expect(life(page, unit.id)).toHaveText(String(value));
    }
  });
}
