"""A disk that fails, hangs or is locked, and bugs: nothing is lost, and notices are true."""

import errno
import json
import os
import re
import shutil
import threading
import time
from collections import Counter
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock

from game.disk import worker
from game.disk.places import Places
from game.phones.door import Door, Guest
from game.phones.invitation import invitation_file
from game.play import Match, Seat
from game.room.room import Room
from game.room.room_file import RoomFile
from game.rules import Phase, Rules
from game.settings.preferences import Preferences
from game.settings.remembered import memory_file
from game.storage import folder, games, saves
from game.storage.folder import DataFolder
from game.storage.names import UsedNames
from game.storage.progress import Progress
from game.storage.records import read_record
from game.storage.renames import Rename
from game.storage.scores import Scores
from game.storage.visits import VisitLog
from tests.game.storage.keeping import (
    WaitingStore,
    begin,
    files,
    full_disk,
    kinds,
    play,
    unreadable,
)

TODAY = date(2030, 1, 1)
RELEASED = Path(__file__).parents[2] / "data" / "released" / "second" / "folder"
NEW_GAMES_TIME = re.compile(r"\d{8}-\d{6}-\d{6}")


class FailingDisk:
    """Numbers every call that touches the data folder, and fails those in `failing`."""

    def __init__(self, root, failing=()):
        self.root, self.failing, self.calls = str(root), failing, []

    @contextmanager
    def installed(self):
        real_open, real_replace = Path.open, os.replace

        def open_file(path, mode="r", *args, **kwargs):
            self.call("read" if "r" in mode else "write", path)
            return real_open(path, mode, *args, **kwargs)

        def replace(source, target):
            self.call("rename", source)
            real_replace(source, target)
            self.call("rename that happened", source)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "open", open_file)
            patch.setattr(os, "replace", replace)
            patch.setattr(os, "fsync", lambda descriptor: self.call("sync", self.root))
            for name in ("listdir", "unlink"):
                patch.setattr(os, name, self.counted(name, getattr(os, name)))
            yield self

    def counted(self, kind, real):
        def call(path, *args, **kwargs):
            self.call(kind, path)
            return real(path, *args, **kwargs)

        return call

    def call(self, kind, path):
        if str(path).startswith(self.root):
            self.calls.append(kind)
            if len(self.calls) - 1 in self.failing:
                raise OSError(errno.EIO, "Input/output error")


@pytest.fixture(params=[13, pytest.param(1, marks=pytest.mark.slow)], ids=["some", "all"])
def stride(request):
    return request.param


def fail_each_call_in_turn(tmp_path, stride, live, check, original=None):
    """`live` returns its DataFolder, still open. Every third failure is also tried as an outage."""
    rng = Random(1)

    def run(name, failing):
        places = Places(tmp_path / name)
        if original:
            shutil.copytree(original, places.data)
        with FailingDisk(places.data, failing).installed() as disk:
            data = live(places)
            calls, disk.failing = list(disk.calls), ()
            assert data.close(), name
            assert set(kinds(data)) <= {"unreadable", "unwritable"}, name
            assert not (places.data / "damaged").exists(), name
            check(places)
        return calls

    calls = run("sound", ())
    assert {"read", "write", "sync", "rename", "listdir"} <= set(calls)
    for first in range(0, len(calls), stride):
        run(f"call {first}", {first})
        if first % 3 == 0:
            length = rng.choice((2, 5, 30, 10_000))
            run(f"{length} calls from {first}", range(first, first + length))


def test_a_three_round_match_survives_each_failure(tmp_path, stride):
    script, records = begin(rounds=3, seed=3), []
    while not script.over:
        if script.state.phase is Phase.OVER:
            script.next_round()
        records += [play(script, 2).record, play(script).record]
    rounds = records[1::2]
    wins = Counter(
        record.players[seat - 1] for record in rounds for seat in record.state().winners()
    )

    def live(places):
        store = WaitingStore(places)
        for record in records:
            store.save(record)
            store.flush()
            assert store.is_kept(record)
            assert store.save_to_continue() == (None if record is records[-1] else record)
        return store.folder

    def check(places):
        assert [read_record(path) for path in files(places.games)] == rounds
        assert files(places.saves) == []
        rows = json.loads((places.data / "statistics.json").read_text())["players"]
        assert {row["name"]: (row["games"], row["wins"]) for row in rows} == {
            name: (3, wins[name]) for name in ("Ada", "Bo")
        }

    fail_each_call_in_turn(tmp_path, stride, live, check)


