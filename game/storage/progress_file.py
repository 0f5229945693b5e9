"""`progress.json`, format 1, to text and back."""

from pathlib import Path
from typing import NamedTuple

from ..play.seats import name_key
from ..solo.profile import DayResult, PlayedGame, Profile
from .json_files import checked, count, day, read_json, to_json

FORMAT = 1


class Household(NamedTuple):
    """Everything in `progress.json`."""

    profiles: dict[str, Profile]  # by `name_key`
    credited: frozenset[str]  # the fingerprints of the games that the profiles include


def to_text(household: Household) -> str:
    """Return the file's text."""
    profiles = [_written(profile) for profile in household.profiles.values()]
    return to_json(FORMAT, {"profiles": profiles, "credited": sorted(household.credited)})


def read_household(path: Path) -> Household:
    """Read the file. Raises `Refusal` if it is damaged, and `NewerFormat` for a later version's."""
    content = read_json(path, FORMAT)
    profiles = [_read_profile(value) for value in checked(content.get("profiles"), list)]
    by_name = {name_key(profile.name): profile for profile in profiles}
    return Household(by_name, _read_words(content.get("credited")))


def _written(profile: Profile) -> dict[str, object]:
    return {
        "name": profile.name,
        "games": profile.games,
        "wins": profile.wins,
        "feats": sorted(profile.feats),
        "bests": profile.bests,
        "days": {str(when): result._asdict() for when, result in profile.days.items()},
        "streak_days": sorted(map(str, profile.streak_days)),
        "recent": [game._asdict() for game in profile.recent],
        "stars": {table: sorted(numbers) for table, numbers in profile.stars.items()},
        "card_back": profile.card_back,
        "wearing": profile.wearing,
    }


def _read_profile(value: object) -> Profile:
    fields = checked(value, dict)
    bests, days, stars = (checked(fields.get(key), dict) for key in ("bests", "days", "stars"))
    return Profile(
        checked(fields.get("name"), str),
        games=count(fields.get("games")),
        wins=count(fields.get("wins")),
        feats=_read_words(fields.get("feats")),
        bests={best: count(number) for best, number in bests.items()},
        days={day(when): _read_result(result) for when, result in days.items()},
        streak_days=frozenset(map(day, checked(fields.get("streak_days"), list))),
        recent=tuple(map(_read_game, checked(fields.get("recent"), list))),
        stars={table: frozenset(map(count, checked(won, list))) for table, won in stars.items()},
        card_back=checked(fields.get("card_back"), str),
        wearing=checked(fields.get("wearing"), str),
    )


def _read_result(value: object) -> DayResult:
    fields = checked(value, dict)
    place, seats, pile = (count(fields.get(key)) for key in ("place", "seats", "pile"))
    busted, again = (checked(fields.get(key), bool) for key in ("busted", "again"))
    return DayResult(place, seats, pile, busted, again, checked(fields.get("began"), str))


def _read_game(value: object) -> PlayedGame:
    fields = checked(value, dict)
    began, fingerprint = (checked(fields.get(key), str) for key in ("began", "fingerprint"))
    return PlayedGame(began, fingerprint, count(fields.get("seat")), count(fields.get("look")))


def _read_words(value: object) -> frozenset[str]:
    return frozenset(checked(word, str) for word in checked(value, list))
