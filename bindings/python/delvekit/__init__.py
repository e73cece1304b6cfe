"""A rules engine for turn-based RPGs.

>>> import delvekit
>>> delvekit.odds("2D6>=10").success
Fraction(1, 6)
>>> game = delvekit.Game("arena", seed=7)
>>> while game.outcome is None:
...     report = game.apply(game.hint())
>>> delvekit.simulate("arena", runs=100, seed=1)["runs"]
100
"""

from ._dice import Odds, Roll, System, TableRoll, odds, roll, roll_table, system_help, systems
from ._errors import DelvekitError, Diagnostic, PackError, Refused
from ._finding import Finding
from ._game import Game
from ._lab import cards, compare, difficulty, simulate, sweep, tune, worth
from ._pack import Pack

__all__ = [
    "DelvekitError",
    "Diagnostic",
    "Finding",
    "Game",
    "Odds",
    "Pack",
    "PackError",
    "Refused",
    "Roll",
    "System",
    "TableRoll",
    "cards",
    "compare",
    "difficulty",
    "odds",
    "roll",
    "roll_table",
    "simulate",
    "sweep",
    "system_help",
    "systems",
    "tune",
    "worth",
]
