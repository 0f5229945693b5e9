"""Typing names and initials."""

from dataclasses import replace

import pygame
import pytest

from game.play import Match
from game.room.seating import default_seats
from scenes.stage import routes
from scenes.stage.canvas import Canvas
from scenes.stage.scene import Push, Reset
from tools.gallery import match_after, played_out


@pytest.fixture
def naming(start):
    rig = start()
    rig.stage.go(Push(routes.ToNaming("Old", ())))
    rig.frame()
    return rig


def initials(start, device, config=None):
    rig = start("kiosk", config=config)
    person, *bots = default_seats(4, 3)
    opened = match_after([replace(person, device=device), *bots], ["draw 2S", "last 3H"], rounds=1)
    match = played_out(Match(replace(opened.record, rules=rig.context.settings.rules)))
    rig.stage.go(Reset(routes.ToInitials(match)))
    rig.wait(1, 0.5)
    return rig


def strike(rig, keys):
    """Each key comes as a press and as text, as on a real keyboard."""
    for key in keys:
        rig.key(key, True)
        rig.post(pygame.TEXTINPUT, text=key)
        rig.key(key, False)
        rig.frame()


def test_text_input_is_on_only_where_text_is_typed(start, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    rig = start()
    rig.stage.go(Push(routes.ToNaming("Old", ())))
    rig.wait(0.3)
    rig.press("escape")
    assert switched == ["off", "on", "off"]


def test_backspace_repeats_until_it_is_let_go(naming):
    naming.type("abcdefghijkl")
    naming.key("backspace", True)
    naming.wait(0.8, dt=0.05)
    naming.key("backspace", False)
    naming.wait(2)
    assert 4 <= len(naming.scene.name) <= 9


@pytest.mark.parametrize(
    ("clipboard", "name"),
    [("Zed", "Zed"), (" Ann\tLee\r\n", "Ann Lee"), ("x" * 9999, "x" * 12), ("", "Old")],
    ids=["plain", "spaces", "long", "empty"],
)
@pytest.mark.parametrize(
    "keys",
    [
        ("v", pygame.KMOD_LCTRL, ord("v")),
        ("v", pygame.KMOD_LCTRL, ord("м")),
        ("period", pygame.KMOD_LGUI, ord("v")),
        ("insert", pygame.KMOD_LSHIFT, 0),
    ],
    ids=["ctrl", "russian", "dvorak on a mac", "insert"],
)
def test_paste(naming, monkeypatch, keys, clipboard, name):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard)
    position, mod, key = keys
    naming.key(position, True, mod, key)
    naming.frame()
    assert naming.scene.name == name


@pytest.mark.parametrize("device", ["keyboard", "pointer", None])
def test_initials_can_be_typed_and_erased_even_with_the_letters_of_a_key_set(start, device):
    rig = initials(start, device)
    strike(rig, "wqsx")
    assert rig.scene.wheel.text == "WQS"
    rig.press("backspace", "backspace")
    rig.type("é7z")
    assert rig.scene.wheel.text == "WEZ"
    rig.press("enter")
    assert rig.name != "Initials"


@pytest.mark.parametrize("config", [None, "controls: {preset: mame}"])
def test_a_visitor_on_a_key_set_turns_the_letters_and_types_none(start, config):
    rig = initials(start, "keys2" if config else "keys1", config)
    strike(rig, "r" if config else "w")
    assert rig.scene.wheel.text == "BAA"


def test_the_operators_pin_can_be_typed(start):
    rig = start("kiosk", config="kiosk: {pin: '4711'}")
    rig.stage.go(Push(routes.ToOperator()))
    rig.type("4711")
    assert not rig.scene.locked


def compose(rig, text, start=0, length=0):
    rig.post(pygame.TEXTEDITING, text=text, start=start, length=length)


def written(rig):
    canvas = Canvas()
    canvas.transcript = []
    rig.scene.draw(canvas)
    return [each.text for each in canvas.transcript]


def test_a_composition_shows_until_it_is_confirmed(naming):
    naming.type("A")
    compose(naming, "やまだ")
    naming.frame()
    assert "Aやまだ" in written(naming) and naming.scene.name == "A"
    naming.type("山田")
    assert "A山田_" in written(naming)


def test_a_long_composition_may_come_in_pieces(naming):
    compose(naming, "あ" * 10, 0, 10)
    compose(naming, "いう", 10, 2)
    naming.frame()
    assert "あ" * 10 + "いう" in written(naming)


@pytest.mark.parametrize("key", ["enter", "escape", "backspace"])
@pytest.mark.parametrize("key_comes_first", [True, False])
def test_the_key_that_ends_a_composition_does_nothing_else(naming, key, key_comes_first):
    naming.type("Al")
    compose(naming, "や")
    naming.frame()
    if key_comes_first:
        naming.press(key)
    compose(naming, "")
    if not key_comes_first:
        naming.press(key)
    naming.frame()
    assert "Al_" in written(naming)
    naming.press("enter")
    assert naming.name != "Naming"


def test_a_composition_ends_with_the_focus(naming):
    compose(naming, "や")
    naming.post(pygame.WINDOWFOCUSLOST)
    naming.frame()
    assert "Old" in written(naming)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("𠮷田", "𠮷田"),
        ("Zoe\u0308", "Zoë"),
        ("\u202aA\u00add\u200ba\u3164\u2003L\u202c", "Ada L"),
        ("O\u0323\u0300" * 13, "Ọ\u0300" * 12),
        ("\u200b\u3164", "Old"),
    ],
    ids=["non-joiner", "beyond the BMP", "decomposed", "pasted", "accents", "unseen"],
)
def test_a_name_keeps_what_its_script_needs(naming, typed, name):
    naming.type(typed)
    assert naming.scene.name == name
