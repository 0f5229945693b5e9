"""Which games may be left for a new one."""

import pytest

from game.play import Match, Seat
from game.rules import Rules
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset


@pytest.mark.parametrize("is_evenings", [False, True])
def test_only_a_game_outside_an_evening_offers_restart(start, is_evenings):
    rig, seats = start(), [Seat("Ann", 0), Seat("Ben", 1)]
    match = Match.begin(seats, Rules(), seed=1)
    if is_evenings:
        rig.context.evening.begin(3)
        match = rig.context.evening.next_match(seats, Rules(), 1)
    rig.stage.go(Reset(ToTable(match)))
    rig.frame()
    rig.press("escape")
    assert rig.name == "Pause"
    assert ("restart" in [button.key for button in rig.scene.buttons()]) != is_evenings
