"""Everyone's chances after each way in which a turn can end.

`table` is always the table as it stood when the turn began, so its first seat still in is the one
that draws, and its bank includes the row. `x` is the length of the row.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from operator import mul

from ..rules import Influence
from .forecast import Chances, Forecast

_KEPT = 1024  # a turn asks for the same endings many times, so this many answers are kept


def average(outcomes: Iterable[tuple[float, Chances]]) -> Chances:
    """Return the mean of several outcomes, each of which comes with its probability."""
    probabilities, chances = zip(*outcomes, strict=True)
    return tuple([fsum(map(mul, probabilities, seat)) for seat in zip(*chances, strict=True)])


def ended_by(influence: Influence, table: Forecast, x: int, hits: int) -> Chances:
    """The row's last card has this influence. `hits` cards would answer a SUMMON."""
    if influence is Influence.LIFE:
        return life(table, x)
    if influence is Influence.GIFT:
        return gift(table, x)
    if influence is Influence.DEATH:
        return death(table, x)
    return summon(table, x, x, hits)


@lru_cache(maxsize=_KEPT)
def life(table: Forecast, x: int) -> Chances:
    """The player earns the row."""
    return table.earned(table.still_in[0], x).chances()


@lru_cache(maxsize=_KEPT)
def gift(table: Forecast, x: int) -> Chances:
    """The player gives the row to the smallest pile."""
    me, *others = table.still_in
    poorest = min(others, key=lambda seat: table.piles[seat - 1], default=me)
    return table.earned(poorest, x).chances()


@lru_cache(maxsize=_KEPT)
def death(table: Forecast, x: int) -> Chances:
    """The player earns the row, and the next one must draw as many cards."""
    return suffer_death(table.earned(table.still_in[0], x), 0, x)


def bust(table: Forecast, x: int) -> Chances:
    """The player draws the Ace onto a row of x cards."""
    return _struck(table, _share(table, x), True)


@lru_cache(maxsize=_KEPT)
def suffer_death(table: Forecast, x: int, to_draw: int) -> Chances:
    """The victim of a DEATH has drawn x cards, and must draw `to_draw` more."""
    left = table.bank - x
    aces: dict[int, float] = defaultdict(float)  # by how many cards each of the others would get
    for drawn in range(min(to_draw, left)):
        aces[_share(table, x + drawn)] += 1 / left
    outcomes = [(risk, _struck(table, each, True)) for each, risk in aces.items()]
    if to_draw < left:
        outcomes.append((1 - to_draw / left, life(table, x + to_draw)))
    return average(outcomes)


@lru_cache(maxsize=_KEPT)
def summon(table: Forecast, x: int, to_draw: int, hits: int) -> Chances:
    """The player has up to `to_draw` draws to find one of `hits` cards, and so earn the row."""
    outcomes = []
    aces: dict[int, float] = defaultdict(float)
    going_on = 1.0  # the probability that neither a hit nor the Ace has come yet
    for row in range(x, min(x + to_draw, table.bank - hits)):
        one_card = going_on / (table.bank - row)
        aces[_share(table, row)] += one_card
        if hits:
            outcomes.append((one_card * hits, life(table, row + 1)))
        going_on = one_card * (table.bank - row - hits - 1)
    outcomes += [(risk, _struck(table, each, False)) for each, risk in aces.items()]
    return average([*outcomes, (going_on, life(table, 0))])


@lru_cache(maxsize=_KEPT)
def _struck(table: Forecast, each: int, busted: bool) -> Chances:
    return table.struck(each, busted).chances()


def _share(table: Forecast, x: int) -> int:
    """How many cards each of the others gets when the Ace falls on a row of x."""
    others = len(table.still_in) - 1
    return x // others if others else 0
