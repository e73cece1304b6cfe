"""Sending a request of the protocol."""

import json
from typing import Any

from . import _native
from ._errors import exception
from ._types import Json


def ask(endpoint: _native.Endpoint, request: Json) -> Json:
    answer: Json = json.loads(endpoint.request(json.dumps(request, default=_plain)))
    if answer["response"] == "error":
        raise exception(answer["error"])
    return answer


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, as a row of a data frame gives them."""
    if not hasattr(value, "tolist"):
        raise TypeError(
            f"a {type(value).__name__} cannot be sent: give text, numbers, lists or dicts"
        )
    return value.tolist()
