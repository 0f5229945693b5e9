"""The round of "Teach us". Its bank is stacked, so that any votes lead through the same lessons.

The first team learns the goal and when to stop, the second meets an armed suit, and then a greedy
row runs into the Ace.
"""

from collections.abc import Collection, Sequence

from ...rules import ACE, Card, Move, Phase, State, Verb
from ..flow import Flow
from ..match import Match
from ..record import MatchNotes, Record, Step
from ..seats import Seat
from ..timer import Timer

TIMER = Timer(seconds=10, countdown=5)
# For each turn: the cards that a DRAW brings, and how many of them deal themselves.
TURNS = (
    ("7C 4D 9S 2H 5H 8H", 1),
    ("3H 6H 8C 9H", 2),
    ("5S 9C 6D 2S AD", 5),
)
LAST_CARDS = ("KH", "QH")  # what THE LAST CARD brings in the first two turns


def turn_of(state: State) -> int:
    """Return which of the `TURNS` this is. Each of the first two ends with a pile."""
    return sum(bool(pile) for pile in state.piles)


class StackedMatch(Match):
    """Deals the cards of `TURNS`, and is never saved."""

    def play(self, move: Move, *, save: bool = True) -> Step:
        """Make a move with the card that the lesson needs."""
        turn, row = turn_of(self.state), self.state.row
        card = LAST_CARDS[turn] if move.verb is Verb.LAST else TURNS[turn][0].split()[len(row)]
        return super().play(move.dealt(Card.parse(card)), save=save)


class Practice(Flow):
    """The flow of that round. It is over once the Ace has been seen."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        notes = MatchNotes("practice", tuple(seats))
        record = Record(tuple(seat.name for seat in seats), first=1, seed=0, match=notes)
        super().__init__(StackedMatch(record), TIMER, latecomers=False, guesses=True)
        self.is_late = False  # there is no time for more votes, so the rest deals itself

    @property
    def is_forced(self) -> bool:
        """Whether the next card deals itself."""
        return self.is_late or len(self.seen.row) < TURNS[turn_of(self.seen)][1]

    @property
    def is_over(self) -> bool:
        """Whether the Ace has come, and the players have seen it."""
        return bool(self.seen.out) or self.seen.phase is Phase.OVER

    @property
    def choices(self) -> tuple[Move, ...]:
        return () if self.is_over else super().choices

    @property
    def may_skip_to_end(self) -> bool:
        """Never: the stacked cards end with the Ace."""
        return False

    def may_finish_fast(self, seats: Collection[int]) -> bool:
        """Never, for the same reason."""
        return False

    def lesson(self, revealed: int) -> str:
        """Name what is being taught, once so many cards have been turned over."""
        turn, cards = turn_of(self.seen), len(self.seen.row)
        if revealed and self.match.record.moves[revealed - 1].card == ACE:
            return "busted"
        if turn == 0:
            return "stop" if cards else "goal"
        if turn == 1:
            return "armed" if cards >= 2 else "guess"
        return "ace"
