"""The Descent as the scenes see it. Nothing here waits for the disk."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from random import SystemRandom

from ...disk.files import ReadError
from ...play import Match, Record, Seat
from ...play.dealer import SEEDS
from ...play.match import ID_TIME
from ...reading.text_files import Missing, Unreadable
from ...refusal import Refusal
from ...solo.descent.charms import Charm, read_own_charms
from ...solo.descent.collection import Collection, News, news
from ...solo.descent.run import Run, highest
from ..folder import DataFolder
from ..kept_file import KeptFile
from ..records import to_yaml
from ..store import LONGEST_WAIT
from .file import Saved, read, to_text


class DescentStore:
    """Keeps the latest run and the collection. Call `refresh`, and wait until it `is_ready`.

    The moves of a table are kept with the run and not in `saves/`, so Continue never offers one.
    Show a card, an offer or a door only once `is_kept` says so.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._file = KeptFile(folder, folder.places.data / "descent.json", read, to_text, Saved({}))
        self._own: tuple[Charm, ...] = ()
        self.mistake: str | None = None  # in the player's charms.yaml: where, and how to fix it
        self._untried: list[tuple[Run | Record, float]] = []  # each with the time it was saved

    def refresh(self) -> None:
        """Have the run and the player's own charms read in the background."""
        self._folder.worker.do(self._read_own_charms)
        self._file.refresh()

    @property
    def is_ready(self) -> bool:
        """Whether the disk has said if there is a run. It has not while the file is unreadable."""
        return self._file.loaded

    @property
    def run(self) -> Run | None:
        """The latest run, which may be over."""
        return self._file.value.run

    @property
    def collection(self) -> Collection:
        """The charms and the depths, with all that the latest run has unlocked so far."""
        before = Collection(self._file.value.bests, self._own)
        return before.after(self.run) if self.run else before

    @property
    def news(self) -> News:
        return news(Collection(self._file.value.bests), self.run) if self.run else News()

    def begin(self, seed: int | None = None, depth: int = 1) -> Run:
        """Start a run in place of the latest, at an open depth. Without a seed, one is picked."""
        if not self.is_ready:
            raise ValueError("a new run could replace one that has not been read yet")
        seed = SystemRandom().randrange(SEEDS) if seed is None else seed
        run_id = f"{datetime.now(UTC):{ID_TIME}}-{SystemRandom().randbytes(4).hex()}"
        collection = self.collection
        run = Run.begin(seed, min(depth, collection.deepest), collection.unlocked, run_id)
        self._change(partial(_with_new_run, run), run)
        return run

    def save(self, run: Run) -> Run:
        """Keep the run after a `pick` or a `choose`, and return the run as it now stands."""
        self._change(partial(_with_step, run), run)
        return self.run or run

    def match(self, run: Run, player: Seat) -> Match:
        """Return the run's table, which saves its moves here. It may have ended before a kill."""

        def save(record: Record) -> None:
            self._change(partial(_with_step, replace(run, moves=record.moves)), record)

        return run.match(player, save)

    def finish_table(self, run: Run, match: Match) -> Run:
        """File a table that has ended, and keep and return the run after it.

        It does not go to `games/`, where Replays and the review would judge it by its piles.
        """
        sheet = run.sheet(match.record.moves)
        after = run.finish_table(sheet)
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        record = replace(match.record, moves=match.record.moves[: sheet.moves], date=now)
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

    def _change(self, edit: Callable[[Saved], Saved], step: Run | Record) -> None:
        entry = step, time.monotonic()
        self._untried.append(entry)
        self._file.change(edit)
        self._folder.worker.do(partial(self._untried.remove, entry))  # it runs after the write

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


def _with_new_run(run: Run, saved: Saved) -> Saved:
    return Saved(highest(saved.bests, saved.run.bests if saved.run else {}), run)


def _with_step(run: Run, saved: Saved) -> Saved:
    """A run only goes forward, even if another copy of the game still shows an earlier step."""
    if saved.run is None or saved.run.id != run.id:
        return _with_new_run(run, saved)  # if two copies have a run each, keep the one played last
    return saved._replace(run=run) if saved.run.progress <= run.progress else saved
