"""Pads that come and go, show up twice, stick, or are no pads at all."""

import os

import pygame
import pytest

from game.play import Seat
from scenes.input.intents import Action
from tests.scenes.playing import choose, on_screen, table
from tools.rig import DOWN, EAST, SOUTH, START, UP, sdl

pytestmark = pytest.mark.pads


def listen(rig, repeats=False):
    """From now on, the top scene only notes what it is sent."""
    heard = []

    def note(intent):
        if repeats or not intent.repeat:
            heard.append((intent.device, intent.action))

    rig.scene.handle = note
    return heard


def name_of(rig, pad):
    heard = listen(rig)
    pad.press(SOUTH)
    del rig.scene.handle
    ((device, _),) = heard
    return device


def seats(*devices, away=()):
    return [Seat(d, look, device=d, away=d in away) for look, d in enumerate(devices)]


def together(rig, pads, button, lag=0):
    """Presses the button on each pad, `lag` frames after the one before."""
    for down in (True, False):
        for pad in pads:
            pad.set("Button", button, down)
            for _ in range(lag):
                rig.frame()
        rig.frame()
    rig.wait(0.2)


def test_a_replugged_pad_gets_its_seat_and_not_that_of_a_friend_who_left(start):
    rig = start()
    first, second = rig.plug(), rig.plug()
    table(rig, devices=("pad1", "pad2", "keyboard"))
    first.unplug()
    rig.wait(1)
    rig.click(rig.button("bot"))
    second.unplug()
    rig.wait(1)
    assert rig.name == "Unplugged"
    second.replug()
    assert rig.name == "Live" and name_of(rig, second) == "pad2"
    first.replug()
    assert name_of(rig, first) == "pad1"


def test_the_seat_that_the_screen_names_comes_before_a_spare_pad_that_left_later(start):
    rig = start()
    seated, spare = rig.plug(), rig.plug()
    table(rig, devices=("pad1", "keyboard"))
    seated.unplug()
    spare.unplug()
    seated.replug()
    assert rig.name == "Live" and name_of(rig, seated) == "pad1"


def test_in_the_kiosk_a_replugged_pad_returns_to_its_visitor(start):
    rig = start("kiosk")
    spare, visitor = rig.plug(), rig.plug()
    table(rig, devices=("pad2", "keyboard"))
    spare.unplug()
    visitor.unplug()
    rig.wait(1)
    visitor.replug()
    assert rig.name == "Visit" and name_of(rig, visitor) == "pad2"


def test_a_saved_seat_takes_the_next_pad_whatever_its_number(start):
    rig = start()
    table(rig, devices=("pad3", "pad5"))
    assert rig.name == "Unplugged"
    pads = [rig.plug(), rig.plug(name=b"Another model")]
    rig.wait(0.2)
    assert rig.name == "Live" and [name_of(rig, pad) for pad in pads] == ["pad3", "pad5"]


def test_a_seat_in_play_comes_before_one_that_a_bot_minds(start):
    rig = start()
    playing, minded = rig.plug(), rig.plug()
    rig.context.inputs.set_seats(seats("pad1", "pad2", away=["pad2"]))
    playing.unplug()
    minded.unplug()
    playing.replug()
    assert name_of(rig, playing) == "pad1"
    assert name_of(rig, rig.plug(name=b"A newcomer's")) == "pad3"


def test_different_models_keep_their_seats_in_any_order(start):
    rig = start()
    one, two = rig.plug(name=b"One"), rig.plug(name=b"Two")
    rig.context.inputs.set_seats(seats("pad1", "pad2"))
    for pad in (one, two):
        pad.unplug()
    for pad in (one, two):
        pad.replug()
    assert [name_of(rig, pad) for pad in (one, two)] == ["pad1", "pad2"]


def test_a_pad_that_drops_out_and_returns_within_a_frame_keeps_its_name(start):
    rig = start()
    pad, _ = rig.plug(), rig.plug()
    pad.detach()
    pad.replug()
    assert name_of(rig, pad) == "pad1"


@pytest.mark.parametrize("mapped", [True, False])
def test_an_unplugged_pad_is_closed(start, mapped):
    rig = start()
    pads = [rig.plug(mapped) for _ in range(3)]
    instances = [pad.instance for pad in pads]
    assert all(map(sdl().SDL_JoystickFromInstanceID, instances))
    for pad in pads:
        pad.unplug()
    assert not any(map(sdl().SDL_JoystickFromInstanceID, instances))


@pytest.mark.parametrize("lag", [0, 1, 2])
def test_a_doubled_pad_acts_once_and_under_one_name_whichever_half_is_first(start, lag):
    rig = start()
    halves, heard = [rig.plug(), rig.plug()], listen(rig)
    for button in (SOUTH, START, UP, EAST):
        together(rig, halves, button, lag)
        halves.reverse()
    actions = (Action.DRAW, Action.PAUSE, Action.UP, Action.LAST)
    assert heard == [("pad1", action) for action in actions]


