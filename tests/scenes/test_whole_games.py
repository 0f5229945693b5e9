"""From the menu to the results, with each kind of device alone."""

import json

import pytest

from game.rules import Phase
from main import main
from tests.cases import slow_but
from tests.scenes.playing import choose, mode, on_screen, play_to_results, tap_a_move
from tools.rig import EAST, SOUTH


def by_keys(rig, draw="space", last="enter"):
    return play_to_results(rig, lambda seat: rig.press(draw), lambda seat: rig.press(last))


@pytest.mark.parametrize("jokers", slow_but(["--no-jokers"], ["--jokers", "--no-jokers"]))
def test_referee_agrees_with_the_results_screen(start, tmp_path, capsys, jokers):
    rig = start(jokers, "--speed", "20", "--seed", "7")
    rig.press("space", "space")
    rig.until(lambda: rig.name == "Live")
    match = by_keys(rig)
    rig.wait(3)

    (game,) = (tmp_path / "games").iterdir()
    assert main(["referee", str(game)]) == 0
    verdict = json.loads(capsys.readouterr().out)
    texts = on_screen(rig)
    assert verdict["phase"] == "over" and len(verdict["piles"]) == 4
    assert {str(pile) for pile in verdict["piles"]} < set(texts)
    assert ("busted" in texts) == (0 < len(verdict["out"]) < 4)
    assert any(text.startswith(match.seats[verdict["winners"][0] - 1].name + " ") for text in texts)
    assert ("Now try jokers!" in texts) == (jokers == "--no-jokers")
    assert not list((tmp_path / "saves").iterdir())


@pytest.mark.parametrize("how", slow_but(["touch"], ["click", "touch"]))
def test_a_pointer_alone_finishes_a_game(start, how):
    rig = start("--jokers", "--speed", "20", "--seed", "3")
    tap = getattr(rig, how)
    tap(rig.button("friends"))
    tap(rig.button("ready"))
    rig.until(lambda: rig.name == "Live")

    play_to_results(rig, lambda _: tap_a_move(rig, tap, 0), lambda _: tap_a_move(rig, tap, -1))
    tap(rig.button("menu"))
    assert rig.name == "Menu"


@pytest.mark.parametrize(
    ("preset", "draw", "last"), [("standard", "q", "e"), ("mame", "left_ctrl", "left_alt")]
)
@pytest.mark.slow
def test_one_key_set_alone_finishes_a_game(start, preset, draw, last):
    rig = start("--speed", "20", "--seed", "3", config=f"controls: {{preset: {preset}}}")
    rig.press(draw, draw)
    rig.until(lambda: rig.name == "Live")
    assert by_keys(rig, draw, last).state.phase is Phase.OVER


@pytest.mark.pads
@pytest.mark.parametrize("mapped", slow_but([True], [True, False]))
def test_a_pad_or_a_stick_alone_finishes_a_game_against_bots(start, mapped):
    rig = start("--speed", "20", "--seed", "3")
    pad = rig.plug(mapped)
    pad.press(12, SOUTH)
    match = play_to_results(rig, lambda seat: pad.press(SOUTH), lambda seat: pad.press(EAST))
    assert [bool(seat.bot) for seat in match.seats] == [False, True, True]


@pytest.mark.slow
def test_rematch_is_one_press_and_the_same_deal_can_be_had_again(start):
    rig = start("play", "--players", "2", "--speed", "100")
    first = by_keys(rig)
    choose(rig, "details", "same")
    assert by_keys(rig).record.moves == first.record.moves
    rig.press("space")
    third = by_keys(rig)
    assert third.seed != first.seed


@pytest.mark.slow
def test_the_seed_gives_the_same_game_at_any_speed(start):
    games = [
        by_keys(start("play", "--bots", "2", "--seed", "11", "--speed", speed))
        for speed in ("3", "100")
    ]
    assert games[0].record.moves == games[1].record.moves


def test_the_invitation_turns_jokers_on(start):
    rig = start("play", "--players", "2", "--speed", "100")
    by_keys(rig)
    choose(rig, "jokers")
    assert mode(rig).match.record.rules.jokers and rig.context.settings.jokers


@pytest.mark.slow
def test_a_four_player_game_takes_under_three_minutes_at_normal_speed(start):
    """On the fake clock, with about half a second for each decision."""
    rig = start("play", "--jokers", "--seed", "2")
    by_keys(rig)
    assert 40 < rig.context.time < 180
