"""Bots: a state and a random generator in, a legal move out. They know only what is on the table."""

from collections.abc import Callable
from itertools import cycle, islice
from random import Random

from ..rules import Move, State
from .advice import Advice, Reason, advise
from .characters import bull, mouse, viper
from .shark import shark
from .yardsticks import random, steady

__all__ = ["BOTS", "CHARACTERS", "Advice", "Bot", "Reason", "advise", "default_opponents"]

Bot = Callable[[State, Random], Move]

BOTS: dict[str, Bot] = {bot.__name__: bot for bot in (random, steady, mouse, bull, viper, shark)}
CHARACTERS = ("mouse", "bull", "viper", "shark")

_BIG_TABLE = 6


def default_opponents(count: int, seats: int) -> list[str]:
    """A mix of characters for `count` of a table's seats. Caution loses at a big table, so the mouse stays home."""
    mix = ("bull", "shark", "viper") if seats >= _BIG_TABLE else ("viper", "mouse", "shark", "bull")
    return list(islice(cycle(mix), count))
