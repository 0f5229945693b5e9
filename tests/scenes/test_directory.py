"""What the directory adds to the scenes that it opens, and what it leaves out of a launch."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.play import Record
from scenes.stage.routes import ToReplay, ToRetry
from scenes.stage.scene import Reset
from tests.scenes.playing import moves_of


@pytest.mark.parametrize("route", [ToReplay, lambda record: ToRetry(record, [len(record.moves)])])
def test_a_game_of_the_tour_is_seen_again_in_its_tables_theme(start, route):
    rig = start(config="theme: ember\n")
    moves = moves_of("draw 2H, draw 3H, draw 4H, draw 5S")
    record = Record(("Ada", "Bo"), moves=tuple(moves), first=1, occasion="tour deep_water")
    rig.stage.go(Reset(route(record)))
    rig.wait(0.1)
    assert rig.context.theme.name == "reef"


def test_the_ordinary_game_starts_without_the_kiosk():
    script = "import sys, scenes.launch; assert 'scenes.kiosk' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
