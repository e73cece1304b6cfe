import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { add, box, command, create, field, open, option, pick, press, rename, submit, type } from "./editor.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { place } from "./play.js";
import { BINARY } from "./server.js";

test("a courtroom duel is made from a blank pack by forms alone, played and tuned", async ({ page, server }) => {
  test.slow();
  await page.goto("/#/workbench");
  await page.getByLabel("Name of the new pack").fill("assizes");
  await press(page, "Make the pack");
  const [verdict, text] = [page.locator(".bench-verdict"), page.locator(".editor-text")];

  for (const [path, id] of [["pool.life", "credit"], ["stat.max_life", "standing_in_court"], ["stat.might", "wit"], ["skill.strike", "question"], ["creature.knight", "barrister"], ["encounter.ambush", "trial"]]) {
    await rename(page, path, id);
  }

  await press(page, "New: Modifier");
  await page.getByLabel("Start from").selectOption("Poison");
  await expect(page.getByRole("dialog")).toContainText("The recipe names these");
  await page.getByLabel("Pool: life").selectOption("Use Credit");
  await submit(page, { Name: "Doubt" }, "Create");
  await expect(text).toContainText("Credit");

  await create(page, "Skill", "Objection!");
  await pick(page, box(page, "skill.objection.icon"), "lightning");
  await add(page, "skill.objection.cost", "stamina");
  await page.keyboard.type("2\n");
  await pick(page, box(page, "skill.objection.target.side"), "enemy");
  await add(page, "skill.objection.actions", "apply");
  await option(page, "doubt").click();
  const amount = box(page, "skill.objection.actions.0.amount");
  await amount.pressSequentially("user.w");
  await option(page, "wit").click();
  await amount.pressSequentially(" + target.armor");
  await expect(page.locator(".choices-note")).toContainText("did you mean `armour`");
  await amount.fill("user.wit + 1");
  await expect(page.locator(".choices-note")).toHaveText("= 5 for Barrister against Goblin");
  await amount.press("Enter");
  await expect(text).toContainText("Doubt");
  await expectAccessible(page);

  await open(page, "creature.goblin");
  await press(page, "Copy");
  await submit(page, { Name: "False witness" }, "Copy");
  await type(page, "creature.false_witness.stats.standing_in_court", 30);
  await add(page, "creature.false_witness.stats", "wit");
  await page.keyboard.type("5\n");

  await open(page, "creature.barrister");
  await add(page, "creature.barrister.skills", "objection");
  await command(page, "creature.barrister.skills.2", "Move up");

  await open(page, "skill.brace");
  await press(page, "Delete");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Barrister.*skills\.0/, /steps\.0\.use/, /steps\.2\.use/]);
  await submit(page, {}, "Delete");
  await expect(verdict).toContainText("Faults: 3");
  await page.locator(".editor-aside").getByRole("button", { name: /Barrister/ }).click();
  await expect(field(page, "creature.barrister.skills.0")).toContainText("unknown skill `brace`");
  await command(page, "creature.barrister.skills.0", "Remove");
  for (const path of ["test.bracing_adds_armour", "modifier.braced"]) {
    await open(page, path);
    await press(page, "Delete");
    await submit(page, {}, "Delete");
  }
  await expect(verdict).toHaveText("No faults");

  await open(page, "encounter.trial");
  await command(page, "encounter.trial.right.1", "Remove");
  await pick(page, box(page, "encounter.trial.right.0"), "false_witness");
  await add(page, "", "lose");
  await page.keyboard.type("round > 12\n");
  await expect(text).toContainText("12");

  await press(page, "Play");
  await page.locator(".orders").getByRole("button", { name: /Question/ }).click();
  await place(page, /^False witness/).click();
  await expect(page.locator(".play-log")).toContainText("False witness takes");

  await press(page, "Edit");
  await open(page, "creature.false_witness");
  await command(page, "creature.false_witness.stats.standing_in_court", "Tune to…");
  await page.getByRole("dialog").getByRole("spinbutton").first().fill("50");
  await press(page.getByRole("dialog"), "Run");
  await page.getByRole("dialog").getByRole("button", { name: /Apply/ }).first().click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(box(page, "creature.false_witness.stats.standing_in_court")).not.toHaveValue("30");
  const tuned = await box(page, "creature.false_witness.stats.standing_in_court").inputValue();
  await open(page, "encounter.trial");
  await expect(page.locator(".win-rate strong")).toHaveText(/^[45]\d\.\d%$/);

  const pack = join(server.folder, "assizes");
  expect(await readFile(join(pack, "rules.toml"), "utf8")).toBe(RULES.replace("TUNED", tuned));
  expect(execFileSync(BINARY, ["test", pack, "--lang", "en"], { encoding: "utf8" })).toContain("1 passed, 0 failed");
});

const RULES = `#:schema ./pack.schema.json

# A whole game from nothing: a knight against two goblins. Change any number, and save.

# A unit falls when its \`vital\` pool is empty.
[battle]
vital = "credit"

# Stats are the numbers that every unit has. The engine knows none of them by name.
[stat]
standing_in_court = { default = 20, min = 1 }
wit = { default = 3, min = 0 }
armour = { default = 0, min = 0 }

# Pools are spent and regained.
[pool]
credit = { max = "standing_in_court" }
stamina = { max = 3, start = 0, per_turn = 1, reset = "battle" }

# An attack turns an \`amount\` into damage. Text in quotes is a formula.
[attack.blow]
damage = "max(amount - target.armour, 1)"

# A skill is a cost, a target and a list of actions.
[skill.question]
cost = { stamina = 1 }
target = { side = "enemy" }
actions = [{ do = "damage", attack = "blow", amount = "user.wit + 1d6" }]

[skill.objection]
name = "Objection!"
icon = "lightning"
cost = { stamina = 2 }
target = { side = "enemy" }
actions = [{ do = "apply", modifier = "doubt", amount = "user.wit + 1" }]

[modifier.doubt]
stacking = { update = { amount = "add" } }
on_turn = [
    { do = "change", pool = "credit", amount = "-amount" },
    { do = "adjust", amount = -1 },
]

# Enemies and bots use the first skill in their list that they can.
[creature.barrister]
icon = "warden"
stats = { standing_in_court = 36, wit = 4, armour = 1 }
skills = ["objection", "question"]

[creature.goblin]
icon = "cutpurse"
stats = { standing_in_court = 20 }
skills = ["question"]

[creature.false_witness]
icon = "cutpurse"
stats = { standing_in_court = TUNED, wit = 5 }
skills = ["question"]

# You command the left side.
[encounter.trial]
left = ["barrister"]
right = ["false_witness"]
lose = "round > 12"
`;
