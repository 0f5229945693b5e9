import json
import os
from datetime import date, timedelta
from random import Random

import pytest

from game.rules import Influence, Influences, Ranking, Rules
from game.storage.folder import DataFolder
from game.storage.scores import STRUCK, BlockList, Score, Scores, board_key
from tests.game.storage.keeping import bad_disks, kinds

BOARD = board_key(4, Rules())


class Calendar:
    day = date(2030, 1, 1)

    def __call__(self):
        return self.day

    def turn(self):
        self.day += timedelta(1)


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def folder(places):
    return DataFolder(places, background=False)


@pytest.fixture
def scores(places, calendar, folder):
    return Scores(places, calendar, folder)


def initials(scores, today=False):
    return [score.initials for score in scores.top(BOARD, today)]


def test_looking_creates_nothing(scores, folder, places):
    assert (initials(scores), scores.plays(), scores.qualifies(BOARD, 1)) == ([], (0, 0), True)
    folder.close()
    assert not places.data.exists()


def test_each_seat_count_and_rule_set_has_its_board():
    changes = [
        {},
        {"jokers": True},
        {"decks": 2},
        {"ranking": Ranking.MOST_CARDS},
        {"influences": Influences(hearts=Influence.DEATH)},
    ]
    assert len({board_key(seats, Rules(**change)) for seats in (3, 4) for change in changes}) == 10
    assert board_key(4, Rules(decks=1)) == BOARD


def test_a_score_is_on_disk_at_once(scores, places, calendar):
    scores.add(BOARD, "ADA", 12)
    assert Scores(places, calendar).top(BOARD, today=True) == [Score("ADA", 12, calendar.day)]
    assert json.loads((places.data / "scores.json").read_text())["format"] == 3
    assert scores.top("another board", today=False) == []


def test_the_earlier_entry_wins_a_tie_and_zero_never_enters(scores, calendar):
    assert not scores.qualifies(BOARD, 0)
    scores.add(BOARD, "NIL", 0)
    assert initials(scores) == []
    for letter in "HGFEDCBAZ":
        scores.add(BOARD, letter, 5)
    assert initials(scores) == list("HGFEDCBA")
    assert (scores.qualifies(BOARD, 5), scores.qualifies(BOARD, 6)) == (False, True)
    calendar.turn()
    assert scores.qualifies(BOARD, 1)
    scores.add(BOARD, "NEW", 1)
    assert (initials(scores, today=True), initials(scores)) == (["NEW"], list("HGFEDCBA"))


def test_boards_match_a_full_history(scores, calendar, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    rng, history = Random(1), []
    for _ in range(25):
        calendar.turn()
        for _ in range(12):
            score = Score(rng.choice("AB"), rng.randint(1, 9), calendar.day)
            qualified = scores.qualifies(BOARD, score.pile)
            scores.add(BOARD, score.initials, score.pile)
            history = sorted([*history, score], key=lambda score: -score.pile)
            todays = [entry for entry in history if entry.day == calendar.day][:8]
            assert (scores.top(BOARD, today=False), scores.top(BOARD, today=True)) == (
                history[:8],
                todays,
            )
            assert qualified == any(entry is score for entry in history[:8] + todays)


def test_the_next_best_move_up_after_a_strike_or_a_ban(scores, places, calendar):
    added = [scores.add(BOARD, name, pile, name * 6) for pile, name in enumerate("ABCDEFGHIJ", 1)]
    scores.replace(BOARD, added[-1], added[-1]._replace(initials=STRUCK))
    scores.block(["i"])
    for kept in (scores, Scores(places, calendar, block_list=["i"])):
        assert initials(kept, today=True) == initials(kept) == list("HGFEDCBA")
        assert kept.claimed_by("JJJJJJ")[1].initials == STRUCK


def test_plays_are_counted_by_day_and_outlive_a_reset(scores, places, calendar):
    scores.count_play()
    scores.count_play()
    assert scores.plays() == (2, 2)
    calendar.turn()
    assert scores.plays() == (0, 2)
    scores.count_play()
    scores.add(BOARD, "ADA", 12)
    scores.reset()
    again = Scores(places, calendar)
    assert (again.plays(), initials(again)) == ((1, 3), [])


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0\0\0",
        b"\xff",
        b"null",
        b'{"format": 1, "boards": {"b": [["A", "9", "2030-01-01"]]}}',
    ],
)
def test_a_broken_file_is_set_aside(scores, folder, places, damage):
    places.data.mkdir()
    (places.data / "scores.json").write_bytes(damage)
    scores.add(BOARD, "ADA", 12)
    [notice] = folder.take_notices()
    assert (notice.kind, notice.path.read_bytes()) == ("damaged", damage)
    assert initials(Scores(places)) == ["ADA"]


