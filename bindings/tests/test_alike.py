"""One pack, seed and list of commands gives the same bytes natively and in every binding."""

import json
import re
import shutil
import subprocess
import sys

import delvekit
import pytest
from support import BINDINGS, NATIVE, package, snippet, through


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    """The C library's archive, unpacked."""
    folder = tmp_path_factory.mktemp("c")
    shutil.unpack_archive(package("delvekit-c-*"), folder)
    return next(folder.iterdir())


def build(c, source, *link):
    strict = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-fsanitize=address"]
    program = c / source.stem
    subprocess.run(["cc", *strict, "-I", c / "include", source, *link, "-o", program], check=True)
    return program


@pytest.fixture(scope="module")
def hosts(c, csharp):
    """Each takes a pack's id and lines of requests, and gives the lines of the answers."""
    shared = ["-L", c / "lib", "-ldelvekit", f"-Wl,-rpath,{c / 'lib'}"]
    pipe = build(c, BINDINGS / "tests/pipe.c", *shared)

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
        "c#": lambda pack, lines: through([*csharp["dotnet"], "pipe"], with_pack(pack, lines))[1:],
    }


def script(pack):
    """The requests of a whole game, and of a save at its end."""
    start, seed = delvekit.Pack(pack).starts[0], 2**64 - 59
    game = delvekit.Game(pack, start=start, seed=seed)
    requests = [{"request": "start", "start": start, "seed": str(seed)}]
    while game.outcome is None and len(requests) < 300:
        requests.append({"request": "apply", "command": game.hint()})
        game.apply(requests[-1]["command"])
    return [
        json.dumps(it)
        for it in [*requests, *({"request": it} for it in ["view", "glossary", "save"])]
    ]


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


def test_the_c_example_plays_a_battle_on_the_static_library(c):
    program = build(c, c / "examples/battle.c", c / "lib/libdelvekit.a", "-lm")
    printed = subprocess.check_output([program])
    game, turns = delvekit.Game("arena", seed=7), 0
    while game.outcome is None:
        game.apply({"do": "auto"})
        turns += 1
    result = "won" if game.outcome == "victory" else "lost"
    assert printed.decode() == f"The left side {result} after {turns} turns.\n"


@pytest.mark.parametrize("language", ["js", "python"])
def test_the_manual_s_example_runs(language):
    program = snippet("embedding.md", language)
    command = ["node", "--input-type=module", "-e"] if language == "js" else [sys.executable, "-c"]
    assert b"7/12" in subprocess.check_output([*command, program], cwd=BINDINGS / "js")


def test_the_calls_in_the_text_of_the_hosting_page_start_its_battle():
    page = (BINDINGS.parent / "docs/hosting.md").read_text()
    js, python = re.search(r"In JavaScript that is `(.+?)`, and in Python `(.+?)`", page).groups()
    battle = json.loads(snippet("hosting.md", "json"))["start"]["battle"]
    program = f"""import {{ Game, Pack }} from "delvekit";
        const [pack, battle] = [Pack.bundled("saga"), {json.dumps(battle)}];
        console.log(JSON.stringify({js}.lineup()));"""
    command = ["node", "--input-type=module", "-e", program]
    lineup = eval(python, {"Game": delvekit.Game, "pack": "saga", "battle": battle}).lineup()
    assert json.loads(subprocess.check_output(command, cwd=BINDINGS / "js")) == lineup
    assert lineup["left"][0]["name"] == "Wren"


def test_wasm_reads_a_workbook(tmp_path):
    subprocess.run([NATIVE, "export", "arena", "--to", tmp_path], check=True)
    (tmp_path / "pack.toml").write_text("pack = { id = 'own', format = 1, extends = ['base'] }")
    program = "import { readPack } from 'delvekit/node'; readPack(process.argv[1])"
    command = ["node", "--input-type=module", "-e", program, tmp_path]
    result = subprocess.run(
        command, cwd=BINDINGS / "js", capture_output=True, text=True, check=False
    )
    assert "unknown pool `concentration`" in result.stderr
    assert "sheets.xlsx, sheet `skills`, cell F1" in result.stderr


def test_python_and_node_take_a_bundle(demo_bundle):
    by_path, by_bytes = (
        delvekit.Pack(demo_bundle),
        delvekit.Pack.from_bundle(demo_bundle.read_bytes()),
    )
    assert by_path.id == by_bytes.id == "toll_bridge"
    program = "import { readPack } from 'delvekit/node'; console.log(readPack(process.argv[1]).id)"
    command = ["node", "--input-type=module", "-e", program, demo_bundle]
    assert subprocess.check_output(command, cwd=BINDINGS / "js") == b"toll_bridge\n"


def test_the_wheel_has_tags_that_pypi_takes():
    assert "-cp310-abi3-manylinux" in package("*.whl").name
