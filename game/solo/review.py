"""The review of a game: everyone's chance to win, and what each card and choice did to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from ..bots.forecast import Chances
from ..bots.lookahead import PRECISION, chances, worth
from ..play import Record
from ..rules import legal_moves
from .accuracy import Decision, accuracy, is_own_choice, weigh


@dataclass(frozen=True, slots=True)
class Review:
    """What a game's review found. Chances run from 0 to 1, and lists by seat start at seat 1."""

    chances: tuple[Chances, ...]  # at the start, and then after each move
    luck: tuple[float, ...]  # what the cards did for each seat, beyond what average cards would
    skill: tuple[float, ...]  # 0 or less: what each seat's choices cost, beside the best moves
    turning_point: int | None  # the move, from 1, that changed the winner's chance most
    decisions: tuple[tuple[Decision, ...], ...]  # each seat's choices, but for a stand-in's

    def accuracy(self, seat: int) -> int | None:
        """Return how well a seat chose, from 0 to 100, or None if it had no choice."""
        return accuracy(self.decisions[seat - 1])

    def mistakes(self, seat: int) -> list[Decision]:
        """Return a seat's mistakes, the costliest first."""
        costly = (decision for decision in self.decisions[seat - 1] if decision.cost)
        return sorted(costly, key=lambda decision: -decision.cost)

    def best(self, seat: int) -> Decision | None:
        """Return the seat's right choice that beat the next best move by most, and did not bust."""
        right = (each for each in self.decisions[seat - 1] if each.gain and not each.busted)
        return max(right, key=lambda decision: decision.gain, default=None)

    def turning_point_of(self, seat: int) -> int | None:
        """Return the move that changed this seat's chance most, once the game is over."""
        return _biggest_swing(self.chances, [seat]) if self.turning_point else None


class Reviewer:
    """Reviews a record one move at a time, because a long game can take seconds."""

    def __init__(self, record: Record) -> None:
        self._record, self._steps = record, record.steps()
        self._state = record.start()
        self.chances = [chances(self._state)]  # as far as the review has got
        self._luck: list[list[float]] = [[] for _ in record.players]
        self._skill = [0.0] * len(record.players)
        self._decisions: list[list[Decision]] = [[] for _ in record.players]

    def advance(self) -> bool:
        """Review one more move, or return False if none is left. May raise `IllegalMove`."""
        step = next(self._steps, None)
        if step is None:
            return False
        number, before, after = len(self.chances), step.before, chances(step.after)
        if step.move.takes_card:
            expected = worth(before, step.move._replace(card=None))
            for luck, got, average in zip(self._luck, after, expected, strict=True):
                luck.append(got - average)
        if len(legal_moves(before)) > 1:
            decision, me = weigh(number, before, step.move), before.player - 1
            self._skill[me] += decision.worths[decision.move] - max(decision.worths.values())
            if is_own_choice(self._record, number, step):
                self._decisions[me].append(decision)
        self.chances.append(after)
        self._state = step.after
        return True

    def finish(self) -> Review:
        """Review the moves that are left, and return the whole review."""
        while self.advance():
            pass
        winners = self._state.winners()
        return Review(
            chances=tuple(self.chances),
            luck=tuple(map(fsum, self._luck)),
            skill=tuple(round(skill, PRECISION) for skill in self._skill),
            turning_point=_biggest_swing(self.chances, winners) if winners else None,
            decisions=tuple(map(tuple, self._decisions)),
        )


def review_of(record: Record) -> Review:
    """Return the review of a game, finished or not. Raises `IllegalMove` if the record has one."""
    return Reviewer(record).finish()


def _biggest_swing(by_move: Sequence[Chances], seats: Sequence[int]) -> int:
    """Return the move that changed any of these seats' chances most. The earliest wins a tie."""

    def swing(number: int) -> float:
        before, after = by_move[number - 1], by_move[number]
        return max(abs(after[seat - 1] - before[seat - 1]) for seat in seats)

    return max(range(1, len(by_move)), key=swing)
