import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "./bench.js";
import { add, box, command, create, field, open, pick, press, type } from "./editor.js";
import { expect, expectAccessible } from "./fixtures.js";
import { BINARY } from "./server.js";

const PROJECT = fileURLToPath(new URL("../../delvekit/tests/rpgmaker", import.meta.url));

const rules = (pack) => expect.poll(() => readFile(join(pack, "rules.toml"), "utf8"));

/** Where a cell of the board is on the page. */
async function centre(page, [column, row], columns) {
  await page.locator(".sketch-canvas").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator(".sketch-canvas").boundingBox();
  return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns];
}

async function drag(page, from, to, columns) {
  await page.mouse.move(...(await centre(page, from, columns)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, to, columns)), { steps: 6 });
  await page.mouse.up();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/#/workbench");
  await press(page, "Edit");
});

test("an edit is undone and redone, and never overwrites a change made meanwhile", async ({ page, pack, edit, expectedErrors }) => {
  const original = await readFile(join(pack, "rules.toml"), "utf8");
  await type(page, "creature.knight.stats.might", "７");
  await rules(pack).toBe(original.replace("might = 4", "might = 7"));
  await expect(page.locator(".editor-text")).toContainText("Might 7");
  await page.keyboard.press("Control+z");
  await rules(pack).toBe(original);
  await expect(box(page, "creature.knight.stats.might")).toHaveValue("4");
  await press(page, "Redo");
  await expect(box(page, "creature.knight.stats.might")).toHaveValue("7");

  // What is being typed outlives a save of something else.
  await box(page, "creature.knight.stats.armour").fill("3");
  await edit("max_life = 36", "max_life = 37");
  await expect(box(page, "creature.knight.stats.max_life")).toHaveValue("37");
  await page.keyboard.press("Enter");
  await rules(pack).toContain("stats = { max_life = 37, might = 7, armour = 3 }");

  expectedErrors.push(/409/);
  await page.route("**/workbench/edits*", (route) => edit("might = 7", "might = 8").then(() => route.continue()), { times: 1 });
  await type(page, "creature.knight.stats.might", 9);
  await expect(page.locator(".toast")).toContainText("changed elsewhere");
  await expect(box(page, "creature.knight.stats.might")).toHaveValue("8");
  await rules(pack).toContain("might = 8");
});

test("a short value grows into its table, and an inherited one is overridden", async ({ page, pack }) => {
  await add(page, "creature.knight.skills.0", "when");
  await page.keyboard.type("round == 1\n");
  await rules(pack).toContain('skills = [{ skill = "brace", when = "round == 1" }, "strike"]');
  await type(page, "creature.knight.name", "Sir <b>Kay</b>");
  await add(page, "creature.knight.name", "ja");
  await page.keyboard.type("ケイ卿\n");
  await rules(pack).toContain('[creature.knight]\nname = { en = "Sir <b>Kay</b>", ja = "ケイ卿" }\nicon');
  await expect(page.locator(".editor-heading h2")).toHaveText("Sir <b>Kay</b>");

  await create(page, "Creature", "Squire");
  await add(page, "", "like");
  await page.locator('#choices [data-value="goblin"]').click();
  await expect(field(page, "creature.squire.stats.max_life")).toContainText("As goblin has it");
  await type(page, "creature.squire.stats.max_life", 9);
  await rules(pack).toContain('[creature.squire]\nlike = "goblin"\nstats = { max_life = 9 }\n');
  await command(page, "creature.squire.stats.max_life", "Remove");
  await expect(box(page, "creature.squire.stats.max_life")).toHaveValue("20");

  await open(page, "skill.brace");
  await field(page, "skill.brace.actions.0").getByLabel("Do", { exact: true }).selectOption("Heal");
  await rules(pack).toContain('actions = [{ do = "heal", amount = 1 }]');
});

