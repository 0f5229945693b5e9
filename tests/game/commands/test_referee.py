import json
from pathlib import Path

import pytest
import yaml

from game.commands import run
from game.commands.arguments import parse
from game.refusal import Refusal
from tests.memory import peak_bytes

CONFORMANCE = sorted((Path(__file__).parents[2] / "data/conformance").glob("*.yaml"))
TYPED = Path(__file__).parents[2] / "data/typed"
GAME = """\
format: 1
players: [Ada, Bo, Cy]
rules: {jokers: true}
first: 1
moves: [draw 3S, draw 8S, draw BJ, stop S, draw 4H, draw KC, draw 2D, last 9C, give 1]
"""
LINE = (
    '{"phase": "turn", "player": 1, "legal": ["draw", "last"], "row": [], "bank": 47, '
    '"piles": [4, 3, 0], "out": [], "winners": []}'
)


@pytest.fixture
def referee(tmp_path):
    def referee(*games, options=()):
        path = tmp_path / "games.yaml"
        path.write_text("---\n".join(games), encoding="utf-8")
        return run(parse(["referee", str(path), *options]))

    return referee


def test_every_conformance_record_gives_its_expect(capsys):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    expected = [
        game["expect"] for path in CONFORMANCE for game in yaml.load_all(path.read_bytes(), loader)
    ]
    assert run(parse(["referee", *map(str, CONFORMANCE)])) == 1
    verdicts = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(verdicts) == len(expected) > 150
    for verdict, expect in zip(verdicts, expected, strict=True):
        if "move" in expect:
            assert verdict["move"] == expect["move"]
            assert list(verdict) == ["error", "move", "file", "line", "player", "name"]
        else:
            assert verdict == expect


def test_the_settings_do_not_change_a_record(referee, tmp_path, capsys):
    (tmp_path / "settings.yaml").write_text("decks: 4")
    assert (
        referee(
            GAME, options=["--data-dir", str(tmp_path), "--config", str(tmp_path / "settings.yaml")]
        )
        == 0
    )
    assert capsys.readouterr().out == LINE + "\n"


def test_games_after_a_bad_move_are_still_checked(referee, capsys):
    assert (
        referee(GAME.replace("4H", "4♯"), GAME.replace("8S", "3S").replace("KC", "??"), GAME) == 1
    )
    unreadable, illegal, good = capsys.readouterr().out.splitlines()
    assert (json.loads(unreadable)["move"], json.loads(illegal)["move"], good) == (5, 2, LINE)
    assert unreadable.isascii()


def test_an_unusable_record_stops_the_check_after_the_earlier_lines(referee, capsys):
    with pytest.raises(Refusal, match="line 9: rule: "):
        referee(GAME, GAME.replace("rules", "rule"), GAME)
    assert capsys.readouterr().out == LINE + "\n"


def test_a_file_without_games_says_so(referee, capsys):
    assert referee("# to do\n") == 0
    printed = capsys.readouterr()
    assert not printed.out
    assert "holds no games" in printed.err


@pytest.mark.slow
def test_only_one_record_is_held_at_a_time(tmp_path, capfd):
    path = tmp_path / "games.yaml"
    path.write_text("---\n".join([f"{GAME}notes: {'x' * 50_000}\n"] * 200))
    arguments = parse(["referee", str(path)])
    assert peak_bytes(lambda: run(arguments)) < path.stat().st_size / 10
    assert capfd.readouterr().out.count(LINE) == 400


def checked(name, capsys, command="referee"):
    status = run(parse([command, str(TYPED / f"{name}.yaml")]))
    printed = capsys.readouterr()
    return status, json.loads(printed.out), printed.err


@pytest.mark.parametrize("name", sorted(path.stem for path in TYPED.glob("same-*")))
def test_a_game_typed_by_hand_gives_what_the_clean_one_does(name, capsys):
    assert checked(name, capsys) == checked("clean", capsys)


@pytest.mark.parametrize(
    ("name", "line", "player", "advice"),
    [
        ("refuse-no-first", 4, (3, "Cat"), "add a line such as 'first: 1'"),
        ("refuse-only-answer", 5, (2, "Bob"), "remove 'give 2'"),
        ("refuse-wrong-player", 7, (1, "Ann"), "write 'last KH'"),
    ],
)
def test_an_error_gives_the_file_the_line_and_the_player(name, line, player, advice, capsys):
    status, verdict, _ = checked(name, capsys)
    assert (status, verdict["file"], verdict["line"]) == (1, str(TYPED / f"{name}.yaml"), line)
    assert (verdict["player"], verdict["name"]) == player
    assert advice in verdict["error"]


@pytest.mark.parametrize(
    ("name", "place"), [("warn-winner", "line 6: winner"), ("warn-rules-elsewhere", "line 5: set")]
)
def test_a_warning_keeps_the_result(name, place, capsys):
    status, verdict, warning = checked(name, capsys)
    assert (status, verdict["piles"], warning.count("\n")) == (0, [2, 0, 0], 1)
    assert f"{name}.yaml, {place}" in warning
    assert checked(name, capsys, "review")[::2] == (0, warning)
