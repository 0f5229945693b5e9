"""Achievements come from records, at the move that earns them."""

from datetime import date, timedelta

import pytest

from game.disk.places import ASSETS
from game.play import Match, Record, Seat
from game.play.story import story_of
from game.rules import Move, Rules
from game.solo.achievements import ACHIEVEMENTS, GOALS, News, achievements_of, news_between
from game.solo.earnings import earnings
from game.solo.judge import judged
from game.solo.profile import DayResult, Profile
from game.text.catalogue import read_catalogue
from tests.cases import slow_but


def row(length):
    """Draws that never put two cards of a suit side by side, so the turn goes on."""
    cards = [f"draw {rank}{suit}" for rank in "2345" for suit in "SHDC"]
    return ", ".join(cards[:length])


def feats(moves, seat, dropping=0):
    played = [Move.parse(move) for move in moves.split(", ")]
    record = Record(("Ada", "Bo"), Rules(jokers=True), played[: len(played) - dropping], first=1)
    return judged(record).earned(seat).feats


def finished(seed, *bots):
    seats = [Seat(f"P{number}", bot=bot) for number, bot in enumerate(bots)]
    match = Match.begin(seats, Rules(decks=1), seed=seed)
    while not match.over:
        match.play(match.bot_move())
    return match.record


EIGHT = ", ".join(f"draw {rank}{suit}" for rank in "89" for suit in "SHDC")


@pytest.mark.parametrize(
    ("feat", "seat", "moves"),
    [
        ("long_row", 1, row(8)),
        ("huge_row", 1, row(12)),
        ("big_haul", 1, f"{row(9)}, last KH"),
        ("generous", 1, f"{row(5)}, last KC"),
        ("reaper", 1, "last KS, draw AD"),
        ("survivor", 2, f"{row(7)}, last KS, {EIGHT}"),
        ("summoner", 1, f"{row(7)}, last KD, name H, draw KH"),
        ("bad_start", 1, "draw AD"),
        ("joker", 1, "draw 3S, draw 8S, draw 5H, draw BJ, stop S"),
    ],
)
def test_the_last_move_earns_it_for_one_seat(feat, seat, moves):
    assert feat in feats(moves, seat)
    assert feat not in feats(moves, seat, dropping=1) | feats(moves, 3 - seat)


def test_the_ace_and_forced_draws_make_no_long_row():
    assert "long_row" not in feats(f"{row(7)}, draw AD", 1)
    assert "long_row" not in feats(f"{row(7)}, last KS, {EIGHT}", 2)


@pytest.mark.parametrize("games", slow_but([12], [12, 150]))
def test_whole_games_earn_the_rest_and_agree_with_their_ends(games):
    seen = set()
    tables = [(None, "shark"), (None, None, None, None), (None,) * 8]
    for seed in range(games):
        record = finished(seed, *tables[seed % len(tables)])
        end, people = record.state(), earnings(record, "game")
        assert len(people) == tables[seed % len(tables)].count(None)
        for seat, earned in enumerate(people, 1):
            won = seat in end.winners()
            assert ("ghost_win" in earned.feats) == (won and seat in end.out)
            assert ("crowd" in earned.feats) == (won and len(end.seats) == 8)
            assert ("shark_hunter" in earned.feats) == (won and len(end.seats) == 2)
            assert ("big_pile" in earned.feats) == (end.pile(seat) >= 30)
            assert earned.bests["pile"] == end.pile(seat)
            assert earned.bests["row"] == story_of(record).longest_rows.get(seat, 0)
            seen |= earned.feats
    if games == 150:  # enough for the rare ones
        assert seen >= {"ghost_win", "crowd", "shark_hunter", "big_pile", "last_standing"}
        assert seen >= {"photo_finish", "comeback", "close_shave", "all_influences"}


def test_totals_earn_theirs_at_the_goal_and_not_before():
    days = [date(2026, 1, 1) + timedelta(number) for number in range(10)]
    second = DayResult(2, 4, 9, False, False, "")
    nearly = Profile(
        "Ada", 99, 24, days=dict.fromkeys(days[:9], second), streak_days=frozenset(days[:6])
    )
    results = dict.fromkeys(days, second._replace(place=1))
    stars = {str(table): frozenset({1, 2, 3}) for table in range(8)}
    there = Profile("Ada", 100, 25, days=results, streak_days=frozenset(days[:7]), stars=stars)
    assert set(achievements_of(nearly)) == {"first_game", "first_win", "regular", "streak"}
    assert {news.id for news in news_between(nearly, there)} == {
        "veteran", "champion", "daily_win", "daily_regular", "long_streak", "stargazer",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("games", "old", "new", "told"),
    [(1, 15, 16, True), (1, 16, 16, False), (0, 0, 20, False), (1, 2, 3, False)],
)
def test_a_best_is_news_if_it_beats_an_earlier_game_and_is_worth_telling(games, old, new, told):
    before, after = (Profile("Ada", games, bests={"pile": pile}) for pile in (old, new))
    assert news_between(before, after) == ([News("pile", new)] if told else [])


def test_every_achievement_has_words_and_an_icon():
    words = read_catalogue(ASSETS / "text" / "en" / "feats.yaml")
    for name, icon in ACHIEVEMENTS.items():
        assert words[f"feat.{name}.name"] and (ASSETS / "art" / f"{icon}.svg").exists()
        assert ("{goal}" in words[f"feat.{name}.about"]) == (name in GOALS)
