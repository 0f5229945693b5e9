"""Mashing Draw cannot make the table flash."""

import pytest

from tests.scenes.flashes import FlashMeter
from tests.scenes.playing import mode, table


def test_a_card_that_is_asked_for_too_soon_comes_a_moment_later(start):
    rig = start()
    match = table(rig)
    board = mode(rig).board
    rig.press("space", "space")
    rig.until(lambda: mode(rig).choices, dt=1 / 60)
    rig.press("space")
    assert len(match.record.moves) == 2 and len(board.shown.row) == 1
    assert 0.2 < rig.until(lambda: len(board.shown.row) == 2, dt=1 / 60) < 0.5


@pytest.mark.slow
@pytest.mark.parametrize("frames_apart", [3, 5])
@pytest.mark.parametrize(
    "command",
    [
        "play --players 4 --bots 3 --seed 1",
        "play --players 2 --seed 1",
        "play --players 2 --seed 4",
        "kiosk --seed 1",
    ],
)
def test_mashing_draw_stays_within_the_flash_limit(start, command, frames_apart):
    rig, meter = start(*command.split()), FlashMeter()
    for frame in range(900):
        if rig.name == "Results":
            break
        if frame % frames_apart == 0:
            rig.key("space", down=True)
            rig.key("space", down=False)
        rig.frame(1 / 30)
        meter.look(rig)
    assert meter.most_in_a_second <= 6
