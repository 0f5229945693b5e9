"""What the screens show when the disk is slow, hung or holds bad files."""

import os
import shutil
import threading
import time
from pathlib import Path

import pytest

from game.disk.places import ASSETS
from scenes.stage import routes
from scenes.stage.scene import Pop, Push, Reset
from tests.game.storage.keeping import begin, play
from tests.scenes.playing import on_screen


def keys(rig):
    return [button.key for button in rig.scene.buttons()]


def until_disk(rig, done):
    """Runs frames in real time, for what the thread must do first."""
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline, "gave up waiting"
        rig.frame(0.1)
        time.sleep(0.02)


@pytest.fixture
def hang(monkeypatch):
    """Makes the thread wait until the test sets the event. A frame that waited would time out."""
    disk = threading.Event()

    def hang(rig):
        rig.instant_disk = False
        rig.context.store.folder.worker.do(lambda: disk.wait(30))
        return disk

    yield hang
    disk.set()


@pytest.fixture
def disk_calls_in_frames(tmp_path, monkeypatch):
    """Collects what the main thread opens, lists or syncs in the data folder, once started."""
    calls = []

    def watch(owner, name):
        real = getattr(owner, name)

        def call(path, *args, **kwargs):
            ours = name == "fsync" or str(path).startswith(str(tmp_path))
            if ours and threading.current_thread() is threading.main_thread():
                calls.append((name, path))
            return real(path, *args, **kwargs)

        monkeypatch.setattr(owner, name, call)

    def start_watching():
        for owner, name in ((Path, "open"), (os, "listdir"), (os, "stat"), (os, "fsync")):
            watch(owner, name)
        return calls

    return start_watching


def test_no_screen_touches_the_data_folder_in_a_frame(start, disk_calls_in_frames):
    rig = start()
    calls = disk_calls_in_frames()
    play(begin(rig.context.store))
    rig.context.preferences.choose(music_volume=10)
    for route in (routes.ToReplays(), routes.ToStatistics(), routes.ToOptions(), routes.ToHome()):
        rig.stage.go(Push(route))
        rig.wait(3, dt=1)
    rig.stage.go(Reset(routes.ToTable(rig.context.match_against_bots())))
    rig.wait(10, dt=1)
    assert calls == []


def test_no_kiosk_screen_touches_the_data_folder_in_a_frame(start, disk_calls_in_frames):
    rig = start("kiosk")
    calls = disk_calls_in_frames()
    rig.stage.host.scores.add("board", "ADA", 5)
    rig.stage.host.scores.count_play()
    for route in (routes.ToScores(), routes.ToOperator()):
        rig.stage.go(Push(route))
        rig.wait(3, dt=1)
    assert calls == []


def test_what_is_unwritten_is_shown_from_memory_with_a_notice(start, hang, monkeypatch):
    rig = start()
    disk = hang(rig)
    play(begin(rig.context.store))
    play(begin(rig.context.store, seed=2), 3)
    rig.frame()
    assert "continue" in keys(rig)
    rig.stage.go(Push(routes.ToReplays()))
    assert "game0" in keys(rig)
    rig.stage.go(Push(routes.ToStatistics()))
    assert "Ada" in on_screen(rig)
    monkeypatch.setattr("game.storage.folder.STALL_SECONDS", 0)
    until_disk(rig, lambda: rig.context.notices)
    assert "not keeping up" in rig.context.notices[0]
    disk.set()


def test_menus_fill_in_when_the_disk_answers(start, hang):
    play(begin(start().context.store))
    rig = start()
    disk = hang(rig)
    rig.stage.go(Push(routes.ToReplays()))
    rig.wait(1)
    assert "game0" not in keys(rig)
    assert any("not been read" in text for text in on_screen(rig))
    disk.set()
    until_disk(rig, lambda: "game0" in keys(rig))


def test_continue_follows_what_another_copy_has_played(start, tmp_path):
    rig = start()
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "new.yaml").write_text("{format: 1, players: [Ada, Bo], moves: []}")
    rig.wait(3)
    assert "continue" in keys(rig)


def test_a_hundred_damaged_files_make_one_notice(start, tmp_path):
    (tmp_path / "games").mkdir()
    for number in range(100):
        (tmp_path / "games" / f"{number}.yaml").touch()
    rig = start()
    rig.stage.go(Push(routes.ToStatistics()))
    rig.frame()
    while rig.context.store.counting:
        time.sleep(0.01)
    rig.stage.go(Pop())
    rig.frame()
    [notice] = rig.context.notices
    assert "100 files were damaged" in notice


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("<map")])
def test_a_remembered_theme_that_has_broken_falls_back_until_it_is_back(start, tmp_path, harm):
    shutil.copytree(ASSETS / "themes", tmp_path / "themes")
    path = tmp_path / "themes" / "neon" / "mine.tmx"
    shutil.copy(path.with_stem("neon"), path)
    start().context.preferences.choose(theme=str(path))
    harm(path)
    rig = start()
    [notice] = rig.context.notices
    assert rig.context.settings.theme == "neon" and "mine.tmx" in notice
    shutil.copy(path.with_stem("neon"), path)
    assert start().context.settings.theme == str(path)
