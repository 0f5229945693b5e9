"""What the tests of saves, games, statistics and scores have in common."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from game.play import Match, Seat
from game.rules import Phase, Rules, legal_moves
from game.storage.games import read_kept_record
from game.storage.store import Store

SEATS = (Seat("Ada"), Seat("Bo", 1, bot="random"))


class WaitingStore(Store):
    """A store with questions that wait for the disk, as no screen may."""

    def close(self):
        self.folder.close()
        return not self._unsaved

    def newest_save(self):
        self.look_for_save()
        self.flush()
        return self.save_to_continue()

    def games(self):
        self.look_for_games()
        listing = self.folder.ask(self._list_games)
        self.flush()
        return [self.folder.places.games / name for name in (listing.value or {}).values()]

    def read_game(self, path):
        answer = self.folder.ask(lambda: read_kept_record(self.folder, path))
        self.flush()
        return answer.value

    def statistics(self):
        self.look_for_games()
        self.flush()
        return self.statistics_so_far()


def begin(store=None, seed=1, rounds=1, seats=SEATS):
    return Match.begin(seats, Rules(jokers=True), rounds, seed, store and store.save)


def step(match):
    match.play(Random(len(match.record.moves) + 1000 * match.seed).choice(legal_moves(match.state)))


def play(match, moves=None):
    """So many moves, or the rest of the round."""
    for _ in range(moves or 10_000):
        if match.state.phase is not Phase.OVER:
            step(match)
    return match


def files(folder):
    return sorted(folder.iterdir()) if folder.exists() else []


def kinds(source):
    return [notice.kind for notice in source.take_notices()]


@contextmanager
def unreadable(bad):
    """This file cannot be opened, or this folder listed."""

    def refusing(real):
        def call(path, *args, **kwargs):
            if path == bad:
                raise OSError(errno.EIO, "Input/output error")
            return real(path, *args, **kwargs)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refusing(Path.open))
        patch.setattr(os, "listdir", refusing(os.listdir))
        yield


@contextmanager
def full_disk():
    """Files can be made and renamed, but take no data."""

    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        yield


@contextmanager
def read_only_disk():
    """Permissions do not bind root, so the calls themselves refuse."""

    def refuse(*args, **kwargs):
        raise OSError(errno.EROFS, "Read-only file system")

    def open_to_read(path, mode="r", *args, **kwargs):
        return open(path, mode, *args, **kwargs) if "r" in mode else refuse()  # noqa: PTH123

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "touch", "replace", "unlink"):
            patch.setattr(Path, name, refuse)
        patch.setattr(Path, "open", open_to_read)
        yield


bad_disks = pytest.mark.parametrize("bad_disk", [full_disk, read_only_disk])
