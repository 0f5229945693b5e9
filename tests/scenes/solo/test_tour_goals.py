"""The goals on a table of the Tour."""

import pytest

from game.rules import Move
from game.solo.tour.goals import Measure
from game.solo.tour.road import read_tour
from scenes.kit.text.words import catalogue
from scenes.solo.tour.parts import sit_down
from tests.cases import slow_but
from tests.scenes.playing import deal, mode, moves_of, on_screen, ready
from tests.scenes.speech.listening import fake_voice, hear_out
from tools.layout import faults

TOUR = read_tour()
# At the Request Line, seat 1 starts and has two cards. One more that is kept reaches a goal.
TWO_CARDS = "draw 2D, draw 2H, draw 2S, draw 3S, draw 4C"
WON = "Star won: Earn 3 cards in one turn"


def sit(rig, name, moves=""):
    leave = sit_down(rig.context, TOUR.table(name))
    for move in moves_of(moves):
        leave.route.match.play(move)
    rig.stage.go(leave)
    rig.wait(0.6, 0.6)
    return leave.route.match


def test_a_goal_is_counted_and_spoken_once_its_cards_have_landed(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig = start(config="speech: true")
    sit(rig, "request_line", TWO_CARDS)
    hear_out(rig)
    assert {"SUMMONs won", "0 / 1", "Cards in one turn", "0 / 3"} <= set(on_screen(rig))
    deal(rig, "last 9H")
    while mode(rig).board.shown.piles[0] < 3:
        assert "0 / 3" in on_screen(rig) and WON not in rig.scene.read().text
        rig.frame(0.1)
    rig.until(lambda: "3 / 3" in on_screen(rig), seconds=1)
    hear_out(rig)
    assert voice.heard().count(WON) == 1
    assert any("Win a SUMMON" in line and "0 of 1" in line for line in rig.scene.read_all())


def test_a_resumed_game_has_its_counts_and_no_fuss(start):
    rig = start()
    sit(rig, "request_line", f"{TWO_CARDS}, last 9H")
    assert "3 / 3" in on_screen(rig) and WON not in rig.scene.read().text


def test_a_stand_in_reaches_no_goal(start):
    rig = start()
    match = sit(rig, "request_line", TWO_CARDS)
    ready(rig)
    match.reseat(1, device=None, away=True)
    match.note_stand_in()
    mode(rig).board.show(match.play(Move.parse("last 9H")))
    rig.until(lambda: mode(rig).board.shown.piles[0] == 3)
    rig.wait(1, 0.25)
    assert "0 / 3" in on_screen(rig) and WON not in rig.scene.read().text
    assert catalogue()["tour.result.stood_in"] in rig.scene.read_all()


def test_every_measure_has_a_label():
    assert all(f"tour.count.{measure}" in catalogue() for measure in Measure)


@pytest.mark.parametrize("name", slow_but(["easy_street"], ["easy_street", "all"]))
@pytest.mark.parametrize("size", slow_but(["1280x720"], ["1280x720", "1920x1080", "720x1280"]))
@pytest.mark.parametrize("code", ["de", "ar"])
def test_the_goals_fit(start, code, size, name):
    rig = start("--size", size, "--language", code)
    for stop in TOUR.road:
        if name in (stop.name, "all"):
            sit(rig, stop.name)
            assert not list(faults(rig)), stop.name
