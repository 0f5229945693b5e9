"""Each name's progress: the Tour's stars, the daily deals, achievements and personal bests.

One file holds the profiles and the fingerprints of the games that they include. So a game is
credited exactly once, and one that a crash kept out of the file is found later in `games/`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..disk.files import ReadError, names_in
from ..play import Record
from ..play.seats import name_key
from ..rules import Phase
from ..solo.earnings import earnings
from ..solo.profile import DayResult, PlayedGame, Profile, merged
from .games import fingerprint, fingerprint_in, newest_first, read_kept_record
from .json_files import checked, count, day, read_json, to_json
from .kept_file import KeptFile
from .renames import (
    Origin,
    Rename,
    joined,
    name_now,
    not_among,
    origin_of,
    read_renames,
    written_renames,
)
from .store import Store

FORMAT = 2  # format 1 had no renames
CREDIT_AT_ONCE = 3  # games; the rest are read while the thread has nothing else to do
CREDIT_PER_WRITE = 200


class Household(NamedTuple):
    """Everything in `progress.json`."""

    profiles: dict[str, Profile]  # by `name_key`
    credited: frozenset[str]  # the fingerprints of the games that the profiles include
    renames: tuple[Rename, ...] = ()  # those that the profiles have followed


class _Earnings(NamedTuple):
    """What the people in one game earned, under the names that its record has."""

    origin: Origin
    profiles: list[Profile]


class Progress:
    """Keeps the profiles. No method waits for the disk, so a frame may call any of them."""

    def __init__(self, store: Store) -> None:
        folder = self._folder = store.folder
        self._tour, self.renames = store.tour, store.renames
        path, empty = folder.places.data / "progress.json", Household({}, frozenset())
        self._file = KeptFile(folder, path, read_household, _to_text, empty)
        self._waiting: list[str] = []  # files of `games/` still to read, the oldest last
        self._found: dict[str, _Earnings] = {}  # their earnings so far, by fingerprint
        self._fingerprints: dict[str, str] = {}  # of the files that have been read, by name
        self._file.refresh()
        folder.worker.do(self._read_renames)

    @property
    def loaded(self) -> bool:
        """Whether the disk has answered. Until then, the profiles hold only this run's play."""
        return self._file.loaded

    def of(self, name: str) -> Profile:
        """Return this name's profile, which is empty for someone new."""
        return self._file.value.profiles.get(name_key(name)) or Profile(name)

    def profiles(self) -> list[Profile]:
        """Return everyone's profile, most games first."""
        return sorted(self._file.value.profiles.values(), key=lambda profile: -profile.games)

    def credit(self, record: Record) -> None:
        """Add what a finished round earned. Crediting it again changes nothing."""
        game = fingerprint(record)
        if game in self._file.value.credited or record.state().phase is not Phase.OVER:
            return

        def add_earnings() -> None:
            self._credit({game: self._earnings(record, game)})

        if self._tour.lacks_table_of(record):
            self._folder.worker.do(add_earnings)
        else:
            add_earnings()

    def add(self, earned: Profile, record: Record | None = None) -> None:
        """Add stars, achievements or bests to `earned.name`, who has that name in `record`."""
        if record is None:
            self._change(earned.name, lambda profile: merged(profile, earned))
        else:
            self._file.change(partial(_with_earnings, _Earnings(origin_of(record), [earned])))

    def choose_card_back(self, name: str, card_back: str) -> None:
        """Remember this name's card back. Empty is the usual one."""
        self._change(name, lambda profile: replace(profile, card_back=card_back))

    def wear(self, name: str, thing: str) -> None:
        """Remember what this name's character wears. Empty is nothing."""
        self._change(name, lambda profile: replace(profile, wearing=thing))

    def refresh(self) -> None:
        """Have the thread read the file again, and credit the finished games that it lacks."""
        self._folder.worker.do(self._catch_up)

    def follow_renames(self) -> None:
        """Rename, merge and delete the profiles that the list of renames says."""
        renames, followed = self.renames.oldest_first, self._file.value.renames
        if joined(followed, renames) != followed:
            self._file.change(partial(_with_renames, renames))

    def _credit(self, games: dict[str, _Earnings]) -> None:
        self.follow_renames()
        self._file.change(partial(_with_games, games))

    def _change(self, name: str, edit: Callable[[Profile], Profile]) -> None:
        def with_edit(household: Household) -> Household:
            key = name_key(name)
            profile = edit(household.profiles.get(key, Profile(name)))
            return household._replace(profiles=household.profiles | {key: profile})

        self._file.change(with_edit)

    # The rest runs on the thread.

    def _read_renames(self) -> None:
        self.renames.file.read()
        self.follow_renames()

    def _catch_up(self) -> None:
        self._file.read()
        self.renames.include(self._file.value.renames)  # their own file may be lost or unreadable
        self._read_renames()
        known = self._file.value.credited | set(self._found)
        names = names_in(self._folder.places.games, ".yaml")
        new = [n for n in names if self._fingerprints.get(n, fingerprint_in(n)) not in known]
        # The oldest is read first: of two endings of one daily attempt, the earlier stands.
        self._waiting = newest_first(new)
        for _ in range(CREDIT_AT_ONCE):
            self._read_next()
        self._keep_found()

    def _read_next(self) -> None:
        if self._waiting:
            try:
                self._read_game(self._waiting.pop())
            except Exception as error:  # one bad file must not hold up the others
                self._folder.worker.failed(self._catch_up, error)
        if len(self._found) >= CREDIT_PER_WRITE or not self._waiting:
            self._keep_found()
        if self._waiting:
            self._folder.worker.when_idle(self._read_next)

    def _read_game(self, name: str) -> None:
        record = read_kept_record(self._folder, self._folder.places.games / name)
        if record:
            game = self._fingerprints[name] = fingerprint(record)
            if game not in self._file.value.credited:
                self._found[game] = self._earnings(record, game)

    def _earnings(self, record: Record, game: str) -> _Earnings:
        """A game is credited only once, so not before its table has been read."""
        if self._tour.lacks_table_of(record):
            self._tour.read()
        if self._tour.lacks_table_of(record) and not self._tour.is_whole:
            raise ReadError(self._folder.places.tables, OSError("a game's stars must wait"))
        return _Earnings(origin_of(record), earnings(record, game, self._tour.table_of(record)))

    def _keep_found(self) -> None:
        found, self._found = self._found, {}
        if found:
            self._credit(found)


