"""What real devices do, from SDL's events to intents."""

from unittest.mock import patch

import pygame
import pytest

from game.rules import Move
from scenes.input.intents import Action
from tests.scenes.playing import choose, on_screen, steer_to, table, way_to
from tools.rig import DOWN, EAST, LEFT, LEFT_SHOULDER, RIGHT, SOUTH, START, UP

WAYS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


@pytest.fixture
def spied(start):
    rig, heard = start(), []
    rig.scene.handle = lambda intent: (
        heard.append((intent.device, intent.action)) if not intent.repeat else None
    )
    return rig, heard


@pytest.mark.pads
def test_a_mapped_pad_sends_two_kinds_of_event_and_one_intent(spied):
    rig, heard = spied
    rig.plug().press(SOUTH, EAST, START, LEFT_SHOULDER, UP)
    assert heard == [
        ("pad1", action)
        for action in (Action.DRAW, Action.LAST, Action.PAUSE, Action.CHEER, Action.UP)
    ]


@pytest.mark.pads
def test_an_unmapped_stick_has_two_buttons_and_a_hat_and_holds_down_to_pause(start):
    rig, heard = start(), []
    rig.scene.handle = lambda intent: heard.append((intent.device, intent.action))
    stick = rig.plug(mapped=False)
    stick.press(0, 1, LEFT)
    assert heard == [("stick1", action) for action in (Action.DRAW, Action.LAST, Action.LEFT)]
    stick.hold(DOWN, True)
    rig.wait(3)
    assert heard[-1] == ("stick1", Action.PAUSE) and heard.count(heard[-1]) == 1


@pytest.mark.pads
@pytest.mark.parametrize("mapped", [True, False])
def test_drift_and_trembling_are_not_presses(spied, mapped):
    rig, heard = spied
    pad = rig.plug(mapped)
    for share in (0, 0.2, -0.25, 0.2, 0.7, 0.55, 0.65, 0.5, 1, 0.1):
        pad.set("Axis", 0, round(share * 32767))
        pad.set("Axis", 4, -32768)
        rig.frame()
    assert [action for _, action in heard] == [Action.RIGHT]


@pytest.mark.pads
def test_stick_and_d_pad_together_are_one_press(spied):
    rig, heard = spied
    pad = rig.plug()
    pad.set("Axis", 1, -32768)
    pad.hold(UP, True)
    assert heard == [("pad1", Action.UP)]


@pytest.mark.pads
def test_a_doubled_device_added_makes_one_pad_and_a_replug_keeps_its_name(spied):
    rig, heard = spied
    first, second = rig.plug(), rig.plug()
    rig.post(pygame.JOYDEVICEADDED, device_index=0)
    first.unplug()
    first.replug()
    first.press(SOUTH)
    second.press(SOUTH)
    assert [device for device, _ in heard] == ["pad1", "pad2"] and len(
        rig.context.inputs.pads.devices
    ) == 2


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("finger_first", [True, False])
def test_one_tap_that_arrives_twice_counts_once(spied, marked, finger_first):
    rig, heard = spied
    events = [
        lambda: rig.finger((100, 100), True),
        lambda: rig.post(pygame.MOUSEBUTTONDOWN, pos=(101, 100), button=1, touch=marked),
    ]
    for send in events if finger_first else reversed(events):
        send()
        rig.frame()
    assert heard == [("pointer", Action.TAP)]


def test_keys_go_by_position_and_are_labelled_as_the_layout_prints_them(spied):
    rig, heard = spied
    rig.key("q", down=True, key=ord("й"))
    rig.frame()
    assert (
        heard == [("keys1", Action.DRAW)]
        and rig.context.labels.key_label("keys1", Action.DRAW) == "Й"
    )


def test_a_key_held_while_the_focus_is_lost_does_not_stick(spied):
    rig, heard = spied
    rig.key("space", down=True)
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.press("space")
    assert heard == [("keyboard", Action.DRAW)] * 2


@pytest.mark.pads
@pytest.mark.slow
def test_a_pad_alone_walks_every_screen(start):
    rig = start("--speed", "100", "--players", "2")
    pad, visited = rig.plug(), set()

    def enter(*keys):
        for key in (step for wanted in keys for step in way_to(rig, wanted)):
            steer_to(rig, key, lambda way: pad.press(WAYS[way]))
            pad.press(SOUTH)
            visited.add(rig.name)

    def leave(times=1):
        pad.press(*[EAST] * times)
        visited.add(rig.name)

    enter("options", "controls")
    leave()
    enter("rules")
    leave(2)
    enter("stats")
    leave()
    enter("rivals", "seat1", "done", "back", "daily", "back")
    enter("help", "lesson")
    pad.press(START)
    enter("friends")
    pad.press(SOUTH)
    rig.until(lambda: rig.name == "Live")
    visited.add(rig.name)
    pad.press(START)
    visited.add(rig.name)
    enter("resume")
    while rig.name == "Live":
        pad.press(SOUTH)
        rig.wait(0.4, dt=0.4)
    visited.add(rig.name)
    rig.wait(1)
    enter("menu", "replays", "game0")
    leave(2)
    enter("quit")
    assert not rig.stage.running
    assert visited == {
        "Menu", "Options", "Remapping", "HouseRules", "Statistics", "HowToPlay", "Tutorial",
        "Lobby", "Live", "Pause", "Results", "Replays", "Replay", "QuickGame", "PlayerChoice",
        "Calendar",
    }  # fmt: skip


@pytest.mark.pads
@pytest.mark.parametrize(
    ("keys", "device", "away"), [(["u"], "keys2", False), (["space", "space"], "pad1", True)]
)
def test_a_free_device_or_a_bot_takes_an_unplugged_seat(start, keys, device, away):
    rig = start()
    pad = rig.plug()
    match = table(rig, devices=("pad1", "keyboard"))
    pad.unplug()
    rig.wait(1)
    assert rig.name == "Unplugged"
    rig.press(*keys)
    assert rig.name == "Live" and (match.seats[0].device, match.seats[0].away) == (device, away)


@pytest.mark.pads
@pytest.mark.parametrize("on", [True, False])
def test_pads_rumble_on_their_turn_and_on_the_ace(start, on):
    rig = start(config=f"rumble: {on}")
    first, _ = rig.plug(), rig.plug()
    felt = []
    rig.context.inputs.pads.rumble = lambda device, strength, seconds: felt.append(
        (device, strength)
    )
    table(rig, devices=("pad1", "pad2"))
    with patch("game.play.match.deal", return_value=Move.parse("draw AD").card):
        first.press(SOUTH)
    rig.wait(5)
    assert felt == ([("pad1", 1), ("pad2", 0.35), ("pad2", 0.4)] if on else [])


def test_a_remapped_key_works_at_once_and_after_a_restart(start):
    rig = start()
    choose(rig, "options", "controls", "draw")
    rig.press("x")
    rig = start()
    match = table(rig)
    rig.press("space")
    assert not match.record.moves
    rig.press("x")
    assert len(match.record.moves) == 1
    rig.press("escape")
    for key in ("options", "controls", "reset"):
        rig.click(rig.button(key))
    assert rig.context.labels.key_label("keyboard", Action.DRAW) == "SPACE"


def test_a_clash_is_refused_naming_both_uses(start):
    rig = start()
    before = rig.context.settings.controls
    choose(rig, "options", "controls", "draw")
    rig.press("w")
    assert any("Up on Keys 1" in text and "Draw on Keyboard" in text for text in on_screen(rig))
    assert rig.context.settings.controls == before
