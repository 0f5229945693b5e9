"""The one place where a finished game becomes progress, whatever its occasion."""

from dataclasses import replace
from datetime import UTC, datetime

from ..play import Record, Seat
from ..play.seats import Member
from ..rules import Phase
from .daily import attempt_of, streak_day
from .descent.tables import is_descent
from .judge import OwnResult, judged
from .profile import DayResult, PlayedGame, Profile
from .tour import stars
from .tour.tables import TourTable


def earnings(record: Record, fingerprint: str, table: TourTable | None = None) -> list[Profile]:
    """Return what a finished game adds to the profile of each person who played it.

    It depends on the record alone, so a game whose credit a crash lost is credited later.
    `table` is the Tour's table at which it was played.
    """
    judge = judged(record)
    if judge.state.phase is not Phase.OVER or is_descent(record):
        return []
    earned = _daily_earnings(record, judge.result(1))
    if table and (won := stars.judge(table, record).stars):
        earned.append(Profile(record.players[0], stars={table.name: won}))
    for seat, person in people_of(record):
        game = PlayedGame(began(record), fingerprint, seat, person.look)
        own, result = replace(judge.earned(seat), name=person.name), judge.result(seat)
        if result.played:
            earned.append(replace(own, games=1, wins=int(result.won), recent=(game,)))
        elif own.feats or any(own.bests.values()):
            earned.append(own)
    return earned


def _daily_earnings(record: Record, own: OwnResult) -> list[Profile]:
    """A daily deal has a result even if a stand-in played it, or there would be a second try."""
    attempt = attempt_of(record)
    if attempt is None:
        return []
    seats = len(record.players)
    result = DayResult(own.place, seats, own.pile, own.busted, attempt.again, began(record))
    streak_days = frozenset([attempt.day] if streak_day(record) and own.played else [])
    return [Profile(record.players[0], days={attempt.day: result}, streak_days=streak_days)]


def people_of(record: Record) -> list[tuple[int, Member]]:
    """Return each person who plays, after the number of their seat. A team's all have the same."""
    seats = record.match.seats if record.match else [Seat(name) for name in record.players]
    return [(number, person) for number, seat in enumerate(seats, 1) for person in seat.people]


def began(record: Record) -> str:
    """Return when the game began, in UTC, or nothing if its record does not say."""
    try:
        return datetime.fromisoformat(record.date or "").astimezone(UTC).isoformat()
    except (ValueError, OverflowError, OSError):
        return ""
