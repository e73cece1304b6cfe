"""Packs."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from . import _native
from ._errors import Diagnostic, diagnostics, translated
from ._types import Json, Language

Changes: TypeAlias = Mapping[str, object]
Path: TypeAlias = str | os.PathLike[str]
PackLike: TypeAlias = "Pack | Path"


class Pack:
    """A game's rules: a folder, a TOML file, a `.delvepack` or a bundled id. It can be pickled."""

    def __init__(
        self, path_or_id: Path = "guild", *, allow: Iterable[Path] = (), lang: Language = "en"
    ) -> None:
        """It reads nothing outside its folder and those in `allow`. Its faults are in `lang`."""
        with translated():
            self._native = _native.Pack.open(
                os.fspath(path_or_id), [os.fspath(folder) for folder in allow], lang
            )

    @classmethod
    def from_files(cls, files: Mapping[str, str | bytes], *, lang: Language = "en") -> "Pack":
        """The pack made of these files, by name."""
        encoded = {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}
        with translated():
            return cls._of(_native.Pack.from_files(encoded, lang))

    @classmethod
    def from_bundle(cls, bundle: bytes, *, lang: Language = "en") -> "Pack":
        """The pack that the contents of a `.delvepack` file hold."""
        with translated():
            return cls._of(_native.Pack.from_bundle(bundle, lang))

    @classmethod
    def _of(cls, native: _native.Pack) -> "Pack":
        pack = cls.__new__(cls)
        pack._native = native
        return pack

    def set(self, changes: Changes) -> "Pack":
        """A copy with values changed, as in `{"creature.ghoul.stats.max_life": 40}`."""
        with translated():
            return self._of(self._native.changed(overrides(changes)))

    @property
    def id(self) -> str:
        """The pack's id."""
        return str(json.loads(self._native.contents())["id"])

    @property
    def starts(self) -> list[Json]:
        """All that can be played, each as a `start` such as `{"dungeon": "mirefen"}`."""
        return [it["start"] for it in json.loads(self._native.contents())["starts"]]

    def warnings(self) -> list[Diagnostic]:
        """What loads, but is probably a mistake."""
        return diagnostics(json.loads(self._native.warnings()))

    def __getstate__(self) -> tuple[str, str]:
        return self._native.source(), self._native.language()

    def __setstate__(self, state: tuple[str, str]) -> None:
        with translated():
            self._native = _native.Pack.from_source(*state)

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"


def loaded(pack: PackLike, lang: Language = "en") -> Pack:
    return pack if isinstance(pack, Pack) else Pack(pack, lang=lang)


def overrides(changes: Changes) -> list[str]:
    return [f"{path}={toml(value)}" for path, value in changes.items()]


def toml(value: object) -> str:
    """NumPy's numbers, which a sweep is often given, are written as Python's own."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{toml(key)} = {toml(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False)
    return f"{value:.15g}" if isinstance(value, float) else str(value)
