"""Shark's rough chance of winning, judged between turns from counts alone.

It is tuned to choose moves quickly. Chances that players are shown come from forecast.py.

Sums use `fsum`, because the built-in `sum` rounds floats differently from Python 3.12 on.
"""

from __future__ import annotations

from math import exp, fsum, sqrt
from typing import NamedTuple

from ..rules import Ranking, State

# Staying in is worth this many equal shares of the bank, as rivals will bust and leave theirs.
SHARE = 1.25
FOOTHOLD = 3.5  # staying in is also worth this many cards, however thin the bank
LUCK = 1.1  # luck may still change a pile by this many cards times the square root of the bank


class Estimate(NamedTuple):
    """The table as it might stand after this turn."""

    piles: dict[int, int]  # how many cards each seat has
    still_in: tuple[int, ...]  # the seats that have not busted
    bank: int  # how many cards nobody has earned yet, those in the row included
    survival_counts: bool  # survivors rank above busted seats

    @classmethod
    def of(cls, state: State) -> Estimate:
        """Return the table as it stands now."""
        piles = {seat: state.pile(seat) for seat in state.seats}
        survival_counts = state.rules.ranking == Ranking.SURVIVORS_FIRST
        still_in = (state.player, *state.others())
        return cls(piles, still_in, len(state.bank) + len(state.row), survival_counts)

    def earned(self, seat: int, cards: int) -> Estimate:
        """Return the table after `seat` has earned this many cards."""
        piles = self.piles | {seat: self.piles[seat] + cards}
        return Estimate(piles, self.still_in, self.bank - cards, self.survival_counts)

    def struck(self, seat: int, row: int, busted: bool) -> Estimate:
        """After `seat` draws the Ace onto a row of this length."""
        index = self.still_in.index(seat)
        others = self.still_in[:index] + self.still_in[index + 1 :]
        each = row // len(others) if others else 0
        piles = self.piles
        if each:
            piles = piles | {other: piles[other] + each for other in others}
        still_in = others if busted else self.still_in
        return Estimate(piles, still_in, self.bank - each * len(others), self.survival_counts)

    def chance(self, me: int) -> float:
        """Return the chance, from 0 to 1, that seat `me` wins from here."""
        piles, still_in = self.piles, self.still_in
        busted_piles = [pile for seat, pile in piles.items() if seat != me and seat not in still_in]
        to_beat = max(busted_piles, default=-1)  # even an empty pile beats -1
        if me not in still_in and piles[me] < max(piles.values()):
            return 0.0  # a busted pile never grows, and the others never shrink
        if not still_in:
            return 1.0 if piles[me] > to_beat else 0.5  # a tie counts as half a win
        if still_in == (me,):
            return self._overtakes(to_beat - piles[me])
        if len(still_in) == 1:
            return 1 - self._overtakes(piles[me] - piles[still_in[0]])

        # Project each pile to the end. A rival `luck` cards ahead counts as e times likelier.
        future, luck = SHARE * self.bank / len(still_in) + FOOTHOLD, LUCK * sqrt(self.bank)
        mine = piles[me] + (future if me in still_in else 0)
        rivals = [piles[seat] + future for seat in still_in if seat != me]
        if to_beat >= 0:
            rivals.append(to_beat)
        return 1 / (1 + fsum([exp((rival - mine) / luck) for rival in rivals]))

    def _overtakes(self, behind: int) -> float:
        """The chance that a lone survivor catches up before the Ace, or outlasts the bank."""
        if behind < 0 or (self.survival_counts and self.bank == 1):
            return 1.0
        outlasts = 1 / (self.bank + 2) if self.survival_counts else 0.0
        return max(1 - (behind + 0.5) / self.bank, outlasts)  # the half is for a tie
