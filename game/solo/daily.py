"""The daily deal: one seed, twist and set of rivals for each date.

People compare results across machines and versions, so nothing here may change what a date deals.
That is also why shark, which is still being improved, is never a rival. It only sets the par.
"""

from collections.abc import Collection, Iterable
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..play import Match, Record, Seat
from ..play.dealer import SEEDS, derive
from ..rules import Influences, Phase, Ranking, Rules
from .profile import DayResult, Profile

_RIVALS = ("mouse", "bull", "viper", "steady")


class Twist(NamedTuple):
    """What is special about a day's table."""

    id: str  # its key in daily.yaml
    seats: int = 4
    rules: Rules = Rules()
    only: str = ""  # the bot in every rival's seat; empty for a mix


TWISTS = (
    Twist("classic"),
    Twist("duel", seats=2),
    Twist("crowd", seats=6, rules=Rules(decks=1)),
    Twist("jokers", rules=Rules(jokers=True)),
    Twist("most_cards", rules=Rules(ranking=Ranking.MOST_CARDS)),
    Twist("deaths", rules=Rules(influences=Influences(clubs="death"))),
    Twist("lives", rules=Rules(influences=Influences(spades="life"))),
    Twist("gifts", rules=Rules(influences=Influences(diamonds="gift"))),
    Twist("summons", rules=Rules(influences=Influences(clubs="summon"))),
    Twist("swapped", rules=Rules(influences=Influences(hearts="death", spades="life"))),
    Twist("deep", seats=3, rules=Rules(decks=2)),
    Twist("vipers", only="viper"),
    Twist("bulls", only="bull"),
    Twist("joker_duel", seats=2, rules=Rules(jokers=True)),
)


class Deal(NamedTuple):
    """A day's table. The player has seat 1."""

    seed: int
    twist: Twist
    rivals: tuple[str, ...]  # the bots in the other seats


class Par(NamedTuple):
    """How shark fares in the player's seat."""

    place: int  # counted from 1
    pile: int

    def compare(self, result: DayResult) -> str:
        """Return "above", "level" or "below" for a result. The place counts, and then the pile."""
        own, par = (-result.place, result.pile), (-self.place, self.pile)
        if own == par:
            return "level"
        return "above" if own > par else "below"


class Attempt(NamedTuple):
    """Which daily deal a match is."""

    day: date
    again: bool = False  # the player had finished it before, so the result does not count

    @property
    def occasion(self) -> str:
        """What the match's record says."""
        return f"daily {self.day} again" if self.again else f"daily {self.day}"


class Terms(StrEnum):
    """What a game of a daily deal counts for."""

    TODAY = "today"  # the day's result, and the streak
    PAST = "past"  # the day's result only
    FUTURE = "future"  # the same. It uses up the attempt, so nobody can rehearse tomorrow's deal
    FOR_STREAK = "for_streak"  # the streak only, as today's result was fixed ahead of time
    AGAIN = "again"  # nothing


def deal_for(day: date) -> Deal:
    """Return a day's table. Every twist comes once in each fortnight, in a shuffled order.

    >>> deal_for(date(2026, 12, 25)).twist.id
    'crowd'
    """
    fortnight, place = divmod(day.toordinal(), len(TWISTS))
    twist = sorted(TWISTS, key=lambda twist: derive("daily twist", fortnight, twist.id))[place]
    mix = sorted(_RIVALS, key=lambda bot: derive("daily rival", day, bot))
    rivals = tuple(twist.only or mix[seat % len(mix)] for seat in range(twist.seats - 1))
    return Deal(derive("daily seed", day) % SEEDS, twist, rivals)


@lru_cache(maxsize=64)
def par_for(day: date) -> Par:
    """Return a day's par, which is also the result of following every Hint."""
    deal = deal_for(day)
    seats = [Seat(bot, look, bot) for look, bot in enumerate(("shark", *deal.rivals))]
    match = Match.begin(seats, deal.twist.rules, seed=deal.seed)
    while not match.over:
        match.play(match.bot_move())
    return Par(match.state.places()[0], match.state.pile(1))


def attempt_of(record: Record) -> Attempt | None:
    """Return which daily deal a record is, or None for any other game."""
    kind, _, rest = (record.occasion or "").partition(" ")
    when, _, again = rest.partition(" ")
    try:
        return Attempt(date.fromisoformat(when), bool(again)) if kind == "daily" else None
    except ValueError:
        return None


def streak(days: Collection[date], today: date) -> int:
    """Return how many days in a row have been played. Today has until midnight to join them.

    >>> streak([date(2026, 3, 12), date(2026, 3, 13)], today=date(2026, 3, 14))
    2
    """
    played = {day.toordinal() for day in days}
    last = today.toordinal() if today in days else today.toordinal() - 1
    length = 0
    while last - length in played:
        length += 1
    return length


def streak_day(record: Record) -> date | None:
    """Return the day that this game adds to a streak once it is finished, if there is one."""
    attempt = attempt_of(record)
    # A record's date is in local time, so it starts with the day on which the player sat down.
    return attempt.day if attempt and (record.date or "").startswith(str(attempt.day)) else None


def days_to_finish(days: Collection[date], saves: Iterable[Record], today: date) -> set[date]:
    """Return the earlier days whose unfinished deals would still join up with today's streak."""
    begun = {day for day in map(streak_day, saves) if day and day < today and day not in days}
    length = streak({*days, *begun, today}, today)
    return {day for day in begun if (today - day).days < length}


def longest_streak(days: Collection[date]) -> int:
    lengths: dict[int, int] = {}  # of the run that ends on each day
    for day in sorted(map(date.toordinal, days)):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def terms_for(profile: Profile, day: date, today: date) -> Terms:
    """Return what it would count for if this player began this day's deal now."""
    if day not in profile.days:
        if day == today:
            return Terms.TODAY
        return Terms.PAST if day < today else Terms.FUTURE
    if day == today and day not in profile.streak_days:
        return Terms.FOR_STREAK
    return Terms.AGAIN


def is_first_attempt(record: Record) -> bool:
    """Whether a record is a game of a daily deal that its player had not finished before."""
    attempt = attempt_of(record)
    return attempt is not None and not attempt.again


def played_out(save: Record) -> Record:
    """Return an attempt as it ends if the player gives up, and a stand-in takes their seat."""
    match = Match(save)
    match.reseat(1, device=None, away=True)
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    return match.record


def local_today() -> date:
    return date.today()
