"""Every seat's chance to win, judged between turns from counts alone.

Each seat that can still win gets a score, which is a weighted sum of a few traits, such as how far
behind it is. A score that is higher by 1 makes a seat e times likelier to win. The weights depend
on the circumstances, through a small network that `tools/forecast` fits to games between bots.

Sums use `fsum`, because the built-in `sum` rounds floats differently from Python 3.12 on.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import exp, fsum, log, sqrt, tanh
from operator import mul
from typing import NamedTuple

from ..rules import Influence, Ranking, Rules, State, winning
from .fitted import HIDDEN_LAYER, OUTPUT_LAYER

# Each seat's chance to win, seat 1 first. They add up to 1, and a shared win is split.
Chances = tuple[float, ...]
Numbers = tuple[float, ...]
_KEPT, _KEPT_TABLES = 8192, 256  # how many answers the caches hold; a table soon goes stale
_MOST_SWINGS = 8.0  # a bigger gap than this says nothing more
_DECK = 52  # a bank's size is measured against this


class House(NamedTuple):
    """What the forecast needs to know of the house rules."""

    ranking: Ranking
    gifts: int  # how many of the four suits are GIFT
    deaths: int  # how many are DEATH
    summons: int  # how many are SUMMON

    @classmethod
    def of(cls, rules: Rules) -> House:
        count = rules.influences.count
        gifts, deaths = count(Influence.GIFT), count(Influence.DEATH)
        return cls(rules.ranking, gifts, deaths, count(Influence.SUMMON))


class Forecast(NamedTuple):
    """The table as it stands, or might stand, between two turns."""

    piles: tuple[int, ...]  # how many cards each seat has, seat 1 first
    still_in: tuple[int, ...]  # the seats that have not busted, in turn order from the next to play
    bank: int  # how many cards nobody has earned yet
    house: House

    @classmethod
    def of(cls, state: State) -> Forecast:
        """Return the table as it stood when this turn began. The game must not be over."""
        return cls(state.pile_sizes, state.still_in, state.unearned, House.of(state.rules))

    def earned(self, seat: int, cards: int) -> Forecast:
        """Return the table once this turn has ended with `seat` earning so many cards."""
        piles = list(self.piles)
        piles[seat - 1] += cards
        still_in = self.still_in[1:] + self.still_in[:1]
        return Forecast(tuple(piles), still_in, self.bank - cards, self.house)

    def struck(self, each: int, busted: bool) -> Forecast:
        """Return the table once the Ace has ended this turn, and the others have `each` more."""
        others, piles = self.still_in[1:], list(self.piles)
        for seat in others:
            piles[seat - 1] += each
        still_in = others if busted else others + self.still_in[:1]
        return Forecast(tuple(piles), still_in, self.bank - each * len(others), self.house)

    def chances(self) -> Chances:
        return _chances(self)

    def chance(self, seat: int) -> float:
        """Return the seat's chance to win, whoever's turn it is and wherever the seat sits."""
        by_turn = _chances_by_turn(self)
        standings = [(pile, number in self.still_in) for number, pile in enumerate(self.piles, 1)]
        alike = [index for index, other in enumerate(standings) if other == standings[seat - 1]]
        return fsum(one[index] for one in by_turn for index in alike) / len(by_turn) / len(alike)

    def certain_winners(self) -> tuple[int, ...]:
        """Return the winners if nothing can change them any more, and otherwise no seats."""
        if self.still_in and self.bank == 1:  # the last card is safe, and it ends the game
            end = self.earned(self.still_in[0], 1)
            return winning.leaders(end.piles, end.still_in, self.house.ranking)
        return winning.certain_winners(self.piles, self.still_in, self.bank, self.house.ranking)

    def contenders(self) -> list[tuple[Sequence[int], Numbers]]:
        """Return the seats that can still win, each with its traits.

        A busted pile never grows, so it counts only while it is the biggest. Busted seats that
        share the biggest pile win or lose together, so they are one contender.
        """
        piles, still_in, bank = self.piles, self.still_in, self.bank
        top, playing = max(piles), len(still_in)
        found: list[tuple[Sequence[int], Numbers]] = []
        for place, seat in enumerate(still_in):
            pile = piles[seat - 1]
            if winning.can_catch(pile, top, bank, self.house.ranking):
                found.append(((seat,), _playing_traits(top - pile, bank, place, playing)))
        if playing < len(piles):
            richest = (seat for seat, pile in enumerate(piles, 1) if pile == top)
            if busted := [seat for seat in richest if seat not in still_in]:
                lead = top - max(piles[seat - 1] for seat in still_in)
                found.append((busted, _busted_traits(lead, bank)))
        return found


def won_by(winners: Collection[int], seats: int) -> Chances:
    """Return the chances at a table of so many seats, once its winners are known."""
    return tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(1, seats + 1))


def circumstances(playing: int, bank: int, house: House) -> Numbers:
    """Return the network's inputs, each of them roughly between -1 and 1."""
    seats = (1 / playing, log(playing) / 2, float(playing == 2))
    cards = (log(bank / _DECK) / 2, 2 / bank, float(bank == 2))
    survival_counts = house.ranking is Ranking.SURVIVORS_FIRST
    rules = (float(survival_counts), house.gifts / 2, house.deaths / 2, house.summons / 2)
    return (1.0, *seats, *cards, *rules, float(house.gifts == 4))