def _with_games(games: dict[str, _Earnings], household: Household) -> Household:
    for game, earned in games.items():
        if game not in household.credited:  # another copy of the game may have been quicker
            household = _with_earnings(earned, household)
    return household._replace(credited=household.credited | set(games))


def _with_earnings(game: _Earnings, household: Household) -> Household:
    profiles = dict(household.profiles)
    for earned in game.profiles:
        _add(profiles, name_now(earned.name, game.origin, household.renames), earned)
    return household._replace(profiles=profiles)


def _with_renames(renames: Sequence[Rename], household: Household) -> Household:
    profiles = dict(household.profiles)
    for rename in not_among(household.renames, renames):
        if old := profiles.pop(name_key(rename.old), None):
            _add(profiles, rename.new, old)
    return Household(profiles, household.credited, joined(household.renames, renames))


def _add(profiles: dict[str, Profile], name: str | None, earned: Profile) -> None:
    if name is not None:
        key = name_key(name)
        profiles[key] = merged(profiles.get(key, Profile(name)), earned)


def _to_text(household: Household) -> str:
    content = {
        "profiles": [_written(profile) for profile in household.profiles.values()],
        "credited": sorted(household.credited),
        "renames": written_renames(household.renames),
    }
    return to_json(FORMAT, content)


def read_household(path: Path) -> Household:
    """Read the file. Raises `Refusal` if it is damaged, and `NewerFormat` for a later version's."""
    content = read_json(path, FORMAT)
    profiles = [_read_profile(value) for value in checked(content.get("profiles"), list)]
    by_name = {name_key(profile.name): profile for profile in profiles}
    renames = read_renames(content.get("renames", []))
    return Household(by_name, _read_words(content.get("credited")), renames)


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
