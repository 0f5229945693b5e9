"""The tutorial's scripted deals, and the flow of one. The learner is seat 1."""

from collections.abc import Sequence
from typing import NamedTuple

from ..play.match import Match
from ..play.record import MatchNotes, Record, Step
from ..play.seats import Seat
from ..rules import ACE, Card, Move, Rules, legal_moves

ANY = "any"  # in place of a move: whatever the learner answers
READ = "read"  # in place of a move: the deal's last caption, which only waits for a press


class Line(NamedTuple):
    """One line of a lesson's script."""

    caption: str  # a key under `tutorial` in the catalogue, shown while the move is awaited
    move: str  # as in a record, or ANY or READ
    by_hand: bool = True  # False: the move makes itself
    exhibit: Card | None = None  # held up beside the caption of a deal's first line
    forks: tuple[tuple["Line", ...], ...] = ()  # for ANY: a way on from each answer, which is first


class Chapter(NamedTuple):
    """Some deals that are taught together."""

    rules: Rules
    deals: tuple[tuple[Line, ...], ...]


class Lesson:
    """Plays one scripted deal on the real engine. Nothing of it is saved or counted."""

    def __init__(self, rules: Rules, script: Sequence[Line], seats: Sequence[Seat]) -> None:
        names = tuple(seat.name for seat in seats)
        self.match = Match(Record(names, rules, first=1, match=MatchNotes("lesson", tuple(seats))))
        self._script = list(script)

    @property
    def line(self) -> Line:
        return self._script[0]

    @property
    def is_over(self) -> bool:
        """Whether only the last caption is left."""
        return self.line.move == READ

    @property
    def choices(self) -> tuple[Move, ...]:
        """What the learner may press now."""
        if self.is_over or not self.line.by_hand:
            return ()
        if self.line.move == ANY:
            return legal_moves(self.match.state)
        return (Move.parse(self.line.move)._replace(card=None),)

    def play(self, answer: Move | None = None) -> Step:
        """Play the next line. The learner's `answer` counts where the script leaves it open."""
        line = self._script.pop(0)
        for fork in line.forks:
            if answer is None or Move.parse(fork[0].move).verb is answer.verb:
                self._script[:0] = fork
                return self.play()
        return self.match.play(answer if answer and line.move == ANY else Move.parse(line.move))


def _dealt(caption: str, *moves: str) -> tuple[Line, ...]:
    return tuple(Line(caption, move, by_hand=False) for move in moves)


# The one real choice. Both ways end in a DEATH that the rival survives.
_STOP = (Line("choice", "last KS"), *_dealt("stopped", "draw 6C", "draw JD", "draw 4H"))
_DRAW_ON = (
    Line("choice", "draw 6H"),
    Line("drew_on", "last KS"),
    *_dealt("death", "draw 6C", "draw JD", "draw 4H", "draw 2S"),
)

BASICS = Chapter(
    Rules(),
    (
        (
            Line("goal", "draw 7S", exhibit=ACE),
            Line("again", "draw 4D"),
            Line("last", "last 9H"),
            *_dealt("life", "draw 2C", "draw 5C"),
            *_dealt("armed", "draw 8C"),
            Line("gifted", "draw 3C"),
            Line("pair", "draw 9C"),
            Line("choice", ANY, forks=(_STOP, _DRAW_ON)),
            Line("call", "last 6D"),
            Line("summon", "name H"),
            *_dealt("summon_run", "draw AD"),
            *_dealt("spared", "draw 10D", "draw AD"),
            Line("busted", "draw AD"),
            Line("end", READ),
        ),
    ),
)

JOKERS = Chapter(
    Rules(jokers=True),
    (
        (
            *_dealt("joker_intro", "draw 3S", "draw 8S", "draw 5H"),
            Line("joker_draw", "draw BJ"),
            Line("joker_choice", ANY),
            Line("joker_fixed", READ),
        ),
        (
            *_dealt("both_intro", "draw 3S", "draw 8S", "draw 4C", "draw 9C", "draw 5H"),
            Line("both_draw", "draw BJ"),
            Line("both_choice", ANY),
            Line("both_done", READ),
        ),
        (
            *_dealt("past_intro", "draw 5S", "draw BJ", "draw 7H"),
            Line("past_draw", "draw 9S"),
            Line("past_choice", ANY),
            Line("past_done", READ),
        ),
    ),
)

CHAPTERS = (BASICS, JOKERS)