test("the grid sorts, moves by keys and takes a block from a spreadsheet as one step", async ({ page, pack }) => {
  await press(page, "Grid");
  const cell = (path) => page.locator(`input[data-path="creature.${path}"]`);
  await page.getByRole("button", { name: /Max life/ }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["goblin", "knight"]);
  await cell("goblin.stats.max_life").click();
  await page.keyboard.type("50\n40");
  await page.keyboard.press("Enter");
  await rules(pack).toMatch(/max_life = 40, might = 4[^]*stats = { max_life = 50 }/);
  await expect(page.getByRole("rowheader")).toHaveText(["goblin", "knight"]);
  await expectAccessible(page);

  await cell("goblin.stats.might").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t2\r\n3\t\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await rules(pack).toMatch(/stats = { max_life = 40, might = 3 }[^]*stats = { max_life = 50, might = 1, armour = 2 }/);
  await press(page, "Undo");
  await rules(pack).toMatch(/might = 4, armour = 1 }[^]*stats = { max_life = 50 }/);
  await expect(cell("goblin.stats.might")).toHaveValue("");
  await cell("goblin.skills").fill("strike, brace");
  await page.keyboard.press("Enter");
  await rules(pack).toContain('skills = ["strike", "brace"]');

  await page.getByLabel("Kind").selectOption("Skill");
  await page.locator('input[data-path="skill.brace.actions.0.turns"]').fill("5");
  await page.keyboard.press("Enter");
  await rules(pack).toContain('modifier = "braced", turns = 5 }]');
});

test("a map is painted, and units are placed, moved and taken off it", async ({ page, pack, edit }) => {
  await edit("[encounter.ambush]", '[tile]\nwall = { glyph = "#", blocks = ["move"] }\nmoss = { cost = 2 }\n\n[encounter.ambush]');
  await open(page, "encounter.ambush");
  await press(page, "Draw a map");
  for (const [edge, length] of [["Columns", "4"], ["Rows", "2"]]) {
    await page.getByLabel(edge).fill(length);
    await page.keyboard.press("Enter");
  }
  await press(page, "Paint tiles");
  await press(page, "Wall");
  await drag(page, [1, 0], [2, 0], 4);
  await press(page, "Moss");
  await drag(page, [1, 1], [1, 1], 4);
  await rules(pack).toContain('map = """\n. # # .\n. m . .\n"""\nlegend = { m = "moss" }');

  await page.locator(".sketch").getByRole("button", { name: "Knight" }).click();
  await drag(page, [0, 0], [0, 0], 4);
  await press(page, "Move");
  await drag(page, [0, 0], [0, 1], 4);
  await rules(pack).toContain('left = [{ creature = "knight", at = [0, 1] }]');

  // A mark that stands for two units becomes their cells once one of them is moved.
  await edit('right = ["goblin", "goblin"]\nmap = """\n. # # .\n. m . .', 'right = [{ creature = "goblin", at = "g" }]\nmap = """\n. # # g\n. m . g');
  await expect(page.locator(".sketch-unit")).toHaveCount(3);
  await drag(page, [3, 1], [2, 1], 4);
  await rules(pack).toContain('{ creature = "goblin", at = [3, 0] },\n    { creature = "goblin", at = [2, 1] },\n]\nmap = """\n. # # .\n. m . .');
  await press(page, "Remove a unit");
  await page.locator(".sketch-canvas").press("Enter");
  await expect(page.locator(".sketch-unit")).toHaveCount(2);
  await expect(page.locator(".bench-verdict")).toHaveText("No faults");
  await expectAccessible(page);
});

test("letters that are spelt out keep every cell, and the order of the units", async ({ page, pack, edit }) => {
  await edit("[creature.knight]", "[creature.ogre]\nsize = 2\n\n[creature.knight]");
  const right = 'right = [{ creature = "goblin", at = "g" }, { creature = "ogre", at = "o" }]';
  await edit('right = ["goblin", "goblin"]', `${right}\nplaces = { porch = "P" }\nmap = """\nP . o . . g\nP . . . . g\n. . . . . .\n"""`);
  await open(page, "encounter.ambush");
  // The ogre's size is read after the board is first drawn.
  await expect.poll(() => page.locator(".sketch-unit circle").evaluateAll((all) => new Set(all.map((it) => it.getAttribute("r"))).size)).toBe(2);
  await drag(page, [5, 0], [5, 2], 6);
  await drag(page, [3, 1], [2, 1], 6);
  await rules(pack).toMatch(/"goblin", at = \[5, 2\] },\s+{ creature = "goblin", at = \[5, 1\] },\s+{ creature = "ogre", at = \[1, 0\]/);
  await press(page, "Mark a place");
  await pick(page, page.locator(".sketch").getByRole("combobox"), "porch");
  await drag(page, [0, 2], [0, 2], 6);
  await rules(pack).toContain("porch = [[0, 0], [0, 1], [0, 2]]");
});

