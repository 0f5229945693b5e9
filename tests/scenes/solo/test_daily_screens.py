"""The daily deal, from the command line and the calendar."""

import threading
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.bots import advise
from game.commands.arguments import parse
from game.refusal import Refusal
from game.solo.accuracy import accuracy_in
from game.solo.daily import deal_for, local_today
from game.solo.profile import DayResult, Profile
from scenes.kit.text.words import say
from scenes.solo.daily.words import twist_in_words
from scenes.stage.routes import ToCalendar, ToDaily, ToHome, ToReplays
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, mode, on_screen, ready
from tools.layout import faults

ODD_SETTINGS = """
{players: 9, bots: 2, rounds: 5, jokers: true, decks: 4, ranking: most_cards,
 influences: {hearts: gift}, solo: {difficulty: hard, character: 7}}
"""


def dealt(rig):
    rig.until(lambda: rig.name == "Live", seconds=6)
    rig.context.store.flush()  # a job that the table left waiting would run before later ones
    return mode(rig).match


def finish(match):
    """Plays the match out and saves it, as if the game were killed before its results."""
    while not match.over:
        match.play(match.bot_move())
    return match


@pytest.mark.parametrize("day", ["2026-12-25", "0001-01-01", "9999-12-31"])
def test_any_date_is_dealt_whatever_the_settings_and_leads_to_the_calendar(start, day):
    rig = start("daily", "--date", day, config=ODD_SETTINGS)
    match, deal = dealt(rig), deal_for(parse(["daily", "--date", day]).day)
    assert (match.seed, match.record.rules, match.notes.rounds) == (deal.seed, deal.twist.rules, 1)
    assert [seat.bot for seat in match.seats] == [None, *deal.rivals]
    rig.stage.go(Reset(ToCalendar(parse(["daily", "--date", day]).day)))
    choose(rig, "month")
    rig.press("left", "left")
    assert rig.name == "Calendar"


@pytest.mark.parametrize("typed", ["tomorrow", "2026-02-30", "25-12-2026", "0000-01-01"])
def test_a_date_that_is_none_gets_an_example(typed):
    with pytest.raises(Refusal, match=r"--date.*such as 2026-03-14"):
        parse(["daily", "--date", typed])


def test_a_future_date_says_what_it_costs(start):
    rig = start("daily", "--date", str(local_today() + timedelta(2)))
    rig.wait(4)
    assert any("has not come yet" in text for text in on_screen(rig))
    rig.press("escape")
    assert rig.name == "Calendar" and rig.context.store.save_to_continue() is None


def test_the_twist_is_told_before_the_deal_and_nothing_lies_over_the_table(start):
    rig = start("daily", "--date", "2026-03-14")
    rig.wait(1)
    twist, _ = twist_in_words(date(2026, 3, 14))
    assert any(twist in text for text in on_screen(rig))
    rig.press("space")
    assert rig.name == "Live" and not rig.context.notices
    rig = start()
    choose(rig, "daily", "play")
    assert rig.until(lambda: rig.name == "Live") < 0.5 and not rig.context.notices


def test_an_attempt_resumes_after_other_games_and_belongs_to_its_name(start):
    rig = start("daily", "--speed", "100")
    first = dealt(rig)
    ready(rig)
    rig.press("space")
    ready(start("play", "--speed", "100"))
    resumed = dealt(start("daily"))
    assert resumed.notes.id == first.notes.id
    assert resumed.record.moves[: len(first.record.moves)] == first.record.moves
    assert dealt(start("daily", config="solo: {name: Bo}")).notes.id != first.notes.id


def test_a_kill_before_the_results_gives_no_second_try(start):
    finish(dealt(start("daily")))
    assert dealt(start("daily")).record.occasion == f"daily {local_today()} again"


def test_a_disk_that_hangs_delays_the_deal_but_still_resumes_this_runs_attempt(start):
    rig = start("daily", "--speed", "100")
    first, released = dealt(rig), threading.Event()
    ready(rig)
    rig.instant_disk = False
    rig.context.store.folder.worker.do(released.wait)
    try:
        rig.stage.go(Reset(ToDaily()))
        rig.until(lambda: rig.name == "Live", seconds=6)  # `dealt` would wait for the disk
        assert mode(rig).match.notes.id == first.notes.id
    finally:
        released.set()


