"""The guesses of "Keep or lose?", as a record keeps them. None of this affects a move."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Guess(NamedTuple):
    """One seat's last word on one turn."""

    position: int  # how many moves had been revealed when it was made
    seat: int  # who guessed
    keeps: bool  # whether the acting player will gain cards in this turn


class GuessScore(NamedTuple):
    points: int = 0  # one for each right guess
    streak: int = 0  # right guesses since the last wrong one; a turn with no guess breaks nothing
    best_streak: int = 0

    def after(self, was_right: bool) -> "GuessScore":
        if not was_right:
            return self._replace(streak=0)
        return GuessScore(self.points + 1, self.streak + 1, max(self.best_streak, self.streak + 1))


@dataclass(frozen=True, slots=True)
class Guesses:
    """The guesses of one round, and the scores that it started with."""

    made: tuple[Guess, ...] = ()  # oldest first
    earlier: tuple[GuessScore, ...] = ()  # from the rounds before, seat 1 first
    # A table is taking guesses. One can still come while the round's last card lies face down,
    # so the round is not filed until this is false again. It is never written to a file.
    may_grow: bool = field(default=False, compare=False)