test("an edit beside an inherited value, a pasted blank and a moved card touch nothing else", async ({ page, pack, edit }) => {
  const squire = '[creature.squire]\nlike = "goblin"\nskills = ["brace", "strike", { skill = "brace", when = "round > 1" }]';
  await edit("[creature.knight]", `[pile.deck]\n\n${squire}\npiles = { deck = ["strike", "brace"] }\n\n[creature.knight]`);
  await open(page, "creature.squire");
  await add(page, "creature.squire.stats", "might");
  await page.keyboard.type("5\n");
  await rules(pack).toContain("stats = { might = 5 }");

  await page.locator(".deck-face").last().click();
  await command(page, "creature.squire.piles.deck.1", "Move up");
  await expect(page.locator(".deck-face[aria-pressed=true]")).toContainText("Brace");

  await press(page, "Rename");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await press(page, "Grid");
  await page.locator('input[data-path="creature.squire.skills.0"]').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "\tbrace\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await rules(pack).toContain('skills = ["brace", { skill = "brace", when = "round > 1" }]\npiles = { deck = ["brace", "strike"] }');
});

test("a map that is cut down loses no lettered unit", async ({ page, pack, edit, expectedErrors }) => {
  expectedErrors.push(/422.*api\/lab/);
  await edit('right = ["goblin", "goblin"]', 'right = [{ creature = "goblin", at = "g" }]\nmap = """\n. g g\n"""');
  await open(page, "encounter.ambush");
  await page.getByLabel("Columns").fill("2");
  await page.keyboard.press("Enter");
  await rules(pack).toContain('at = [1, 0] },\n    { creature = "goblin", at = [2, 0] },\n]\nmap = """\n. .\n"""');
  await expect(page.locator(".bench-verdict")).toContainText("Faults: 1");
});

test("units are placed on the two fields, whose columns count from the front", async ({ page, pack, edit }) => {
  await edit('vital = "life"', 'vital = "life"\nfield = { columns = 3, rows = 2 }');
  await open(page, "encounter.ambush");
  await page.locator(".sketch").getByRole("button", { name: "Knight" }).click();
  await drag(page, [0, 1], [0, 1], 6);
  await pick(page, page.getByRole("combobox", { name: "Creature to place" }), "goblin");
  await drag(page, [4, 0], [4, 0], 6);
  await rules(pack).toContain('left = [{ creature = "knight", at = [2, 1] }]\nright = [{ creature = "goblin", at = [1, 0] }, "goblin"]');

  // One that crosses over does not take the place of its like who is waiting there.
  await edit('left = [{ creature = "knight", at = [2, 1] }]', 'left = [{ creature = "goblin", at = [2, 1] }, "knight"]');
  await expect(page.locator(".sketch").getByRole("button", { name: "Knight" })).toBeVisible();
  await press(page, "Move");
  await drag(page, [0, 1], [3, 1], 6);
  await rules(pack).toMatch(/left = \["knight"\]\n[^]*"goblin",\s+{ creature = "goblin", at = \[0, 1\] }/);
});

test("a dungeon's deck and a creature's pile are built by counting cards", async ({ page, pack, edit, expectedErrors }) => {
  // Until it has a card, the dungeon cannot be measured.
  expectedErrors.push(/422.*api\/lab/);
  await create(page, "Dungeon", "Cave");
  await add(page, "dungeon.cave.party", "knight");
  await pick(page, page.getByPlaceholder("Add a card"), "battle:ambush");
  await type(page, "dungeon.cave.cards.0.progress", 2);
  await press(page, "One more: Ambush");
  await press(page, "One more: Ambush");
  await rules(pack).toContain('cards = [{ battle = "ambush", progress = 2, count = 3 }]');
  await expect(page.locator(".win-rate strong")).toContainText("%");
  await expectAccessible(page);

  await edit("[attack.blow]", "[pile.deck]\nhidden = true\n\n[attack.blow]");
  await open(page, "creature.goblin");
  await add(page, "", "piles");
  await page.locator('#choices [data-value="deck"]').click();
  for (const card of ["strike", "brace", "strike"]) await pick(page, page.getByPlaceholder("Add a card"), card);
  await rules(pack).toContain('piles = { deck = [{ skill = "strike", count = 2 }, "brace"] }');

  await edit('piles = { deck = [{ skill = "strike", count = 2 }, "brace"] }', 'piles.deck = [\n  "brace", # for now\n]');
  await expect(page.locator(".deck-card")).toHaveCount(1);
  await press(page, "One more: Brace");
  await rules(pack).toContain('{ skill = "brace", count = 2 }, # for now');
  await command(page, "creature.goblin.piles.deck", "Remove");
  await rules(pack).not.toContain("piles");
});

