"""What one name has achieved. Ada and ada are the same player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..play.seats import Seat, name_key

RECENT_GAMES = 30  # how many a profile points to, for the chart of accuracy


class DayResult(NamedTuple):
    """How an attempt at a daily deal ended."""

    place: int  # counted from 1
    seats: int  # how many were at the table
    pile: int
    busted: bool
    again: bool  # the player had finished this deal before
    began: str  # the time in UTC, as text that sorts


class PlayedGame(NamedTuple):
    """Points to a player's seat in a finished game."""

    began: str  # the time in UTC, as text that sorts
    fingerprint: str  # which game it is
    seat: int
    look: int = 0  # the character that they played as


@dataclass(frozen=True, slots=True)
class Profile:
    """A player's progress. What a single game earns is a small profile too: see `merged`."""

    name: str
    games: int = 0  # finished rounds
    wins: int = 0
    feats: frozenset[str] = frozenset()  # the ids of the achievements that were earned at a table
    bests: Mapping[str, int] = field(default_factory=dict)  # personal bests, by id
    days: Mapping[date, DayResult] = field(default_factory=dict)  # each daily deal's first attempt
    streak_days: frozenset[date] = frozenset()  # the deals that were played on their own day
    recent: tuple[PlayedGame, ...] = ()  # oldest first
    stars: Mapping[str, frozenset[int]] = field(default_factory=dict)  # by the Tour table's id
    card_back: str = ""  # the chosen one's id; empty for the usual one
    wearing: str = ""  # the id of the thing that the character wears; empty for nothing

    @property
    def look(self) -> int | None:
        """The character that this name last played as, if it has played."""
        return self.recent[-1].look if self.recent else None


def own_seat(seats: Sequence[Seat], name: str) -> int | None:
    """Return the number of the seat in which this name plays, or else of the only person's."""
    people = [(number, person) for number, seat in enumerate(seats, 1) for person in seat.people]
    named = (number for number, person in people if name_key(person.name) == name_key(name))
    return next(named, people[0][0] if len(people) == 1 else None)


def merged(profile: Profile, earned: Profile) -> Profile:
    """Return the profile with these earnings. Only `games` and `wins` grow if they come twice.

    >>> ada = Profile("Ada", stars={"duel": frozenset({1})})
    >>> sorted(merged(ada, Profile("ada", stars={"duel": frozenset({3})})).stars["duel"])
    [1, 3]
    """
    bests, days, stars = dict(profile.bests), dict(profile.days), dict(profile.stars)
    for best, value in earned.bests.items():
        bests[best] = max(value, bests.get(best, 0))
    for day, result in earned.days.items():
        days[day] = min(days.get(day, result), result, key=lambda one: (one.again, one.began))
    for table, numbers in earned.stars.items():
        stars[table] = numbers | stars.get(table, frozenset())
    recent = sorted(dict.fromkeys(profile.recent + earned.recent), key=lambda game: game.began)
    return Profile(
        profile.name,
        games=profile.games + earned.games,
        wins=profile.wins + earned.wins,
        feats=profile.feats | earned.feats,
        bests=bests,
        days=days,
        streak_days=profile.streak_days | earned.streak_days,
        recent=tuple(recent[-RECENT_GAMES:]),
        stars=stars,
        card_back=profile.card_back or earned.card_back,
        wearing=profile.wearing or earned.wearing,
    )
