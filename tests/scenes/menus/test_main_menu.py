"""What the main menu offers to someone who comes back."""

from datetime import timedelta

import pytest

from game.solo.daily import local_today
from game.solo.profile import DayResult, Profile
from scenes.stage.routes import ToDescent, ToHome
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, touch
from tests.scenes.results.test_evening_screens import phone_party

SECOND_OF_FOUR = DayResult(2, 4, 9, False, False, "")


def lit(rig):
    return rig.scene.cursor.at(rig.scene.buttons()).key


def line_under(rig, key):
    rig.wait(1)
    return next(button.detail for button in rig.scene.buttons() if button.key == key)


def test_it_opens_on_quick_game_for_someone_who_has_only_played_alone(start):
    rig = start()
    assert lit(rig) == "friends"
    rig.context.preferences.mark_seen("tutorial")
    rig.stage.go(Reset(ToHome()))
    assert lit(rig) == "bots"
    rig.context.room.enter("keyboard")
    rig.stage.go(Reset(ToHome()))
    assert lit(rig) == "friends"


def test_a_save_that_the_disk_shows_late_still_takes_the_cursor(start):
    rig = start()
    rig.context.preferences.mark_seen("tutorial")
    rig.stage.go(Reset(ToHome()))
    touch(rig.context.match_against_bots())
    rig.context.store.flush()
    rig.wait(3)
    assert lit(rig) == "continue"


def test_the_tour_shows_the_stars_of_whoever_is_playing(start):
    rig = start()
    rig.context.progress.add(Profile("Ada", stars={"duel": frozenset([0, 2])}))
    assert line_under(rig, "tour") == "Win your way to the demon"
    rig.context.choose_player("Ada", 0)
    assert line_under(rig, "tour") == "2 stars so far"


@pytest.mark.parametrize(
    ("days_ago", "line"),
    [
        ((), "A new twist every day"),
        ((2, 3), "A new twist every day"),
        ((1, 2), "Keep your streak: day 3"),
        ((0, 1), "Today: 2nd of 4"),
    ],
)
def test_the_daily_deal_shows_the_streak_at_stake_or_the_result(start, days_ago, line):
    rig = start()
    rig.context.preferences.mark_seen("tutorial")
    days = {local_today() - timedelta(ago): SECOND_OF_FOUR for ago in days_ago}
    profile = Profile(rig.context.player.name, days=days, streak_days=frozenset(days))
    rig.context.progress.add(profile)
    assert line_under(rig, "daily") == line


def test_a_streak_that_continue_has_pushed_behind_more_is_still_named(start):
    rig = start()
    days = {local_today() - timedelta(1): SECOND_OF_FOUR}
    profile = Profile(rig.context.player.name, days=days, streak_days=frozenset(days))
    rig.context.progress.add(profile)
    touch(rig.context.match_against_bots())
    rig.context.store.flush()
    rig.wait(3)
    assert line_under(rig, "more") == "Keep your streak: day 2"


def test_the_descent_shows_the_table_that_a_run_has_reached(start):
    rig = start()
    rig.stage.go(Reset(ToDescent(at_once=True)))
    rig.wait(1, dt=0.5)
    rig.stage.go(Reset(ToHome()))
    assert line_under(rig, "descent") == "Table 1 of 9"


@pytest.mark.slow
def test_continue_names_the_evening_whose_game_was_left(start):
    rig, _ = phone_party(start, 2)
    rig.wait(3, dt=1)
    rig.context.store.flush()
    rig.stage.go(Reset(ToHome()))
    assert line_under(rig, "continue") == "The evening: game 1 of 3"
    assert rig.context.store.save_to_continue()


def test_a_double_click_on_more_never_quits(start):
    rig = start()
    touch(rig.context.match_against_bots())
    rig.wait(0.2)
    more = rig.scene.buttons()[-1].box
    choose(rig, "more")
    assert not more.colliderect(next(b.box for b in rig.scene.buttons() if b.key == "quit"))
