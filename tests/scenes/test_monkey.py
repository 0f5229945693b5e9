"""The short version of `make soak`."""

import sys

import pytest

from scenes.kiosk.walk_up import WalkUp
from tests.cases import slow_but
from tests.scenes.playing import table
from tools.bad_disk import changeable_disk
from tools.monkey import PARTS, monkey
from tools.soak import attract_games


@pytest.mark.sound
@pytest.mark.pads
@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("events", slow_but([150], [150, 2000]))
def test_random_events_do_no_harm(tmp_path, part, events):
    seen = monkey(tmp_path, part, events=events, seed=1)
    assert seen.total() == events and len(seen) >= (5 if events == 2000 else 1)


@pytest.mark.pads
def test_healing_does_not_hide_a_failure_from_the_monkey(tmp_path, monkeypatch):
    monkeypatch.setattr(WalkUp, "paint", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="errors were logged"):
        monkey(tmp_path, "kiosk", events=200, seed=1)


@pytest.mark.parametrize("state", ["slow", "failing"])
def test_the_bad_disk_is_the_one_that_the_game_writes_to(start, tmp_path, state):
    rig = start()
    with changeable_disk(rig, tmp_path, seed=1) as disk:
        disk.become(state)
        table(rig)
        rig.press("space")
        rig.context.store.flush()
        assert disk.troubles > 0 and not rig.instant_disk


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("games", slow_but([1], [1, 3]))
def test_attract_games_leave_nothing_on_disk(start, tmp_path, games):
    samples = list(attract_games(start("kiosk"), tmp_path, games=games))
    assert [sample.disk_bytes for sample in samples] == [0] * games
