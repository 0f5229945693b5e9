import logging

import pygame
import pytest

from game.disk.places import Places
from game.storage.scores import Scores, board_key
from scenes.kiosk.attract import Title
from scenes.stage import routes
from scenes.stage.reading import written_by
from scenes.stage.scene import Push
from tests.scenes.playing import (
    choose,
    mode,
    on_screen,
    play_to_results,
    table,
    waits_for_a_person,
)
from tools.rig import EAST, SOUTH, START, UP

HARMLESS = ["close", "music_volume", "effects_volume"]


def sit_down(rig, press):
    press()
    assert rig.name == "WalkUp" and not rig.scene.people
    rig.wait(0.5)
    press()
    rig.until(lambda: rig.name == "Visit", seconds=7)
    return mode(rig).match


def board(tmp_path, rig):
    rig.context.store.flush()
    return Scores(Places(tmp_path)).top(board_key(4, rig.context.settings.rules), today=True)


def offered(rig):
    return [button.key for button in rig.scene.buttons()]


def hold(rig, *keys, seconds=5.2):
    for key in keys:
        rig.key(key, down=True)
    rig.wait(seconds)
    for key in keys:
        rig.key(key, down=False)
    rig.frame()


def test_attract_mode_cycles_quietly_and_stores_nothing(start, tmp_path):
    rig = start("kiosk", "--speed", "50")
    volumes = []
    rig.context.audio.set_volumes = lambda *levels: volumes.append(levels)
    rig.stage.host.apply(rig.context.settings)
    for name in ("Title", "Demo", "HighScores", "Title"):
        rig.until(lambda: rig.name == name, dt=0.25)  # noqa: B023
        assert "PRESS TO PLAY" in on_screen(rig)
    assert not list(tmp_path.iterdir())
    rig.press("x")
    assert volumes[0] == (0, 0) and min(volumes[-1]) > 0


@pytest.mark.slow
def test_no_bright_pixel_stays_the_same_through_a_cycle(start):
    rig = start("kiosk", "--speed", "10", "--seed", "1")
    rig.wait(2)
    first = rig.stage.window.surface.copy()
    still = pygame.mask.from_threshold(first, "black", (40, 40, 40, 255))
    still.invert()
    assert still.count() > 10_000
    while rig.name != "HighScores" or rig.scene.age < 9:
        rig.frame(0.2)
        same = pygame.mask.from_threshold(rig.stage.window.surface, "black", (8, 8, 8, 255), first)
        still = still.overlap_mask(same, (0, 0))
    assert still.count() == 0


def test_a_touch_screen_alone_plays_and_enters_initials(start, tmp_path):
    rig = start("kiosk", "--speed", "50", "--seed", "1", "--size", "480x800")
    match = sit_down(rig, lambda: rig.touch((240, 300)))
    assert [bool(seat.bot) for seat in match.seats] == [False, True, True, True]
    zone = mode(rig).board.layout.prompts
    tap = lambda seat: rig.touch((zone.x + 20, zone.y + 10))  # noqa: E731
    play_to_results(rig, tap, tap)
    rig.touch(rig.button("on"))
    rig.wait(0.5)
    for key in ("letter A", "letter B", "done"):
        rig.touch(rig.button(key))
    assert rig.name == "Thanks"
    assert [(score.initials, score.pile) for score in board(tmp_path, rig)] == [
        ("AB", match.state.pile(1))
    ]
    assert not (tmp_path / "saves").exists() and not (tmp_path / "games").exists()


