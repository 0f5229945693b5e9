import sys
from random import Random

import pytest

from game.commands.arguments import parse
from game.play.processes.own_bots import BotFailure, load_bot
from game.refusal import Refusal
from game.rules import DRAW, new_game

START = new_game(2, first=2)


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads mine:careful from a working directory whose mine.py holds this source."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def load(source):
        (tmp_path / "mine.py").write_text(source)
        return load_bot("mine:careful")

    yield load
    sys.modules.pop("mine", None)


def bot_that(line):
    return f"from game.rules import *\ndef careful(state, rng):\n    {line}\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def careful(:", "SyntaxError"),
        (
            "\nimport no_such_thing",
            "No module named 'no_such_thing' (",
        ),
        ("\n1 / 0", "mine.py, line 2"),
        ("raise SystemExit(0)", "SystemExit"),
        ("def carefull(state, rng): pass", "did you mean carefull?"),
        ("careful = 3", "has no function careful; add 'def careful(state, rng):'"),
    ],
)
def test_a_module_that_gives_no_bot_is_refused_in_one_line(load, source, words):
    with pytest.raises(Refusal, match="the bot 'mine:careful' cannot be loaded") as refusal:
        load(source)
    assert words in str(refusal.value) and "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("return 1 / 0", "mine.py, line 3"),
        ("raise SystemExit(0)", "SystemExit"),
        ("raise OSError('two\\nlines')", "OSError: two lines"),
        ("return careful(state, rng)", "RecursionError"),
        ("return apply(state, CONTINUE)", "failed in the turn phase"),
        ("pass", "returned None"),
        ("return 'draw'", "returned 'draw', which is not a Move"),
        ("return tuple(DRAW)", "which is not a Move"),
        ("return CONTINUE", "returned 'continue'"),
        ("return DRAW._replace(verb=[])", "returned '[]'"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_with_the_position(load, line, words):
    with pytest.raises(BotFailure, match="the bot 'mine:careful' in seat 2") as failure:
        load(bot_that(line))(START, Random(1))
    message = str(failure.value)
    assert words in message and "row: empty; bank: 52 cards" in message and "\n" not in message


def test_ctrl_c_is_not_the_bots_fault(load):
    with pytest.raises(KeyboardInterrupt):
        load(bot_that("raise KeyboardInterrupt"))(START, Random(1))


def test_a_bot_cannot_pick_its_card(load):
    assert load(bot_that("return DRAW.dealt('5H')"))(START, Random(1)) == DRAW


@pytest.mark.parametrize(
    "name", ["mine.py:careful", "mine.py", "bots/mine:x", "mine:", ":x", "a:b:c"]
)
def test_a_misspelt_name_gets_an_example(name):
    with pytest.raises(Refusal, match="MODULE:FUNCTION, such as mine:careful"):
        parse(["simulate", "--games", "1", "--seats", f"steady,{name}"])


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_module_in_another_encoding_is_told_to_use_utf_8(load, tmp_path, encoding):
    (tmp_path / "mine.py").write_text('"""Zoë\'s bot."""\n' + bot_that("return DRAW"), encoding)
    with pytest.raises(Refusal, match=r"save the file as plain text in UTF-8$"):
        load_bot("mine:careful")
