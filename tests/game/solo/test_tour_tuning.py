"""The claims of docs/tour.md, on a few seeded games. `python -m tools.tour` measures them fully."""

from statistics import mean, median

import pytest

from game.solo.tour.road import SHIPPED, read_tour
from game.solo.tour.stars import WIN
from tests.cases import slow_but
from tools.tour import PLAYERS, games_at, journey, main, odds_at, paces_at

TOUR = read_tour()
TABLES = [stop.table for stop in TOUR.road]


@pytest.mark.parametrize("table", slow_but(TABLES[:3], TABLES), ids=lambda table: table.name)
def test_a_table_can_be_won_and_each_goal_can_be_had_in_a_loss(table):
    missing = {0, 1, 2}
    for games in zip(*(games_at(table, bot, 150, seed=1) for bot in PLAYERS), strict=True):
        for stars in games:
            missing -= {WIN} if WIN in stars else stars
        if not missing:
            break
    assert not missing


@pytest.mark.slow
def test_each_theme_is_harder_than_the_one_before():
    stars = [sum(odds_at(table, "steady", 12, seed=1).stars) for table in TABLES]
    neon, reef, ember = (mean(stars[start : start + 8]) for start in (0, 8, 16))
    assert neon > reef + 0.2 and reef > ember + 0.2


@pytest.mark.slow
def test_steady_finishes_in_60_to_120_games_and_shark_in_clearly_fewer():
    steady = median(journey(TOUR, "steady", seed) for seed in range(7))
    shark = median(journey(TOUR, "shark", seed) for seed in range(3))
    assert 60 <= steady <= 120 and shark < 0.75 * steady


@pytest.mark.parametrize("table", slow_but(TABLES[21:22], TABLES), ids=lambda table: table.name)
def test_most_games_have_a_choice_and_no_wait_of_a_minute(table):
    (paces,) = paces_at([table], 7, seed=1)
    assert 5 < median(pace.longest_wait for pace in paces) < 60
    assert median(pace.turns for pace in paces) >= 1


def test_the_tool_measures_one_file_or_names_its_mistake(tmp_path, capsys):
    assert main([str(SHIPPED / "tables" / "easy_street.yaml"), "--games", "5"]) == 0
    assert "| easy_street | 3 | calls 3, pile 10 |" in capsys.readouterr().out
    (tmp_path / "bad.yaml").write_text("rivals: [cat]")
    assert main([str(tmp_path / "bad.yaml")]) == 2
    assert "the key goals is missing" in capsys.readouterr().err
