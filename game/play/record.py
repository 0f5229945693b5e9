"""The game record: everything that is needed to play a game again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import MAX_PLAYERS, MIN_PLAYERS, Move, Rules, State, apply, new_game
from ..rules.checks import as_tuple, as_whole, check_type, wrong_type
from ..rules.events import Event
from ..rules.ruleset import as_rules
from .dealer import check_seed
from .keep_or_lose.guesses import Guesses
from .seats import Seat

# How the id of an evening's match ends: with the evening's length and its tag.
EVENING_ID = re.compile(r"-evening([1-9])-(\d{8}[0-9a-f]{8})$")


class Step(NamedTuple):
    """One move, with what it did.

    >>> (step,) = Record(("Ada", "Bo"), moves=(Move.parse("last 4H"),), first=1).steps()
    >>> print(step.before.player, step.move, step.after.player)
    1 last 4H 2
    """

    before: State  # the position in which the move was made
    move: Move  # with its card, if it drew one
    events: tuple[Event, ...]  # what happened, in order
    after: State  # the position that it led to


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one round of a match ended."""

    piles: tuple[int, ...]  # how many cards each seat had, seat 1 first
    winners: tuple[int, ...]  # the seats that shared first place


class Absence(NamedTuple):
    """The moves of a round during which a stand-in had a person's seat."""

    seat: int
    start: int  # how many moves had been made when it took over
    end: int | None = None  # the same, for when the person came back; None if they have not

    def covers(self, position: int) -> bool:
        """Whether the stand-in had the seat for the move that followed so many others."""
        return self.start <= position and (self.end is None or position < self.end)


@dataclass(frozen=True, slots=True)
class MatchNotes:
    """What a match needs beyond the rules to go on. None of it affects a move."""

    id: str  # letters, digits and hyphens; the same for all rounds, and it sorts by starting time
    seats: tuple[Seat, ...]  # one for each of the record's players
    rounds: int = 1  # how many the match has in all
    earlier: tuple[Outcome, ...] = ()  # the rounds before this one
    waiting: tuple[Seat, ...] = ()  # latecomers, who join at the next round
    absences: tuple[Absence, ...] = ()  # in this round; read them through `Record.absences`

    @property
    def round(self) -> int:
        """The number of the round that is being played, counted from 1."""
        return len(self.earlier) + 1


@dataclass(frozen=True, slots=True)
class Record:
    """One game, finished or not. Its moves name every card, so it replays without a seed.

    >>> record = Record(("Ada", "Bo"), moves=(Move.parse("last 4H"),), first=1)
    >>> record.state().pile(1)
    1
    """

    players: tuple[str, ...]  # the names, seat 1 first
    rules: Rules = field(default_factory=Rules)  # the house rules
    moves: tuple[Move, ...] = ()  # in the order in which they were made
    first: int | None = None  # the seat that starts, or None for an opening draw
    seed: int | None = None  # the match's seed, from which the cards still to come are dealt
    date: str | None = None  # when the round began, in ISO 8601
    match: MatchNotes | None = None  # the seats and the other rounds, if it is part of a match
    occasion: str | None = None  # what the game counts for, such as `daily 2026-12-25` or `tour 7`
    guesses: Guesses = field(default_factory=Guesses)  # of "Keep or lose?"; they affect no move

    def __post_init__(self) -> None:
        players = as_tuple("players", self.players, "names")
        for name in players:
            check_type("a player's name", name, str)
        as_whole("the number of players", len(players), MIN_PLAYERS, MAX_PLAYERS)
        moves = as_tuple("moves", self.moves, "moves")
        for move in moves:
            if not isinstance(move, Move):
                raise wrong_type("each move", move, "a Move, such as Move.parse('draw 5D')")
        check_seed(self.seed)
        check_type("match", self.match, MatchNotes, or_none=True)
        check_type("occasion", self.occasion, str, or_none=True)
        check_type("guesses", self.guesses, Guesses)
        # A frozen dataclass can tidy its own fields only through `object`.
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "rules", as_rules(self.rules))
        object.__setattr__(self, "moves", moves)
        if self.first is not None:
            first = as_whole("the first seat", self.first, 1, len(players))
            object.__setattr__(self, "first", first)

    def absences(self) -> tuple[Absence, ...]:
        """When stand-ins have had people's seats in this round."""
        if self.match is None:
            return ()
        noted = self.match.absences
        going_on = {absence.seat for absence in noted if absence.end is None}
        away = [number for number, seat in enumerate(self.match.seats, 1) if seat.away]
        # A seat that is away with no note has been so all round. In an occasion, every choice
        # of a stand-in has a note, so there it has made none yet.
        since = len(self.moves) if self.occasion else 0
        return (*noted, *(Absence(seat, since) for seat in away if seat not in going_on))

    def start(self) -> State:
        """The position before the first move."""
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


def is_evenings(record: Record) -> bool:
    """Whether this is one of the games of an evening."""
    return bool(record.match and EVENING_ID.search(record.match.id))
