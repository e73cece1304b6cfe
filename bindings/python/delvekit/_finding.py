"""What the lab found."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._types import Json, Language

if TYPE_CHECKING:
    import pandas

_TEXT_COLUMNS = {"table", "side", "creature", "kind", "id", "name", "figure"}
_TEXT_COLUMNS |= {"pack", "start", "party", "changes", "bot", "right_bot"}


class Finding(Mapping[str, Any]):
    """It has the keys that `--json` prints, such as `win_rate`, and prints as the terminal does."""

    def __init__(self, native: _native.Finding) -> None:
        self._native = native
        self._data: Json = json.loads(self.report("json"))

    def report(self, kind: Literal["text", "html", "csv", "json"], lang: Language = "en") -> str:
        """The whole finding as a document."""
        return self._native.report(kind, lang)

    def rows(self) -> list[Json]:
        """A row for each measurement, with its `figure`, `value`, `ci95_low` and `ci95_high`."""
        table = csv.DictReader(io.StringIO(self.report("csv").removeprefix("\ufeff")))
        return [{column: _value(column, text) for column, text in row.items()} for row in table]

    def to_pandas(self) -> "pandas.DataFrame":
        """Those rows as a data frame."""
        import pandas

        return pandas.DataFrame(self.rows())

    def __getitem__(self, key: str) -> Any:
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        return self.report("text")


def _value(column: str, text: str) -> object:
    if not text:
        return None
    try:
        return text if column in _TEXT_COLUMNS else json.loads(text)
    except ValueError:
        return text
