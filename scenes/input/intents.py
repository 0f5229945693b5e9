"""What a person means by a press, tagged with the device that it came from."""

from dataclasses import dataclass
from enum import StrEnum, auto

import pygame

KEYBOARD = "keyboard"  # the shared keyboard; key sets are keys1, keys2, ...
POINTER = "pointer"  # mouse and touch screen
DESK = {KEYBOARD, POINTER}  # usually in the same person's hands
ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)


class DeviceKind(StrEnum):
    KEYBOARD = auto()
    KEYS = auto()
    PAD = auto()
    STICK = auto()
    POINTER = auto()


def kind_of(device: str) -> DeviceKind:
    """Devices are named by kind and number: pad1, stick2. A save may name one that we have never heard of."""
    return next((kind for kind in DeviceKind if device.startswith(kind)), DeviceKind.PAD)


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    DRAW = auto()  # button 1
    LAST = auto()  # button 2
    PAUSE = auto()
    CHEER = auto()
    BOO = auto()
    OTHER = auto()  # a key or button with no use of its own
    TAP = auto()
    HOVER = auto()
    TYPE = auto()
    ERASE = auto()
    FULLSCREEN = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(frozen=True, slots=True)
class Intent:
    action: Action
    device: str
    pos: tuple[int, int] = (-1, -1)
    text: str = ""
    code: int | None = None  # the key or button itself, for remapping only
    repeat: bool = False  # made by holding, not by a new press

    @property
    def kind(self) -> DeviceKind:
        return kind_of(self.device)

    @property
    def is_press(self) -> bool:
        return not self.repeat and self.action not in (Action.HOVER, Action.TYPE)

    @property
    def confirms(self) -> bool:
        return self.action is Action.DRAW or (
            self.action is Action.LAST and self.device == KEYBOARD
        )

    @property
    def is_enter(self) -> bool:
        """The Enter key, whatever it is bound to: it ends typing."""
        return self.kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS) and self.code in ENTER_KEYS

    @property
    def is_keypad(self) -> bool:
        """A digit of the number pad, which is also a key set."""
        return self.kind is DeviceKind.KEYS and self.code in range(
            pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1
        )

    @property
    def backs(self) -> bool:
        return self.action is (Action.PAUSE if self.device == KEYBOARD else Action.LAST)
