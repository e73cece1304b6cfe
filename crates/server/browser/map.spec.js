import { readFile, writeFile } from "node:fs/promises";
import { expect, expectAccessible } from "./fixtures.js";
import { cell, GRIDS, names, test, zone } from "./maps.js";
import { button, life, place, settled } from "./play.js";

const expectZone = (page, kind, cells) => expect.poll(() => zone(page, kind), kind).toBe(cells);
const skill = (page, id) => page.locator(`[data-skill="${id}"]`);

test("a map shows reach, hazards, a path, a tile's rules and the objective, which wins", async ({ page, enter }) => {
  await enter("hall");
  await expect(page.locator(".objective")).toContainText("Take the seat.");
  await expect(page.locator(".map-flag")).toHaveText("the seat");
  await expectZone(page, "goal", "a4");
  await expectZone(page, "reach", "a1 a2 a3 a4 b1 c1");
  await expectZone(page, "hazard", "a2 a3 a4");

  await cell(page, "b1").hover();
  await expect(page.locator(".tile-note")).toContainText(/Tangle.*b1.*2/);
  await cell(page, "c1").hover();
  await expect(cell(page, "c1").locator(".steps")).toHaveText("3");
  await cell(page, "a4").hover();
  await expect(life(page, "left1")).toHaveText("20→18");
  await expect(page.locator(".arrow.walk.own")).toHaveCount(1);
  await expectAccessible(page);

  await page.keyboard.press("l");
  await expect(page.getByRole("dialog")).toContainText(/Rampart.*Scorching.*the seat.*Wolves/);
  await page.keyboard.press("Escape");
  await cell(page, "a4").click();
  await expect(page.locator(".play")).toHaveAttribute("data-mode", "ending");
});

test("danger, sight and an enemy's reach are the engine's, in a replay too", async ({ page, enter }) => {
  const game = await enter("hall");
  const survey = async (unit) => (await game.ask({ request: "survey", unit })).survey;
  const [scout, goblin] = [await survey("left1"), await survey("right1")];
  expect(scout.danger.length).toBeGreaterThan(0);
  await expectZone(page, "danger", names(scout.danger));
  await page.keyboard.press("t");
  await expectZone(page, "danger", "");
  await page.keyboard.press("t");

  await page.keyboard.press("v");
  await expect.poll(async () => (await zone(page, "unseen")).split(" ").length).toBe(40 - scout.sees.length);
  expect(await zone(page, "unseen")).toContain("j1");
  await place(page, /^Goblin/).hover();
  await expectZone(page, "threat", names(goblin.threatens));

  await game.apply({ do: "end_turn" });
  const later = names((await survey("left1")).danger);
  expect(later).not.toBe(names(scout.danger));
  await page.mouse.move(0, 0);
  await page.goto(`${game.address}/replay`);
  await expect(page.locator(".replay-controls")).toBeVisible();
  await expectZone(page, "danger", names(scout.danger));
  await page.keyboard.press("ArrowRight");
  await expectZone(page, "danger", later);
});

test("an area shows before it is used, and tiles and factions change", async ({ page, enter }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await enter("hall");
  await skill(page, "raze").click();
  await cell(page, "c1").hover();
  await expectZone(page, "area", "b1 c1 c2 d1");
  await expect(page.locator(".next-tile")).toHaveCount(4);
  await cell(page, "c1").click();
  await expect(cell(page, "b1")).toHaveAccessibleName("Rubble. Cell b1");
  await settled(page);
  await expect(page.locator('.terrain use[href="#tile-rubble"]').first()).toBeAttached();

  const wolf = page.locator('[data-unit="right2"]');
  await expect(place(page, /^Wolf \(Wolves, enemy\)/)).toBeVisible();
  await expect(wolf).toHaveCSS("--side", "#c080ff");
  await skill(page, "charm").click();
  await place(page, /^Wolf/).click();
  await expect(page.locator(".float", { hasText: "Joins" })).toBeAttached();
  await settled(page);
  await expect(wolf).toHaveClass(/left/);
  await place(page, /^Wolf \(ally\)/).click();
  await expect(page.locator(".selected-unit.left")).toContainText("Wolf");
});

test("the party deploys, and then begins", async ({ page, enter }) => {
  await enter("porch");
  await expect(page.locator(".play-status")).toContainText("Deployment");
  await expectZone(page, "deploy", "a1 a2 b1 b2");
  await cell(page, "b2").click();
  await expect(cell(page, "b2")).toHaveAccessibleName(/^Scout/);
  await button(page, /Change places/).click();
  await cell(page, "a2").click();
  await expect(cell(page, "b2")).toHaveAccessibleName(/^Squire/);
  await button(page, "Begin").click();
  await expect(page.locator(".play-status")).toContainText("Round 1");
  await expectZone(page, "deploy", "");
});

