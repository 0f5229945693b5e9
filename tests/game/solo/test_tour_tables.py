"""The Tour's files: the shipped ones, and those that players write."""

import re
import shutil
from pathlib import Path

import pytest

from game.play import Seat
from game.play.seats import DEMON
from game.refusal import Refusal
from game.rules import Influence, Rules
from game.solo.tour.goals import Goal, Measure
from game.solo.tour.road import CARD_BACKS, SHIPPED, read_tour
from game.solo.tour.stars import STARS
from game.solo.tour.tables import CLOTHES, GOALS, THEMES, Rival, read_table

TOUR = read_tour()
TABLES = [stop.table for stop in TOUR.road]
SMALLEST = "rivals: [cat]\ngoals: {haul: 5, pile: 12}\n"


def written(tmp_path, text, name="mine.yaml"):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def test_the_road_has_eight_tables_in_each_theme_and_ends_with_the_demon():
    assert [stop.problem for stop in TOUR.road if stop.problem] == [] and not TOUR.extras
    assert [table.theme for table in TABLES] == [theme for theme in THEMES for _ in range(8)]
    with_demon = [table for table in TABLES if DEMON in (rival.face for rival in table.rivals)]
    assert with_demon == TABLES[-1:]


def test_no_two_tables_are_the_same_game():
    games = {(table.rules, tuple(rival.bot for rival in table.rivals)) for table in TABLES}
    assert len(games) == len(TABLES)


def test_the_influences_are_introduced_one_at_a_time():
    assert [len(set(table.rules.influences)) for table in TABLES[:4]] == [1, 2, 3, 4]
    assert TABLES[3].rules == Rules()


def test_the_way_opens_without_a_single_win():
    earned = {}
    for stop in TOUR.road:
        assert stop in TOUR.open_stops(earned)
        earned[stop.name] = set(range(1, GOALS + 1))
    assert not TOUR.is_finished(earned)
    assert TOUR.open_stops({}) == [TOUR.road[0]]


def test_every_prize_can_be_won_and_none_is_free():
    everything = {table.name: range(STARS) for table in TABLES}
    assert {prize.name for prize in TOUR.prizes_won(everything)} == {*CARD_BACKS, *CLOTHES}
    assert TOUR.prizes_won({}) == []


@pytest.mark.parametrize("look", range(12))
def test_every_seat_has_a_colour_of_its_own(look):
    for table in TABLES:
        seats = table.seats(Seat("Ada", look))
        assert len({seat.look for seat in seats}) == len(seats) and seats[0].look == look


def test_the_manuals_example_is_read_as_it_says(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "tour.md").read_text("utf-8")
    (example,) = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    table = read_table(written(tmp_path, example))
    assert table.rivals == (Rival("cat", "viper", "Tiddles", "top_hat"), Rival("bull", "bull"))
    assert table.goals == (Goal(Measure.DEATH, 5), Goal(Measure.JOKERS, 1))
    assert table.rules.jokers and table.rules.influences.clubs is Influence.DEATH
    assert (table.theme, table.words["title"]) == ("reef", "Cat and Bull")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the key rivals is missing"),
        (SMALLEST.replace("cat", "kat"), "line 1: rivals: 'kat' will not do; did you mean cat?"),
        (SMALLEST.replace("cat", ""), "line 1: rivals: there are 0 rivals; list 1 to 11"),
        (SMALLEST.replace("cat", "cat, " * 12), "there are 12 rivals"),
        (SMALLEST.replace("cat", "{face: cat, bot: 'os:system'}"), "rivals.bot: 'os:system' will"),
        (SMALLEST.replace("cat", "{face: cat, name: ' '}"), "write 1 to 12 characters"),
        (SMALLEST.replace("haul", "hall"), "line 2: goals.hall: unknown key; did you mean haul?"),
        (SMALLEST.replace(", pile: 12", ""), "line 2: goals: a table has 2 goals, not 1"),
        (SMALLEST.replace("12", "53"), "write a whole number from 1 to 52"),
        (SMALLEST.replace("haul", "outlast"), "write a whole number from 1 to 1"),
        (SMALLEST.replace("haul", "jokers"), "add 'jokers: true' under rules"),
        (SMALLEST.replace("haul", "death") + "rules: {influences: {spades: life}}", "no suit is"),
        (SMALLEST + "theme: ../x.tmx", "line 3: theme: '../x.tmx' will not do; write neon, reef"),
        (SMALLEST + "title: " + "x" * 31, "write 1 to 30 characters"),
        (SMALLEST + "format: 2", "update the game"),
        (SMALLEST + "---\n" + SMALLEST, "give each table a file of its own"),
    ],
)
def test_a_mistake_is_named_with_its_fix(tmp_path, text, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        read_table(written(tmp_path, text))


def test_own_tables_are_open_and_their_stars_open_nothing(tmp_path):
    written(tmp_path, SMALLEST, "Mine.YML")
    written(tmp_path, "rivals: [", "broken.yaml")
    written(tmp_path, SMALLEST, "easy_street.yaml")
    written(tmp_path, "junk", "._mine.yaml")
    tour = read_tour(tmp_path)
    mine, broken, namesake = tour.extras
    assert tour.road == TOUR.road and tour.table("Mine") is mine.table and mine.needs == 0
    assert broken.problem.startswith("broken.yaml, line 1") and "rename" in namesake.problem
    assert tour.stars({"Mine": {0, 1, 2}}) == 0


def test_a_mistake_in_a_shipped_file_spoils_nothing_else(tmp_path):
    shutil.copytree(SHIPPED, tmp_path, dirs_exist_ok=True)
    written(tmp_path / "tables", "rivals: 3", "gift_shop.yaml")
    written(tmp_path / "tables", SMALLEST)
    tour = read_tour(shipped=tmp_path)
    assert [stop.name for stop in tour.road if stop.problem] == ["gift_shop"]
    assert [stop.name for stop in tour.extras if stop.table] == ["mine"]
    written(tmp_path, "road: {}\nprizes: {}", "map.yaml")
    tour = read_tour(shipped=tmp_path)
    assert not tour.road and tour.extras[0].problem.startswith("map.yaml, line 1: road")


def test_a_table_that_notepad_named_txt_is_on_the_map_with_the_fix(tmp_path):
    written(tmp_path, SMALLEST, "mine.yaml.txt")
    written(tmp_path, "Ideas for tables", "notes.txt")
    [stop] = read_tour(tmp_path).extras
    assert stop.problem == "mine.yaml.txt: save it as plain text, with a name ending in .yaml"
