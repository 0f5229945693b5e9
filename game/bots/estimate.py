"""Shark's rough chance of winning, judged between turns from counts alone.

It is tuned to choose moves quickly. Chances that players are shown come from forecast.py.

Sums use `fsum`, because the built-in `sum` rounds floats differently from Python 3.12 on.
"""

from __future__ import annotations

from math import exp, fsum, sqrt
from typing import NamedTuple

from ..rules import Ranking, State
from ..rules.winning import certain_winners

# Staying in is worth this many equal shares of the bank, as rivals will bust and leave theirs.
SHARE = 1.25
FOOTHOLD = 3.5  # staying in is also worth this many cards, however thin the bank
LUCK = 1.1  # luck may still change a pile by this many cards times the square root of the bank


class Estimate(NamedTuple):
    """The table as it might stand after this turn."""

    piles: tuple[int, ...]  # how many cards each seat has, seat 1 first
    still_in: tuple[int, ...]  # the seats that have not busted
    bank: int  # how many cards nobody has earned yet, those in the row included
    ranking: Ranking

    @classmethod
    def of(cls, state: State) -> Estimate:
        return cls(state.pile_sizes, state.still_in, state.unearned, state.rules.ranking)

    def earned(self, seat: int, cards: int) -> Estimate:
        """Return the table after `seat` has earned this many cards."""
        piles = list(self.piles)
        piles[seat - 1] += cards
        return Estimate(tuple(piles), self.still_in, self.bank - cards, self.ranking)

    def struck(self, seat: int, row: int, busted: bool) -> Estimate:
        """Return the table after `seat` has drawn the Ace onto a row of this length."""
        index = self.still_in.index(seat)
        others = self.still_in[:index] + self.still_in[index + 1 :]
        each = row // len(others) if others else 0
        piles = list(self.piles)
        if each:
            for other in others:
                piles[other - 1] += each
        still_in = others if busted else self.still_in
        return Estimate(tuple(piles), still_in, self.bank - each * len(others), self.ranking)

    def chance(self, me: int) -> float:
        """Return the chance, from 0 to 1, that seat `me` wins from here."""
        piles, still_in, bank, ranking = self
        mine = piles[me - 1]
        if me not in still_in and mine < max(piles):
            return 0.0  # a busted pile never grows, and the others never shrink
        if len(still_in) > 1:
            return self._among_rivals(me)
        if winners := certain_winners(piles, still_in, bank, ranking):
            if me not in winners:
                return 0.0
            ended_level = len(winners) > 1 and not still_in
            return 0.5 if ended_level else 1.0
        (survivor,) = still_in
        overtakes = self._overtakes(max(piles) - piles[survivor - 1])
        return overtakes if me == survivor else 1 - overtakes

    def _among_rivals(self, me: int) -> float:
        """Project each pile to the end. A rival `luck` cards ahead counts as e times likelier."""
        piles, still_in, bank, _ = self
        future, luck = SHARE * bank / len(still_in) + FOOTHOLD, LUCK * sqrt(bank)
        mine = piles[me - 1] + (future if me in still_in else 0)
        rivals = [piles[seat - 1] + future for seat in still_in if seat != me]
        busted = [pile for seat, pile in enumerate(piles, 1) if seat != me and seat not in still_in]
        if busted:
            rivals.append(max(busted))
        return 1 / (1 + fsum([exp((rival - mine) / luck) for rival in rivals]))

    def _overtakes(self, behind: int) -> float:
        """The chance that a lone survivor catches up before the Ace, or outlasts the bank."""
        catches_up = max(1 - (behind + 0.5) / self.bank, 0.0)  # the half is for a tie
        if self.ranking is Ranking.MOST_CARDS:
            return catches_up
        outlasts = 1.0 if self.bank == 1 else 1 / (self.bank + 2)  # the last card is safe
        return max(catches_up, outlasts)
