"""Dice commands and their exact odds, game systems, and tables."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from pathlib import Path

from . import _native
from ._protocol import ask
from ._types import Json, Language


@dataclass(frozen=True)
class Roll:
    """The result of a dice command."""

    text: str
    value: int | None
    dice: list[int]
    success: bool
    failure: bool
    critical: bool
    fumble: bool
    secret: bool


@dataclass(frozen=True)
class Odds:
    """The exact odds of a dice command. `cut_off` is what an unbounded roll leaves out."""

    outcomes: dict[int, Fraction]
    verdicts: dict[str, Fraction]
    entries: dict[str, Fraction]
    """For a choice, the chance of each item."""
    success: Fraction
    failure: Fraction
    critical: Fraction
    fumble: Fraction
    mean: Fraction | None
    cut_off: Fraction


@dataclass(frozen=True)
class System:
    """A game system. `partial` says that the game has commands or table texts that it lacks."""

    id: str
    name: str
    help: str
    partial: bool


@dataclass(frozen=True)
class TableRoll:
    """A roll on a table. `entry` is the text of the row alone."""

    text: str
    value: int
    entry: str
    dice: list[int]


def roll(
    command: str,
    *,
    system: str | None = None,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    lang: Language = "en",
) -> Roll:
    """Rolls a BCDice command. Nobody can predict it, unless it has a `seed` or its `dice`."""
    source = _source(seed, dice)
    answer = _ask(lang, {"request": "roll", "command": command, "system": system, **source})
    return Roll(
        text=answer["text"],
        value=answer["value"] and _whole(answer["value"]),
        dice=[die["value"] for die in answer["rands"]],
        **{flag: answer[flag] for flag in ["success", "failure", "critical", "fumble", "secret"]},
    )


def odds(command: str, *, system: str | None = None, lang: Language = "en") -> Odds:
    """Works out the odds of a BCDice command."""
    answer = _ask(lang, {"request": "odds", "command": command, "system": system})
    return Odds(
        outcomes={_whole(value): _fraction(it) for value, it in answer["outcomes"].items()},
        verdicts={words: _fraction(it) for words, it in answer["verdicts"].items()},
        entries={it["text"]: _fraction(it["chance"]) for it in answer.get("entries", [])},
        mean=answer["mean"] and _fraction(answer["mean"]),
        cut_off=_fraction(answer["cut_off"]),
        **{flag: _fraction(it) for flag, it in answer["flags"].items()},
    )


def systems(*, lang: Language = "en") -> list[System]:
    """Lists the game systems."""
    return [System(**it) for it in _ask(lang, {"request": "systems"})["systems"]]


def system_help(system: str, *, lang: Language = "en") -> str:
    """The list of one system's commands."""
    return str(_ask(lang, {"request": "systems", "system": system})["systems"][0]["help"])


def roll_table(
    table: str | PathLike[str],
    *,
    name: str | None = None,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    lang: Language = "en",
) -> TableRoll:
    """Rolls a table of your own: its text, or the `Path` of a file. `name` picks one of several."""
    request: Json = {"request": "table", "name": name, **_source(seed, dice)}
    if isinstance(table, str):
        if "\n" not in table:
            raise ValueError("a table's text has several lines; give a file as a `pathlib.Path`")
        request["contents"] = table
    else:
        request["file"] = Path(table).name
        request["contents"] = {"base64": b64encode(Path(table).read_bytes()).decode()}
    answer = _ask(lang, request)
    faces = [die["value"] for die in answer["rands"]]
    return TableRoll(answer["text"], answer["value"], answer["entry"], faces)


def _source(seed: int | None, dice: Sequence[int] | None) -> Json:
    return {"seed": None if seed is None else str(seed), "dice": dice and list(dice)}


def _ask(lang: Language, request: Json) -> Json:
    endpoint = _native.Endpoint(None)
    ask(endpoint, {"request": "lang", "lang": lang})
    return ask(endpoint, request)


def _whole(digits: str) -> int:
    """`int` itself refuses text of more than 4,300 digits."""
    return int(Decimal(digits))


def _fraction(text: str) -> Fraction:
    return Fraction(*map(_whole, text.split("/")))