@lru_cache(maxsize=_KEPT)
def _gap_traits(gap: int, bank: int) -> Numbers:
    """Describe a gap between two piles, and how much of the bank it would take to close it."""
    part = min(gap / bank, 1.0)
    to_spare = log((max(bank - gap, 0) + 1) / (bank + 1))
    swings = min(gap / sqrt(bank), _MOST_SWINGS)  # luck moves a pile by about this square root
    return (swings, log(min(gap, bank) + 1), part, to_spare, float(gap >= bank))


def _playing_traits(behind: int, bank: int, place: int, playing: int) -> Numbers:
    """Describe a seat that is still in. `place` is 0 if it plays next, 1 if after that, etc."""
    gap = _gap_traits(behind, bank)
    next_up, wait = float(place == 0), place / playing
    part = behind / bank if behind < bank else 1.0
    wait_if_leading = wait if behind == 0 else 0.0
    turn = (next_up, float(place == 1), wait, next_up * part, wait * part, wait_if_leading)
    return (*gap, *turn, *_NOT_BUSTED)


def _busted_traits(lead: int, bank: int) -> Numbers:
    """Describe the biggest pile when it is a busted one, `lead` cards ahead of all still in."""
    return (*_NOT_PLAYING, 1.0, *_gap_traits(lead, bank))


# Both kinds of contender have the same list of traits, with zeros for those of the other kind.
_NOT_PLAYING, _NOT_BUSTED = (0.0,) * 11, (0.0,) * 6


@lru_cache(maxsize=_KEPT)
def _weights(playing: int, bank: int, house: House) -> Numbers:
    """Return how much each trait counts in these circumstances."""
    inputs = circumstances(playing, bank, house)
    hidden = [1.0, *(tanh(fsum(map(mul, row, inputs))) for row in HIDDEN_LAYER)]
    return tuple(fsum(map(mul, row, hidden)) for row in OUTPUT_LAYER)


@lru_cache(maxsize=_KEPT_TABLES)
def _chances(table: Forecast) -> Chances:
    if winners := table.certain_winners():
        return won_by(winners, len(table.piles))
    weights = _weights(len(table.still_in), table.bank, table.house)
    contenders = table.contenders()
    strengths = [exp(fsum(map(mul, weights, traits))) for _, traits in contenders]
    total = fsum(strengths)
    chances = [0.0] * len(table.piles)
    for (seats, _), strength in zip(contenders, strengths, strict=True):
        for seat in seats:
            chances[seat - 1] = strength / total / len(seats)
    return tuple(chances)


@lru_cache(maxsize=1)  # a table is asked about each of its seats in a row
def _chances_by_turn(table: Forecast) -> list[Chances]:
    """Return the chances for each seat that might be the next to play."""
    order = sorted(table.still_in)
    turns = [(*order[first:], *order[:first]) for first in range(len(order))] or [()]
    return [table._replace(still_in=turn).chances() for turn in turns]
