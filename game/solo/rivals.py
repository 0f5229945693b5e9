"""Which bots a quick game seats."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import cycle, islice

from ..bots import default_opponents


class Difficulty(StrEnum):
    EASY = "easy"  # the timid and the reckless
    NORMAL = "normal"  # the usual mix
    HARD = "hard"  # sharks only


_MIXES = {Difficulty.EASY: ("mouse", "bull"), Difficulty.HARD: ("shark",)}


def rivals(seats: int, difficulty: Difficulty, chosen: Sequence[str] = ()) -> list[str]:
    """Return a bot for every seat but one: those that were chosen, then the difficulty's.

    >>> rivals(4, Difficulty.HARD, chosen=["bull"])
    ['bull', 'shark', 'shark']
    """
    mix = _MIXES.get(difficulty) or default_opponents(seats - 1, seats)
    usual = list(islice(cycle(mix), seats - 1))
    return [*chosen, *usual[len(chosen) :]][: seats - 1]
