"""One pack, seed and list of commands gives the same bytes natively and in wasm, Python and C."""

import json
import os
import subprocess
import sys
from pathlib import Path

import delvekit
import pytest

BINDINGS = Path(__file__).parent.parent
LIBRARIES = BINDINGS / "target/debug"
NATIVE = os.environ.get("DELVEKIT", BINDINGS.parent / "target/debug/delvekit")


def build(source, program, *link):
    strict = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-fsanitize=address"]
    subprocess.run(
        ["cc", *strict, "-I", BINDINGS / "c/include", source, *link, "-o", program], check=True
    )
    return program


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    """Each takes a pack's id and lines of requests, and gives the lines of the answers."""
    shared = ["-L", LIBRARIES, "-ldelvekit", f"-Wl,-rpath,{LIBRARIES}"]
    pipe = build(BINDINGS / "tests/pipe.c", tmp_path_factory.mktemp("c") / "pipe", *shared)

    def through(command, lines):
        out = subprocess.check_output(command, input="".join(f"{it}\n" for it in lines).encode())
        return out.decode().split("\n")[:-1]

    def with_pack(pack, lines):
        return [json.dumps({"request": "pack", "bundled": pack}), *lines]

    def python(pack, lines):
        return list(map(delvekit._native.Endpoint(None).request, with_pack(pack, lines)))[1:]

    return {
        "native": lambda pack, lines: through(
            [NATIVE, "play", pack, "--json", "--lang", "en"], lines
        )[1:],
        "c": lambda pack, lines: through([pipe], with_pack(pack, lines))[1:],
        "wasm": lambda pack, lines: through(
            ["node", BINDINGS / "js/test/pipe.js"], with_pack(pack, lines)
        )[1:],
        "python": python,
    }


def script(pack):
    """The requests of a whole game, and of a save at its end."""
    start, seed = delvekit.Pack(pack).starts[0], 2**64 - 59
    game = delvekit.Game(pack, start=start, seed=seed)
    requests = [{"request": "start", "start": start, "seed": str(seed)}]
    while game.outcome is None and len(requests) < 300:
        requests.append({"request": "apply", "command": game.hint()})
        game.apply(requests[-1]["command"])
    return [json.dumps(it) for it in [*requests, {"request": "save"}]]


@pytest.mark.parametrize(
    "pack", ["guild", "arena", "percentile", "saga", "menagerie", "skirmish", "gambit"]
)
def test_the_events_and_the_save_are_the_same_and_each_opens_the_others(hosts, pack):
    lines = script(pack)
    answers = {name: host(pack, lines) for name, host in hosts.items()}
    assert not any(it.startswith('{"response":"error"') for it in answers["native"])
    assert len(lines) > 10 and all(it == answers["native"] for it in answers.values())

    half = len(lines) // 2
    ring = list(hosts.values())
    for maker, opener in zip(ring, ring[1:] + ring[:1], strict=True):
        save = json.loads(maker(pack, [*lines[:half], lines[-1]])[-1])["save"]
        load = json.dumps({"request": "load", "save": save})
        assert opener("cookbook", [load, *lines[half:]])[-1] == answers["native"][-1]


def test_the_c_example_plays_a_battle_on_the_static_library(tmp_path):
    link = [LIBRARIES / "libdelvekit.a", "-lm"]
    printed = subprocess.check_output(
        [build(BINDINGS / "c/examples/battle.c", tmp_path / "battle", *link)]
    )
    game, turns = delvekit.Game("arena", seed=7), 0
    while game.outcome is None:
        game.apply({"do": "auto"})
        turns += 1
    result = "won" if game.outcome == "victory" else "lost"
    assert printed.decode() == f"The left side {result} after {turns} turns.\n"


@pytest.mark.parametrize("language", ["js", "python"])
def test_the_manual_s_example_runs(language):
    page = (BINDINGS.parent / "docs/embedding.md").read_text()
    program = page.split(f"```{language}\n")[1].split("```")[0]
    command = ["node", "--input-type=module", "-e"] if language == "js" else [sys.executable, "-c"]
    assert b"7/12" in subprocess.check_output([*command, program], cwd=BINDINGS / "js")


def test_wasm_reads_a_workbook(tmp_path):
    subprocess.run([NATIVE, "export", "arena", "--to", tmp_path], check=True)
    (tmp_path / "pack.toml").write_text("pack = { id = 'own', format = 1, extends = ['base'] }")
    program = "import { readPack } from 'delvekit/node'; readPack(process.argv[1])"
    command = ["node", "--input-type=module", "-e", program, tmp_path]
    result = subprocess.run(
        command, cwd=BINDINGS / "js", capture_output=True, text=True, check=False
    )
    assert "unknown skill `blessed_shield`" in result.stderr
    assert "sheets.xlsx, sheet `creatures`, cell" in result.stderr
