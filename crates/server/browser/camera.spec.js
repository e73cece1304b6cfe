import { expect, PHONE } from "./fixtures.js";
import { cell, test } from "./maps.js";
import { button, place, settled } from "./play.js";

const board = (page) => page.locator(".board").boundingBox();
const scout = (page) => place(page, /^Scout/);
const steps = async (server) => (await server.call("GET", "games"))[0].steps;

async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the largest map opens on the party, and moves by mouse and keyboard", async ({ page, enter, server }) => {
  await enter("wilds");
  await expect(scout(page)).toBeInViewport({ ratio: 1 });
  await expect(cell(page, "ap41")).toHaveAttribute("data-target", "move");
  expect(await page.locator(".board *").count()).toBeLessThan(1000);

  // It starts on a cell to move to, and gives no command.
  const [before, grip] = [await board(page), await middle(cell(page, "ap41"))];
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(grip.x + 60, grip.y + 40, { steps: 3 });
  await page.mouse.up();
  expect(await board(page)).toEqual({ ...before, x: before.x + 60, y: before.y + 40 });
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await board(page)).width).toBeGreaterThan(before.width);
  expect((await middle(cell(page, "ap41"))).x).toBeCloseTo(grip.x + 60, -0.5);

  const { x } = await board(page);
  await page.keyboard.press("Shift+ArrowLeft");
  expect((await board(page)).x).toBeGreaterThan(x);
  for (let press = 0; press < 12; press += 1) await page.keyboard.press("ArrowUp");
  await expect(cell(page, "ap29")).toBeFocused();
  await expect(cell(page, "ap29")).toBeInViewport({ ratio: 1 });

  await page.keyboard.press("0");
  await expect(page.locator(".board.distant")).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".board *").count()).toBeLessThan(1000);
  const far = await middle(place(page, /^Goblin/));
  await page.mouse.click(far.x + 20, far.y + 20);
  await expect(cell(page, "e5")).toBeInViewport({ ratio: 1 });
  expect(await steps(server)).toBe(0);

  await page.keyboard.press("n");
  await expect(scout(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(cell(page, "ap41")).toHaveAccessibleName(/^Scout/);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("one finger drags, two zoom, and taps still play", async ({ page, context, enter, server }) => {
    await enter("wilds");
    await expect(scout(page)).toBeInViewport({ ratio: 1 });
    const session = await context.newCDPSession(page);
    const { x, y } = await middle(scout(page));
    const swipe = async (...frames) => {
      for (const [at, fingers] of frames.entries()) {
        const touchPoints = fingers.map((offset, id) => ({ x: x + offset, y, id }));
        await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const before = await board(page);
    await swipe([0], [-30], [-50]);
    await expect.poll(async () => (await board(page)).x).toBe(before.x - 50);
    await swipe([-90, -10], [-100, 0], [-110, 10]);
    await expect.poll(async () => (await board(page)).width / before.width).toBeCloseTo(1.5, 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    await cell(page, "ap41").tap();
    await expect(page.locator(".tile-note")).toContainText("ap41");
    expect(await steps(server)).toBe(0);
    await button(page, "Do it").tap();
    await expect(cell(page, "ap41")).toHaveAccessibleName(/^Scout/);
    await settled(page);
  });
});
