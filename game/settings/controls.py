"""Which key or button does what."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from .buttons import (
    KEYS,
    PAD_BUTTONS,
    RESERVED_KEYS,
    RESERVED_PAD_BUTTONS,
    STICK_BUTTONS,
    key_name,
    pad_button_name,
)

__all__ = [
    "KEY_CONTROLS", "KEY_SETS", "PAD_CONTROLS", "STICK_CONTROLS",
    "Clash", "Control", "Controls", "Unbindable", "key_name", "pad_button_name",
]  # fmt: skip


class Control(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    DRAW = "draw"
    LAST = "last"
    PAUSE = "pause"
    CHEER = "cheer"
    BOO = "boo"


STICK_CONTROLS = (Control.DRAW, Control.LAST)
KEY_CONTROLS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT, *STICK_CONTROLS)
PAD_CONTROLS = (*STICK_CONTROLS, Control.PAUSE, Control.CHEER, Control.BOO)
KEY_SETS = {
    "standard": ("keyboard", "keys1", "keys2", "keys3", "keys4"),
    "mame": ("keys1", "keys2", "keys3", "keys4"),
}

Bindings = dict[Control, int]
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
    preset: str
    presets: dict[str, dict[str, Bindings]] = field(hash=False)  # the key sets of every preset
    pad: Bindings = field(hash=False)
    stick: Bindings = field(hash=False)  # buttons counted from 0

    @property
    def key_sets(self) -> dict[str, Bindings]:
        return self.presets[self.preset]

    def rebound(self, device: str, control: Control, code: int) -> Controls:
        """These controls with one binding changed. `device` is a key set's name, `pad` or `stick`."""
        if device == "pad":
            rivals, free = (
                {device: self.pad},
                code in PAD_BUTTONS and code not in RESERVED_PAD_BUTTONS,
            )
        elif device == "stick":
            rivals, free = {device: self.stick}, 0 <= code < STICK_BUTTONS
        else:
            rivals, free = self.key_sets, code in KEYS and code not in RESERVED_KEYS
        if not free or control not in rivals.get(device, ()):
            raise Unbindable(f"{device} {control} cannot be put on {code}")
        for rival, bindings in rivals.items():
            for other, taken in bindings.items():
                if taken == code and (rival, other) != (device, control):
                    raise Clash((rival, other), (device, control))
        changed = {**rivals[device], control: code}
        if device == "pad":
            return replace(self, pad=changed)
        if device == "stick":
            return replace(self, stick=changed)
        return replace(
            self, presets={**self.presets, self.preset: {**self.key_sets, device: changed}}
        )
