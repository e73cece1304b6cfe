"""The zipped add-on and its demo, in Godot itself."""

import json
import os
import re
import shutil
import subprocess

import pytest
from support import BINDINGS, NATIVE, package, played_natively, snippet

SCRIPTS = BINDINGS / "godot/tests"
FAULTY = """pack = { id = "faulty", format = 1, extends = ["arena"] }
encounter.own = { left = ["ghuol"], right = ["ghoul"] }
"""


def godot(folder, *words, home):
    """All that it printed. Each frame stands for a twentieth of a second, and none waits."""
    kept_apart = {f"XDG_{it}_HOME": str(home) for it in ["CACHE", "CONFIG", "DATA"]}
    result = subprocess.run(
        ["godot", "--headless", "--fixed-fps", "20", *words],
        cwd=folder,
        env=os.environ | kept_apart,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
        check=False,
    )
    assert result.returncode == 0 and "SCRIPT ERROR" not in result.stdout, result.stdout
    return result.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def project(tmp_path_factory, home):
    """The demo with the add-on's own zip in it, and a bundle, a faulty pack and the manual's scripts."""
    project = tmp_path_factory.mktemp("project")
    shutil.unpack_archive(package("delvekit-godot-demo-*.zip"), project)
    shutil.rmtree(project / "addons")
    shutil.unpack_archive(package("delvekit-godot-[0-9]*.zip"), project)
    # Headless, Godot crashes as it quits if it has just found an extension.
    (project / ".godot").mkdir()
    (project / ".godot/extension_list.cfg").write_text(
        "res://addons/delvekit/delvekit.gdextension\n"
    )
    subprocess.run([NATIVE, "bundle", "arena"], cwd=project, check=True)
    (project / "faulty.toml").write_text(FAULTY)
    (project / "example.gd").write_text(snippet("godot.md", "gdscript"))
    (project / "party.gd").write_text(snippet("godot.md", "gdscript", 2))
    return project


@pytest.fixture(scope="module")
def exported(project, tmp_path_factory, home):
    """A folder with the `.pck` and the library, and nothing else of the project."""
    folder = tmp_path_factory.mktemp("exported")
    printed = godot(project, "--export-pack", "Linux", folder / "demo.pck", home=home)
    assert "ERROR" not in printed, printed
    shutil.copytree(project / "addons/delvekit/bin", folder / "addons/delvekit/bin")
    return folder


def play(exported, script, *words, home):
    return godot(exported, "--main-pack", "demo.pck", "--script", script, "--", *words, home=home)


def test_the_exported_demo_has_the_native_events_and_save(exported, home):
    assert "ERROR" not in play(exported, SCRIPTS / "battle.gd", "record.json", home=home)
    record = json.loads((exported / "record.json").read_text())
    lineup = json.loads(record["save"])["start"]["battle"]
    events, save = played_natively(BINDINGS / "godot/demo/rules", lineup, 7)
    assert record["events"] == events and record["save"] == save
    assert not record["has_folder"] and record["frames"] > 20
    assert "Wren" in record["log"] and "Old Tollgrim" in record["log"]


def test_the_node_keeps_its_promises_in_an_export(exported, home):
    (exported / "faulty.toml").write_text(FAULTY)
    printed = play(exported, SCRIPTS / "node.gd", home=home)
    tests = re.findall(r"func (test_\w+)", (SCRIPTS / "node.gd").read_text())
    assert sorted(re.findall(r"ran (test_\w+)", printed)) == sorted(tests)


def test_the_manual_s_example_runs(exported, home):
    assert "hero falls to" in play(exported, SCRIPTS / "example.gd", home=home)


def test_the_manual_s_party_keeps_its_growth_through_a_change_of_scene(exported, home):
    printed = play(exported, SCRIPTS / "party.gd", home=home)
    first, second = map(int, re.findall(r"hero has (\d+) xp", printed))
    assert first >= 30 and second == 2 * first


def test_an_import_and_an_export_report_faults(project, exported, home):
    scene = project / "battle.tscn"
    scene.write_text(scene.read_text().replace("res://rules", "res://faulty.toml"))
    (project / "cut.delvepack").write_bytes((project / "arena.delvepack").read_bytes()[:-9])
    printed = godot(project, "--export-pack", "Linux", exported / "faulty.pck", home=home)
    assert "res://battle.tscn: error: unknown creature `ghuol`" in printed
    assert "res://cut.delvepack: error: the bundle is cut short" in printed
