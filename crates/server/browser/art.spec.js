import { expect, test } from "./fixtures.js";

const DRAWN_KINDS = [
  "campaign",
  "creature",
  "dungeon",
  "guild_pool",
  "happening",
  "item",
  "modifier",
  "party_pool",
  "pool",
  "skill",
  "terrain",
];

/** What `icon` gives for each `[kind, id, name]`: a picture's id, an image's URL, or an initial. */
function draw(page, requests) {
  return page.evaluate(async (requests) => {
    const { icon } = await import("./js/art.js");
    return requests.map((request) => {
      const drawn = icon(...request);
      const picture = drawn.querySelector("use")?.getAttribute("href");
      return picture ?? drawn.getAttribute("src") ?? drawn.textContent;
    });
  }, requests);
}

test.beforeEach(({ page }) => page.goto("/"));

for (const id of ["guild", "saga", "arena", "percentile", "menagerie", "skirmish", "gambit", "cookbook"]) {
  test(`everything in ${id} has the picture that it asks for`, async ({ page, server }) => {
    const { packs } = await server.call("GET", "about");
    const pack = packs.find((it) => it.id === id);
    const game = await server.newGame(id, pack.starts[0].start);
    const { names } = await game.ask({ request: "glossary" });
    expect(names).toHaveProperty("creature");

    const requests = DRAWN_KINDS.flatMap((kind) =>
      Object.entries(names[kind] ?? {}).map((entry) => [kind, ...entry]),
    ).concat([["pack", id, pack]]);
    const drawn = await draw(page, requests);
    const undrawn = requests.filter(([, , { icon }], index) =>
      icon ? !drawn[index].endsWith(`-${icon}`) : !drawn[index].startsWith("#"),
    );
    expect(undrawn).toEqual([]);
  });
}

test("a pack's own icon comes first, then the id's picture, then an initial", async ({ page }) => {
  const file = "data:image/png;base64,";
  const drawn = await draw(page, [
    ["creature", "mage", { name: "Mage", icon: file }],
    ["creature", "mage", { name: "Mage", icon: "harpy" }],
    ["creature", "mage", { name: "Mage", icon: "harpie" }],
    ["skill", "chest.kick", { name: "Kick it" }],
    ["creature", "newt", { name: "newt" }],
    ["creature", "newt", { name: "𠮷田" }],
  ]);
  expect(drawn).toEqual([file, "#figure-harpy", "#figure-mage", "#glyph-chest", "N", "𠮷"]);
});

test("a name in two families gives the picture that suits the kind", async ({ page }) => {
  const drawn = await draw(page, [["terrain", "exit"], ["ui", "exit"]]);
  expect(drawn).toEqual(["#scene-exit", "#ui-exit"]);
});

test("every piece that a picture uses is defined exactly once", async ({ page }) => {
  const faulty = await page.evaluate(async () => {
    await import("./js/art.js");
    const used = [...document.querySelectorAll("defs use")].map((use) => use.getAttribute("href"));
    return used.length ? used.filter((id) => document.querySelectorAll(id).length !== 1) : null;
  });
  expect(faulty).toEqual([]);
});