def test_a_file_that_breaks_while_we_run_costs_no_score(scores, folder, places):
    scores.add(BOARD, "ADA", 12)
    (places.data / "scores.json").write_text("{")
    scores.refresh()
    assert initials(scores) == ["ADA"]
    folder.close()
    assert initials(Scores(places)) == ["ADA"]


def test_a_newer_file_is_left_alone(scores, folder, places):
    places.data.mkdir()
    (places.data / "scores.json").write_text('{"format": 4}')
    scores.add(BOARD, "ADA", 12)
    folder.close()
    assert (initials(scores), kinds(folder)) == (["ADA"], ["newer"])
    assert (places.data / "scores.json").read_text() == '{"format": 4}'


@bad_disks
def test_scores_wait_in_memory_for_a_bad_disk(scores, folder, places, calendar, bad_disk):
    scores.add(BOARD, "OLD", 20)
    with bad_disk():
        scores.add(BOARD, "NEW", 10)
        scores.count_play()
        assert (initials(scores), scores.plays(), kinds(folder)) == (
            ["OLD", "NEW"],
            (1, 1),
            ["unwritable"],
        )
        assert initials(Scores(places)) == ["OLD"]
    folder.close()
    again = Scores(places, calendar)
    assert (initials(again), again.plays()) == (["OLD", "NEW"], (1, 1))


@pytest.mark.parametrize("text", ["../", "%s", "{}", "\0", "\ud800", "ЖУК"])
def test_any_initials_are_kept_as_they_are(scores, places, text):
    scores.add(BOARD, text, 3)
    assert initials(Scores(places)) == [text]


def test_the_block_list_ignores_case():
    assert not BlockList(["ok", " bAd"]).allows("BaD")
    assert not BlockList(["жук"]).allows("ЖУК")
    assert BlockList(["BA", "BADE", ""]).allows("BAD")


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), date(2030, 1, 2), date(2099, 1, 1)])
def test_a_wrong_date_erases_no_score_and_no_count(scores, calendar, wrong):
    for pile in range(8):
        scores.add(BOARD, "TOP", 50 + pile)
    calendar.day = today = date(2030, 6, 1)
    scores.add(BOARD, "ADA", 5)
    scores.count_play()
    calendar.day = wrong
    scores.add(BOARD, "ODD", 9)
    scores.count_play()
    calendar.day = today
    assert (initials(scores, today=True), scores.plays()) == (["ADA"], (1, 2))


def test_format_1_opens_whole_and_keeps_its_last_day(scores, places, calendar):
    rows = [["TOP", 40, "2029-12-01"]] * 8 + [["WIN", 30, "2030-01-01"]]
    plays = {"all_time": 500, "day": "2030-01-01", "that_day": 212}
    path = places.data / "scores.json"
    places.data.mkdir()
    path.write_text(json.dumps({"format": 1, "plays": plays, "boards": {BOARD: rows}}))
    scores.refresh()
    assert (initials(scores, today=True), scores.plays()) == (["WIN"], (212, 500))
    calendar.turn()
    scores.count_play()
    scores.add(BOARD, "NEW", 3)
    assert json.loads(path.read_text()) == {
        "format": 3,
        "plays": {"all_time": 501, "days": {"2030-01-01": 212, "2030-01-02": 1}},
        "boards": {BOARD: [[*row, "", False] for row in [*rows, ["NEW", 3, "2030-01-02"]]]},
    }
