"""A match: one or more rounds between the same seats, dealt from one seed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import NamedTuple

from ..bots import BOTS, Bot, UnknownBot, ask_bot
from ..rules import MAX_PLAYERS, IllegalMove, Move, Phase, Rules, apply
from ..rules.checks import as_tuple, as_whole, check_type, wrong_type
from ..rules.engine import check_choice
from .dealer import SEEDS, deal, derive
from .keep_or_lose.guesses import Guesses
from .keep_or_lose.scores import guess_scores
from .record import Absence, MatchNotes, Outcome, Record, Step
from .seats import MOST_PEOPLE, Seat

ROUNDS = (1, 3, 5)  # the lengths that the menus offer
# The bot for a person who is away or out of time. It is sensible, but no reward for leaving.
STAND_IN = "steady"
ID_TIME = "%Y%m%d-%H%M%S-%f"  # a match's id starts with the time in UTC

Save = Callable[[Record], None]


class Standing(NamedTuple):
    """One seat's result over the finished rounds of a match."""

    seat: int
    place: int  # counted from 1; equal seats share one
    rounds_won: int  # a shared win counts for each winner
    cards: int  # its piles added up


class Match:
    """A game in progress, with a dealer. `begin` starts one, and `Match(record)` resumes one.

    `state` is the position now, and `record` is the round so far. Every new record is passed
    to `save`, if there is one, before the caller can show it.

    >>> match = Match.begin([Seat("Ada"), Seat("Bo", bot="bull")], Rules(), seed=7)
    >>> while not match.over:
    ...     step = match.play(match.bot_move())
    >>> Match(match.record).standings() == match.standings()
    True
    """

    def __init__(self, record: Record, save: Save | None = None) -> None:
        check_type("record", record, Record)
        if save is not None and not callable(save):
            raise wrong_type("save", save, "a function that takes a Record")
        seats = tuple(Seat(name, look) for look, name in enumerate(record.players))
        self.notes = record.match or MatchNotes(new_id(), seats)
        self.seed = SystemRandom().randrange(SEEDS) if record.seed is None else record.seed
        if record.occasion:
            self.notes = replace(self.notes, absences=record.absences())
        self.record = replace(record, match=self.notes, seed=self.seed)
        self.state = record.state()
        self.own_bots: dict[str, Bot] = {}  # the code for each seat's `own_bot`, if it is at hand
        self._save = save

    @classmethod
    def begin(
        cls,
        seats: Sequence[Seat],
        rules: Rules,
        rounds: int = 1,
        seed: int | None = None,
        save: Save | None = None,
        occasion: str | None = None,
    ) -> Match:
        """Start a match of at least one round. Without a seed, one is picked at random."""
        seats = as_tuple("seats", seats, "Seats")
        for seat in seats:
            _check_seat(seat)
        notes = MatchNotes(new_id(), seats, max(1, as_whole("rounds", rounds)))
        players = tuple(seat.name for seat in seats)
        record = Record(players, rules, seed=seed, date=date_now(), match=notes, occasion=occasion)
        return cls(record, save)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who plays this round, seat 1 first."""
        return self.notes.seats

    @property
    def has_teams(self) -> bool:
        return any(seat.members for seat in self.seats)

    @property
    def over(self) -> bool:
        """Whether the last round has ended."""
        return self.state.phase is Phase.OVER and self.notes.round >= self.notes.rounds

    def play(self, move: Move, *, save: bool = True) -> Step:
        """Make a move. A `draw` or `last` that names no card gets one from the dealer.

        Without `save`, the move is saved with the next change, unless it ends the round.
        """
        before = self.state
        check_choice(before, move)
        if move.takes_card and move.card is None:
            move = move.dealt(deal(self._round_seed(), len(self.record.moves), before.bank))
        self.state, events = apply(before, move)
        self.record = replace(self.record, moves=(*self.record.moves, move))
        if save or self.state.phase is Phase.OVER:
            self.save_again()
        return Step(before, move, events, self.state)

    def bot_move(self) -> Move:
        """What the acting seat's bot, or a stand-in, would play. Asking changes nothing."""
        if self.state.phase is Phase.OVER:
            raise IllegalMove("the round is over, so there is no move for a bot to make")
        seat = self.seats[self.state.player - 1]
        rng = Random(derive("bot", self._round_seed(), len(self.record.moves)))
        if seat.own_bot and seat.own_bot in self.own_bots:
            return ask_bot(seat.own_bot, self.own_bots[seat.own_bot], self.state, rng)
        name = seat.bot or STAND_IN
        return ask_bot(name, BOTS[name], self.state, rng)

    def reseat(self, number: int, *, device: str | None, away: bool) -> None:
        """Give a person's seat to another device, or to a stand-in."""
        number = as_whole("the seat's number", number, 1, len(self.seats))
        seat, absences, now = self.seats[number - 1], self.notes.absences, len(self.record.moves)
        if away and not seat.away:
            absences = (*absences, Absence(number, now))
        elif seat.away and not away:
            absences = tuple(
                each._replace(end=now) if (each.seat, each.end) == (number, None) else each
                for each in self.record.absences()
            )
        self.notes = replace(self.notes, absences=absences)
        self.replace_seat(number, replace(seat, device=device, away=away))

    def note_stand_in(self) -> None:
        """Note that a bot makes the next move, although the acting seat's person is not away."""
        seat, now = self.state.player, len(self.record.moves)
        if self.seats[seat - 1].automatic:
            return
        absences = list(self.notes.absences)
        if absences and (absences[-1].seat, absences[-1].end) == (seat, now):
            absences[-1] = absences[-1]._replace(end=now + 1)
        else:
            absences.append(Absence(seat, now, now + 1))
        self.notes = replace(self.notes, absences=tuple(absences))
        self.record = replace(self.record, match=self.notes)

    def dress(self, number: int, wears: str | None) -> None:
        seat = self.seats[number - 1]
        if seat.wears != wears:
            self.replace_seat(number, replace(seat, wears=wears))

    @property
    def has_room(self) -> bool:
        """Whether another latecomer would fit at the table. An occasion's seats are fixed."""
        if self.record.occasion:
            return False
        if self.has_teams:
            return sum(len(seat.people) for seat in self.seats) < MOST_PEOPLE
        return len(self.seats) + len(self.notes.waiting) < MAX_PLAYERS

    def set_waiting(self, seats: Sequence[Seat]) -> None:
        """Say which latecomers join at the next round."""
        notes = replace(self.notes, waiting=tuple(seats))
        if self.over:  # its record has been filed
            self.notes = notes
        elif notes != self.notes:
            self.notes = notes
            self._set_record(replace(self.record, match=notes))

    def replace_seat(self, number: int, seat: Seat) -> None:
        """Put another player in a seat, with its pile and its rounds won."""
        seats = (*self.seats[: number - 1], seat, *self.seats[number:])
        self.notes = replace(self.notes, seats=seats)
        players = tuple(each.name for each in seats)
        self._set_record(replace(self.record, players=players, match=self.notes))

    def note_guesses(self, guesses: Guesses) -> None:
        """Put these guesses in the record. They are saved with the next move, or `save_again`."""
        self.record = replace(self.record, guesses=guesses)

    def save_again(self) -> None:
        """Pass the record to `save`, although no move has been made."""
        self._set_record(self.record)

    def next_round(self) -> None:
        """Seat the latecomers and start the next round, once this one has ended."""
        if self.state.phase is not Phase.OVER or self.over:
            raise ValueError("the next round needs a finished round, and rounds left in the match")
        seats = self.seats + self.notes.waiting
        absences = tuple(Absence(number, 0) for number, seat in enumerate(seats, 1) if seat.away)
        self.notes = MatchNotes(
            self.notes.id, seats, self.notes.rounds, self._outcomes(), absences=absences
        )
        players = tuple(seat.name for seat in seats)
        record = replace(
            self.record, players=players, moves=(), first=None, date=date_now(), match=self.notes
        )
        record = replace(record, guesses=Guesses(earlier=guess_scores(self.record)))
        self.state = record.start()
        self._set_record(record)

    def standings(self) -> list[Standing]:
        """Best first, over the finished rounds: most rounds won, then most cards."""
        outcomes = self._outcomes()
        scores = {}
        for seat in self.state.seats:
            # A latecomer has no pile in the rounds before they joined.
            played = [outcome for outcome in outcomes if seat <= len(outcome.piles)]
            rounds_won = sum(seat in outcome.winners for outcome in played)
            scores[seat] = rounds_won, sum(outcome.piles[seat - 1] for outcome in played)
        table = []
        for seat, score in scores.items():
            place = 1 + sum(other > score for other in scores.values())
            table.append(Standing(seat, place, *score))
        return sorted(table, key=lambda standing: standing.place)

    def _outcomes(self) -> tuple[Outcome, ...]:
        if self.state.phase is not Phase.OVER:
            return self.notes.earlier
        this_round = Outcome(self.state.pile_sizes, self.state.winners())
        return (*self.notes.earlier, this_round)

    def _round_seed(self) -> int:
        return derive("round", self.seed, self.notes.round) if self.notes.earlier else self.seed

    def _set_record(self, record: Record) -> None:
        self.record = record
        if self._save:
            self._save(record)


def _check_seat(seat: Seat) -> None:
    if not isinstance(seat, Seat):
        raise wrong_type("each seat", seat, "a Seat, such as Seat('Ada') or Seat('Bo', bot='bull')")
    if seat.bot and seat.bot not in BOTS:
        raise UnknownBot(seat.bot)


def date_now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_id() -> str:
    return f"{datetime.now(UTC):{ID_TIME}}-{SystemRandom().randbytes(4).hex()}"
