"""The review screen, by what it shows and where it leads."""

from dataclasses import replace
from itertools import chain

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
    assert {"1 big mistake", "Ada, before"} <= set(text)
    assert f"That cost {100 - review.accuracy(1)}% of what was at stake." in text
    assert any(line.startswith(f"Accuracy {review.accuracy(1)}: ") for line in text)
    rig.press("escape")
    assert rig.name == "Results"


def test_the_kiosks_results_offer_no_review(start):
    rig = opened(start("kiosk"), ToResults(Match(GAME)))
    rig.until(rig.scene.buttons)
    assert [button.key for button in rig.scene.buttons()] == ["on"]


def test_the_turning_point_is_the_viewers_own_and_opens_the_replay_before_it(start, shown):
    rig = opened(start(), ToReview(GAME))
    rig.press("left")
    assert {"Cy drew the Ace.", "Cy, before", "Move 5"} <= set(shown(rig))
    rig.click(rig.button("turning_point"))
    rig.wait(3)
    assert (rig.name, mode(rig).playback.position, mode(rig).playing) == ("Replay", 4, False)
    rig.press("down")
    assert (rig.name, rig.scene.seat) == ("ReviewScreen", 3)


@pytest.mark.parametrize("device", ["keys", pytest.param("pad", marks=pytest.mark.pads), "touch"])
def test_a_mistake_can_be_tried_again_and_nothing_is_stored(start, shown, device):
    rig = opened(start(), ToReview(GAME))
    pad = rig.plug() if device == "pad" else None
    rig.press("right")
    assert {"Played: LAST CARD", "Better: Draw", "Move 4", "Try it again"} <= set(shown(rig))
    folder = rig.context.store.folder.places.data
    stored = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    rig.click(rig.button("worst"))

    def press(index):
        rig.wait(1)
        if pad:
            pad.press(index)
        elif device == "keys":
            rig.press(("space", "enter")[index])
        else:
            buttons = mode(rig).shortcuts() or mode(rig).prompts.buttons(mode(rig).choices)
            rig.touch(buttons[index].box.center)
        rig.wait(6)
        return " ".join(rig.scene.read().text) if rig.name == "Retry" else ""

    assert "There is a better move." in press(1)
    assert mode(rig).board.shown.state == replace(GAME, moves=GAME.moves[:3]).state()
    assert "That's the move!" in press(0)
    press(1 if mode(rig).shortcuts()[0].key == "next" else 0)
    assert (rig.name, rig.scene.seat) == ("ReviewScreen", 2)
    assert stored == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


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
        wording.headline(review_of(GAME), 1)
    ]
    boxes = [headline, *(button.box for button in rig.scene.buttons())]
    assert rig.context.news.place.collidelistall(boxes) == []


@pytest.mark.parametrize("moves", [0, 1])
def test_an_unfinished_game_has_no_turning_point(start, shown, moves):
    rig = opened(start(), ToReview(replace(GAME, moves=GAME.moves[:moves])))
    assert "This game has not been decided yet." in shown(rig)


@pytest.mark.slow
def test_every_decision_can_be_put_into_words():
    assert all(f"review.why.{reason}" in catalogue() for reason in Reason)
    for record, _ in simulate(25, ["random", "bull", "random"], Rules(jokers=True), seed=1):
        review = review_of(record)
        moments = [wording.moments(review, record, seat, record.players) for seat in (1, 2, 3)]
        for moment in chain(*moments):
            assert "{" not in moment.text
            if moment.bars and moment.kind != "turning_point":
                played, other = moment.bars
                assert (played.chance > other.chance) == (moment.kind == "best")
                assert played.percent != other.percent