@pytest.mark.pads
@pytest.mark.parametrize("mapped", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_pad_or_stick_alone_plays_and_blocked_initials_are_refused(start, tmp_path, mapped):
    rig = start("kiosk", "--speed", "50", "--seed", "1", config="kiosk: {blocked_initials: [aaa]}")
    pad = rig.plug(mapped)
    sit_down(rig, lambda: pad.press(SOUTH))
    play_to_results(rig, lambda seat: pad.press(SOUTH), lambda seat: pad.press(EAST))
    pad.press(SOUTH)
    rig.wait(0.5)
    pad.press(SOUTH, SOUTH, SOUTH)
    assert rig.name == "Initials" and board(tmp_path, rig)[0].initials == "???"
    pad.press(UP, SOUTH, SOUTH, SOUTH)
    assert [score.initials for score in board(tmp_path, rig)] == ["BAA"]


def test_others_join_during_the_countdown(start):
    rig = start("kiosk")
    rig.press("space")
    rig.wait(0.5)
    rig.press("space", "space", "q", "enter", "x")
    rig.wait(1)
    rig.press("enter")
    hold(rig, "enter", seconds=0.8)
    rig.until(lambda: rig.name == "Visit", seconds=7)
    assert [seat.device for seat in mode(rig).match.seats] == [
        "keyboard",
        "keys1",
        "keyboard",
        None,
    ]


@pytest.mark.parametrize(
    "screen", ["WalkUp", "Visit", "Pause", "HowToPlay", "Initials", "Operator"]
)
def test_every_screen_times_out_after_a_visible_countdown(start, screen):
    rig = start("kiosk")
    if screen == "WalkUp":
        rig.press("space")
    else:
        match = table(
            rig,
            "last 2H, draw AD" + ", draw AD" * (screen == "Initials"),
            (None, None),
            bots=(2,),
        )
        route = {
            "Pause": routes.ToPause(match, "keyboard"),
            "HowToPlay": routes.ToHelp(match.record.rules),
            "Initials": routes.ToInitials(match),
            "Operator": routes.ToOperator(),
        }.get(screen)
        rig.stage.go(route and Push(route))
    rig.wait(25, dt=0.5)
    assert rig.name == screen and any("Still there" in text for text in on_screen(rig))
    rig.wait(30 if screen == "Initials" else 6, dt=0.5)  # the claim code has its time too
    assert [scene.attract for scene in rig.stage.scenes] == [True]


def test_a_bot_takes_an_abandoned_seat_while_others_play(start):
    rig = start("kiosk")
    match = table(rig, devices=("keys1", "keyboard"))
    for _ in range(31):
        rig.press("space")
        rig.wait(1, dt=0.5)
    rig.until(lambda: waits_for_a_person(rig))
    assert rig.name == "Visit" and [seat.away for seat in match.seats] == [True, False]


@pytest.mark.pads
def test_a_lost_pad_does_not_stop_the_game(start):
    rig = start("kiosk")
    pad = rig.plug()
    match = table(rig, devices=("pad1", "keyboard"))
    pad.unplug()
    rig.wait(5)
    pad.replug()
    rig.wait(8)
    assert not match.seats[0].away
    pad.unplug()
    rig.until(lambda: match.record.moves, seconds=12)
    assert rig.name == "Visit" and match.seats[0].away


def test_nothing_but_the_operator_quits(start):
    rig = start("kiosk")
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE):
        rig.post(kind)
    rig.press("escape", "f11", "escape", "f4")
    assert (
        rig.stage.running
        and not rig.context.settings.fullscreen
        and not pygame.display.get_allow_screensaver()
    )
    hold(rig, "escape", seconds=4)
    assert rig.name != "Operator"
    hold(rig, "escape")
    assert offered(rig) == [*HARMLESS, "quit"]
    choose(rig, "quit")
    rig.wait(1)
    rig.press("space")
    assert not rig.stage.running


@pytest.mark.parametrize("pin", ["", "7"])
@pytest.mark.parametrize(
    "way",
    ["keys", "touch", *(pytest.param(way, marks=pytest.mark.pads) for way in ("start", "stick"))],
)
def test_what_visitors_can_reach_erases_and_quits_only_with_a_pin(start, way, pin):
    rig = start("kiosk", config=f"kiosk: {{pin: '{pin}', operator_hold_seconds: 1}}")
    if way == "keys":
        rig.key("q", down=True)
        rig.key("e", down=True)
    elif way == "touch":
        rig.finger((5, 5), down=True)
    else:
        pad = rig.plug(way == "start")
        for button in (START,) if way == "start" else (SOUTH, EAST):
            pad.hold(button, True)
    rig.until(lambda: rig.name == "Operator", seconds=2)
    rig.type(pin)
    assert offered(rig) == ([*HARMLESS, "claims", "strike", "reset", "quit"] if pin else HARMLESS)
    written = " ".join(each.text for each in written_by(rig.scene.draw))
    assert ("set a PIN" in written) == ("hold the Esc key for 1 s" in written) == (not pin)
    hold(rig, "escape", seconds=1.2)
    rig.type(pin)
    assert "quit" in offered(rig)


def test_the_pin_guards_the_panel(start, tmp_path, monkeypatch):
    rig = start("kiosk", config="kiosk: {pin: '0042'}")
    scores = Scores(Places(tmp_path))
    scores.add(board_key(4, rig.context.settings.rules), "ABC", 9)
    rig.finger((5, 5), down=True)
    rig.wait(5.2)
    rig.type("1111" * 3)
    assert rig.name != "Operator"
    hold(rig, "escape")
    for digit in "0042":
        rig.touch(rig.button(digit))
    choose(rig, "reset", "reset")
    assert board(tmp_path, rig)
    rig.wait(1)
    rig.press("space")
    assert not board(tmp_path, rig)


