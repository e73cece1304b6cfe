import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Game, odds, Pack, roll, rollTable, systemHelp, systems } from "delvekit";
import { readPack } from "delvekit/node";

test("dice are rolled, and have exact odds", () => {
  assert.equal(roll("2D6+3>=10", { dice: [2, 6] }).text, "(2D6+3>=10) > 8[2,6]+3 > 11 > Success");
  assert.deepEqual(roll("20D20", { seed: 1 }), roll("20D20", { seed: 1n }));
  assert.notDeepEqual(roll("20D20"), roll("20D20"));
  assert.equal(odds("2D6>=10").flags.success, "1/6");
  assert.throws(() => roll("hello"), { code: "dice_refused" });
});

test("the game systems and tables are loaded when they are needed", () => {
  assert.equal(roll("RQG<=65", { system: "RuneQuestRoleplayingInGlorantha", dice: [3], lang: "ja" }).text, "(1D100<=65) ＞ 3 ＞ 決定的成功");
  assert.throws(() => roll("1D6", { system: "Nothing" }), /no such game system/);
  assert.equal(systems().find(({ id }) => id === "ShinobiGami")?.partial, true);
  assert.match(systemHelp("Cthulhu", { lang: "ja" }), /技能ロール/);
  assert.equal(rollTable("Sky\n1D2\n1:Sun\n2:Rain", { dice: [2] }).entry, "Rain");
  const own = `pack = { id = 'own', format = 1, extends = ['arena'] }
    routine.spot.actions = [{ do = 'check', rating = 50, system = 'Cthulhu', command = 'CC<={rating}' }]`;
  const game = Game.start(Pack.fromFiles({ "pack.toml": own }), { seed: 1 });
  assert.deepEqual(Game.load(game.save()).view(), game.view());
});

test("the game systems are loaded in Japanese too, and for an action in a game under way", () => {
  const check = "{ do = 'check', rating = 50, system = 'Cthulhu', command = 'CC<={rating}' }";
  const pack = Pack.fromFiles({ "pack.toml": `pack = { id = 'own', format = 1, extends = ['arena'] }\nroutine.spot.actions = [${check}]` });
  const game = Game.start(pack, { seed: 1, lang: "ja" });
  assert.deepEqual(Game.load(game.save(), { lang: "ja" }).view(), game.view());
  for (const lang of ["en", "ja"]) {
    const plain = Game.start(Pack.bundled("arena"), { seed: 1, lang });
    plain.apply({ do: "auto" });
    assert.equal(plain.request({ request: "act", action: check }).events[0].event, "checked");
    assert.deepEqual(JSON.parse(plain.save()).commands, [{ do: "auto" }, { do: "act", action: check }]);
  }
});

test("a pack's faults are in its language", () => {
  const options = { lang: "ja" };
  const sheet = { "pack.toml": "pack = { id = 'own', format = 1, extends = ['arena'] }", "dead.csv": "creature,like\nwight,ghuol" };
  for (const load of [
    () => Pack.fromFiles(sheet, {}, options),
    () => Pack.fromBundle("junk", options),
    () => readPack("aerna", options),
    () => Pack.bundled("arena", options).set("creature.ghoul.stats.max_lfie=1"),
  ]) {
    assert.throws(load, ({ message }) => message.startsWith("エラー: ") && !message.includes("ビルド"));
  }
});

test("a game previews, explains, undoes and saves", () => {
  const pack = Pack.bundled("guild").set('encounter.rats.left=["warden"]', "creature.warden.stats.max_life=99");
  const game = Game.start(pack, { start: { encounter: "rats" }, seed: 7 });
  const [before, command] = [game.view(), game.hint()];
  assert.deepEqual(game.preview(command).events, game.apply(command).events);
  assert.deepEqual(game.undo(), command);
  assert.equal(game.explain("left1", "max_life").explanation.base, 99);
  assert.throws(() => game.apply({ do: "retry" }), { code: "refused" });
  assert.deepEqual(Game.load(game.save()).view(), before);
  game.close();
  assert.throws(() => game.view(), /closed/);
});

test("a misspelt option is refused, and a save opens from its bytes", () => {
  assert.throws(() => Game.start(Pack.bundled("arena"), { sead: 7 }), /no option `sead`/);
  assert.throws(() => roll("1D6", { sytem: "Cthulhu" }), /no option `sytem`/);
  const save = Game.start(Pack.bundled("arena")).save();
  assert.equal(Game.load(Buffer.from(save)).save(), save);
});

test("a pack's JSON, which a site serves, has only what is read", () => {
  const pack = Pack.fromFiles({
    "pack.toml": "pack = { id = 'own', format = 1, extends = ['arena'] }",
    "dead.csv": "creature,max_life,notes\nghoul,77,SECRET",
    "fees.csv": "item,fee\nSECRET,400",
    "SECRET.svg": "<svg/>",
  });
  const json = JSON.stringify(pack);
  assert.doesNotMatch(json, /SECRET/);
  assert.match(pack.unreadSheets().join(), /fees\.csv/);
  assert.equal(Game.start(new Pack(JSON.parse(json))).explain("right1", "max_life").explanation.base, 77);
});

