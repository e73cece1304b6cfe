import doctest
import pickle
import subprocess
import sys
from fractions import Fraction

import delvekit
import numpy
import pandas
import pytest

LIFE = "creature.ghoul.stats.max_life"


def test_the_opening_example_holds():
    failed, attempted = doctest.testmod(delvekit)
    assert attempted > 0 and failed == 0


def test_systems_are_listed_and_explained():
    partial = {system.id: system.partial for system in delvekit.systems()}
    assert (partial["ShinobiGami"], partial["Cthulhu"]) == (True, False)
    assert "技能ロール" in delvekit.system_help("Cthulhu", lang="ja")


def test_a_table_is_rolled_from_its_text_or_its_file(tmp_path):
    assert delvekit.roll_table("Sky\n1D2\n1:Sun\n2:Rain", dice=[2]).text == "Sky(2) > Rain"
    (tmp_path / "loot.csv").write_text("1D2,Result\n1,Opal\n2,Jet", encoding="utf-16")
    assert delvekit.roll_table(tmp_path / "loot.csv", dice=[1]).entry == "Opal"


def test_dice_are_rolled_and_their_odds_are_fractions():
    roll = delvekit.roll("2D6+3>=10", dice=[2, 6])
    assert (roll.value, roll.dice, roll.success) == (11, [2, 6], True)
    assert delvekit.roll("20D20", seed=1) == delvekit.roll("20D20", seed=1)
    assert delvekit.roll("20D20") != delvekit.roll("20D20")
    odds = delvekit.odds("2D6")
    assert (odds.outcomes[7], odds.mean, sum(odds.outcomes.values())) == (Fraction(1, 6), 7, 1)
    assert delvekit.odds("choice[a,b,a]").entries == {"a": Fraction(2, 3), "b": Fraction(1, 3)}
    with pytest.raises(delvekit.Refused, match="not a dice command"):
        delvekit.roll("hello")


def test_a_game_previews_explains_and_refuses():
    game = delvekit.Game("saga", start={"encounter": "shore"}, seed=1, lang="ja")
    assert game.hint() in [it["command"] for it in game.commands()]
    assert game.preview(game.hint())["events"]
    assert game.explain("left1", "max_life")["explanation"]["value"] == 52
    with pytest.raises(delvekit.Refused) as refusal:
        game.apply({"do": "retreat"})
    assert "reason" in refusal.value.details["refusal"]
    assert delvekit.Game.load(game.save()).view() == game.view()


def test_a_fault_has_its_place_even_after_pickling(tmp_path):
    header = 'pack = { id = "a", format = 1, extends = ["base"] }\n'
    (tmp_path / "pack.toml").write_text(header + "creature.a.stats.max_lfie = 1")
    (tmp_path / "more.csv").write_text("creature,dodge\nb,1/2")
    with pytest.raises(delvekit.PackError) as error:
        delvekit.Pack(tmp_path)
    toml, sheet = pickle.loads(pickle.dumps(error.value)).faults
    assert (toml.line, toml.column, toml.hint) == (2, 18, "did you mean `max_life`?")
    assert (sheet.file, sheet.cell) == (str(tmp_path / "more.csv"), "B2")


def test_a_packs_faults_and_warnings_are_in_its_language(tmp_path):
    header = 'pack = { id = "a", format = 1, extends = ["arena"] }\n'
    (tmp_path / "pack.toml").write_text(header + "creature.a.stats.max_lfie = 1")
    unused = delvekit.Pack.from_files({"pack.toml": header + "[item.rope]"}, lang="ja")
    unused = pickle.loads(pickle.dumps(unused))
    for load in [
        lambda: delvekit.Pack(tmp_path, lang="ja"),
        lambda: delvekit.Game(tmp_path, lang="ja"),
        lambda: delvekit.Pack.from_bundle(b"junk", lang="ja"),
        lambda: unused.set({"creature.ghoul.stats.max_lfie": 1}),
    ]:
        with pytest.raises(delvekit.PackError, match="^エラー: "):
            load()
    assert "使われ" in unused.warnings()[0].message


def test_a_sweep_drops_into_pandas():
    found = delvekit.sweep("arena", {LIFE: numpy.array([1, 9000])}, runs=20, seed=1)
    table = found.to_pandas()
    rates = table[table.figure == "win_rate"].set_index(LIFE).value
    assert rates[1] > 0.9 and rates[9000] < 0.1


def test_every_other_question_is_answered():
    design = {"runs": 30, "seed": 1}
    assert delvekit.compare("arena", {LIFE: 9000}, **design)["differences"][0]["verdict"] == "lower"
    assert delvekit.tune("arena", LIFE, 1, 1000, target=0.5, **design)["finding"] == "tune"
    assert "Shieldbearer" in repr(delvekit.worth("arena", **design))
    with pytest.raises(ValueError, match="no card `nothing`"):
        delvekit.cards("gambit", ["nothing"], **design)
    with pytest.raises(TypeError, match="rnus"):
        delvekit.simulate("arena", rnus=1)


def test_every_fight_is_played_at_each_level_or_value(tmp_path):
    (tmp_path / "pack.toml").write_text("""
        pack = { id = "ladder", format = 1, extends = ["base"] }
        battle.level = "level"
        stat.level.default = 1
        skill.jab = { target = { side = "enemy" }, actions = [{ do = "damage", attack = "hit" }] }
        creature.squire = { stats = { max_life = 30, physical_damage = "level" }, skills = ["jab"] }
        creature.wolf = { stats = { max_life = 40, physical_damage = 8 }, skills = ["jab"] }
        encounter.one = { left = ["squire"], right = ["wolf"] }
        encounter.two = { left = ["squire"], right = ["wolf", "wolf"] }
    """)
    design = {"bot": "simple", "runs": 20, "seed": 1}
    fights = delvekit.difficulty(tmp_path, levels=[1, 90], **design)["fights"]
    assert [it["records"][0]["safe_from"] for it in fights] == ["90", "90"]
    vary = {"creature.wolf.stats.max_life": [1, 900]}
    (fight,) = delvekit.difficulty(tmp_path, vary=vary, encounters=["one"], **design)["fights"]
    assert fight["records"][0]["safe_up_to"] == "1"


def test_other_threads_run_during_a_simulation_and_ctrl_c_ends_it():
    # The timer's thread can fire only if the simulation lets go of the GIL.
    program = """
import delvekit, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
pack = delvekit.Pack("arena")
threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    delvekit.simulate(pack, runs=10**11)
except KeyboardInterrupt:
    print("stopped")
"""
    assert subprocess.check_output([sys.executable, "-c", program], timeout=120) == b"stopped\n"


def test_a_hosted_unit_takes_its_figures_from_a_data_frame_and_comes_back():
    life = pandas.DataFrame({"life": [12]}).life[0]
    units = {
        "left": [{"creature": "maren", "pools": {"life": life}}],
        "right": [{"creature": "maren"}],
    }
    game = delvekit.Game("saga", start={"battle": {**units, "commands_both": True}})
    assert game.lineup()["left"][0]["pools"]["life"] == 12
