import { PHONE, expect, expectAccessible, test } from "./fixtures.js";

const REFUSED = /status of 422/;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const rolls = (page) => page.locator(".dice-rolls li");
const plot = (page, command) => page.locator(".dice-legend > li", { hasText: command });

async function send(page, command, action) {
  await page.getByRole("textbox", { name: "Command" }).fill(command);
  await button(page, action).click();
}

test.beforeEach(({ page }) => page.goto("/#/dice"));

test("a roll shows its dice and verdict, is remembered, and can be rolled again", async ({ page }) => {
  await send(page, "2D1+3>=5", "Roll");
  await expect(rolls(page)).toContainText("(2D1+3>=5) > 2[1,1]+3 > 5 > Success");
  await expect(rolls(page)).toHaveAttribute("data-flag", "success");
  await expect(rolls(page).getByRole("img", { name: "d1: 1" })).toHaveCount(2);
  await page.reload();
  await button(page, "Roll 2D1+3>=5 again").click();
  await expect(rolls(page)).toHaveCount(2);
  await button(page, "Clear").click();
  await expect(rolls(page)).toHaveCount(0);
});

test("two tabs share one history, and neither erases the other's plots", async ({ page, context }) => {
  await expect(plot(page, "3D6")).toBeVisible();
  const other = await context.newPage();
  await other.goto("/#/dice");
  await send(other, "1D1+1", "Roll");
  await send(other, "1D4", "Odds");
  await expect(rolls(page)).toHaveCount(1);
  await send(page, "1D1+2", "Roll");
  await send(page, "1D8", "Odds");
  await expect(rolls(other)).toContainText(["1D1+2", "1D1+1"]);
  await page.reload();
  await expect(rolls(page)).toContainText(["1D1+2", "1D1+1"]);
  await expect(page.locator(".dice-key code")).toHaveText(["3D6", "4D6KH3", "1D4", "1D8"]);
});

test("a line gives no chance to a value that cannot be rolled", async ({ page }) => {
  await button(page, "Remove 3D6").click();
  await button(page, "Remove 4D6KH3").click();
  await send(page, "1D2*4", "Odds");
  await send(page, "1D2*4+8", "Odds");
  const lines = page.locator(".dice-chart polyline");
  await expect(lines).toHaveCount(2);
  /** The first line's height in percent at each of 4, 5, 6, 7 and 8, given that it starts at `first`. */
  const heights = (first) =>
    lines.first().evaluate((line, first) => {
      const [floor, corners] = [line.ownerSVGElement.querySelector("line").y1.baseVal.value, [...line.points]];
      const [start, end] = line.parentNode.querySelectorAll("circle");
      return [0, 1, 2, 3, 4].map((step) => {
        const x = start.cx.baseVal.value + ((end.cx.baseVal.value - start.cx.baseVal.value) * step) / 4;
        const at = Math.max(1, corners.findIndex((corner) => corner.x >= x - 0.01));
        const [a, b] = [corners[at - 1], corners[at]];
        const y = a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);
        return Math.abs(Math.round((first * (floor - y)) / (floor - corners[0].y)));
      });
    }, first);
  expect(await heights(50)).toEqual([50, 0, 0, 0, 50]);
  await page.getByRole("radio", { name: "At least" }).check();
  expect(await heights(100)).toEqual([100, 50, 50, 50, 50]);
  await page.getByRole("radio", { name: "At most" }).check();
  expect(await heights(50)).toEqual([50, 50, 50, 50, 100]);
});

test("a roll has spaces, and its comment and a hint stand apart from it", async ({ page }) => {
  await send(page, "3d1 [fire] + 5 <b>sneak</b>", "Roll");
  await expect(button(page, "Roll 3d1 [fire] + 5 again")).toBeVisible();
  await expect(rolls(page)).toContainText("(3D1+5) > 3[1,1,1]+5 > 8Comment, not rolled: <b>sneak</b>");
  await send(page, "1d20 + 5 adv", "Odds");
  await expect(plot(page, "1d20").locator(".dice-key code")).toHaveText("1d20 + 5");
  await expect(plot(page, "1d20")).toContainText(/mean 15\.5.*for advantage, write 2D20KH1 \+ 5/);
});

async function choose(page, typed) {
  await page.getByLabel("Game system").fill(typed);
  await page.keyboard.press("Enter");
}