def test_a_kiosk_day_survives_each_failure(tmp_path, stride):
    yesterday = {
        "format": 1,
        "plays": {"all_time": 7, "day": "2029-12-31", "that_day": 7},
        "boards": {"board": [["OLD", 25, "2029-12-31"]]},
    }

    def live(places):
        places.data.mkdir()
        with open(places.data / "scores.json", "w") as file:  # noqa: PTH123 (it must not fail)
            json.dump(yesterday, file)
        data = DataFolder(places)
        scores = Scores(places, lambda: TODAY, data)
        for initials, pile in (("AAA", 10), ("BBB", 30), ("AAA", 10), ("CCC", 20)):
            scores.top("board", today=True)
            data.worker.flush()
            scores.count_play()
            data.worker.flush()
            scores.add("board", initials, pile)
            data.worker.flush()
        assert len(scores.top("board", today=True)) == 4
        return data

    def check(places):
        scores = Scores(places, lambda: TODAY)
        top = [score.initials for score in scores.top("board", today=False)]
        assert (top, scores.plays()) == (["BBB", "OLD", "CCC", "AAA", "AAA"], (4, 11))

    fail_each_call_in_turn(tmp_path, stride, live, check)


def test_the_room_survives_each_failure(tmp_path, stride):
    def open_room(data):
        room = Room()
        return room, RoomFile(room, data, table=(4, 0), earlier=())

    def live(places):
        store = WaitingStore(places)
        room, file = open_room(store.folder)
        for device, name in (("phone2", "Cy"), ("pad2", "Di")):
            room.enter(device, name)
            store.look_for_save()
            store.flush()
            file.update()
        store.flush()
        file.update()
        return store.folder

    def check(places):
        room, _ = open_room(DataFolder(places, background=False))
        assert sorted((player.name, player.device) for player in room.players) == [
            ("Ada", "phone1"),
            ("Bo", "pad1"),
            ("Cy", "phone2"),
            ("Di", "pad2"),
        ]

    original = Places(tmp_path / "original")
    room, file = open_room(DataFolder(original, background=False))
    room.enter("phone1", "Ada")
    room.enter("pad1", "Bo")
    file.update()
    fail_each_call_in_turn(tmp_path, stride, live, check, original.data)


def contents(places):
    """Every kept file, without the times that the names of new games hold."""
    kept = [path for path in places.data.rglob("*.*") if path.parent.name != "work"]
    texts = {str(path.relative_to(places.data)): path.read_text("utf-8") for path in kept}
    return sorted(NEW_GAMES_TIME.sub("", f"{name}: {text}") for name, text in texts.items())


def test_every_kind_of_file_survives_each_failure(tmp_path, stride):
    """An evening in a folder that has one of each ends as it does on a sound disk."""
    seats, outcomes = (Seat("Zoe"), Seat("Bo", 1, "bull")), []
    at_own_table = play(Match.begin(seats, Rules(), seed=2, occasion="tour mine")).record
    noon = datetime.fromisoformat("2026-12-31T12:00")
    original = shutil.copytree(RELEASED, tmp_path / "original")
    progress_file = original / "progress.json"
    progress_file.write_text(progress_file.read_text().replace(', "mine": [0, 1, 2]', ""))

    def live(places):
        store = WaitingStore(places)
        data = store.folder
        # settings.yaml is apart: the game does not start while it cannot be read.
        remembered, phones = memory_file(data), invitation_file(data)
        remembered.read_at_launch()
        phones.read_at_launch()
        progress, names = Progress(store), UsedNames(data)
        for step in (
            store.look_for_save,
            store.tour.refresh,
            names.look,
            lambda: remembered.change(lambda memory: memory._replace(seen=memory.seen | {"tip"})),
            lambda: names.add("Cy"),
            lambda: store.renames.include([Rename("20270101", "Ada", "Eve")]),
            lambda: Door(phones).remember(Guest("phonec1", "a token"), ()),
            lambda: VisitLog(data, lambda: noon).begin(2),
            lambda: Scores(places, noon.date, data).count_play(),
            lambda: store.save(at_own_table),
            lambda: progress.credit(at_own_table),
            progress.refresh,
        ):
            store.flush()
            step()
        store.flush()
        return data

    def check(places):
        outcomes.append(contents(places))
        assert outcomes[-1] == outcomes[0]

    fail_each_call_in_turn(tmp_path, stride, live, check, original)
    after = "".join(outcomes[0])
    assert all(new in after for new in ("tip", '"Cy", ', "phonec1", "phone2", "12:00", '"mine": ['))


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.002)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(worker, "FIRST_RETRY", 0.01)
    monkeypatch.setattr(worker, "LONGEST_RETRY", 0.01)
    monkeypatch.setattr(worker, "CLOSING_TIME", 0.2)
    monkeypatch.setattr(folder, "STALL_SECONDS", 0.3)


