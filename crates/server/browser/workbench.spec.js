import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "./bench.js";
import { expect, expectAccessible } from "./fixtures.js";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const place = (page, name) => page.getByRole("group", { name: "Field" }).getByRole("button", { name });

/** Starts the duel, and has the knight strike the first goblin. */
async function strike(page) {
  await click(page, "Start");
  await page.locator(".orders").getByRole("button", { name: /Strike/ }).click();
  await place(page, /^Goblin A/).click();
  await expect(page.locator(".play-log")).toContainText("Goblin A takes");
}

test.beforeEach(({ page }) => page.goto("/#/workbench"));

test("a saved edit replays the game, and says where it diverges", async ({ page, edit, server }) => {
  await strike(page);
  await edit("max_life = 20 }", "max_life = 77 }");
  await expect(page.locator(".bench-after")).toContainText("77/77");
  await edit("might = 4", "might = 14");
  await expect(page.locator(".bench-replayed")).toContainText("diverges at step 1");
  await expect(page.locator(".bench-before")).toContainText(/Goblin A takes (\d|10) /);
  await expect(page.locator(".bench-after")).toContainText(/Goblin A takes (1[5-9]|20) /);
  await expectAccessible(page);
  await edit('skills = ["brace", "strike"]', 'skills = ["brace"]');
  await expect(page.locator(".bench-replayed")).toContainText("Step 1 of 1 is now refused");
  // The game as it was played is kept, so taking the edit back brings its step back.
  await edit('skills = ["brace"]', 'skills = ["brace", "strike"]');
  await expect(page.locator(".bench-replayed")).toContainText("diverges at step 1");
  expect((await server.call("GET", "games")).map(({ steps }) => steps)).toEqual([1]);
});

test("a move in a replay replaces the game, unless that was played on the Play page", async ({ page, edit, server }) => {
  const saved = async () => (await server.call("GET", "games")).map(({ steps }) => steps);
  const editAndMove = async (old, replacement) => {
    await edit(old, replacement);
    await expect(page.locator(".bench-replayed")).toBeVisible();
    await click(page, "End turn");
  };
  await strike(page);
  await editAndMove("max_life = 20 }", "max_life = 77 }");
  await expect.poll(saved).toEqual([2]);

  await page.goto("/#/");
  await page.getByRole("link", { name: "Continue" }).click();
  await click(page, "End turn");
  await expect.poll(saved).toEqual([3]);
  await page.goto("/#/workbench");
  await editAndMove("max_life = 77 }", "max_life = 78 }");
  await expect.poll(saved).toEqual([4, 3]);
});

test("a modifier is applied once, however slowly the server answers", async ({ page, server }) => {
  await click(page, "Start");
  await click(page, "Apply a modifier…");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  let sent = 0;
  await page.route("**/api/workbench/act*", (route) => (sent++, released.then(() => route.continue())));
  await page.getByRole("button", { name: "Run" }).dblclick();
  await page.getByLabel("Amount").press("Enter");
  release();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect([sent, (await server.call("GET", "games"))[0].steps]).toEqual([1, 1]);
});

test("a fault shows in place while the game goes on, until it is mended", async ({ page, edit }) => {
  await click(page, "Start");
  await edit('modifier = "braced"', 'modifier = "bracd"');
  await expect(page.locator(".bench-faults")).toContainText(/rules\.toml:\d+:\d+[^]*did you mean `braced`\?/);
  await expect(page.locator(".bench-verdict")).toContainText("last good rules are still running");
  await expectAccessible(page);
  await page.locator(".orders").getByRole("button", { name: /Brace/ }).click();
  await expect(page.locator(".play-log")).toContainText("Braced");
  await edit('"bracd", turns = 3', '"braced", turns = 5');
  await expect(page.locator(".bench-faults")).toBeHidden();
  await expect(page.locator(".bench-after")).toContainText("5 turns");
});

test("the sandbox places any creatures, and applies any modifier", async ({ page, expectedErrors }) => {
  await click(page, "Sandbox…");
  const [own, enemies] = ["Your side", "Enemies"].map((name) => page.getByRole("group", { name }));
  await own.getByLabel("Creature").selectOption("Goblin");
  await enemies.getByLabel("Creature").selectOption("Knight");
  await enemies.getByRole("button", { name: "Add one" }).click();
  await expectAccessible(page);
  await click(page, "Begin the battle");
  await expect(place(page, /^Knight B/)).toBeVisible();

  await click(page, "Apply a modifier…");
  await page.getByRole("combobox", { name: "Modifier" }).selectOption("Braced");
  await page.getByRole("combobox", { name: "To", exact: true }).selectOption("right2");
  await click(page, "Run");
  await expect(page.locator(".play-log")).toContainText("Knight B gains Braced");
  await click(page, "Apply a modifier…");
  await page.getByRole("combobox", { name: "As a" }).selectOption("Debuff");
  await click(page, "Run");
  await expect(page.locator(".play-log")).toContainText("Goblin suffers Braced");

  expectedErrors.push(/400/);
  await click(page, "Apply a modifier…");
  await page.getByLabel("The action").fill('{ do = "hael" }');
  await click(page, "Run");
  await expect(page.locator(".bench-form pre")).toContainText("did you mean `heal`?");
});