def test_enter_after_a_typed_pin_neither_adds_a_digit_nor_closes_the_panel(start):
    rig = start("kiosk", config="kiosk: {pin: '0042'}")
    hold(rig, "escape")
    for pin in ("9999", "0042"):
        rig.type(pin)
        rig.press("enter")
    assert rig.name == "Operator" and not rig.scene.locked


def test_refused_initials_leave_the_screen_and_no_letter_of_them_is_kept(start):
    rig = start("kiosk", "--players", "2", "--jokers", config="kiosk: {blocked_initials: [BUM]}")
    match = table(rig, "last 2H, draw AD", ("keyboard", None), bots=(2,))
    rig.stage.go(Push(routes.ToInitials(match)))
    rig.wait(0.5)
    rig.type("bum")
    rig.press("enter")
    assert rig.name == "Initials" and rig.scene.wheel.text == "AAA"


@pytest.mark.parametrize("size", ["1280x720", "1024x768", "1280x1024"])
def test_the_logos_place_is_clear_of_the_games_title(start, size):
    rig = start("kiosk", "--size", size, config="reduced_motion: true")
    rig.wait(2, dt=0.5)
    place, screen = rig.scene._logo_place(rig.context.style), rig.stage.window.surface
    place.move_ip(rig.stage._canvas.offset)
    with_title = pygame.image.tobytes(screen.subsurface(place), "RGB")
    rig.scene.paint = lambda pen: None
    rig.frame(0)
    assert pygame.image.tobytes(screen.subsurface(place), "RGB") == with_title


def test_the_pointer_shows_only_while_a_mouse_is_in_use(start):
    rig = start("kiosk")
    rig.touch((50, 50))
    assert not pygame.mouse.get_visible()
    rig.post(pygame.MOUSEMOTION, pos=(300, 300), touch=False)
    rig.frame()
    assert pygame.mouse.get_visible()
    rig.wait(5)
    assert not pygame.mouse.get_visible()


def test_an_error_is_logged_and_attract_mode_is_back_within_two_seconds(start, caplog):
    rig = start("kiosk")
    rig.press("space")
    rig.scene.update = lambda dt: 1 / 0
    rig.frame()
    assert rig.until(lambda: rig.name == "Title") < 2
    assert [record.exc_info[0] for record in caplog.records if record.levelno == logging.ERROR] == [
        ZeroDivisionError
    ]


def test_a_repeating_error_backs_off(start, caplog, monkeypatch):
    rig = start("kiosk")
    monkeypatch.setattr(Title, "paint", lambda *_: 1 / 0)
    rig.wait(600, dt=0.1)
    assert rig.stage.running and 8 < len(caplog.records) < 20
    monkeypatch.undo()
    rig.until(lambda: rig.name == "Title", seconds=61)


def test_a_broken_theme_or_score_file_falls_back(start, tmp_path):
    (tmp_path / "broken.tmx").write_text("<map")
    (tmp_path / "scores.json").write_text("{")
    rig = start("kiosk", "--theme", str(tmp_path / "broken.tmx"), "--speed", "100")
    rig.until(lambda: rig.name == "HighScores", dt=0.5)
    assert rig.context.theme.name == "neon"


def test_a_cabinets_coin_and_start_keys_seat_player_one(start):
    rig = start("kiosk", config="controls: {preset: mame}")
    assert sit_down(rig, lambda: rig.press("5")).seats[0].device == "keys1"


def test_a_touch_takes_a_seat_back_from_its_bot(start):
    rig = start("kiosk")
    match = table(rig, devices=("pointer", "keys1"))
    rig.until(lambda: match.seats[0].away, dt=0.5)
    rig.touch(mode(rig).board.layout.seats[0].cell.center)
    assert not match.seats[0].away


def test_nobody_can_end_someone_elses_game(start):
    rig = start("kiosk")
    match = table(rig, devices=("keyboard", "keys1"))
    hold(rig, "k", seconds=1.2)
    assert rig.name == "Visit"
    rig.press("escape")
    choose(rig, "quit")
    assert rig.name == "Visit" and [seat.away for seat in match.seats] == [True, False]


def test_a_visitor_who_leaves_their_initials_does_not_block_the_next(start, tmp_path):
    rig = start("kiosk", "--players", "2", "--jokers")
    match = table(rig, "draw 2S, last 2H, last 3H, draw AD, draw AD", ("keys1", "keyboard"))
    rig.stage.go(Push(routes.ToInitials(match)))
    rig.until(lambda: rig.press("space") or rig.name == "Thanks", seconds=40, dt=0.5)
    rig.context.store.flush()
    scores = Scores(Places(tmp_path)).top(board_key(2, match.record.rules), today=True)
    assert [(score.initials, score.pile) for score in scores] == [("???", 2), ("AAA", 1)]
