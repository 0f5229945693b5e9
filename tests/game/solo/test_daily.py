"""A date's deal never changes, and the first attempt at it is the one that counts."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.play import Match, Seat
from game.solo.daily import TWISTS, Attempt, Terms, deal_for, longest_streak, streak, terms_for
from game.solo.earnings import earnings
from game.solo.profile import Profile, merged

DAY = date(2026, 12, 25)
# People have shared these results. If one changes, put right what changed it, and not this list.
PINNED = [
    ("2026-12-25", 868279104, "crowd", "bull viper steady mouse bull", [6, 12, 5, 11, 6, 10]),
    ("2027-01-01", 819958630, "jokers", "viper steady mouse", [0, 11, 13, 17]),
    ("2024-02-29", 150191161, "crowd", "bull steady viper mouse bull", [0, 15, 19, 6, 7, 0]),
    ("0001-01-01", 308428219, "summons", "bull viper mouse", [0, 22, 11, 13]),
    ("9999-12-31", 603278025, "joker_duel", "bull", [41, 0]),
    ("2030-07-04", 190250543, "jokers", "viper steady bull", [12, 13, 14, 10]),
]


def played(day, began=None, again=False, away=False):
    """The day's game, played by `steady` for Ada."""
    deal = deal_for(day)
    seats = [Seat("Ada", away=away), *(Seat(bot, bot=bot) for bot in deal.rivals)]
    occasion = Attempt(day, again).occasion
    match = Match.begin(seats, deal.twist.rules, seed=deal.seed, occasion=occasion)
    while not match.over:
        match.play(match.bot_move())
    return replace(match.record, date=began)


def profile_after(*records):
    profile = Profile("Ada")
    for number, record in enumerate(records):
        for earned in earnings(record, str(number)):
            profile = merged(profile, earned)
    return profile


@pytest.mark.parametrize(("day", "seed", "twist", "rivals", "piles"), PINNED)
def test_a_date_deals_what_it_always_has(day, seed, twist, rivals, piles):
    day = date.fromisoformat(day)
    deal = deal_for(day)
    assert (deal.seed, deal.twist.id, " ".join(deal.rivals)) == (seed, twist, rivals)
    assert list(map(len, played(day).state().piles)) == piles


def test_every_twist_and_rival_plays_as_it_always_has():
    days = [date(2027, 2, number) for number in range(1, 29)]
    assert {deal_for(day).twist for day in days} == set(TWISTS)
    moves = "".join(str(move) for day in days for move in played(day).moves)
    assert sha256(moves.encode()).hexdigest()[:16] == "9da0dea2a742aeb4"


@pytest.mark.parametrize(
    ("days_ago", "now", "longest"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, now, longest):
    days = {DAY - timedelta(number) for number in days_ago}
    assert (streak(days, DAY), longest_streak(days)) == (now, longest)


@pytest.mark.parametrize(
    ("began", "counts"),
    [
        ("2026-12-25T00:00:01+13:00", True),
        ("2026-12-25T23:59:59-11:00", True),
        ("2026-12-26T00:00:01+13:00", False),
        ("2026-12-24T23:59:59-11:00", False),
        (None, False),
    ],
)
def test_only_a_game_begun_on_its_local_day_joins_the_streak(began, counts):
    profile = profile_after(played(DAY, began))
    assert DAY in profile.days and (DAY in profile.streak_days) is counts


def test_the_first_attempt_stands_in_whatever_order_the_games_are_credited():
    first = played(DAY, "2026-12-25T09:00:00+00:00")
    in_another_copy = played(DAY, "2026-12-25T09:05:00+00:00")
    clock_set_back = played(DAY, "2026-12-25T08:00:00+00:00", again=True)
    games = [first, in_another_copy, clock_set_back]
    assert profile_after(*games).days == profile_after(*games[::-1]).days
    assert profile_after(*games).days == profile_after(first).days


def test_playing_ahead_uses_up_the_attempt_and_leaves_the_streak_for_the_day():
    assert terms_for(Profile("Ada"), DAY, today=DAY - timedelta(1)) is Terms.FUTURE
    early = played(DAY, "2026-12-24T09:00:00+00:00")
    assert terms_for(profile_after(early), DAY, today=DAY) is Terms.FOR_STREAK
    profile = profile_after(early, played(DAY, "2026-12-25T09:00:00+00:00", again=True))
    assert (profile.days, profile.streak_days) == (profile_after(early).days, {DAY})
    assert terms_for(profile, DAY, today=DAY) is Terms.AGAIN


def test_handing_the_seat_to_a_stand_in_gives_no_second_try():
    profile = profile_after(played(DAY, away=True))
    assert DAY in profile.days and not (profile.games or profile.feats)


@pytest.mark.parametrize("occasion", ["daily", "daily soon", "daily 2026-13-01", "2026-12-25", ""])
def test_an_occasion_that_names_no_day_is_an_ordinary_game(occasion):
    profile = profile_after(replace(played(DAY), occasion=occasion))
    assert (profile.games, profile.days) == (1, {})
