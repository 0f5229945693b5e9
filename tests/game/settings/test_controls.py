import pygame
import pytest

from game.disk.places import Places
from game.reading.node import Node
from game.refusal import Refusal
from game.settings.buttons import KEYS, PAD_BUTTONS, key_name, pad_button_name, read_key
from game.settings.controls import Clash, Control, Unbindable
from game.settings.preferences import Preferences


@pytest.fixture
def load(tmp_path):
    def load(text="{}"):
        (tmp_path / "settings.yaml").write_text(f"controls: {text}")
        return Preferences(Places(tmp_path), None, {}).settings.controls

    return load


def test_our_numbers_are_those_of_sdl():
    sdl = {
        name[6:].replace("_", "").lower(): getattr(pygame, name)
        for name in dir(pygame)
        if name[:6] == "KSCAN_"
    }
    spellings = {
        "keypad": "kp",
        "left_c": "lc",
        "left_s": "ls",
        "left_a": "la",
        "right_c": "rc",
        "right_s": "rs",
    }
    spellings |= {
        "right_a": "ra",
        "super": "gui",
        "uper": "",
        "hash": "nonushash",
        "less_than": "nonusbackslash",
    }
    checked = 0
    for code, name in KEYS.items():
        for ours, theirs in spellings.items():
            name = name.replace(ours, theirs)
        if name != "menu" and name.replace("_", "") in sdl:
            assert sdl[name.replace("_", "")] == code, name
            checked += 1
    assert checked > 95
    assert key_name(pygame.KSCAN_RETURN) == "enter"
    for name, button in (
        ("A", "south"),
        ("B", "east"),
        ("START", "start"),
        ("LEFTSHOULDER", "left_shoulder"),
    ):
        assert pad_button_name(getattr(pygame, f"CONTROLLER_BUTTON_{name}")) == button
    assert PAD_BUTTONS[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] == "dpad_right"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Left Shift", "left_shift"),
        ("Return", "enter"),
        ("Y", "y"),
        ("0", "0"),
        ("-", "minus"),
        ("/", "slash"),
    ],
)
def test_key_names_as_people_type_them(typed, name):
    assert key_name(read_key(Node(typed, "test"))) == name


def test_the_defaults(load):
    controls = load()
    assert list(controls.key_sets) == ["keyboard", "keys1", "keys2", "keys3", "keys4"]
    assert "".join(map(key_name, controls.key_sets["keys1"].values())) == "wsadqe"
    assert controls.key_sets["keyboard"][Control.DRAW] == pygame.KSCAN_SPACE
    assert list(controls.pad.values()) == [0, 1, 6, 9, 10]
    assert controls.stick == {Control.DRAW: 0, Control.LAST: 1}


def test_the_cabinet_preset(load):
    key_sets = load("{preset: MAME}").key_sets
    assert list(key_sets) == ["keys1", "keys2", "keys3", "keys4"]
    assert key_sets["keys1"][Control.DRAW] == pygame.KSCAN_LCTRL


def test_two_keys_can_be_swapped_in_yaml(load):
    controls = load("{standard: {keys1: {draw: e, last: q}}, stick: {draw: 2, last: 1}}")
    assert key_name(controls.key_sets["keys1"][Control.DRAW]) == "e"
    assert controls.stick == {Control.DRAW: 1, Control.LAST: 0}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "{standard: {keys1: {up: i}}}",
            r"keys1.up: i is already used for controls.standard.keys2.up \(.*line",
        ),
        ("{mame: {keys4: {up: r}}}", "keys4.up: r is already used for controls.mame.keys2.up"),
        ("{pad: {boo: south}}", "pad.boo: south is already used for controls.pad.draw"),
        ("{stick: {draw: 2}}", "stick.draw: 2 is already used for controls.stick.last"),
        ("{standard: {keys1: {up: Esc}}}", "kept for pause"),
        ("{standard: {keys1: {up: f11}}}", "kept for fullscreen"),
        ("{standard: {keys1: {up: spcae}}}", r"did you mean space\?"),
        ("{pad: {draw: d-pad up}}", "kept for choosing"),
        ("{stick: {draw: 0}}", "1 to 32"),
    ],
)
def test_a_bad_binding_in_yaml_is_refused(load, text, message):
    with pytest.raises(Refusal, match=f"settings.yaml, line 1: controls.*{message}"):
        load(text)


def test_rebinding_makes_new_controls(load):
    before = load()
    after = before.rebound("keys1", Control.DRAW, pygame.KSCAN_Z).rebound("pad", Control.BOO, 3)
    assert (after.key_sets["keys1"][Control.DRAW], after.pad[Control.BOO]) == (pygame.KSCAN_Z, 3)
    assert after.rebound("stick", Control.LAST, 7).stick[Control.LAST] == 7
    assert before == load() == before.rebound("keys1", Control.DRAW, pygame.KSCAN_Q)


def test_a_clash_names_both_uses(load):
    with pytest.raises(Clash) as clash:
        load().rebound("keys1", Control.UP, pygame.KSCAN_SPACE)
    assert (clash.value.first, clash.value.second) == (
        ("keyboard", Control.DRAW),
        ("keys1", Control.UP),
    )


@pytest.mark.parametrize(
    ("device", "code"),
    [("keys1", 41), ("keys1", 68), ("keys1", 0), ("pad", 11), ("pad", 99), ("stick", 32)],
)
def test_reserved_and_unknown_codes_cannot_be_bound(load, device, code):
    with pytest.raises(Unbindable):
        load().rebound(device, Control.DRAW, code)
