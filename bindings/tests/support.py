"""Where things are, and what the native program answers."""

import json
import os
import subprocess
from pathlib import Path

BINDINGS = Path(__file__).parent.parent
NATIVE = os.environ.get("DELVEKIT", BINDINGS.parent / "target/debug/delvekit")


def package(pattern):
    (path,) = (BINDINGS / "target/packages").glob(pattern)
    return path


def snippet(page, language, number=1):
    text = (BINDINGS.parent / "docs" / page).read_text()
    return text.split(f"```{language}\n")[number].split("```")[0]


def through(command, lines):
    out = subprocess.check_output(command, input="".join(f"{it}\n" for it in lines).encode())
    return out.decode().split("\n")[:-1]


def played_natively(pack, lineup, seed):
    """The events and the save's text of a battle in which the native program follows its hints."""
    command = [NATIVE, "play", pack, "--json", "--lang", "en"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as program:

        def ask(**request):
            print(json.dumps(request), file=program.stdin, flush=True)
            return program.stdout.readline()

        program.stdout.readline()
        report = json.loads(ask(request="start", start={"battle": lineup}, seed=str(seed)))
        events = report["events"]
        while "outcome" not in report:
            hint = json.loads(ask(request="hint"))["command"]
            report = json.loads(ask(request="apply", command=hint))
            events += report["events"]
        return events, ask(request="save").removeprefix('{"response":"save","save":')[:-2]
