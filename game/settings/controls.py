"""Which key or button does what, and the default bindings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from . import buttons
from .buttons import key_name, pad_button_name
from .values import ValueType, one_of


class Control(StrEnum):
    """Something that a player can do with one key or button."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    DRAW = "draw"
    LAST = "last"  # declare THE LAST CARD
    PAUSE = "pause"
    CHEER = "cheer"
    BOO = "boo"


# The controls that can be bound on each kind of device.
STICK_CONTROLS = (Control.DRAW, Control.LAST)
KEY_CONTROLS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT, *STICK_CONTROLS)
PAD_CONTROLS = (*STICK_CONTROLS, Control.PAUSE, Control.CHEER, Control.BOO)

Bindings = dict[Control, int]  # each control's scancode or button number
Use = tuple[str, Control]  # a device and one of its controls


class Clash(ValueError):
    """One key or button would do two things. `first` has it already; `second` wants it."""

    def __init__(self, first: Use, second: Use) -> None:
        super().__init__(f"{' '.join(first)} and {' '.join(second)} would share a button")
        self.first = first
        self.second = second


class Unbindable(ValueError):
    """The key or button is reserved, or has no name that the settings could keep it under."""


@dataclass(frozen=True, slots=True)
class Controls:
    """The bindings of every device. A key set is one player's share of the keyboard."""

    preset: str  # the name of the preset in use
    presets: dict[str, dict[str, Bindings]] = field(hash=False)  # the key sets of every preset
    pad: Bindings = field(hash=False)  # shared by all gamepads
    stick: Bindings = field(hash=False)  # shared by all plain joysticks; counted from 0

    @property
    def key_sets(self) -> dict[str, Bindings]:
        """The key sets of the preset in use, by name."""
        return self.presets[self.preset]

    def rebound(self, device: str, control: Control, code: int) -> Controls:
        """Return a copy with one binding changed, or raise `Unbindable` or `Clash`.

        `device` is a key set's name, `pad` or `stick`.
        """
        # Key sets share one keyboard, so a key must be free in all of them.
        sharing = self.key_sets
        if device == "pad":
            sharing = {device: self.pad}
        elif device == "stick":
            sharing = {device: self.stick}
        if not _can_bind(device, code) or control not in sharing.get(device, ()):
            raise Unbindable(f"{device} {control} cannot be put on {code}")
        for other_device, bindings in sharing.items():
            for other_control, taken in bindings.items():
                if taken == code and (other_device, other_control) != (device, control):
                    raise Clash((other_device, other_control), (device, control))

        changed = {**sharing[device], control: code}
        if device == "pad":
            return replace(self, pad=changed)
        if device == "stick":
            return replace(self, stick=changed)
        key_sets = {**self.key_sets, device: changed}
        return replace(self, presets={**self.presets, self.preset: key_sets})

    def as_tree(self) -> dict[str, object]:
        """Return the bindings nested as they are under `controls:` in a settings file."""
        return {"preset": self.preset, **self.presets, "pad": self.pad, "stick": self.stick}

    @classmethod
    def from_tree(cls, tree: Mapping[str, Any]) -> Controls:
        presets = {
            preset: {name: _bindings(codes) for name, codes in tree[preset].items()}
            for preset in KEY_SETS
        }
        return cls(tree["preset"], presets, _bindings(tree["pad"]), _bindings(tree["stick"]))


def control_type(key: str) -> ValueType:
    """Return how a dotted key such as `controls.pad.draw` is read and written."""
    if key == "controls.preset":
        return one_of(KEY_SETS)
    if key.startswith("controls.pad."):
        return ValueType(buttons.read_pad_button, pad_button_name)
    if key.startswith("controls.stick."):
        return ValueType(buttons.read_stick_button, lambda button: button + 1)
    return ValueType(buttons.read_key, key_name)


def _can_bind(device: str, code: int) -> bool:
    if device == "pad":
        return code in buttons.PAD_BUTTONS and code not in buttons.RESERVED_PAD_BUTTONS
    if device == "stick":
        return 0 <= code < buttons.STICK_BUTTONS
    return code in buttons.KEYS and code not in buttons.RESERVED_KEYS


def _bindings(codes: Mapping[str, int]) -> Bindings:
    return {Control(name): code for name, code in codes.items()}


def _keys(names: str) -> Bindings:
    codes = [buttons.KEY_CODES[name] for name in names.split()]
    return dict(zip(KEY_CONTROLS, codes, strict=True))


def _pad_buttons(names: str) -> Bindings:
    codes = [buttons.PAD_CODES[name] for name in names.split()]
    return dict(zip(PAD_CONTROLS, codes, strict=True))


DEFAULT_CONTROLS = Controls(
    preset="standard",
    presets={  # up, down, left, right, draw, last
        "standard": {
            "keyboard": _keys("up down left right space enter"),
            "keys1": _keys("w s a d q e"),
            "keys2": _keys("i k j l u o"),
            "keys3": _keys("t g f h r y"),
            "keys4": _keys("keypad_8 keypad_5 keypad_4 keypad_6 keypad_7 keypad_9"),
        },
        "mame": {
            "keys1": _keys("up down left right left_ctrl left_alt"),
            "keys2": _keys("r f d g a s"),
            "keys3": _keys("i k j l right_ctrl right_shift"),
            "keys4": _keys("keypad_8 keypad_2 keypad_4 keypad_6 keypad_0 keypad_period"),
        },
    },
    pad=_pad_buttons("south east start left_shoulder right_shoulder"),
    stick={Control.DRAW: 0, Control.LAST: 1},
)
# The names of each preset's key sets.
KEY_SETS = {preset: tuple(key_sets) for preset, key_sets in DEFAULT_CONTROLS.presets.items()}
