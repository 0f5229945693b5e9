"""A user's bot at the table: playing, failing, and missing from a continued game."""

import multiprocessing
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.play import Match, Record
from game.play.processes.own_bots import THINKING_SECONDS, load_bot
from game.refusal import Refusal
from game.rules import Phase, Verb
from game.storage.records import read_records
from scenes.stage.routes import ToStatistics
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode, on_screen

SOURCE = """
import os, signal, time
from game.bots import BOTS
from game.rules import LAST, Phase, legal_moves

open("loads.txt", "a").write("x")

def careful(state, rng):
    return LAST if state.phase is Phase.TURN else BOTS["steady"](state, rng)

def broken(state, rng):
    raise SystemExit("enough")

def endless(state, rng):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    while True:
        pass

def crashing(state, rng):
    os._exit(3)

def dicey(state, rng):
    return rng.choice(legal_moves(state))

def slow(state, rng):
    os.chdir("..")
    time.sleep(0.02)
    return dicey(state, rng)
"""
FAST = ("--seed", "3", "--speed", "100")


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("mine", None)


def turn_verbs(match, seat):
    steps = (step for step in match.record.steps() if step.before.phase is Phase.TURN)
    return {step.move.verb for step in steps if step.before.player == seat}


def leave_a_save(start):
    rig = start("play", "--seats", "mine:careful,bull", *FAST)
    rig.until(lambda: mode(rig).match.record.moves)


def loads():
    return len(Path("loads.txt").read_text())


def continue_game(rig):
    rig.wait(0.5)
    choose(rig, "continue")
    rig.wait(0.2)


def test_seats_names_every_seat(start):
    rig = start("play", "--seats", "human,Shark,mine:careful,mine:careful,human")
    seats = mode(rig).match.seats
    assert [seat.automatic for seat in seats] == [False, True, True, True, False]
    assert [seat.name for seat in seats[1:4]] == ["Shark", "Careful", "Careful 2"]


def test_the_bot_plays_and_its_game_needs_no_code_afterwards(start, tmp_path):
    rig = start("play", "--seats", "mine:careful,bull", *FAST)
    match = mode(rig).match
    rig.until(lambda: rig.name == "Results")
    assert turn_verbs(match, 1) == {Verb.LAST}

    rig = start()
    rig.stage.go(Push(ToStatistics()))
    rig.wait(1)
    rig.press("right")  # to the bots' page
    assert "Careful" in on_screen(rig)
    (game,) = tmp_path.glob("games/*.yaml")
    rig = start("replay", str(game), "--speed", "100")
    rig.wait(3)
    assert rig.name == "Replay" and loads() == 1


def test_a_failure_is_told_once_and_a_stand_in_can_finish(start, tmp_path, capsys):
    rig = start("play", "--seats", "bull,mine:broken", *FAST)
    match = mode(rig).match
    rig.until(lambda: rig.name == "MissingBot")
    rig.wait(1)
    assert any("mine:broken failed in seat 2" in text for text in on_screen(rig))
    (save,) = tmp_path.glob("saves/*.yaml")
    [saved] = read_records(save)  # but for the bots' latest guesses, which they make again
    assert replace(saved, guesses=match.record.guesses) == match.record
    choose(rig, "bot")
    rig.until(lambda: rig.name == "Results")
    (message,) = capsys.readouterr().err.splitlines()
    assert "'mine:broken' in seat 2" in message and "SystemExit: enough" in message


def test_a_failure_stops_a_skip_to_the_end(start):
    rig = start("play", "--seats", "bull,mine:broken", "--seed", "3")
    flow = mode(rig).flow
    rig.until(lambda: flow.may_skip_to_end)
    flow.skip_to_end()
    rig.until(lambda: rig.name == "MissingBot")
    assert flow.match.state.player == 2


@pytest.mark.slow
def test_a_bot_that_never_answers_leaves_the_table_alive_and_gets_a_stand_in(start, capsys):
    others = set(multiprocessing.active_children())
    rig = start("play", "--seats", "bull,mine:endless", *FAST)
    (process,) = set(multiprocessing.active_children()) - others
    flow = mode(rig).flow
    rig.until(lambda: flow.seen.phase is Phase.TURN and flow.seen.player == 2)
    rig.wait(1)
    rig.press("escape")
    assert rig.name == "Pause"
    rig.wait(0.5)
    rig.press("escape")
    assert rig.until(lambda: rig.name == "MissingBot") == pytest.approx(THINKING_SECONDS - 1, abs=1)
    assert "'mine:endless' in seat 2 did not answer within 10 seconds" in capsys.readouterr().err
    process.join()
    rig.wait(1)
    choose(rig, "bot")
    rig.until(lambda: rig.name == "Results")


def test_a_bot_that_ends_its_process_can_be_tried_again_with_continue(start, capsys):
    rig = start("play", "--seats", "bull,mine:crashing", *FAST)
    rig.until(lambda: rig.name == "MissingBot")
    rig.wait(1)
    choose(rig, "quit")
    continue_game(rig)
    rig.until(lambda: rig.name == "MissingBot")
    assert capsys.readouterr().err.count("in seat 2 crashed") == loads() == 2


@pytest.mark.parametrize("skips", [False, True])
def test_a_bot_that_takes_its_time_plays_the_game_of_its_seed(start, tmp_path, skips):
    rig = start("play", "--seats", "bull,mine:slow", *FAST)
    flow = mode(rig).flow
    if skips:
        rig.until(lambda: flow.may_skip_to_end, dt=0.001)
        flow.skip_to_end()
    rig.until(lambda: rig.name == "Results", dt=0.04)
    played = flow.match.record
    again = Match(Record(played.players, played.rules, seed=played.seed, match=played.match))
    again.own_bots["mine:slow"] = load_bot("mine:dicey")
    while not again.over:
        again.play(again.bot_move())
    assert again.record.moves == played.moves and Path.cwd() == tmp_path


def test_continuing_without_the_bot_offers_a_stand_in_and_imports_nothing(start):
    leave_a_save(start)
    rig = start(*FAST)
    continue_game(rig)
    assert rig.name == "MissingBot"
    match = rig.scene.match
    rig.wait(1)
    choose(rig, "bot")
    rig.until(lambda: rig.name == "Results")
    assert Verb.DRAW in turn_verbs(match, 1) and loads() == 1


def test_continuing_with_the_bot_named_plays_on_with_it(start):
    leave_a_save(start)
    rig = start("--seats", "mine:careful", *FAST)
    continue_game(rig)
    match = mode(rig).match
    rig.until(lambda: rig.name == "Results")
    assert turn_verbs(match, 1) == {Verb.LAST}


@pytest.mark.parametrize(
    ("argv", "words"),
    [
        ("play --seats human,nowhere:careful", "there is no module nowhere"),
        ("play --seats human,humn", "did you mean human"),
        ("play --seats human", "name 2 to 12 seats"),
        ("play --seats human,bull --players 3", "already names every seat"),
        ("--seats human,bull", "write 'play'"),
    ],
)
def test_seats_that_cannot_be_used_are_refused(start, argv, words):
    with pytest.raises(Refusal, match=words):
        start(*argv.split())