def test_a_refused_write_is_retried_with_no_further_move(impatient, launch, places):
    store = launch()
    with full_disk():
        match = play(begin(store), 3)
        store.flush()
    wait_for(lambda: [read_record(path) for path in files(places.saves)] == [match.record])


def test_an_unreadable_save_stays_and_is_offered_once_it_can_be_read(impatient, launch, places):
    first = launch()
    match = play(begin(first), 3)
    first.flush()
    [path], store = files(places.saves), launch()
    with unreadable(path):
        assert store.newest_save() is store.newest_save() is None
    assert store.take_notices() == [("unreadable", path)]
    wait_for(lambda: store.save_to_continue() == match.record)


def test_an_unreadable_game_is_counted_once_it_can_be_read(impatient, launch, places):
    first = launch()
    for seed in range(2):
        play(begin(first, seed))
    first.flush()
    (places.data / "statistics.json").unlink()
    store = launch()
    with unreadable(files(places.games)[1]):
        assert store.statistics()[0].games == 1
    wait_for(lambda: store.statistics_so_far()[0].games == 2)


def test_choices_that_cannot_be_read_at_launch_come_back_and_are_not_overwritten(places):
    Preferences(places, None, {}).choose(jokers=True, music_volume=10)
    data = DataFolder(places)
    with unreadable(places.remembered):
        game = Preferences(places, None, {}, folder=data)
        game.choose(music_volume=20)
        data.worker.flush()
    assert (game.settings.jokers, kinds(data)) == (False, ["unreadable"])
    assert data.close()
    game.catch_up()
    assert (game.settings.jokers, game.settings.music_volume) == (True, 20)
    assert Preferences(places, None, {}).settings == game.settings


@pytest.mark.parametrize("error", [ValueError, KeyError, AttributeError])
def test_a_bug_in_reading_moves_no_save(launch, places, monkeypatch, caplog, error):
    first = launch()
    match = play(begin(first), 3)
    first.flush()

    def bug(*args):
        raise error

    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(games, "read_record", bug)
        assert store.newest_save() is store.newest_save() is None
    assert kinds(store) == ["bug"]
    assert [entry.exc_info[0] for entry in caplog.records if entry.exc_info] == [error] * 2
    assert store.newest_save() == match.record


def test_a_bug_in_writing_is_not_called_a_full_disk(launch, monkeypatch):
    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(saves, "to_save", lambda record: 1 / 0)
        match = play(begin(store), 1)
        store.flush()
    assert store.is_kept(match.record) and kinds(store) == ["bug"]
    assert store.close() and launch().newest_save() == match.record


def test_play_goes_on_while_the_disk_hangs_and_closing_gives_up(impatient, launch, monkeypatch):
    store, disk = launch(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    match = play(begin(store), 1)
    wait_for(lambda: store.is_kept(match.record))
    assert kinds(store) == ["slow"]
    assert store.is_kept(play(match, 1).record)  # at once, now that it is known
    assert store.save_to_continue() == match.record
    play(match)
    assert store.recent_games() == [match.record]
    assert [player.games for player in store.statistics_so_far()] == [1, 1]
    assert not store.close()
    disk.set()
    store.flush()
    assert len(launch().games()) == 1


def test_play_goes_on_while_a_suspended_copy_holds_the_lock(impatient, launch, places, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.4)
    store = launch()
    store.folder.work.mkdir(parents=True)
    with FileLock(store.folder.work / "writing.lock"):
        match = play(begin(store), 1)
        wait_for(lambda: store.is_kept(match.record))
        assert store.is_kept(play(match, 1).record)
        assert store.newest_save() == match.record
        assert (kinds(store), files(places.saves)) == (["locked"], [])
    wait_for(lambda: [read_record(path) for path in files(places.saves)] == [match.record])
