import json

import pytest

from game.commands import run
from game.commands.arguments import parse

GAME = "{format: 1, players: [Ada, Bo], first: 1, moves: [last 3H, draw AD, draw AD]}\n"


@pytest.fixture
def review(tmp_path, capsys):
    def review(*games):
        path = tmp_path / "games.yaml"
        path.write_text("---\n".join(games), encoding="utf-8")
        status = run(parse(["review", str(path)]))
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return review


def test_each_record_gets_one_line(review):
    status, (finished, unfinished) = review(GAME, GAME.replace(", draw AD]", "]"))
    assert status == 0
    assert list(finished) == ["chances", "luck", "skill", "turning_point", "accuracy"]
    assert finished["accuracy"] == [100, 100]
    assert [sum(row) for row in finished["chances"]] == pytest.approx([1] * 4)
    assert finished["chances"][-2:] == [[1, 0], [1, 0]]
    assert finished["luck"][0] == -finished["luck"][1] > 0.4
    assert -0.1 < min(finished["skill"]) <= max(finished["skill"]) <= 0
    assert (finished["turning_point"], unfinished["turning_point"]) == (2, None)
    assert unfinished["chances"] == finished["chances"][:-1]


def test_a_seat_without_a_choice_has_no_accuracy(review):
    _, (line,) = review("{format: 1, players: [Ada, Bo], first: 1, moves: [draw 3H]}")
    assert line["accuracy"] == [100, None]


def test_an_illegal_record_is_named_and_the_next_is_still_reviewed(review):
    status, (illegal, legal) = review(GAME.replace("draw AD,", "draw 3H,"), GAME)
    assert (status, illegal["error"], illegal["move"]) == (1, "3H is not in the bank", 2)
    assert legal["turning_point"] == 2
