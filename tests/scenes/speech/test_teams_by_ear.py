"""A team game, as it sounds."""

import pytest

from tests.scenes.playing import deal, table
from tests.scenes.speech.listening import fake_voice, hear_out
from tests.scenes.table.test_teams import seat_teams


@pytest.fixture
def hear(start, monkeypatch):
    voice, rig = fake_voice(monkeypatch), start("--size", "640x480", config="speech: true")

    def heard(*keys):
        rig.press(*keys)
        hear_out(rig)
        return voice.heard()

    heard.rig = rig
    return heard


def test_each_member_hears_their_own_keys_and_how_the_vote_stands(hear):
    seat_teams(hear.rig, "keys1 keys2", "keyboard")
    heard = hear()
    assert ": Ada, Bo." in heard and "Teams vote on each move" in heard
    assert "Ada: Press Q to draw" in heard and "Bo: Press U to draw" in heard
    assert hear("q") == "Ada: DRAW. Votes so far: 1 of 2."
    heard = hear("u") + hear()
    assert heard.endswith("the row has 1 card. Vote.") and "Press" not in heard
    status = hear("f3")
    assert status.count("Press Q to draw") == 1 and ": Ada, Bo." in status


def test_a_decided_game_says_so_once(hear):
    table(hear.rig, "last 2H", (None, None), seed=5)
    heard = ""
    for move in ("draw AD", "draw 3S", "last 4H"):
        hear()
        deal(hear.rig, move)
        heard += hear() + hear() + hear()
    assert heard.count("Finish fast") == heard.count("can no longer be caught") == 1
