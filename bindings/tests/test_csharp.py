"""The Unity package's C#, under .NET and under Mono."""

import json
import subprocess
import tarfile

import pytest
from support import package, played_natively

LINEUP = {
    "left": [{"creature": "warden", "id": "wren", "name": "レン"}, {"creature": "lamplighter"}],
    "right": [{"creature": "toad"}, {"creature": "troll", "name": 'Old "Toll"'}],
}


@pytest.fixture(params=["dotnet", "mono"])
def run(request, csharp):
    command = csharp[request.param]
    return lambda *words, **options: subprocess.check_output(
        [*command, *words], encoding="utf-8", **options
    )


def test_a_battle_has_the_native_events_and_save(run, demo_bundle):
    *lines, save = run("play", demo_bundle, json.dumps(LINEUP)).splitlines()
    events, native_save = played_natively(demo_bundle, LINEUP, 7)
    assert save == native_save and len(events) > 30
    for line, event in zip(lines, events, strict=True):
        # A typed event also writes the empty lists that the native one leaves out.
        assert holds(json.loads(line), event), (line, event)


def holds(typed, native):
    if isinstance(native, dict):
        same = all(holds(typed.get(key), value) for key, value in native.items())
        return same and not any(typed[key] for key in typed.keys() - native.keys())
    if isinstance(native, list):
        return len(typed) == len(native) and all(map(holds, typed, native))
    return typed == native


def test_the_library_keeps_its_promises(run):
    assert run("check") == "checked\n"


def test_the_manual_s_example_runs(run):
    assert "hero falls to" in run("example")


def test_unity_has_a_meta_for_every_file_and_folder():
    with tarfile.open(package("com.delvekit.engine-*.tgz")) as tar:
        names = set(tar.getnames())
    assets = {it for it in names if not it.endswith(".meta")}
    assets |= {it.rpartition("/")[0] for it in assets} | {"package/Plugins"}
    assert names - assets == {f"{it}.meta" for it in assets - {"package"}}
