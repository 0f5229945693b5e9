import pytest

from game.play import Seat
from scenes.stage.routes import ToResults
from scenes.stage.scene import Reset
from tests.scenes.playing import NAMES, on_screen
from tools.gallery import match_after


@pytest.mark.parametrize(
    ("players", "rounds", "sentence"),
    [
        (2, 1, "Ada & Bo share the win!"),
        (3, 1, "3 players share the win!"),
        (2, 3, "Ada & Bo share round 1!"),
        (3, 3, "3 players share round 1!"),
    ],
)
def test_a_tie_is_announced(start, monkeypatch, players, rounds, sentence):
    rig = start()
    seats = [Seat(NAMES[look], look) for look in range(players)]
    everyone_busts = match_after(seats, ["draw AD"] * players, rounds)
    rig.stage.go(Reset(ToResults(everyone_busts)))
    rig.wait(3, dt=1)
    assert sentence in on_screen(rig, monkeypatch)
