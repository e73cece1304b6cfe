import { expect, expectAccessible, test } from "./fixtures.js";

test.use({ guided: false });

const guide = (page) => page.getByRole("complementary", { name: "Guide" });

test("the guide points at each part as it first appears, once", async ({ page, server }) => {
  const learn = async (title, part) => {
    await expect(guide(page).getByRole("heading")).toHaveText(title);
    const ring = await page.locator(".guide-ring").boundingBox();
    const box = await page.locator(part).boundingBox();
    for (const side in box) expect(ring[side]).toBeCloseTo(box[side], 0);
    await guide(page).getByRole("button", { name: "Got it" }).click();
  };
  const game = await server.newGame("guild", { dungeon: "old_cellars" }, 7);
  await page.goto(game.address);
  await learn("Pick your way", ".hand");
  await expect(guide(page)).toBeHidden();

  await game.apply({ do: "pick", card: 0 });
  await page.reload();
  await learn("The field", ".stage");
  await expectAccessible(page);
  await learn("Look before you strike", ".skills");
  await learn("The enemy's plans", ".outlook");
  await page.locator("[data-target=move]").first().click();
  await learn("Try things out", ".undo");
  await expect(guide(page)).toBeHidden();
});

test("a skipped guide stays away until help brings it back", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "New game" }).click();
  await guide(page).getByRole("button", { name: "Skip the guide" }).click();
  await page.reload();
  await expect(page.locator(".hall")).toBeVisible();
  await expect(guide(page)).toBeHidden();

  await page.getByRole("button", { name: "Help" }).click();
  await expect(page.getByRole("dialog")).toContainText("End the turn");
  await page.getByRole("button", { name: "Show the guide again" }).click();
  await expect(guide(page)).toContainText("Gather a party");
});
