"""What a finished game is remembered for: the course of the piles, and awards."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..rules import ACE, Phase
from ..rules import events as ev
from .keep_or_lose.scores import Scoreboard, best_guessers
from .record import Record


class Feat(StrEnum):
    """Something that one seat did best in a game."""

    LONGEST_ROW = "longest_row"  # cards face up at once
    NARROWEST_ESCAPE = "narrowest_escape"  # the bank's size at a draw that missed the Ace
    BIGGEST_HAUL = "biggest_haul"  # cards earned at once
    MOST_GENEROUS = "most_generous"  # cards given away


class Award(NamedTuple):
    """A feat, the seat that did it, and the figure that it reached."""

    feat: Feat
    seat: int
    value: int

    def is_remarkable(self, seats: int) -> bool:
        """Whether a game of so many seats rarely sees as much."""
        if self.feat is Feat.NARROWEST_ESCAPE:  # at a large table, somebody nearly always has one
            return self.value <= 2 and seats <= 4
        return self.value >= (10 if self.feat is Feat.MOST_GENEROUS else 7)


@dataclass(frozen=True, slots=True)
class Story:
    piles: tuple[tuple[int, ...], ...]  # every seat's pile: at the start, then after each turn
    busts: dict[int, int]  # seat: the index in `piles` at which it went out
    longest_rows: dict[int, int]  # by seat
    awards: tuple[Award, ...]  # at most one for each feat
    best_guessers: tuple[int, ...] = ()  # at "Keep or lose?", over the match so far
    guess_points: int = 0  # what each of them has


def story_of(record: Record) -> Story:
    piles = [(0,) * len(record.players)]
    busts: dict[int, int] = {}
    rows, hauls, gifts = Counter[int](), Counter[int](), Counter[int]()
    escapes: dict[int, int] = {}
    scoreboard = Scoreboard(record, position=0)
    for step in record.steps():
        scoreboard.reveal(step)
        before, _, events, after = step
        if before.phase is Phase.OPENING:
            continue
        for event in events:
            match event:
                case ev.Drawn(seat, card):
                    rows[seat] = max(rows[seat], len(before.row) + 1)
                    if card != ACE:
                        escapes[seat] = min(escapes.get(seat, len(before.bank)), len(before.bank))
                case ev.Earned(seat, count):
                    hauls[seat] = max(hauls[seat], count)
                    given = 0 if seat == before.player else count
                    gifts[before.player] += given
                case ev.AceStruck(seat, busted=True):
                    busts[seat] = len(piles)
                case ev.TurnStarted() | ev.GameEnded():
                    piles.append(after.pile_sizes)
    contests = (
        (Feat.LONGEST_ROW, rows, max),
        (Feat.NARROWEST_ESCAPE, escapes, min),
        (Feat.BIGGEST_HAUL, hauls, max),
        (Feat.MOST_GENEROUS, gifts, max),
    )
    awards = []
    for feat, by_seat, best in contests:
        if any(by_seat.values()):
            seat, value = best(by_seat.items(), key=lambda item: item[1])
            awards.append(Award(feat, seat, value))
    scores = tuple(scoreboard.scores.values())
    points = max(score.points for score in scores)
    return Story(tuple(piles), busts, dict(rows), tuple(awards), best_guessers(scores), points)