def test_a_doubled_pad_repeats_once_and_may_be_half_stick(start):
    rig = start()
    halves, heard = [rig.plug(), rig.plug(mapped=False)], listen(rig, repeats=True)
    together(rig, halves, SOUTH)
    together(rig, halves, START)
    for half in halves:
        half.set("Axis", 1, 32767)
    rig.wait(2)
    assert len(heard) > 5 and {device for device, _ in heard} == {"pad1"}


def test_the_seated_half_of_a_doubled_pad_is_the_one_that_acts(start):
    rig = start()
    halves, heard = [rig.plug(), rig.plug()], listen(rig)
    rig.context.inputs.set_seats(seats("pad2"))
    together(rig, halves, SOUTH)
    assert heard == [("pad2", Action.DRAW)]


def test_two_people_who_once_press_together_are_told_apart_for_good(start):
    rig = start()
    pads, heard = [rig.plug(), rig.plug()], listen(rig)
    together(rig, pads, SOUTH)
    pads[1].press(SOUTH)
    for _ in range(3):
        together(rig, pads, SOUTH)
    assert [device for device, _ in heard] == ["pad1", "pad2"] * 4


def test_when_one_half_goes_the_other_carries_on(start):
    rig = start()
    halves, heard = [rig.plug(), rig.plug()], listen(rig)
    together(rig, halves, SOUTH)
    halves[0].unplug()
    halves[1].hold(EAST, True)
    assert heard[1:] == [("pad2", Action.LAST)]


@pytest.mark.parametrize("mapped", [True, False])
def test_a_stuck_axis_is_ignored_until_it_returns_to_the_middle(start, mapped):
    rig = start()
    pad, heard = rig.plug(mapped), listen(rig, repeats=True)
    for frame in range(100):
        if frame == 50:
            assert len(heard) > 10
            heard.clear()
        pad.set("Axis", 1, -32767 + frame % 3 * 2000)  # it trembles, too
        rig.frame(0.1)
    assert not heard
    pad.press(UP)
    for value in (0, -32767):
        pad.set("Axis", 1, value)
        rig.frame()
    assert [action for _, action in heard] == [Action.UP] * 2


def test_an_ignored_device_does_nothing_and_takes_no_number(start):
    rig = start(config="ignore_devices: [usb pedals]")
    pedals, heard = rig.plug(name=b"USB  Pedals "), listen(rig)
    pedals.press(SOUTH)
    rig.plug(name=b"USB Pedals Pro").press(EAST)
    assert heard == [("pad1", Action.LAST)]


def test_a_device_that_was_there_at_launch_can_be_ignored(start):
    rig = start()
    rig.plug(name=b"Pedals")
    pad = rig.plug()
    rig.context.inputs.ignore(["Pedals"])
    assert list(rig.context.inputs.pads.devices) == [name_of(rig, pad)] == ["pad1"]


def test_the_controls_page_gives_the_names_to_ignore(start):
    rig = start()
    rig.plug(mapped=False, name=b"USB Pedals")
    choose(rig, "options", "controls")
    rig.press("left")
    assert "Plugged in: USB Pedals" in on_screen(rig)


@pytest.mark.parametrize(
    ("axes", "hats", "action"), [(2, 0, Action.OTHER), (0, 1, Action.OTHER), (0, 0, Action.DOWN)]
)
def test_a_sticks_buttons_are_directions_only_if_it_has_no_others(start, axes, hats, action):
    rig = start()
    stick, heard = rig.plug(mapped=False, axes=axes, hats=hats, buttons=16), listen(rig)
    stick.set("Button", DOWN, True)
    rig.frame()
    assert heard == [("stick1", action)]


def test_a_nintendo_pad_goes_by_position_and_shows_its_own_letters(start):
    rig = start()
    rig.plug()
    rig.plug(vendor=0x057E, product=0x2009, name=b"Pro Controller")
    label = rig.context.labels.key_label
    assert [label(pad, Action.DRAW)[-1] for pad in ("pad1", "pad2")] == ["A", "B"]
    assert label("pad2", Action.LAST)[-1] == "A"
    assert [label(pad, Action.PAUSE) for pad in ("pad1", "pad2")] == ["START", "PLUS"]
    assert os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] == "0"


def test_pads_come_and_go_while_the_window_is_minimised_but_press_nothing(start):
    rig = start()
    heard = listen(rig, repeats=True)
    rig.post(pygame.WINDOWMINIMIZED)
    pad = rig.plug()
    pad.press(SOUTH)
    pad.hold(DOWN, True)
    rig.post(pygame.WINDOWRESTORED)
    rig.wait(1)
    pad.press(EAST)
    assert heard == [("pad1", Action.LAST)]
