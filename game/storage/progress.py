"""Each name's progress: the Tour's stars, the daily deals, achievements and personal bests.

One file holds the profiles and the fingerprints of the games that they include. So a game is
credited exactly once, and one that a crash kept out of the file is found later in `games/`.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from ..disk.files import ReadError, names_in
from ..play import Record
from ..play.seats import name_key
from ..rules import Phase
from ..solo.earnings import earnings
from ..solo.profile import Profile, merged
from .folder import DataFolder
from .games import fingerprint, fingerprint_in, newest_first, read_kept_record
from .kept_file import KeptFile
from .progress_file import Household, read_household, to_text
from .tour_files import TourFiles

CREDIT_AT_ONCE = 3  # games; the rest are read while the thread has nothing else to do
CREDIT_PER_WRITE = 200


class Progress:
    """Keeps the profiles. No method waits for the disk, so a frame may call any of them."""

    def __init__(self, folder: DataFolder, tour: TourFiles) -> None:
        self._folder, self._tour = folder, tour
        path, empty = folder.places.data / "progress.json", Household({}, frozenset())
        self._file = KeptFile(folder, path, read_household, to_text, empty)
        self._waiting: list[str] = []  # files of `games/` still to read, the oldest last
        self._found: dict[str, list[Profile]] = {}  # their earnings so far, by fingerprint
        self._fingerprints: dict[str, str] = {}  # of the files that have been read, by name
        self._file.refresh()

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
            self._file.change(partial(_with_games, {game: self._earnings(record, game)}))

        if self._tour.lacks_table_of(record):
            self._folder.worker.do(add_earnings)
        else:
            add_earnings()

    def add(self, earned: Profile) -> None:
        """Add stars, achievements or bests to the profile of `earned.name`."""
        self._change(earned.name, lambda profile: merged(profile, earned))

    def add_stars(self, name: str, table: str, stars: Iterable[int]) -> None:
        """Add to the stars that this name has at a table of the Tour."""
        self.add(Profile(name, stars={table: frozenset(stars)}))

    def choose_card_back(self, name: str, card_back: str) -> None:
        """Remember this name's card back. Empty is the usual one."""
        self._change(name, lambda profile: replace(profile, card_back=card_back))

    def wear(self, name: str, thing: str) -> None:
        """Remember what this name's character wears. Empty is nothing."""
        self._change(name, lambda profile: replace(profile, wearing=thing))

    def refresh(self) -> None:
        """Have the thread read the file again, and credit the finished games that it lacks."""
        self._folder.worker.do(self._catch_up)

    def _change(self, name: str, edit: Callable[[Profile], Profile]) -> None:
        def with_edit(household: Household) -> Household:
            key = name_key(name)
            profile = edit(household.profiles.get(key, Profile(name)))
            return household._replace(profiles=household.profiles | {key: profile})

        self._file.change(with_edit)

    # The rest runs on the thread.

    def _catch_up(self) -> None:
        self._file.read()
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

    def _earnings(self, record: Record, game: str) -> list[Profile]:
        """A game is credited only once, so not before its table has been read."""
        if self._tour.lacks_table_of(record):
            self._tour.read()
        if self._tour.lacks_table_of(record) and not self._tour.is_whole:
            raise ReadError(self._folder.places.tables, OSError("a game's stars must wait"))
        return earnings(record, game, self._tour.table_of(record))

    def _keep_found(self) -> None:
        found, self._found = self._found, {}
        if found:
            self._file.change(partial(_with_games, found))


def _with_games(games: dict[str, list[Profile]], household: Household) -> Household:
    profiles = dict(household.profiles)
    for game, all_earned in games.items():
        if game in household.credited:
            continue  # another copy of the game was quicker
        for earned in all_earned:
            key = name_key(earned.name)
            profiles[key] = merged(profiles.get(key, Profile(earned.name)), earned)
    return Household(profiles, household.credited | set(games))
