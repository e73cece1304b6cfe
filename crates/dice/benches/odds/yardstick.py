"""Works out one roll with Icepool: `yardstick.py COUNT SIDES KEPT`.

Prints the seconds that it took, then each total and its chance in lowest terms. One process does
one roll, so Icepool's caches start empty; starting Python and importing are not timed.
"""

import sys
import time
from fractions import Fraction

import icepool  # type: ignore[import-untyped, import-not-found, unused-ignore]


def main(count: int, sides: int, kept: int) -> None:
    began = time.perf_counter()
    die = icepool.d(sides)
    total = count @ die if kept == count else die.highest(count, kept)
    ways = total.denominator()
    chances = [(value, Fraction(weight, ways)) for value, weight in total.items()]
    print(time.perf_counter() - began)
    for value, chance in chances:
        print(f"{value} {chance.numerator}/{chance.denominator}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
