"""The balance lab's questions."""

import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from . import _cluster, _native
from ._errors import translated
from ._finding import Finding
from ._pack import Changes, PackLike, loaded, overrides, toml
from ._types import Bot, Json

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack


class Design(TypedDict, total=False):
    """What every question takes. Each is as the command line's option of that name."""

    start: Json
    runs: int
    until: float
    seed: int
    bot: Bot
    right_bot: Bot
    measure: str
    party: Sequence[str]
    threads: int


def simulate(
    pack: PackLike = "guild",
    *,
    detail: int = 1_000,
    client: "Client | None" = None,
    **design: "Unpack[Design]",
) -> Finding:
    """How hard is it, and why? With a Dask `client`, its workers play the runs."""
    return _study(pack, design, {"question": "sim", "detail": detail}, client)


def sweep(
    pack: PackLike,
    vary: Mapping[str, Iterable[object]],
    *,
    client: "Client | None" = None,
    **design: "Unpack[Design]",
) -> Finding:
    """Simulates each value of one path, or each pair of values of two."""
    return _study(pack, design, {"question": "sweep", "vary": _axes(vary)}, client)


def compare(pack: PackLike, changes: Changes, **design: "Unpack[Design]") -> Finding:
    """Do these changes really matter? Both versions play the same seeds."""
    return _study(pack, design, {"question": "compare", "set": overrides(changes)})


def tune(
    pack: PackLike, path: str, low: float, high: float, *, target: float, **design: "Unpack[Design]"
) -> Finding:
    """Finds the value of `path` that brings the measure to `target`; a rate is from 0 to 1."""
    question = {"question": "tune", "vary": [f"{path}={low}..{high}"], "target": target}
    return _study(pack, design, question)


def worth(pack: PackLike = "guild", **design: "Unpack[Design]") -> Finding:
    """Ranks the party's members and skills, by leaving each out."""
    return _study(pack, design, {"question": "worth"})


def cards(pack: PackLike, only: Sequence[str] = (), **design: "Unpack[Design]") -> Finding:
    """Ranks a deckbuilder's cards, or `only` those, by dealing the party one more of each."""
    return _study(pack, design, {"question": "cards", "cards": only})


def difficulty(
    pack: PackLike,
    *,
    levels: str | Iterable[int] | None = None,
    vary: Mapping[str, Iterable[object]] | None = None,
    encounters: Sequence[str] = (),
    **design: "Unpack[Design]",
) -> Finding:
    """Plays every encounter at each level, or at each value of one other path."""
    question = {
        "question": "difficulty",
        "levels": None if levels is None else _listed(levels),
        "vary": _axes(vary or {}),
        "encounters": encounters,
    }
    return _study(pack, design, question)


def _axes(vary: Mapping[str, Iterable[object]]) -> list[str]:
    return [f"{path}={_listed(values)}" for path, values in vary.items()]


def _listed(values: Iterable[object]) -> str:
    return values if isinstance(values, str) else ",".join(map(toml, values))


def _study(
    pack_like: PackLike, design: Design, question: Json, client: "Client | None" = None
) -> Finding:
    if unknown := design.keys() - Design.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {unknown.pop()!r}")
    pack, threads = loaded(pack_like), design.get("threads", 0)
    study: Json = {**design, **question}
    if client is not None:
        # Shards cannot agree on when to stop.
        study.setdefault("runs", 10_000)
    study["seed"] = str(design.get("seed", secrets.randbits(32)))
    study.pop("threads", None)
    with translated():
        inquiry = _native.Inquiry(pack._native, json.dumps(study), threads)
        if client is None:
            return Finding(inquiry.answer())
        return Finding(inquiry.merge(_cluster.play(client, pack, study, inquiry.points())))
