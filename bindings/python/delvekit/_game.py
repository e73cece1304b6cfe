"""One game, through the game protocol."""

import json
from typing import Any, Literal

from . import _native
from ._pack import PackLike, loaded
from ._protocol import ask
from ._types import Bot, Json, Language


class Game:
    """A game in play. Commands, views and events are the protocol's, as dictionaries."""

    def __init__(
        self,
        pack: PackLike = "guild",
        *,
        start: Json | None = None,
        seed: int | None = None,
        lang: Language = "en",
    ) -> None:
        """`start` is `{"dungeon": id}`, `{"encounter": id}`, `{"campaign": id}` or a battle."""
        self._endpoint = _native.Endpoint(loaded(pack, lang)._native)
        self.request("lang", lang=lang)
        digits = None if seed is None else str(seed)
        self.opening = self.request("start", start=start, seed=digits)
        """The `events` and `lines` that led to the first decision."""

    @classmethod
    def load(cls, save: str | bytes, *, lang: Language = "en") -> "Game":
        """Opens a save, which holds its own pack."""
        game = cls.__new__(cls)
        game._endpoint, game.opening = _native.Endpoint(None), {"events": [], "lines": []}
        game.request("lang", lang=lang)
        game.request("load", save=save.decode() if isinstance(save, bytes) else save)
        return game

    def request(self, request: str, /, **fields: Any) -> Json:
        """Sends any request of the protocol."""
        return ask(self._endpoint, {"request": request, **fields})

    def view(self) -> Json:
        """All that a player can see."""
        return dict(self.request("view")["view"])

    @property
    def outcome(self) -> Literal["victory", "defeat", "draw", "retreat"] | None:
        """How the game ended, once it has."""
        return self.view().get("outcome")

    def commands(self) -> list[Json]:
        """Every legal `command`, with a `label` for its button."""
        return list(self.request("commands")["commands"])

    def hint(self, bot: Bot = "search") -> Json:
        """The command that a bot would give."""
        return dict(self.request("hint", bot=bot)["command"])

    def apply(self, command: Json) -> Json:
        """Carries out a command, and returns its `events` and the `lines` of the log."""
        return self.request("apply", command=command)

    def preview(self, command: Json) -> Json:
        """What `apply` would return, up to the first roll, draw or reveal."""
        return self.request("preview", command=command)

    def explain(self, unit: str, stat: str) -> Json:
        """Why a stat of a unit, such as `left1`, or of the `party` is what it is."""
        whom = unit if unit == "party" else {"unit": unit}
        return self.request("explain", whom=whom, stat=stat)

    def undo(self) -> Json:
        """Takes the last command back, and returns it."""
        return dict(self.request("undo")["command"])

    def lineup(self) -> Json:
        """The units as they leave the battle, in the shape that starts one."""
        return dict(self.request("lineup")["lineup"])

    def save(self) -> str:
        """The game as a document, which any delvekit opens."""
        return json.dumps(self.request("save")["save"], ensure_ascii=False, separators=(",", ":"))
