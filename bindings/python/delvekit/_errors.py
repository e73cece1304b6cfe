"""The protocol's errors, as exceptions."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from . import _native
from ._types import Json


@dataclass(frozen=True)
class Diagnostic:
    """A fault or a warning in a pack. In a spreadsheet, it has a `cell`."""

    message: str
    hint: str | None = None
    file: str | None = None
    line: int | None = None
    column: int | None = None
    sheet: str | None = None
    cell: str | None = None


def diagnostics(found: list[Json]) -> list[Diagnostic]:
    names = {field.name for field in fields(Diagnostic)}
    return [Diagnostic(**{name: it[name] for name in names & it.keys()}) for it in found]


class DelvekitError(Exception):
    """A request that failed, and so changed nothing."""

    def __init__(self, details: Json) -> None:
        super().__init__(details)
        self.details = details
        self.code: str = details["code"]

    def __str__(self) -> str:
        return str(self.details["message"])


class PackError(DelvekitError):
    """A pack does not load."""

    @property
    def faults(self) -> list[Diagnostic]:
        """Every fault, with its place."""
        return diagnostics(self.details["diagnostics"])


class Refused(DelvekitError):
    """The rules, or the dice, do not allow it."""


def exception(details: Json) -> DelvekitError:
    kinds = {"pack_invalid": PackError, "refused": Refused, "dice_refused": Refused}
    return kinds.get(details["code"], DelvekitError)(details)


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except _native.Failure as failure:
        raise exception(json.loads(str(failure))) from None
