"""The one place where a finished game becomes progress, whatever its occasion."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from ..play import Record
from ..rules import Phase, State
from .daily import attempt_of
from .judge import Judge
from .profile import DayResult, PlayedGame, Profile
from .tour.games import tour_earnings


def earnings(record: Record, fingerprint: str, own_tables: Path | None = None) -> list[Profile]:
    """Return what a finished game adds to the profile of each person who played it.

    It depends on the record alone, so a game whose credit a crash lost is credited later.
    `own_tables` is the folder of the Tour's tables that players wrote.
    """
    judge, state = Judge(record), record.start()
    for step in record.steps():
        judge.see(step)
        state = step.after
    if state.phase is not Phase.OVER:
        return []
    earned = tour_earnings(record, own_tables) + _daily_earnings(record, state)
    for seat in people_of(record):
        look = record.match.seats[seat - 1].look if record.match else 0
        game = PlayedGame(began(record), fingerprint, seat, look)
        wins = int(seat in state.winners())
        earned.append(replace(judge.earned(seat), games=1, wins=wins, recent=(game,)))
    return earned


def _daily_earnings(record: Record, state: State) -> list[Profile]:
    """A daily deal counts even if a stand-in finished it, or that would be a second try."""
    attempt = attempt_of(record)
    if attempt is None:
        return []
    place, seats = state.places()[0], len(record.players)
    result = DayResult(place, seats, state.pile(1), 1 in state.out, attempt.again, began(record))
    # A record's date is in local time, so it starts with the day on which the player sat down.
    on_the_day = (record.date or "").startswith(str(attempt.day))
    streak_days = frozenset([attempt.day] if on_the_day else [])
    return [Profile(record.players[0], days={attempt.day: result}, streak_days=streak_days)]


def people_of(record: Record) -> list[int]:
    """Return the seats that people are playing themselves, with no bot or stand-in."""
    if record.match is None:
        return list(range(1, len(record.players) + 1))
    return [number for number, seat in enumerate(record.match.seats, 1) if not seat.automatic]


def began(record: Record) -> str:
    """Return when the game began, in UTC, or nothing if its record does not say."""
    try:
        return datetime.fromisoformat(record.date or "").astimezone(UTC).isoformat()
    except (ValueError, OverflowError, OSError):
        return ""
