"""The review of a game: everyone's chance to win, and what each card and choice did to it."""

from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from ..bots.forecast import Chances
from ..bots.lookahead import PRECISION, chances, plainest_first, worth
from ..play import Record, Step
from ..rules import Move, State


class Decision(NamedTuple):
    """A move that a player chose from several, beside the best of the others."""

    number: int  # of the move in the record, counted from 1
    state: State  # the position in which it was chosen
    move: Move  # what was chosen, without the card that it drew
    worth: float  # the player's chance to win with it, on average over the cards that could come
    other: Move  # the best of the moves that were not chosen
    other_worth: float

    @property
    def gain(self) -> float:
        """How much better the move was than the other one; below 0 if it was worse."""
        return round(self.worth - self.other_worth, PRECISION)


@dataclass(frozen=True, slots=True)
class Review:
    """What a game's review found. Chances run from 0 to 1, and lists by seat start at seat 1."""

    chances: tuple[Chances, ...]  # at the start, and then after each move
    luck: tuple[float, ...]  # what the cards did for each seat, beyond what average cards would
    skill: tuple[float, ...]  # 0 or less: what each seat's choices cost, beside the best moves
    turning_point: int | None  # the move, from 1, that changed the winner's chance most
    best: tuple[Decision | None, ...]  # each seat's right choice that mattered most, if any did
    worst: tuple[Decision | None, ...]  # each seat's costliest choice, if any cost something
    choices: tuple[int, ...]  # how many choices each seat made
    luck_share: float  # the cards' part in all that cards and costly choices moved the chances


class Reviewer:
    """Reviews a record one move at a time, because a long game can take seconds."""

    def __init__(self, record: Record) -> None:
        self._steps = record.steps()
        self._state = record.start()
        self.chances = [chances(self._state)]  # as far as the review has got
        self._luck: list[list[float]] = [[] for _ in record.players]
        self._swings: list[float] = []  # how much chance each card moved from some seats to others
        self._decisions: list[list[Decision]] = [[] for _ in record.players]

    def advance(self) -> bool:
        """Review one more move, or return False if none is left. May raise `IllegalMove`."""
        step = next(self._steps, None)
        if step is None:
            return False
        chosen, after = step.move._replace(card=None), chances(step.after)
        expected = after
        if step.move.takes_card:
            expected = worth(step.before, chosen)
            for luck, got, average in zip(self._luck, after, expected, strict=True):
                luck.append(got - average)
            self._swings.append(fsum(max(0, luck[-1]) for luck in self._luck))
        self._compare(step, chosen, expected)
        self.chances.append(after)
        self._state = step.after
        return True

    def finish(self) -> Review:
        """Review the moves that are left, and return the whole review."""
        while self.advance():
            pass
        right = [[one for one in made if one.gain > 0] for made in self._decisions]
        costly = [[one for one in made if one.gain < 0] for made in self._decisions]
        skill = tuple(fsum(one.gain for one in made) for made in costly)
        by_cards, by_choices = fsum(self._swings), -fsum(skill)
        return Review(
            chances=tuple(self.chances),
            luck=tuple(map(fsum, self._luck)),
            skill=skill,
            turning_point=self._turning_point(),
            best=tuple(max(made, key=_importance, default=None) for made in right),
            worst=tuple(max(made, key=_importance, default=None) for made in costly),
            choices=tuple(map(len, self._decisions)),
            luck_share=by_cards / (by_cards + by_choices) if by_choices else 1.0,
        )

    def _compare(self, step: Step, chosen: Move, expected: Chances) -> None:
        """If there was a choice, note how the move compares with the best of the others."""
        state, me = step.before, step.before.player - 1
        others = {move: worth(state, move)[me] for move in plainest_first(state) if move != chosen}
        if others:
            other = max(others, key=lambda move: round(others[move], PRECISION))
            number = len(self.chances)
            decision = Decision(number, state, chosen, expected[me], other, others[other])
            self._decisions[me].append(decision)

    def _turning_point(self) -> int | None:
        """Of a shared win, any winner's chance counts. The earliest move wins a tie."""
        winners = self._state.winners()

        def swing(number: int) -> float:
            before, after = self.chances[number - 1], self.chances[number]
            return max(abs(after[seat - 1] - before[seat - 1]) for seat in winners)

        return max(range(1, len(self.chances)), key=swing) if winners else None


def review_of(record: Record) -> Review:
    """Return the review of a game, finished or not. Raises `IllegalMove` if the record has one."""
    return Reviewer(record).finish()


def _importance(decision: Decision) -> float:
    return abs(decision.gain)
