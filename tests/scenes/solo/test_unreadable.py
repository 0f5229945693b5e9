"""The Tour's files are read once, and one that cannot be read is neither missing nor wrong."""

import threading
from pathlib import Path

import pytest

from game.play import Match, Seat
from game.rules import Rules
from scenes.stage.routes import ToTour
from scenes.stage.scene import Push
from tests.game.storage.keeping import play, unreadable
from tests.scenes.playing import choose, ready

TABLE = "title: Mine\nrivals: [mouse]\ngoals: {row: 1, pile: 1}\n"


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "mine.yaml").write_text(TABLE)
    return tmp_path / "tables" / "mine.yaml"


def open_map(rig):
    rig.stage.go(Push(ToTour("mine")))
    rig.wait(0.3)
    return rig.scene.selected


def test_a_game_opens_no_table_again_and_the_map_shows_an_edit(start, mine, monkeypatch):
    rig, opened, real_open = start("--speed", "100"), [], Path.open
    rig.context.store.flush()  # the menu has asked the thread to read the Tour

    def open_file(path, *args, **kwargs):
        if path.parent.name in ("tables", "tour") and path.suffix == ".yaml":
            opened.append(threading.current_thread().name)
        return real_open(path, *args, **kwargs)

    monkeypatch.setattr(Path, "open", open_file)
    open_map(rig)
    choose(rig, "play")
    ready(rig)
    rig.press("escape")
    assert (rig.name, opened) == ("Pause", [])
    mine.write_text(TABLE.replace("Mine", "Edited"))
    opened.clear()
    assert open_map(rig).table.words["title"] == "Edited"
    assert set(opened) == {"storage"}


def test_the_map_does_not_call_an_unreadable_table_mistaken(start, mine):
    with unreadable(mine):
        rig = start()
        assert open_map(rig).unread == mine
        assert "could not be read just now" in rig.scene.spoken([])[-1]
    assert rig.context.store.folder.close()  # which tries again
    rig.frame()
    assert rig.scene.selected.table.name == "mine"


@pytest.mark.parametrize("bad", ["file", "folder"])
@pytest.mark.parametrize("is_killed", [False, True])
def test_stars_wait_for_a_table_that_cannot_be_read(start, mine, bad, is_killed):
    with unreadable(mine if bad == "file" else mine.parent):
        context = start().context
        seats = Seat("Ada"), Seat("Mouse", 1, "mouse")
        match = play(Match.begin(seats, Rules(), 1, 2, context.store.save, "tour mine"))
        context.progress.credit(match.record)
        if is_killed:
            context = start().context
            context.progress.refresh()
        context.store.flush()
        assert not context.progress.of("Ada").stars
    assert context.store.folder.close()
    ada = context.progress.of("Ada")
    assert ada.games == 1 and ada.stars["mine"] >= {1}


def test_a_game_does_not_replace_a_remembered_name_that_cannot_be_read(start, tmp_path):
    start().context.choose_player("Zoe", 3)
    start()
    with unreadable(tmp_path / "remembered.yaml"):
        rig = start()
        open_map(rig)
        choose(rig, "play")
        assert rig.name == "Live"
    assert start().context.player.name == "Zoe"
