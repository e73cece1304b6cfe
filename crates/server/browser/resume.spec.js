import { DUEL, duel, STRIKE } from "./duel.js";
import { expect, test } from "./fixtures.js";

test.use({ pack: DUEL });

const endTurn = (page) => page.getByRole("button", { name: "End turn" }).click();
const steps = async (game) => (await game.ask({ request: "replay", step: 0 })).steps;

test("a game outlives a reload and a crash of the server", async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  await page.goto((await duel(server, STRIKE)).address);
  await endTurn(page);
  const log = page.locator(".log");
  await expect(log).toContainText("Round 2");

  await server.stop();
  await endTurn(page);
  await expect(page.locator(".toast")).toContainText("The server is not answering.");

  await server.start();
  await page.reload();
  await expect(log).toContainText("Round 2");
  await expect(page.locator('.token[data-unit="right1"]')).toContainText("33");
  await endTurn(page);
  await expect(log).toContainText("Round 3");
});

test("a tab that has fallen behind catches up and gives no order", async ({ context, page, server, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  const game = await duel(server);
  const behind = await context.newPage();
  await behind.goto(game.address);
  await expect(behind.locator(".log")).toContainText("Round 1");
  await page.goto(game.address);
  await endTurn(page);
  await expect(page.locator(".log")).toContainText("Round 2");

  await endTurn(behind);
  await expect(behind.locator(".toast")).toContainText("moved on");
  await expect(behind.locator(".log")).toContainText("Round 2");
  expect(await steps(game)).toBe(1);
  await endTurn(behind);
  await expect(behind.locator(".log")).toContainText("Round 3");
});