test("a system is found in either language, is kept as recent, and is named in the history", async ({ page }) => {
  const field = page.getByLabel("Game system");
  await field.fill("zzzz");
  await expect(page.getByText("No game has that name.")).toBeVisible();
  await choose(page, "しのびがみ");
  await choose(page, "FATE core");
  await page.getByLabel("Command", { exact: true }).press("Enter");
  await expect(page.locator(".dice-rolls .dice-system")).toHaveText(/Fate/);
  await expect(page.getByRole("img", { name: /^Fudge die: (minus|blank|plus)$/ })).toHaveCount(4);
  await page.reload();
  await expect(field).toHaveValue(/Fate/);
  await page.getByRole("group", { name: "Recent games" }).getByRole("button").click();
  await expect(field).toHaveValue(/Shinobi/i);
});

test("a system brings its commands and its help", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  await send(page, "CC<=50", "Roll");
  await expect(page.getByText("this game system has no such command")).toBeVisible();
  await choose(page, "cthulhu 7");
  await button(page, "Roll").click();
  await expect(rolls(page)).toContainText("1D100<=50");
  await page.getByText("Commands", { exact: true }).click();
  await expect(page.getByText("CBR(skill,skill)")).toBeVisible();
});

test("commands are compared by their exact chances", async ({ page }) => {
  await send(page, "2D6>=10", "Odds");
  await expect(plot(page, "2D6>=10")).toContainText(/mean 7.*16\.67%Success/);
  await expect(page.locator(".dice-chart polyline")).toHaveCount(3);
  for (const key of ["Home", "ArrowRight"]) await page.locator(".dice-chart").press(key);
  await expect(plot(page, "2D6>=10")).toContainText("exactly 35.56%1/18");
  await expect(plot(page, "3D6")).toContainText("1/216");
  await page.getByRole("radio", { name: "At least" }).check();
  await expect(plot(page, "2D6>=10")).toContainText("97.22%35/36");
  await page.getByText("As a table").click();
  await expect(page.getByRole("row", { name: /^18 / })).toHaveText("180.46%1.62%0.00%");
});

test("odds that are too much work can be estimated", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  await send(page, "1D10000*1D10000", "Odds");
  await button(page, "Estimate by rolling").click();
  await expect(plot(page, "1D10000")).toContainText(/Estimated from [\d,]+ rolls/);
});

test("pasted cells are a table, whose text stays text", async ({ page }) => {
  await page.getByLabel("Paste a table").fill("1D4\tResult\n1-3\t<b>Rat</b>\n4\t<b>Bat</b>");
  await expect(page.getByRole("row", { name: "Rat" })).toHaveText("1–3<b>Rat</b>75.00%");
  await button(page, "Roll the table").click();
  await expect(page.locator(".dice-tables .dice-text")).toHaveText(/Table\(\d\) > <b>[RB]at<\/b>/);
  await expect(page.locator(".rolled")).toHaveCount(1);
});

test("a pasted list says that its dice are guessed, and adds up its equal entries", async ({ page }) => {
  await page.getByLabel("Paste a table").fill("1d4 rats\n1d4 rats\n1d6 bats\n1d4 rats");
  await expect(page.getByRole("row", { name: "rats" })).toHaveText("1–2, 41d4 rats75.00%");
  await expect(page.locator(".dice-tables")).toContainText("1D4 is guessed");
  await button(page, "Roll the table").click();
  await expect(page.locator(".dice-tables .dice-text")).toHaveText(/ats > 1d[46] = \d$/);
  await expect(page.locator(".rolled")).toHaveCount(1);
});

test("a fault in a table leads to its line", async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const text = page.getByLabel("Paste a table");
  await text.fill("Doors\n1D2\n1:Oak\nIron");
  await button(page, "Go to line 4").click();
  expect(await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe("Iron");
});

test("a file offers each of its tables", async ({ page }) => {
  const table = (id) => `[table.${id}]\ndice = "1D2"\nrows = [{ roll = "1..2", text = "${id}!" }]\n`;
  const buffer = Buffer.from(table("gems") + table("traps"));
  await page.locator("[type=file]").setInputFiles({ name: "a b.toml", mimeType: "text/plain", buffer });
  await page.getByLabel("Table in the file").selectOption("traps");
  await button(page, "Roll the table").click();
  await expect(page.locator(".dice-tables .dice-text")).toContainText("traps!");
});

test("the page is accessible, and fits a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await send(page, "S20D6>=200", "Roll");
  await send(page, "2D6>=7", "Odds");
  await expect(plot(page, "2D6>=7")).toContainText("Success");
  for (const summary of await page.locator(".dice-page summary").all()) await summary.click();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