test("a dungeon's battle lays its map, and the field comes back afterwards", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const game = await server.newGame("keep", { dungeon: "cellar" });
  await page.goto(game.address);
  await expect(page.locator(".board .spot")).toHaveCount(4);
  await page.locator(".hand button").first().click();
  await expect(page.locator(".map-flag")).toHaveText("the seat");
  await settled(page);
  await expect(cell(page, "a1")).toHaveAccessibleName(/^Scout/);
  await cell(page, "a4").click();
  await expect(page.locator(".terrain")).toHaveCount(0);
  await expect(page.locator(".board .spot")).toHaveCount(4);
  await expect(place(page, /^Scout/)).toBeVisible();
});

test("tiles with no looks of their own are drawn by their ids and rules, each differently", async ({ page }) => {
  await page.goto("/");
  const looks = await page.evaluate(async () => {
    const { looksOf } = await import("/js/play/stage/map/looks.js");
    const plain = { color: null, cost: 1, cover: 0, passives: [], stats: [] };
    const tiles = [
      { id: "deep_river" },
      { id: "a", blocks_move: true, blocks_sight: true },
      { id: "b", blocks_move: true, blocks_sight: true },
      { id: "c", cost: null, cover: 1 },
      { id: "d", passives: ["poison"] },
      { id: "grass", color: "#123456" },
    ];
    return looksOf({ iconName: () => undefined }, tiles.map((it) => ({ ...plain, ...it })));
  });
  const pictures = ["#tile-water", "#tile-wall", "#tile-wall", "#tile-brush", "#glyph-poison", "#tile-grass"];
  expect(looks.map(({ thing, ground }) => thing ?? ground.texture)).toEqual(pictures);
  expect(looks[1].ground.colour).not.toBe(looks[2].ground.colour);
  expect(looks[5].ground.colour).toBe("#123456");
});

test("on every grid, neighbours touch and a large unit keeps its shape", async ({ page, enter }) => {
  for (const grid of GRIDS) {
    const game = await enter(grid);
    await expect(page.locator(".board")).toHaveAttribute("data-grid", grid);
    const { moves } = (await game.ask({ request: "survey", unit: "left1" })).survey;
    await expectZone(page, "reach", names([[2, 2], ...moves.map((it) => it.to)]));
    const home = await cell(page, "c3").boundingBox();
    const steps = names(moves.filter((it) => it.cost === 1).map((it) => it.to)).split(" ");
    expect(steps).toHaveLength({ square4: 4, square8: 8 }[grid] ?? 6);
    for (const name of steps) {
      const { x, y } = await cell(page, name).boundingBox();
      const apart = grid === "square8" ? Math.max(Math.abs(x - home.x), Math.abs(y - home.y)) : Math.hypot(x - home.x, y - home.y);
      expect(apart / home.width, `${grid} ${name}`).toBeCloseTo(1, 1);
    }

    const { view: before } = await game.ask({ request: "view" });
    await expectZone(page, "body", names(before.units[1].cells));
    expect((await page.locator('[data-unit="left2"]').boundingBox()).width).toBeGreaterThan(1.6 * home.width);
    const { events } = await game.apply({ do: "move", unit: "left2", to: [5, 5] });
    const carried = await page.evaluate(async ([view, events]) => {
      const { sceneAfter, sceneOf } = await import("/js/play/stage/scene.js");
      return sceneAfter(sceneOf(view), events).figures[1].cells;
    }, [before, events]);
    expect(names(carried), grid).toBe(names((await game.ask({ request: "view" })).view.units[1].cells));
  }
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("a map has its words", async ({ page, enter }) => {
    await enter("hall");
    await expect(page.locator(".objective")).toContainText("目標玉座を奪え。");
    await cell(page, "b1").hover();
    await expect(page.locator(".tile-note")).toContainText("やぶ");
    await button(page, "凡例").click();
    await expect(page.getByRole("dialog")).toContainText("狼");
  });
});

test("the Workbench redraws a map as it is edited", async ({ page, pack }) => {
  await page.goto("/#/workbench");
  await page.getByRole("combobox").first().selectOption(JSON.stringify({ start: { encounter: "hall" } }));
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(cell(page, "b1")).toHaveAccessibleName(/^Tangle/);
  const file = `${pack}/pack.toml`;
  await writeFile(file, (await readFile(file, "utf8")).replace("s f .", "s # ."));
  await expect(cell(page, "b1")).toHaveAccessibleName(/^Rampart/);
  await expectZone(page, "reach", "a1 a2 a3 a4");
  await button(page, "Codex").click();
  await page.locator(".codex-list").getByRole("button", { name: "Rampart" }).click();
  await expect(page.locator(".codex-page")).toContainText(/sight/i);
});