test("a save keeps the whole log and a form that is open, and closes what belongs to the old game", async ({ page, edit }) => {
  const log = page.locator(".play-log");
  await strike(page);
  await click(page, "End turn");
  await expect(log).toContainText("Round 2");
  await page.locator(".selected-unit .who").click();
  await edit("max_life = 20 }", "max_life = 77 }");
  await expect(page.locator(".bench-after")).toContainText("77/77");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(log).toContainText(/Battle begins.*Goblin A takes.*Round 2/);

  await click(page, "Sandbox…");
  await edit("max_life = 77 }", "max_life = 78 }");
  await expect(page.locator(".bench-after")).toContainText("78/78");
  await click(page, "Begin the battle");
  await expect(log).not.toContainText("Round 2");
  await click(page, "End turn");
  await expect(log).toContainText("Round 2");
});

test("any battle is played again on the Workbench", async ({ page }) => {
  for (const begin of [["Start"], ["Sandbox…", "Begin the battle"]]) {
    for (const name of [...begin, "Concede"]) await click(page, name);
    await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
    await click(page, "Play again");
    await expect(page.locator(".bench-stage .play")).toHaveAttribute("data-mode", "battle");
  }
});

test("the sandbox starts with fighters, and says in its own words what is wrong", async ({ page, edit, expectedErrors }) => {
  expectedErrors.push(/400/);
  const objects = "[creature.crate]\nobject = true\n[creature.wall]\nobject = true\n";
  await edit("[encounter.", `${objects}[encounter.`);
  await click(page, "Sandbox…");
  const [own, refusal] = [page.getByRole("group", { name: "Your side" }), page.locator(".bench-form pre")];
  await expect(own.getByLabel("Creature")).toHaveValue("knight");
  await expect(page.getByRole("group", { name: "Enemies" }).getByLabel("Creature")).toHaveValue("goblin");
  await own.getByLabel("Creature").selectOption("crate");
  await click(page, "Begin the battle");
  await expect(refusal).toHaveText("Your side: add a creature that fights. An object does not.");
});

test("the codex follows the files, a new spreadsheet included", async ({ page, pack }) => {
  await click(page, "Codex");
  await writeFile(join(pack, "beasts.csv"), "Creature;Name;Max Life\r\nwolf;<b>Wolf</b>;12\r\n");
  await page.getByLabel("Search").fill("wolf");
  await click(page, "<b>Wolf</b>");
  await expect(page.locator(".codex-page")).toContainText("12");
  await page.getByText("Warnings: 1").click();
  await expect(page.locator(".bench-warnings")).toContainText("beasts.csv, cell A2");
  await expectAccessible(page);
});

test.describe("in the guild game", () => {
  test.use({ from: "guild" });

  test("a modifier is offered as the pack gives it, and a cell by its name on the board", async ({ page, expectedErrors }) => {
    expectedErrors.push(/400/);
    await click(page, "Sandbox…");
    const own = page.getByRole("group", { name: "Your side" });
    await own.getByRole("button", { name: "Add one" }).click();
    for (const cell of await own.getByRole("combobox", { name: "Cell", exact: true }).all()) await cell.selectOption("a1");
    await click(page, "Begin the battle");
    await expect(page.locator(".bench-form pre")).toHaveText(/^Your side: there is no room for \w+ on a1\.$/);
    await own.getByRole("combobox", { name: "Cell", exact: true }).last().selectOption("a2");
    await click(page, "Begin the battle");
    await click(page, "Apply a modifier…");
    await page.getByRole("combobox", { name: "Modifier" }).selectOption("Soaked");
    await expect(page.getByLabel("The action")).toHaveValue(/to = "left1", role = "debuff"/);
  });

  test("the grid shows each debuff on each creature, and its bands", async ({ page, edit }) => {
    await click(page, "Debuffs");
    await page.getByLabel("Debuff, skill or user").fill("drench");
    await page.getByLabel("Against").fill("rat");
    const cell = page.getByTitle("Soaked on Cellar rat");
    await expect(page.locator(".debuffs tbody tr")).toHaveCount(1);
    await expect(cell).toHaveText("2t");
    await edit('power = "user.strength_power"', "power = 1");
    await expect(cell).toHaveText("–");
    await expectAccessible(page);
    await cell.click();
    await expect(page.locator(".dialog .ledger")).toContainText("Resistance");
  });
});
