"""The game record: everything that is needed to play a game again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import Move, Rules, State, apply, new_game
from ..rules.events import Event
from .seats import Seat


class Step(NamedTuple):
    """One move, with what it did."""

    before: State
    move: Move
    events: tuple[Event, ...]
    after: State


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one round of a match ended."""

    piles: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MatchNotes:
    """What a match needs beyond the rules to go on. None of it affects a move."""

    id: str  # letters, digits and hyphens; the same for all rounds, and it sorts by starting time
    seats: tuple[Seat, ...]  # one for each of the record's players
    rounds: int = 1
    earlier: tuple[Outcome, ...] = ()  # the rounds before this one
    waiting: tuple[Seat, ...] = ()  # latecomers, who join at the next round

    @property
    def round(self) -> int:
        return len(self.earlier) + 1


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)
    moves: tuple[Move, ...] = ()
    first: int | None = None
    seed: int | None = None  # the match's; each round's deal follows from it
    date: str | None = None
    match: MatchNotes | None = None

    def start(self) -> State:
        return new_game(len(self.players), self.rules, self.first)

    def steps(self) -> Iterator[Step]:
        """Replay the moves. Raises `IllegalMove` at the first that the rules refuse."""
        state = self.start()
        for move in self.moves:
            after, events = apply(state, move)
            yield Step(state, move, events, after)
            state = after

    def state(self) -> State:
        """The position after the last move."""
        state = self.start()
        for move in self.moves:
            state, _ = apply(state, move)
        return state
