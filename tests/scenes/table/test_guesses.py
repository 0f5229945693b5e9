"""Guessing, cheering and handing a device over, by what the table shows and plays."""

import re
from unittest.mock import patch

import pytest

from game.play.keep_or_lose.scores import guess_scores
from game.rules import ACE, DRAW
from game.storage.statistics import result_of
from scenes.results.programme import Act
from scenes.stage.routes import ToReplay
from scenes.stage.scene import Reset
from scenes.table.animation.shown import SignFace
from tests.scenes.playing import deal, mode, on_screen, ready, table
from tools.rig import LEFT, LEFT_SHOULDER, RIGHT, SOUTH, sdl

OWN_KEYS = ("keyboard", "keys1", "keys2")
needs_pads = pytest.mark.skipif(sdl() is None, reason="virtual pads need pygame-ce's Linux wheel")


def signs(rig):
    return {seat: sign.face for seat, sign in mode(rig).board.shown.signs.items()}


def listen(rig):
    heard = []
    rig.context.audio.play = lambda name, pan=0: heard.append(name)
    return heard


def test_one_press_makes_or_changes_a_guess_and_the_same_again_cheers(start):
    rig = start()
    match, heard = table(rig, devices=OWN_KEYS), listen(rig)
    rig.press("a")
    assert signs(rig) == {2: SignFace.KEEP}
    rig.press("d", "d")
    assert signs(rig) == {2: SignFace.LOSE} and heard == ["guess", "guess", "boo"]
    assert not match.record.moves


@pytest.mark.parametrize(("card", "face"), [("4H", SignFace.RIGHT), ("AD", SignFace.WRONG)])
def test_guessing_closes_and_pays_in_the_frame_that_shows_the_card(start, card, face):
    rig = start()
    match, heard = table(rig, devices=OWN_KEYS), listen(rig)
    deal(rig, f"last {card}")
    rig.press("a")
    board, guessing = mode(rig).board, mode(rig).flow.guessing
    while not (board.shown.row and board.shown.row[0].flip.at(board.now) >= 0.5):
        assert guessing.may_guess(3) and signs(rig) == {2: SignFace.KEEP}
        rig.frame()
    assert not guessing.may_guess(3) and signs(rig) == {2: face}
    rig.press("d")
    assert guess_scores(match.record)[1].points == ("right" in heard) == (card == "4H")
    ready(rig)
    assert not signs(rig) and guessing.may_guess(3)


def test_a_finger_guesses_on_the_prompt_and_on_its_own_seat(start):
    rig = start()
    match = table(rig, devices=("keys1", "pointer", "keys2"))
    layout = mode(rig).board.layout
    rig.touch((layout.caption.centerx, layout.caption.centery))
    assert signs(rig) == {2: SignFace.KEEP}
    rig.touch((layout.seats[1].cell.right - 2, layout.seats[1].cell.centery))
    assert signs(rig) == {2: SignFace.LOSE} and not match.record.moves


@needs_pads
@pytest.mark.parametrize("kind", ["pad", "stick"])
def test_seats_on_one_device_guess_as_a_team(start, kind):
    rig = start()
    pad = rig.plug(mapped=kind == "pad")
    table(rig, devices=("keyboard", f"{kind}1", f"{kind}1"))
    pad.press(LEFT, RIGHT)
    assert signs(rig) == {2: SignFace.LOSE, 3: SignFace.LOSE}


@needs_pads
def test_every_seat_of_a_shared_pad_cheers_busted_or_not(start):
    rig = start()
    pad = rig.plug()
    table(rig, "draw AD", devices=("pad1", "keyboard", "pad1"))
    heard = listen(rig)
    pad.press(LEFT_SHOULDER)
    assert set(mode(rig).board.shown.bubbles) == {1, 3} and heard == ["cheer"]


@needs_pads
def test_a_shared_pad_is_named_and_shaken_and_a_wrong_one_is_told(start):
    rig = start()
    first, second, shaken = rig.plug(), rig.plug(), []
    rig.context.inputs.pads.rumble = lambda device, *how: shaken.append(device)
    match = table(rig, devices=("pad2", "pad1", "pad2"))
    assert {"Ada's turn", "Take Pad 2"} <= set(on_screen(rig)) and shaken == ["pad2"]
    first.press(SOUTH)
    assert "Not that one! Ada plays on Pad 2." in on_screen(rig)
    assert not match.record.moves and shaken == ["pad2", "pad2"]
    second.press(SOUTH)
    assert match.record.moves and "Take Pad 2" not in on_screen(rig)


def test_the_setting_removes_it_but_not_the_cheering(start, tmp_path):
    (tmp_path / "settings.yaml").write_text("guesses: false")
    rig = start()
    match, heard = table(rig, devices=OWN_KEYS, bots=(3,)), listen(rig)
    rig.press("a")
    assert not signs(rig) and not match.record.guesses.made and heard == ["cheer"]
    assert not re.search("Guess|LOSE", " ".join(on_screen(rig)))


def test_a_replay_shows_the_guesses_and_their_payoff_again(start):
    rig = start()
    match = table(rig, devices=OWN_KEYS)
    rig.press("a")
    deal(rig, "last 4H")
    ready(rig)
    rig.stage.go(Reset(ToReplay(match.record)))
    for expected in ({2: SignFace.KEEP}, {2: SignFace.RIGHT}, {}):
        rig.until(lambda expected=expected: signs(rig) == expected, seconds=5)
    rig.press("left")
    assert signs(rig) == {2: SignFace.KEEP}


def test_the_best_guesser_has_a_title_in_the_results_and_the_statistics(start):
    rig = start()
    match = table(rig, "draw AD, draw AD", devices=OWN_KEYS)
    rig.press("d")
    with patch("game.play.match.deal", return_value=ACE):
        mode(rig).flow.choose(3, DRAW)
    rig.until(lambda: rig.name == "Results" and rig.scene.act is Act.SUMMARY, dt=0.5)
    rig.wait(1, dt=0.5)
    assert {"Best guesser", "Bo: 1 right"} <= set(on_screen(rig))
    assert [row.best_guesser for row in result_of(match.record).players] == [0, 1, 0]
