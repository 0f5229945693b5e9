"""The review screen, by what it shows and where it leads."""

from dataclasses import replace

import pytest

from game.bots import Reason
from game.play import Match, Record
from game.play.simulation import simulate
from game.rules import Rules
from game.solo.review import review_of
from scenes.kit.text.words import catalogue
from scenes.solo.review import wording
from scenes.stage.canvas import Canvas
from scenes.stage.routes import ToReplay, ToResults, ToReview
from scenes.stage.scene import Push
from tests.scenes.playing import mode, moves_of, on_screen

# Ada builds a row and keeps it, Bo settles for one card and Cy draws the Ace. Then Bo draws it too.
MOVES = "draw 2H, draw 3S, last 4H, last 5H, draw AD, last 6H, draw AD, draw AD"
GAME = Record(("Ada", "Bo", "Cy"), Rules(), moves_of(MOVES), first=1)


@pytest.fixture
def shown(monkeypatch):
    def shown(rig):
        rig.until(lambda: rig.scene.complete)
        rig.wait(0.3)
        return on_screen(rig)

    return shown


def opened(rig, route):
    rig.stage.go(Push(route))
    rig.wait(1)
    return rig


def test_the_results_lead_to_the_review_and_back(start, shown):
    rig = opened(start(), ToResults(Match(GAME)))
    rig.until(rig.scene.buttons)
    rig.wait(1)
    rig.click(rig.button("review"))
    text, review = shown(rig), review_of(GAME)
    assert f"The cards added {round(100 * review.luck[0])}% to the chance of winning." in text
    assert {"Very lucky", "Turning point", "Move 7", "Bo drew the Ace.", "100%"} <= set(text)
    rig.press("escape")
    assert rig.name == "Results"


def test_the_kiosks_results_offer_no_review(start):
    rig = opened(start("kiosk"), ToResults(Match(GAME)))
    rig.until(rig.scene.buttons)
    assert [button.key for button in rig.scene.buttons()] == ["on"]


def test_a_decision_has_its_reason_and_opens_the_replay_paused_before_it(start, shown):
    rig = opened(start(), ToReview(GAME))
    rig.press("right")
    assert "Ada was 3 ahead, so a longer row was the way to catch up." in shown(rig)
    assert {"Played: LAST CARD", "Better: Draw", "Move 4"} <= set(shown(rig))
    rig.press("down", "space")
    rig.wait(3)
    assert (rig.name, mode(rig).playback.position, mode(rig).playing) == ("Replay", 3, False)
    rig.press("down")
    assert (rig.name, rig.scene.seat) == ("ReviewScreen", 2)


def test_a_replay_opens_the_review_and_a_tap_chooses_a_player(start, shown):
    rig = opened(start(), ToReplay(GAME))
    rig.press("down")
    assert "Very lucky" in shown(rig)
    row = next(button.box for button in rig.scene.buttons() if button.key == "cast")
    rig.touch(row.center)
    assert "Better: Draw" in shown(rig)
    rig.touch((row.right - 5, row.centery))
    assert "Very unlucky" in shown(rig)


@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_an_announcement_hides_neither_the_headline_nor_a_button(start, size):
    rig = opened(start("--size", size), ToReview(GAME))
    rig.until(lambda: rig.scene.complete)
    canvas = Canvas()
    canvas.transcript = []
    rig.scene.draw(canvas)
    headline = {each.text: each.box for each in canvas.transcript}[
        wording.headline(review_of(GAME))
    ]
    boxes = [headline, *(button.box for button in rig.scene.buttons())]
    assert rig.context.news.place.collidelistall(boxes) == []


@pytest.mark.parametrize("moves", [0, 1])
def test_an_unfinished_game_has_no_turning_point(start, shown, moves):
    rig = opened(start(), ToReview(replace(GAME, moves=GAME.moves[:moves])))
    assert {"The review", "This game has not been decided yet."} <= set(shown(rig))


@pytest.mark.slow
def test_every_decision_can_be_put_into_words():
    assert all(f"review.why.{reason}" in catalogue() for reason in Reason)
    for record, _ in simulate(25, ["random", "bull", "random"], Rules(jokers=True), seed=1):
        review = review_of(record)
        moments = [wording.turning_point(review, record, record.players)]
        for kind, decisions in (("best", review.best), ("worst", review.worst)):
            moments += [wording.decision_moment(kind, one, record.players) for one in decisions]
        for moment in moments:
            assert "{" not in moment.text
            if moment.bars and moment.kind != "turning_point":
                played, other = moment.bars
                assert (played.chance > other.chance) == (moment.kind == "best")
                assert played.percent != other.percent
