"""Nobody sits through a show whose end is known, with nothing to press."""

import pytest

from game.rules import Phase
from tests.scenes.playing import mode
from tools.bench.waiting import waits_in_a_game

MANY_TIES, CERTAIN_BUST = 23, 13  # seeds of twelve-seat games


@pytest.mark.parametrize("seed", [MANY_TIES, CERTAIN_BUST])
@pytest.mark.slow
@pytest.mark.pads
def test_none_of_twelve_waits_ten_seconds(start, seed):
    rig = start("--size", "640x480")
    for _ in range(12):
        rig.plug()
    assert max(seconds for seconds, _ in waits_in_a_game(rig, seed)) < 10


def test_an_opening_of_many_ties_still_shows_the_round_that_decides(start):
    rig = start("play", "--players", "12", "--seed", str(MANY_TIES))
    live, rows = mode(rig), []
    while live.flow.seen.phase is Phase.OPENING:
        rig.frame(0.05)
        shown = live.board.shown
        if shown.row and all(card.flip.done(live.board.now) for card in shown.row):
            rows.append(tuple(sprite.card for sprite in shown.row))
    steps = list(live.match.record.steps())
    assert sum(not step.before.row for step in steps) > 10
    assert len(set(rows)) == 4
    assert rows[-1] == (*steps[-1].before.row, steps[-1].move.card)
