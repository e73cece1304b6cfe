"""The protocol's values, as types."""

from typing import Any, Literal

Json = dict[str, Any]
Language = Literal["en", "ja"]
Bot = Literal["search", "casual", "simple", "rules", "evasive", "random"]
