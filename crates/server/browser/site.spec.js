/** The static site that the npm package makes, on a plain file server under a path of its own. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "./fixtures.js";

const COMMAND = process.env.DELVEKIT_SITE;
const YARD = fileURLToPath(new URL("packs/yard.toml", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const test = base.extend({
  server: async ({ pack }, use) => {
    const root = await mkdtemp(join(tmpdir(), "delvekit-site-"));
    execFileSync(COMMAND, [pack, join(root, "game")]);
    const files = createServer(async ({ url }, response) => {
      const bytes = await readFile(join(root, url)).catch(() => null);
      response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(url)] ?? "application/octet-stream" }).end(bytes);
    });
    await once(files.listen(0, "127.0.0.1"), "listening");
    await use({ url: `http://127.0.0.1:${files.address().port}`, root });
    files.close().closeAllConnections();
    await rm(root, { recursive: true });
  },
});

test.skip(!COMMAND, "DELVEKIT_SITE names the `delvekit-site` command to test");
test.use({ pack: YARD });

const life = (page) => page.locator('[data-unit="right1"] .life-number');

async function jab(page) {
  await page.getByRole("button", { name: /^Jab/ }).click();
  await page.getByRole("group", { name: "Field" }).getByRole("button", { name: /^Hound/ }).click();
}

async function begin(page) {
  await page.goto("/game/index.html");
  await page.getByRole("button", { name: "New game" }).click();
  await jab(page);
  await expect(life(page)).toHaveText("13");
}

test("a game is played, outlives a reload, and is exported and imported", async ({ page }) => {
  await begin(page);
  await expect(page.locator("#masthead nav a")).toHaveText(["Play"]);
  await page.reload();
  await expect(life(page)).toHaveText("13");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export" }).click()]);
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(page.locator(".saves li")).toHaveCount(2);
  await page.locator(".saves li").first().getByRole("link", { name: "Replay" }).click();
  await expect(life(page)).toHaveText("20");
});

test("a tab that has fallen behind cannot play over the other's move", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(life(other)).toHaveText("13");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(life(page)).toHaveText("20");
  await other.getByRole("button", { name: "End turn" }).click();
  await expect(life(other)).toHaveText("20");
});

test("a site has its own title, and its own saves wherever it is moved or built again", async ({ page, server }) => {
  const open = async (folder, saves) => {
    await page.goto(`/${folder}/index.html`);
    await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
    await expect(page.locator(".saves li")).toHaveCount(saves);
  };
  const [game, twin, moved] = ["game", "twin", "moved"].map((name) => join(server.root, name));
  await begin(page);
  const named = join(server.root, "named.toml");
  await writeFile(named, `pack = { id = "yard", format = 1, extends = ["arena"], name = { en = "A <b> & $&", ja = "庭" } }`);
  execFileSync(COMMAND, [named, twin]);
  expect(await readFile(join(twin, "index.html"), "utf8")).toContain("<title>A &#60;b&#62; &#38; $&#38;</title>");
  await open("twin", 0);
  await expect(page).toHaveTitle("Play · A <b> & $&");
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.locator(".brand")).toHaveText("庭");
  await page.getByRole("button", { name: "English" }).click();

  execFileSync(COMMAND, [YARD, game]);
  await rename(game, moved);
  await open("moved", 1);
  execFileSync(COMMAND, [YARD, game]);
  await open("game", 1);
});

test("with no storage it still plays, and says that nothing is kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("/game/index.html");
  await expect(page.locator(".toast")).toContainText("store nothing");
  await begin(page);
});

test("a page reads a spreadsheet or UTF-16 only once it has imported `delvekit/sheets`", async ({ page }) => {
  await page.goto("/game/index.html");
  const load = () =>
    page.evaluate(async () => {
      const { Pack } = await import("/game/src/index.js");
      const text = "\ufeffpack = { id = 'own', format = 1, extends = ['arena'] }";
      const utf16 = new Uint8Array(Uint16Array.from(text, (letter) => letter.charCodeAt(0)).buffer);
      const packs = [{ "a.toml": new TextEncoder().encode(text) }, { "a.toml": utf16 }, { "a.toml": text, "b.csv": "creature,max_life\nghoul,77" }];
      return packs.map((files) => {
        try {
          return Pack.fromFiles(files).id;
        } catch (failure) {
          return failure.message;
        }
      });
    });
  const advice = 'add `import "delvekit/sheets"` before this pack is loaded';
  expect(await load()).toEqual(["own", `\`a.toml\` is not UTF-8; ${advice}`, `\`b.csv\` is a spreadsheet; ${advice}`]);
  // A site does not have the module, so it comes from the package.
  const path = join(await realpath(COMMAND), "../../dist/sheets.wasm");
  await page.route("**/sheets.wasm", (route) => route.fulfill({ path }));
  await page.evaluate(() => import("/game/src/sheets.js").then(() => {}));
  expect(await load()).toEqual(["own", "own", "own"]);
});
