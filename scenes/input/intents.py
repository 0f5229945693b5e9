"""What a person means by a press, tagged with the device that it came from."""

from dataclasses import dataclass
from enum import StrEnum, auto

import pygame

from game.play.devices import DESK as DESK
from game.play.devices import KEYBOARD as KEYBOARD
from game.play.devices import POINTER as POINTER

ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_KEYPAD_DIGITS = range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1)


class DeviceKind(StrEnum):
    """The sorts of device. A device is named by its kind and a number: pad1, stick2."""

    KEYBOARD = auto()  # the shared keyboard
    KEYS = auto()  # one player's set of keys, such as WASD
    PAD = auto()  # a gamepad whose layout SDL knows
    STICK = auto()  # any other joystick, or an arcade encoder
    POINTER = auto()  # mouse and touch screen
    PHONE = auto()  # its page has buttons of its own; see scenes/phones


def kind_of(device: str) -> DeviceKind:
    """Return the kind that a device's name starts with. An unknown one, from a save, is a pad."""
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
    TAP = auto()  # a click or a touch
    HOVER = auto()  # the mouse moved
    TYPE = auto()  # text was typed or pasted
    ERASE = auto()  # Backspace
    FULLSCREEN = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(frozen=True, slots=True)
class Intent:
    """One action, from one device."""

    action: Action
    device: str
    pos: tuple[int, int] = (-1, -1)  # of a tap or hover, in pixels
    text: str = ""  # what was typed
    code: int | None = None  # the key or button itself, for remapping only
    repeat: bool = False  # made by holding, not by a new press

    @property
    def kind(self) -> DeviceKind:
        return kind_of(self.device)

    @property
    def is_press(self) -> bool:
        """Whether a key, a button or the screen has just been pressed."""
        return not self.repeat and self.action not in (Action.HOVER, Action.TYPE)

    @property
    def confirms(self) -> bool:
        """Whether it means yes in a menu: button 1, or on the shared keyboard either button."""
        if self.device == KEYBOARD:
            return self.action in (Action.DRAW, Action.LAST)
        return self.action is Action.DRAW

    @property
    def is_enter(self) -> bool:
        """Whether it is the Enter key, whatever that is bound to."""
        return self.kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS) and self.code in ENTER_KEYS

    @property
    def is_keypad(self) -> bool:
        """Whether it is a digit of the number pad, which is also a key set."""
        return self.kind is DeviceKind.KEYS and self.code in _KEYPAD_DIGITS

    @property
    def backs(self) -> bool:
        """Whether it means back in a menu: button 2, or Esc on the shared keyboard."""
        if self.device == KEYBOARD:
            return self.action is Action.PAUSE
        return self.action is Action.LAST
