import json

import pytest

from game.commands import simulate
from game.commands.arguments import Arguments
from game.refusal import Refusal
from game.rules import Influence, Influences, Phase, Ranking, Rules
from game.storage.records import read_records
from tests.memory import peak_bytes

SEATS = ("steady", "random", "bull")
JOKERS = Rules(jokers=True)


def play(games, rules=JOKERS, seed=7, json=True, **more):
    return simulate.run(Arguments(games=games, seats=SEATS, seed=seed, json=json, **more), rules)


@pytest.fixture
def report(capsys):
    def run(games=20, seed=7, rules=JOKERS, records=None):
        assert play(games, rules, seed, records=records) == 0
        return json.loads(capsys.readouterr().out)

    return run


def timeless(results):
    return {key: value for key, value in results.items() if key != "seconds"}


def test_the_figures_agree_with_the_records(report, tmp_path):
    rules = Rules(True, 2, Ranking.MOST_CARDS, Influences(clubs=Influence.DEATH))
    results = report(rules=rules, records=tmp_path / "games.yaml")
    records = list(read_records(tmp_path / "games.yaml"))
    ends = [record.state() for record in records]
    assert results["games"] == len(records) == 20
    assert {(end.phase, end.rules) for end in ends} == {(Phase.OVER, rules)}
    assert results["moves"] == sum(len(record.moves) for record in records)
    assert results["most_moves"] == max(len(record.moves) for record in records)
    assert results["all_bust_rate"] == sum(len(end.out) == 3 for end in ends) / 20
    for index, seat in enumerate((1, 2, 3)):
        wins = sum(1 / len(end.winners()) for end in ends if seat in end.winners())
        low, high = results["win_interval"][index]
        assert low < results["win_share"][index] == pytest.approx(wins / 20)
        assert results["win_share"][index] < high
        assert results["bust_rate"][index] == sum(seat in end.out for end in ends) / 20
        assert results["mean_pile"][index] == sum(end.pile(seat) for end in ends) / 20


@pytest.mark.parametrize("seed", [None, 0, 2**64 - 1])
def test_the_reported_seed_repeats_the_run(report, seed):
    first = report(seed=seed)
    assert seed in (None, first["seed"])
    assert timeless(report(seed=first["seed"])) == timeless(first)


def test_the_text_gives_the_same_figures(report, capsys):
    results = report()
    play(20, json=False)
    text = capsys.readouterr().out
    (low, high), wins, busts = (
        results["win_interval"][2],
        results["win_share"][2],
        results["bust_rate"][2],
    )
    assert f"3 bull {wins:.1%} {low:.1%} to {high:.1%} {busts:.1%}" in " ".join(text.split())
    assert "seed:  7\n" in text
    assert text.isascii()


@pytest.mark.parametrize(("every", "lines"), [(float("inf"), 0), (0, 3)])
def test_progress_goes_to_standard_error_and_only_when_it_is_due(monkeypatch, capsys, every, lines):
    monkeypatch.setattr(simulate, "PROGRESS_EVERY", every)
    play(3)
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == 3
    assert [line.split(",")[0] for line in err.splitlines()] == [
        f"{n + 1} of 3 games" for n in range(lines)
    ]


@pytest.mark.parametrize("name", ["missing/games.yaml", "."])
def test_an_unwritable_records_file_is_refused_before_any_game_is_played(tmp_path, capsys, name):
    with pytest.raises(Refusal, match=r"records cannot be written .*give --records a file"):
        play(10**9, records=tmp_path / name)
    assert capsys.readouterr().out == ""


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games():
    def peak(games):
        # With more jobs a slow machine would start processes, whose imports would count.
        return peak_bytes(lambda: play(games, jobs=1))

    # Ninety more games add about 185 kB of spare tuples, and 370 kB if the games are kept.
    assert peak(100) - peak(10) < 280_000
