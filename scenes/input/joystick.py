"""One pad or stick that is plugged in."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.settings.controls import Controls

from .holds import Holds
from .intents import Action, DeviceKind, Intent

PUSHED, LET_GO = 0.6, 0.4  # shares of full tilt; the gap keeps a trembling stick quiet
STUCK_AFTER = 4  # seconds for which an axis may stay pushed one way
PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
STICK_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)

_FULL_TILT = 32767  # as SDL reports a pad's axis
_AXES = {0: (Action.LEFT, Action.RIGHT), 1: (Action.UP, Action.DOWN)}
_D_PAD = {11: Action.UP, 12: Action.DOWN, 13: Action.LEFT, 14: Action.RIGHT}
_VENDOR, _NINTENDO = slice(8, 12), "7e05"  # where SDL's GUID has the USB vendor, low byte first
_NINTENDO_WORDS = ("nintendo", "switch", "joy-con")  # for other makers' pads with its letters


class Joystick:
    """An open pad, whose layout SDL knows, or a stick, whose layout it does not."""

    def __init__(self, opened: pygame.joystick.JoystickType, index: int, holds: Holds) -> None:
        self._sdl, self._holds = opened, holds
        self._pad = controller.Controller(index) if controller.is_controller(index) else None
        self.kind = DeviceKind.PAD if self._pad else DeviceKind.STICK
        self.model = opened.get_guid()
        self.product = opened.get_name() or ""  # what the system calls it
        self.device = ""  # our name for it, such as pad1
        axes = [axis for axis in _AXES if axis < opened.get_numaxes()]
        has_directions = len(axes) == len(_AXES) or opened.get_numhats() > 0
        self._d_pad = _D_PAD if self._pad or not has_directions else {}
        self._pushed_for: dict[tuple[int, bool], float] = {}  # seconds, by axis and side
        self._stuck: set[int] = set()  # axes that are ignored until they return to the middle
        if not self._pad:  # a trigger or a pedal rests at one end
            self._stuck = {axis for axis in axes if abs(opened.get_axis(axis)) > PUSHED}

    @property
    def has_nintendo_letters(self) -> bool:
        """Whether B is at the bottom and A on the right."""
        product = self.product.casefold()
        if "gamecube" in product:
            return False
        return self.model[_VENDOR] == _NINTENDO or any(w in product for w in _NINTENDO_WORDS)

    def translate(self, event: pygame.Event, controls: Controls) -> list[Intent]:
        """Return what one of its events means."""
        if self._pad and event.type in STICK_EVENTS:  # a pad sends both kinds
            return []
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            return self._tilt("hat", 0, x) + self._tilt("hat", 1, -y)
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._move_axis(event.axis, event.value / _FULL_TILT)
        if event.type == pygame.JOYAXISMOTION:
            return self._move_axis(event.axis, event.value)
        bindings = controls.pad if self._pad else controls.stick
        actions = self._d_pad | {code: Action[control.name] for control, code in bindings.items()}
        action = actions.get(event.button, Action.OTHER)
        down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
        return self._holds.set(self.device, action, event.button, down, event.button)

    def update(self, dt: float) -> None:
        """Let time pass, and let go of an axis that has been pushed for too long."""
        for axis, side in list(self._pushed_for):
            self._pushed_for[axis, side] += dt
            if self._pushed_for[axis, side] >= STUCK_AFTER:
                self._move_axis(axis, 0)
                self._stuck.add(axis)

    def rumble(self, strength: float, seconds: float) -> None:
        """Shake it, if it can. Strength is from 0 to 1."""
        with suppress(pygame.error):  # it may have gone since the last event
            self._sdl.rumble(strength, strength, round(seconds * 1000))

    def close(self) -> None:
        if self._pad:
            self._pad.quit()
        self._sdl.quit()

    def _move_axis(self, axis: int, value: float) -> list[Intent]:
        if abs(value) < LET_GO:
            self._stuck.discard(axis)
        if axis not in _AXES or axis in self._stuck:
            return []
        for side, push in ((False, -value), (True, value)):
            if push > PUSHED:
                self._pushed_for.setdefault((axis, side), 0)
            elif push < LET_GO:
                self._pushed_for.pop((axis, side), None)
        return self._tilt("axis", axis, value)

    def _tilt(self, source: str, axis: int, value: float) -> list[Intent]:
        intents = []
        for action, push in zip(_AXES[axis], (-value, value), strict=True):
            if not LET_GO <= push <= PUSHED:
                intents += self._holds.set(self.device, action, source, push > PUSHED)
        return intents