def test_the_results_lead_to_the_calendar_where_one_press_copies_a_line(start):
    rig = start("--speed", "100")
    choose(rig, "daily", "play")
    match = dealt(rig)
    while ready(rig):
        rig.press("enter")
    rig.until(rig.scene.buttons)
    rig.wait(1)
    assert not {"same", "rematch"} & {button.key for button in rig.scene.buttons()}
    choose(rig, "on")
    rig.press("space")
    line = pygame.scrap.get_text()
    assert line.startswith(f"Shliff Shloff {local_today()}") and len(line) < 100
    assert f"of {len(match.seats)} with {match.state.pile(1)} card" in line
    assert {"1 day in a row", "Play again"} <= set(on_screen(rig))
    assert line.endswith(f" par · Accuracy {accuracy_in(match.record, 1)}")


def test_a_later_run_shows_the_result_against_par_and_names_it_among_the_replays(start):
    rig, day = start("daily", "--date", "2026-03-14"), date(2026, 3, 14)
    match = dealt(rig)
    while not match.over:
        match.play(advise(match.state).move if match.state.player == 1 else match.bot_move())
    rig.context.store.flush()
    rig = start()
    rig.stage.go(Reset(ToCalendar(day)))
    rig.until(lambda: "Level with par · Accuracy 100" in on_screen(rig), seconds=2)
    place = say(f"place.n{match.state.places()[0]}")
    assert any(text.startswith(f"Par: Shark comes {place} ") for text in on_screen(rig))
    rig.stage.go(Reset(ToReplays()))
    rig.wait(1)
    own = f"{match.seats[0].name}: {place} of {len(match.seats)}"
    assert f"Daily deal: 14 March 2026 · {own}" in on_screen(rig)


def test_a_day_whose_record_is_gone_still_shows_against_par(start):
    rig, day = start(), date(2026, 3, 14)
    result = DayResult(1, 4, 99, False, False, "")
    rig.context.progress.add(Profile(rig.context.player.name, days={day: result}))
    rig.stage.go(Reset(ToCalendar(day)))
    rig.wait(1)
    rig.press("space")
    assert pygame.scrap.get_text().endswith("with 99 cards · Beat par")


def test_a_past_day_gets_its_result_but_no_streak(start):
    rig, yesterday = start(), local_today() - timedelta(1)
    rig.stage.go(Reset(ToCalendar(yesterday)))
    choose(rig, str(yesterday), "play")
    match = finish(dealt(rig))
    assert match.seed == deal_for(yesterday).seed
    rig.stage.go(Reset(ToCalendar(yesterday)))
    rig.frame()
    assert {"Play today to start a streak", "Play again"} <= set(on_screen(rig))


def test_continue_says_that_it_is_the_daily_deal(start):
    rig = start("daily", "--speed", "100")
    dealt(rig)
    ready(rig)
    rig.stage.go(Reset(ToHome()))
    assert "Bolt's daily deal" in on_screen(rig)


def test_the_daily_command_can_choose_a_monitor():
    assert parse(["daily", "--display", "2"]).display == 2


@pytest.mark.parametrize(("size", "language"), [("640x480", "de"), ("480x640", "ru")])
def test_the_introduction_fits_the_smallest_windows(start, size, language):
    rig = start("daily", "--date", "2026-03-14", "--size", size, "--language", language)
    rig.wait(1)
    assert rig.name == "Dealing" and list(faults(rig)) == []


@pytest.mark.parametrize(
    ("ago", "on_the_day", "offered"), [(1, True, True), (1, False, False), (2, True, False)]
)
def test_an_unfinished_deal_on_which_the_streak_hangs_is_offered(start, ago, on_the_day, offered):
    rig, day = start(), local_today() - timedelta(ago)
    last = {day - timedelta(1): DayResult(3, 3, 0, True, False, "")}
    rig.context.progress.add(Profile("Bolt", days=last, streak_days=frozenset(last)))
    match = rig.context.new_match(rig.context.quick_seats(), occasion=f"daily {day}")
    save = replace(match.record, date=f"{day if on_the_day else local_today()}T20:00:00+00:00")
    rig.context.store.save(save)
    rig.wait(0.2)
    assert ("Keep your streak: day 3" in on_screen(rig)) == offered
    rig.stage.go(Reset(ToCalendar(day - timedelta(1))))
    rig.wait(0.2)
    assert "3rd of 3" in on_screen(rig)  # with no trophy
    assert ("Play today to start a streak" in on_screen(rig)) != offered
    if offered:
        choose(rig, "finish")
        assert dealt(rig).notes.id == match.notes.id
