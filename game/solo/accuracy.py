"""How well someone chose. The Hint is the judge, and the forecast only measures the gap to it."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ..bots.advice import Advice, advise
from ..bots.lookahead import PRECISION, plainest_first, worth
from ..play import Record, Step
from ..rules import ACE, Move, State, legal_moves

FORECAST_ERROR = 0.005  # a smaller difference between two chances to win says nothing
BENEFIT_OF_DOUBT = 0.01  # counts as well chosen, so that one small slip in a short game is not a 0


class Decision(NamedTuple):
    """A move that was chosen from several, judged by what could be known at the time."""

    number: int  # of the move in the record, counted from 1
    move: Move  # without the card that it drew
    hint: Advice
    worths: dict[Move, float]  # the chance to win with each legal move, on average over the cards
    busted: bool = False  # it drew the Ace, which takes nothing from its worth

    @property
    def cost(self) -> float:
        """How much of the chance to win the move gave up. It is 0 unless the move is a mistake."""
        return self._hints_lead_over(self.move)

    @property
    def stake(self) -> float:
        """What the worst move would have cost."""
        return max(map(self._hints_lead_over, self.worths))

    @property
    def other(self) -> Move:
        """The move to compare with: the Hint's or, if that was played, the best of the rest."""
        if self.move != self.hint.move:
            return self.hint.move
        rest = (move for move in self.worths if move != self.move)
        return max(rest, key=self.worths.__getitem__)

    @property
    def gain(self) -> float:
        """How clearly the Hint's move beat all others, if it was played. Otherwise 0."""
        return self._hints_lead_over(self.other)

    def _hints_lead_over(self, move: Move) -> float:
        lead = self.worths[self.hint.move] - self.worths[move]
        return lead if lead > FORECAST_ERROR else 0.0


def weigh(number: int, state: State, move: Move) -> Decision:
    """Judge a move in a position that offers a choice."""
    me = state.player - 1
    worths = {one: round(worth(state, one)[me], PRECISION) for one in plainest_first(state)}
    return Decision(number, move._replace(card=None), advise(state), worths, move.card == ACE)


def is_own_choice(record: Record, number: int, step: Step) -> bool:
    """Whether this move, counted from 1, was a choice, and no stand-in made it."""
    absences = (each for each in record.absences() if each.seat == step.before.player)
    by_stand_in = any(absence.covers(number - 1) for absence in absences)
    return len(legal_moves(step.before)) > 1 and not by_stand_in


def accuracy(decisions: Sequence[Decision]) -> int | None:
    """Return the percentage of what was at stake that the choices kept, or None without any.

    Only a game without a mistake gets 100.
    """
    if not decisions:
        return None
    lost = fsum(decision.cost for decision in decisions)
    at_stake = fsum(decision.stake for decision in decisions) + BENEFIT_OF_DOUBT
    return min(99, round(100 * (1 - lost / at_stake))) if lost else 100


def accuracy_in(record: Record, seat: int) -> int | None:
    """Return a seat's accuracy in a game. This is much quicker than a whole review."""
    decisions = [
        weigh(number, step.before, step.move)
        for number, step in enumerate(record.steps(), 1)
        if step.before.player == seat and is_own_choice(record, number, step)
    ]
    return accuracy(decisions)