test("a value that lives in a workbook says so, and one in a CSV file is changed there", async ({ page, pack }) => {
  await writeFile(join(pack, "beasts.csv"), "Creature;Max life\r\nwolf;12\r\n");
  await open(page, "creature.wolf");
  await type(page, "creature.wolf.stats.max_life", 14);
  await expect.poll(() => readFile(join(pack, "beasts.csv"), "utf8")).toBe("Creature;Max life\r\nwolf;14\r\n");

  execFileSync(BINARY, ["export", pack, "--move", "--format", "xlsx"]);
  await open(page, "creature.knight");
  await expect(field(page, "creature.knight.stats.might")).toContainText(/Kept in a workbook, at .*\.xlsx/);
  await expect(box(page, "creature.knight.stats.might")).not.toBeEditable();
});

test("every key and word of the loader has a Japanese label", async ({ page, server }) => {
  const { sections, forms } = await server.call("GET", "workbench/forms");
  const words = (shapes) => shapes.flatMap((shape) => shape.words ?? words(shape.shapes ?? []));
  const keys = [...sections, ...Object.values(forms).flatMap((form) => [form, ...Object.values(form.cases)]).flatMap((part) => part.keys)];
  const labelled = await page.evaluate(async () => [...(await import("./js/editor/labels-ja.js")).JAPANESE.keys()]);
  expect([...new Set(keys.flatMap((key) => [key.name, ...words(key.shapes)]))].filter((name) => !labelled.includes(name))).toEqual([]);
});

test("a copy of a bundled pack and an RPG Maker import are started from the page", async ({ page, pack, expectedErrors }) => {
  expectedErrors.push(/422/);
  await press(page, "Packs…");
  await page.getByLabel("Name of the new pack").fill("quest");
  await page.getByLabel("Start from").selectOption("copy arena");
  await press(page, "Make the pack");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("There is a folder of that name already.");
  await page.getByLabel("Name of the new pack").fill("pit");
  await press(page, "Make the pack");
  await expect(page.locator(".bench-head h1")).toHaveText("Pit");
  expect(await readFile(join(pack, "../pit/pack.toml"), "utf8")).toContain('id = "pit"');

  await press(page, "Packs…");
  await page.getByLabel("Name of the new pack").fill("drills");
  await page.getByLabel("Start from").selectOption("rpgmaker");
  await page.getByLabel("The project's folder").setInputFiles(PROJECT);
  await press(page, "Make the pack");
  await expect(page.locator(".bench-head h1")).toHaveAttribute("title", /drills$/);
  await expect(page.locator(".bench-verdict")).toHaveText("No faults");
  await expect(page.locator(".import-summary")).toContainText("Oswy (level 1)");
});

test("a draft is read once, and a move between definitions reads only the page", async ({ page, edit }) => {
  await expect(box(page, "creature.knight.stats.might")).toHaveValue("4");
  const reads = [];
  page.on("request", (request) => reads.push(.../workbench\/(page|contents)/.exec(request.url())?.slice(1) ?? []));
  // The page asks for the next draft only once it has taken this one up.
  const takenUp = () => page.waitForRequest(/workbench\/drafts/);
  const listed = () => page.waitForResponse(/workbench\/contents/);

  await Promise.all([takenUp(), listed(), type(page, "creature.knight.stats.might", 7)]);
  await open(page, "creature.goblin");
  await open(page, "skill.strike");
  expect(reads.splice(0)).toEqual(["page", "contents", "page", "page"]);

  await Promise.all([takenUp(), listed(), edit("[creature.goblin]", "[creature.imp]\n[creature.goblin]")]);
  await open(page, "creature.imp");
  expect(reads).toEqual(["page", "contents", "page"]);
});

test("a number in the box that adds to a price is the price", async ({ page, pack, edit }) => {
  const addNumber = async (path, text) => {
    await field(page, path).locator("input.add").fill(text);
    await page.keyboard.press("Enter");
  };
  await create(page, "Item", "Salve");
  await addNumber("item.salve.price", "４０");
  await expect(box(page, "item.salve.price.gold")).toHaveValue("40");
  await rules(pack).toContain("party_pool");
  execFileSync(BINARY, ["check", pack]);

  await edit("[creature.goblin]", "[party_pool.gems]\n[item.a]\nprice.gems = 1\n[item.b]\nprice.gems = 2\n[creature.goblin]");
  await create(page, "Item", "Ring");
  await addNumber("item.ring.price", "7");
  await expect(box(page, "item.ring.price.gems")).toHaveValue("7");

  await addNumber("item.ring.add", "3");
  await expect(page.locator(".toast")).toContainText("what 3 is an amount of");
  await expect(field(page, "item.ring.add.3")).toHaveCount(0);
});
