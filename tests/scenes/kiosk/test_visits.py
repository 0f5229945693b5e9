"""A visit from its first press to its last: its pace, its words, and what is kept of it."""

import re
from datetime import datetime, time, timedelta

import pygame
import pytest

from game.disk.places import Places
from game.storage.scores import board_key
from game.storage.visit_days import read_days
from scenes.stage import routes
from scenes.stage.scene import Push, Reset
from tests.scenes.flashes import FlashMeter
from tests.scenes.playing import choose, mode, on_screen, table, tap_a_move
from tools.bench.visits import measure

ADA_WINS_TWO = "draw 2S, last 2H, draw AD, draw AD"


def today(rig, tmp_path):
    rig.context.store.flush()
    when = rig.stage.host.visits.clock().date()
    (day,), troubles = read_days(Places(tmp_path), when, when, ())
    assert not troubles
    return day


def sit_down(rig):
    rig.press("space")
    rig.wait(2)
    rig.press("space")
    return 2 + rig.until(lambda: rig.name == "Visit" and mode(rig).flow.choices)


def test_a_visitor_is_asked_first_within_six_seconds_and_is_told_the_goal(start):
    rig = start("kiosk")
    assert sit_down(rig) < 6
    assert mode(rig).flow.position == 0 and mode(rig).flow.seen.player == 1
    assert any("most cards wins" in text for text in on_screen(rig))


@pytest.mark.slow
def test_a_shorter_visit_is_shorter(tmp_path):
    def median(seconds):
        (tmp_path / "kiosk.yaml").write_text(f"kiosk: {{visit_seconds: {seconds}}}")
        return measure(2, "--config", str(tmp_path / "kiosk.yaml")).median

    assert median(60) < 0.8 * median(300)


