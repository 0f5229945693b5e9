"""The Descent as the scenes see it. Nothing here waits for the disk."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import SystemRandom

from ...disk.files import ReadError
from ...play import Match, Record, Seat
from ...play.dealer import SEEDS
from ...play.match import date_now, new_id
from ...play.seats import name_key
from ...reading.text_files import Missing, Unreadable
from ...refusal import Refusal
from ...solo.descent.charms import Charm, read_own_charms
from ...solo.descent.collection import Collection, News, news
from ...solo.descent.run import Run
from ...solo.profile import Profile
from ..folder import DataFolder
from ..kept_file import KeptFile
from ..progress import Progress
from ..records import to_yaml
from ..renames import Rename
from ..store import LONGEST_WAIT
from .file import Descents, Saved, read, to_text, up_to_date


class DescentStore:
    """Keeps the solo player's run and collection. Call `refresh`, and wait until it `is_ready`.

    The moves of a table are kept with the run and not in `saves/`, so Continue never offers one.
    Show a card, an offer or a door only once `is_kept` says so.
    """

    def __init__(self, folder: DataFolder, progress: Progress, player: Callable[[], str]) -> None:
        """`player` returns the name of whoever is playing now."""
        self._folder, self._progress, self._player = folder, progress, player
        self._renames, path = progress.renames, folder.places.data / "descent.json"
        self._file = KeptFile(folder, path, read, to_text, Descents({}))
        self._own: tuple[Charm, ...] = ()
        self.mistake: str | None = None  # in the player's charms.yaml: where, and how to fix it
        self._untried: list[tuple[Run | Record, float]] = []  # each with the time it was saved

    def refresh(self) -> None:
        """Have the run and the player's own charms read in the background."""
        self._folder.worker.do(self._read_own_charms)
        self._folder.worker.do(self._read)

    @property
    def is_ready(self) -> bool:
        """Whether the disk has said if there is a run. It has not while the file is unreadable."""
        return self._file.loaded and self._renames.file.loaded

    def of(self, name: str) -> Saved:
        """Return this name's Descent, which is empty for someone new."""
        kept = up_to_date(self._renames.oldest_first, self._player(), self._file.value)
        return kept.players.get(name_key(name), Saved({}))

    @property
    def run(self) -> Run | None:
        """The latest run, which may be over."""
        return self._saved.run

    @property
    def unfinished(self) -> Run | None:
        return self._saved.unfinished

    @property
    def collection(self) -> Collection:
        """The charms and the depths, with all that the latest run has unlocked so far."""
        return Collection(self._saved.feats, self._own)

    @property
    def news(self) -> News:
        return news(Collection(self._saved.bests), self.run) if self.run else News()

    def begin(self, seed: int | None = None, depth: int = 1) -> Run:
        """Start a run in place of the latest, at an open depth. Without a seed, one is picked."""
        if not self.is_ready:
            raise ValueError("a new run could replace one that has not been read yet")
        seed = SystemRandom().randrange(SEEDS) if seed is None else seed
        collection = self.collection
        run = Run.begin(seed, min(depth, collection.deepest), collection.unlocked, new_id())
        self._list_player()
        self._keep(run, run)
        return run

    def save(self, run: Run) -> Run:
        """Keep the run after a `pick` or a `choose`, and return the run as it now stands."""
        self._keep(run, run)
        return self.run or run

    def match(self, run: Run, player: Seat) -> Match:
        """Return the run's table, which saves its moves here. It may have ended before a kill."""

        def save(record: Record) -> None:
            self._keep(replace(run, moves=record.moves), record)

        return run.match(player, save)

    def finish_table(self, run: Run, match: Match) -> Run:
        """File a table that has ended, and keep and return the run after it.

        It does not go to `games/`, where Replays and the review would judge it by its piles.
        """
        sheet = run.sheet(match.record.moves)
        after = run.finish_table(sheet)
        record = replace(match.record, moves=match.record.moves[: sheet.moves], date=date_now())
        path = self._folder.places.data / "descent" / f"{match.notes.id}.yaml"
        self._folder.worker.do(partial(self._folder.write, path, to_yaml(record)))
        return self.save(after)

    def is_kept(self, step: Run | Record) -> bool:
        """Whether a saved run, or a record of its table such as `Flow.must_keep`, may be shown.

        As with `Store.is_kept`, it also may if the disk has refused it or is not answering.
        """
        waiting = [since for saved, since in list(self._untried) if saved == step]
        if not waiting:
            return True
        if time.monotonic() - waiting[0] > LONGEST_WAIT:
            self._folder.stop_waiting()
            return True
        return self._folder.is_stuck()

    @property
    def _saved(self) -> Saved:
        return self.of(self._player())

    def _list_player(self) -> None:
        """A name with a profile is one that can be chosen, renamed, merged and deleted."""
        self._progress.add(Profile(self._player()))

    def _keep(self, run: Run, step: Run | Record) -> None:
        entry = step, time.monotonic()
        self._untried.append(entry)
        self._file.change(partial(_with_step, self._renames.oldest_first, self._player(), run))
        self._folder.worker.do(partial(self._untried.remove, entry))  # it runs after the write

    def _read(self) -> None:
        self._renames.file.read()
        self._file.read()
        kept, update = (
            self._file.value,
            partial(up_to_date, self._renames.oldest_first, self._player()),
        )
        if kept.nameless:
            self._list_player()
        if update(kept).players != kept.players:
            self._file.change(update)

    def _read_own_charms(self) -> None:
        path = self._folder.places.data / "charms.yaml"
        try:
            self._own, self.mistake = read_own_charms(path), None
        except Missing:
            self._own, self.mistake = (), None
        except Unreadable as error:
            raise ReadError(path, error) from error
        except Refusal as mistake:
            self._own, self.mistake = (), str(mistake)


def _with_step(renames: Sequence[Rename], player: str, run: Run, kept: Descents) -> Descents:
    """A run only goes forward, even if another copy of the game still shows an earlier step."""
    kept = up_to_date(renames, player, kept)
    for name, saved in kept.players.items():  # another copy may have renamed its player
        if saved.run and saved.run.id == run.id:
            latest = max(run, saved.run, key=lambda step: step.progress)
            return kept._replace(players={**kept.players, name: Saved(saved.bests, latest)})
    # It is a new run. If two copies have one each, that which was played last stays.
    feats = kept.players.get(name_key(player), Saved({})).feats
    return kept._replace(players={**kept.players, name_key(player): Saved(feats, run)})
