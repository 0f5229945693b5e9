"""A match: one or more rounds between the same seats, dealt from one seed."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from ..bots import BOTS
from ..rules import MAX_PLAYERS, Move, Phase, Rules, apply
from .dealer import SEEDS, deal, derive
from .record import MatchNotes, Outcome, Record, Step
from .seats import LOOKS, Seat

ROUNDS = (1, 3, 5)
STAND_IN = (
    "steady"  # plays for a person who is away or out of time: sensible, but no reward for leaving
)

Save = Callable[[Record], None]


class Standing(NamedTuple):
    seat: int
    place: int
    rounds_won: int
    cards: int


class Match:
    """Plays on from a record. Every change goes to `save` before the caller can show it."""

    def __init__(self, record: Record, save: Save | None = None) -> None:
        seats = tuple(Seat(name, look % LOOKS) for look, name in enumerate(record.players))
        self.notes = record.match or MatchNotes(_new_id(), seats)
        self.seed = secrets.randbelow(SEEDS) if record.seed is None else record.seed
        self.record = replace(record, match=self.notes, seed=self.seed)
        self.state = record.state()
        self._save = save

    @classmethod
    def begin(
        cls,
        seats: Sequence[Seat],
        rules: Rules,
        rounds: int = 1,
        seed: int | None = None,
        save: Save | None = None,
    ) -> Match:
        notes = MatchNotes(_new_id(), tuple(seats), rounds)
        return cls(
            Record(tuple(seat.name for seat in seats), rules, seed=seed, date=_now(), match=notes),
            save,
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.notes.seats

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER and self.notes.round >= self.notes.rounds

    def play(self, move: Move) -> Step:
        """Make a move. A `draw` or `last` that names no card gets one from the dealer."""
        before = self.state
        if move.takes_card and move.card is None and before.bank:
            move = move.dealt(deal(self._round_seed(), len(self.record.moves), before.bank))
        self.state, events = apply(before, move)
        self._keep(replace(self.record, moves=(*self.record.moves, move)))
        return Step(before, move, events, self.state)

    def bot_move(self) -> Move:
        """What the acting seat's bot, or a stand-in, would play. Asking changes nothing."""
        bot = BOTS[self.seats[self.state.player - 1].bot or STAND_IN]
        return bot(self.state, Random(derive("bot", self._round_seed(), len(self.record.moves))))

    def reseat(self, number: int, *, device: str | None, away: bool) -> None:
        """Give a person's seat to another device, or to a stand-in."""
        seats = list(self.seats)
        seats[number - 1] = replace(seats[number - 1], device=device, away=away)
        self._note(replace(self.notes, seats=tuple(seats)))

    @property
    def has_room(self) -> bool:
        return len(self.seats) + len(self.notes.waiting) < MAX_PLAYERS

    def admit(self, seat: Seat) -> None:
        """A latecomer waits for the next round."""
        if not self.has_room:
            raise ValueError(f"all {MAX_PLAYERS} seats are taken")
        self._note(replace(self.notes, waiting=(*self.notes.waiting, seat)))

    def withdraw(self, seat: Seat) -> None:
        self._note(
            replace(
                self.notes, waiting=tuple(other for other in self.notes.waiting if other != seat)
            )
        )

    def next_round(self) -> None:
        if self.state.phase is not Phase.OVER or self.over:
            raise ValueError("the next round needs a finished round, and rounds left in the match")
        seats = self.seats + self.notes.waiting
        self.notes = replace(self.notes, seats=seats, earlier=self._outcomes(), waiting=())
        players = tuple(seat.name for seat in seats)
        record = Record(players, self.record.rules, seed=self.seed, date=_now(), match=self.notes)
        self.state = record.start()
        self._keep(record)

    def standings(self) -> list[Standing]:
        """Best first, over the finished rounds: most rounds won, then most cards."""
        outcomes = self._outcomes()
        scores = {
            seat: (
                sum(seat in outcome.winners for outcome in outcomes),
                sum(outcome.piles[seat - 1] for outcome in outcomes if seat <= len(outcome.piles)),
            )
            for seat in self.state.seats
        }
        table = (
            Standing(seat, 1 + sum(s > own for s in scores.values()), *own)
            for seat, own in scores.items()
        )
        return sorted(table, key=lambda standing: standing.place)

    def _outcomes(self) -> tuple[Outcome, ...]:
        if self.state.phase is not Phase.OVER:
            return self.notes.earlier
        return (
            *self.notes.earlier,
            Outcome(tuple(map(len, self.state.piles)), self.state.winners()),
        )

    def _round_seed(self) -> int:
        return derive("round", self.seed, self.notes.round) if self.notes.earlier else self.seed

    def _note(self, notes: MatchNotes) -> None:
        self.notes = notes
        self._keep(replace(self.record, match=notes))

    def _keep(self, record: Record) -> None:
        self.record = record
        if self._save:
            self._save(record)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _new_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
