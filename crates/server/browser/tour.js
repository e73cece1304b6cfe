/** A walk through every screen, for checks that must hold on all of them. */

import { expect } from "./fixtures.js";
import { openSheet } from "./sheet.js";

/** Awaits `check` on each screen. `pack` is the id of the guild pack, or of a copy. */
export async function tour(page, server, pack, check) {
  const see = async (selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await check(selector);
  };
  const visit = async (address, selector) => {
    await page.goto("about:blank");
    await page.goto(address);
    await see(selector);
  };
  const close = () => page.keyboard.press("Escape");

  await visit((await server.newGame(pack, { campaign: "lantern_road" })).address, ".hall-stakes li");
  const game = await server.newGame(pack, { dungeon: "old_cellars" }, 7);
  await visit(game.address, ".hand");
  await game.playUntil((view) => view.battle?.round === 2);
  await visit(game.address, ".forecast");

  const sheet = await openSheet(page, "left1");
  await see(".sheet .rules");
  await sheet.locator(".sheet-stats button").first().click();
  await see(".ledger");
  await close();
  await close();
  await page.locator(".selected-unit .modifier-chip").first().hover();
  await see(".tip");
  await page.locator(".selected-unit .modifier-chip").first().click();
  await see(".dialog .instances");

  await visit(`${game.address}/replay`, ".replay-controls");
  await game.apply({ do: "concede" });
  await visit(game.address, "[data-mode=ending]");
  await visit("/", ".saves li");
  await page.locator(".saves li button").last().click();
  await see(".dialog-question");
  await close();
  await page.locator("#masthead button").last().click();
  await see(".help-keys");
  await visit("/#/lab", ".lab-form select");
  await visit("/#/dice", "main input");
}