@pytest.mark.parametrize("seconds", [30, pytest.param(90, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_hurried_table_flashes_no_more_than_three_times_a_second(start, seconds):
    """A flash is a rise and a fall of a tenth in brightness, over a sixteenth of the screen."""
    rig = start("kiosk", "--seed", "1", config=f"kiosk: {{visit_seconds: {seconds}}}")
    sit_down(rig)
    meter, paces = FlashMeter(), set()
    while rig.name == "Visit" and rig.context.time < 25:
        paces.add(mode(rig).board.pace)
        if mode(rig).flow.choices and mode(rig).flow.waited > 0.5:
            rig.press("enter" if mode(rig).flow.seen.phase == "turn" else "space")
        rig.frame(1 / 30)
        meter.look(rig)
    turns = meter.turns
    assert turns and max(paces) > 2
    for times in turns.values():
        assert all(later - first >= 1 for first, later in zip(times, times[6:], strict=False))


def test_a_touch_screen_never_mentions_a_button_or_a_key(start):
    rig, seen = start("kiosk", "--seed", "1", "--speed", "20"), {}

    def look():
        seen.setdefault(rig.name, set()).update(on_screen(rig))

    rig.touch((400, 200))
    rig.wait(22, dt=0.5)  # until it asks whether anyone is still there
    look()
    rig.touch((400, 200))
    look()
    rig.until(lambda: rig.name == "Visit", dt=0.5)
    while rig.name == "Visit":
        look()
        if mode(rig).flow.choices:
            tap_a_move(rig, rig.touch, -1)
        rig.wait(0.6, dt=0.3)
    while rig.name != "Demo":
        look()
        rig.wait(3, dt=1)
    look()
    assert set(seen) == {
        "WalkUp",
        "Visit",
        "Results",
        "Initials",
        "Thanks",
        "HighScores",
        "Title",
        "Demo",
    }
    words = " ".join(text for texts in seen.values() for text in texts)
    assert not re.findall(r"(?i)\bpress\b|button|[←↑→↓]|\bspace\b|\benter\b", words)
    assert "TOUCH TO PLAY" in seen["Title"]


def test_a_high_score_is_announced_and_kept_when_its_visitor_walks_away(start, tmp_path):
    rig = start("kiosk", "--players", "2", "--jokers")
    table(rig, ADA_WINS_TWO, ("keyboard", None), bots=(2,))
    assert [(entry.initials, entry.pile) for entry in today(rig, tmp_path).entries] == [("???", 2)]
    rig.until(rig.scene.buttons, dt=0.5)
    assert "High score!" in on_screen(rig)
    assert rig.until(lambda: rig.name == "Initials", dt=0.5) < 8
    rig.wait(0.5)
    rig.type("jo")
    rig.until(lambda: rig.name == "HighScores", dt=1)
    assert [score.initials for score in rig.scene.boards["today"]] == ["JOA"]
    assert [entry.initials for entry in today(rig, tmp_path).entries] == ["JOA"]


def test_a_visitor_who_had_no_turn_goes_first_in_another_game(start):
    rig = start("kiosk", "--players", "2")
    table(rig, "last 2S, draw AD, draw AD", ("keys1", "keyboard"))  # DEATH busts Bo
    rig.until(lambda: rig.name == "WalkUp", dt=1)
    assert any("too soon, Bo" in text for text in on_screen(rig))
    rig.until(lambda: rig.name == "Visit", dt=0.5)
    assert mode(rig).match.seats[0].name == "Bo" and mode(rig).flow.choices


def test_a_visit_is_logged_as_it_starts_and_again_when_it_is_abandoned(start, tmp_path):
    rig = start("kiosk")
    sit_down(rig)
    (visit,) = today(rig, tmp_path).visits
    assert (visit.visitors, visit.finished, visit.seconds) == (0, False, None)
    rig.until(lambda: rig.name == "Title", dt=1)
    rig.frame()
    assert today(rig, tmp_path).visits == (visit._replace(seconds=2),)


def test_a_finished_visit_is_timed_from_its_first_press_to_its_last(start, tmp_path):
    rig = start("kiosk", "--speed", "50", "--seed", "1")
    rig.wait(5, dt=1)
    woke_at = rig.context.time
    while rig.name != "HighScores":
        rig.wait(1, dt=0.5)
        rig.press("space")
    length = rig.context.time - woke_at - 0.5
    rig.wait(5, dt=1)
    (visit,) = today(rig, tmp_path).visits
    assert visit.finished and visit.seconds == pytest.approx(length, abs=1)


def test_outside_its_hours_the_kiosk_is_black_and_only_the_operator_wakes_it(start):
    rig = start("kiosk", config="kiosk: {hours: 09:00-18:00}")

    def at(hour):
        rig.stage.host.visits.clock = lambda: datetime.combine(datetime.now(), time(hour))
        rig.wait(1, dt=0.5)

    at(17)
    sit_down(rig)
    at(18)
    assert rig.name == "Visit"
    rig.until(lambda: rig.name == "Closed", dt=1)
    rig.press("space")
    rig.wait(4, dt=1)
    surface = rig.stage.window.surface
    assert pygame.mask.from_threshold(surface, "black", (1, 1, 1, 255)).count() == 800 * 480
    assert rig.name == "Closed" and rig.scene.dozes
    rig.key("escape", down=True)
    rig.until(lambda: rig.name == "Operator", seconds=6, dt=0.5)
    choose(rig, "close")
    at(9)
    assert rig.name == "Title" and max(pygame.transform.average_color(surface)[:3]) > 20


def test_the_operator_sees_yesterday_and_strikes_one_entry(start, tmp_path, monkeypatch):
    rig = start("kiosk", "--players", "2", "--jokers", config="kiosk: {pin: '7'}")
    visits = rig.stage.host.visits
    for _ in range(2):
        visits.log.begin(visitors=7)
        table(rig, ADA_WINS_TWO, ("keyboard", None), bots=(2,))
    visits.sign("BAD", shows_code=False)
    rig.stage.go(Push(routes.ToOperator()))
    rig.type("7")
    choose(rig, "strike", "entry2", "strike", "strike")
    assert len(today(rig, tmp_path).entries) == 2  # too hasty to confirm
    rig.wait(1)
    rig.press("space")
    assert [entry.initials for entry in today(rig, tmp_path).entries] == ["???"]
    visits.clock = lambda: datetime.now() + timedelta(1)
    choose(rig, "back", "back")
    rig.wait(1)
    assert {"Yesterday", "14", "???  2"} <= set(on_screen(rig))


def test_a_word_is_banned_without_a_restart_and_a_slip_in_the_file_unbans_none(start, tmp_path):
    rig = start("kiosk")
    for initials in ("POO", "ADA"):
        rig.stage.host.scores.add(board_key(4, rig.context.settings.rules), initials, 9)

    def on_the_boards(settings):
        (tmp_path / "settings.yaml").write_text(settings)
        rig.stage.go(Reset(routes.ToScores()))
        rig.wait(1.5)
        return {"POO", "ADA"} & set(on_screen(rig))

    assert on_the_boards("") == {"POO", "ADA"}
    assert on_the_boards("kiosk: {also_blocked_initials: [poo]}") == {"ADA"}
    assert on_the_boards("kiosk: {also_blocked_initials: [poo") == {"ADA"}