test("a fault has its place", () => {
  const load = () => Pack.fromFiles({ "a.toml": "pack = { id = 'a', format = 1, extends = ['base'] }\n[craeture]" });
  assert.throws(load, ({ details }) => details.diagnostics[0].line === 2 && /did you mean/.test(details.message));
});

test("a runaway chain of actions is refused, and does not overflow the stack", () => {
  const pack = Pack.bundled("arena").set(
    'skill.attack.actions=[{ do = "heal", amount = 1 }]',
    'modifier.gladiator.triggers=[{ on = "act", actions = [{ do = "apply", modifier = "gladiator" }] }]',
    'modifier.gladiator.on_apply=[{ do = "apply", modifier = "gladiator", when = "round" }]',
  );
  assert.throws(() => Game.start(pack).apply({ do: "auto" }), ({ details }) => details.refusal.reason === "pack_fault");
});

test("a folder is read with its spreadsheets and the folder that it extends", (context) => {
  const root = mkdtempSync(join(tmpdir(), "delvekit-"));
  context.after(() => rmSync(root, { recursive: true }));
  for (const name of ["core", "own"]) mkdirSync(join(root, name));
  writeFileSync(join(root, "core/pack.toml"), "pack = { id = 'core', format = 1, extends = ['arena'] }");
  writeFileSync(join(root, "own/pack.toml"), '[pack]\nid = "own"\nformat = 1\nextends = ["../core"]');
  writeFileSync(join(root, "own/ghoul.csv"), Buffer.from("\ufeffCreature\tMax Life\r\nghoul\t77", "utf16le"));
  assert.throws(() => readPack(join(root, "own")), /leads outside/);
  const game = Game.start(readPack(join(root, "own"), { allow: [root] }));
  assert.equal(game.explain("right1", "max_life").explanation.base, 77);
});

test("a folder is read with its Tiled maps and their tilesets", (context) => {
  const root = mkdtempSync(join(tmpdir(), "delvekit-"));
  context.after(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "maps"));
  const rules = "tile.wall.blocks = ['move']\nencounter.keep = { map = 'maps/keep.json', left = ['ghoul'], right = ['ghoul'] }";
  writeFileSync(join(root, "pack.toml"), `pack = { id = 'own', format = 1, extends = ['arena'] }\n${rules}`);
  writeFileSync(join(root, "king's.tsx"), '<tileset name="stone" tilewidth="8"><tile id="1" type="wall"/></tileset>');
  const [tilesets, layers] = [[{ firstgid: 1, source: "../king's.tsx" }], [{ type: "tilelayer", data: [1, 2, 1] }]];
  writeFileSync(join(root, "maps/keep.json"), JSON.stringify({ orientation: "orthogonal", width: 3, height: 1, tilesets, layers }));
  const { map } = Game.start(readPack(root)).view();
  assert.deepEqual(map.cells.map((index) => map.tiles[index].id), ["ground", "wall", "ground"]);
});

test("a pack is the same whichever module reads it", () => {
  const text = "pack = { id = 'own', format = 1, extends = ['arena'] }\ncreature.ghoul.name = 'グール'\n";
  const read = (file) => Pack.fromFiles({ "pack.toml": file }).set("creature.ghoul.stats.max_life=77");
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const file of [Buffer.from(windows), text.replaceAll("\n", "\r"), Buffer.from(windows, "utf16le")]) {
    assert.deepEqual(read(file).toJSON(), read(text).toJSON());
  }
  assert.throws(() => read(Buffer.from("pack.id = 'own'", "utf16le")), /encoding that cannot be told, from line 1/);
});

test("a fault is the same whichever module finds it", () => {
  const faults = (others) => {
    try {
      Pack.fromFiles({ "pack.toml": "pack = { id = 'own', format = 1, extends = ['aerna'] }", ...others });
    } catch ({ details }) {
      return details;
    }
  };
  assert.match(faults({}).message, /did you mean `arena`/);
  assert.deepEqual(faults({ "dead.csv": "creature,max_life\nghoul,77" }), faults({}));
});

test("a pack's JSON opens if it has whole files, as it once did", () => {
  const pack = new Pack({
    files: { "pack.toml": "pack = { id = 'own', format = 1, extends = ['core'] }" },
    parents: { core: { "pack.toml": "pack = { id = 'core', format = 1, extends = ['arena'] }", "dead.csv": { base64: btoa("creature,max_life\nghoul,77") } } },
    set: ["creature.ghoul.name='Ghast'"],
  });
  const game = Game.start(pack);
  assert.equal(game.explain("right1", "max_life").explanation.base, 77);
  assert.match(game.save(), /Ghast/);
});
