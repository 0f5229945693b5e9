"""Mapped gamepads, and the sticks and arcade encoders that SDL has no mapping for."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.settings.controls import Controls

from .holds import Holds
from .intents import Action, DeviceKind, Intent

PUSHED, LET_GO = 0.6, 0.4  # shares of full tilt; the gap keeps a trembling stick quiet
_FULL_TILT = 32767  # as SDL reports a pad's axis
_AXES = {0: (Action.LEFT, Action.RIGHT), 1: (Action.UP, Action.DOWN)}
_D_PAD = {11: Action.UP, 12: Action.DOWN, 13: Action.LEFT, 14: Action.RIGHT}
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_STICK_BUTTON_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
_STICK_EVENTS = (*_STICK_BUTTON_EVENTS, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
EVENTS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, *_PAD_EVENTS, *_STICK_EVENTS)


@dataclass(slots=True)
class _Plugged:
    device: str
    joystick: pygame.joystick.JoystickType
    pad: controller.Controller | None
    parked: set[int] = field(default_factory=set)  # axes that rest at an end, like a trigger


class Pads:
    """Every pad and stick that is plugged in."""

    def __init__(self, holds: Holds) -> None:
        pygame.joystick.init()
        controller.init()
        self._holds = holds
        self._plugged: dict[int, _Plugged] = {}  # by SDL's instance id, new after every replug
        self._models: dict[str, str] = {}  # which model last had each name
        self._buttons: dict[bool, dict[int, Action]] = {}  # for pads (True) and for sticks
        self._scan()

    def bind(self, controls: Controls) -> None:
        """Use these controls from now on."""
        for mapped, buttons in ((True, controls.pad), (False, controls.stick)):
            self._buttons[mapped] = _D_PAD | {
                code: Action[control.name] for control, code in buttons.items()
            }

    @property
    def devices(self) -> list[str]:
        """The names of those that are plugged in."""
        return [plugged.device for plugged in self._plugged.values()]

    def rumble(self, device: str, strength: float, seconds: float) -> None:
        """Shake the device, if it is plugged in and can. Strength is from 0 to 1."""
        for plugged in self._plugged.values():
            if plugged.device == device:
                with suppress(pygame.error):  # it may have gone since the last event
                    plugged.joystick.rumble(strength, strength, round(seconds * 1000))

    def translate(self, event: pygame.Event) -> list[Intent]:
        """Return what one of EVENTS means."""
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._scan()
            return []
        plugged = self._plugged.get(event.instance_id)
        mapped = event.type in _PAD_EVENTS
        if plugged is None or (plugged.pad and not mapped):  # a pad also sends a stick's events
            return []
        device = plugged.device
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            return self._tilt(device, "hat", 0, x) + self._tilt(device, "hat", 1, -y)
        if event.type in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION):
            value = event.value / _FULL_TILT if mapped else event.value
            if abs(value) < LET_GO:
                plugged.parked.discard(event.axis)
            usable = event.axis in _AXES and event.axis not in plugged.parked
            return self._tilt(plugged.device, "axis", event.axis, value) if usable else []
        down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
        action = self._buttons[mapped].get(event.button, Action.OTHER)
        return self._holds.set(plugged.device, action, event.button, down, event.button)

    def _tilt(self, device: str, source: str, axis: int, value: float) -> list[Intent]:
        intents = []
        for action, push in zip(_AXES[axis], (-value, value), strict=True):
            if not LET_GO <= push <= PUSHED:
                intents += self._holds.set(device, action, source, push > PUSHED)
        return intents

    def _scan(self) -> None:
        """Compare with what SDL has now, so that a doubled or missed event does no harm."""
        present: dict[int, tuple[int, pygame.joystick.JoystickType]] = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                joystick = pygame.joystick.Joystick(index)
                present[joystick.get_instance_id()] = index, joystick
        for instance in self._plugged.keys() - present.keys():
            self._holds.release(self._plugged.pop(instance).device)
        for instance in sorted(present.keys() - self._plugged.keys()):
            with suppress(pygame.error):
                self._plugged[instance] = self._open(*present[instance])

    def _open(self, index: int, joystick: pygame.joystick.JoystickType) -> _Plugged:
        pad = controller.Controller(index) if controller.is_controller(index) else None
        kind, model = DeviceKind.PAD if pad else DeviceKind.STICK, joystick.get_guid()
        # A replugged pad gets its old name back, and with it its seat.
        known = [
            name for name, was in self._models.items() if was == model and name not in self.devices
        ]
        names = (f"{kind}{number}" for number in count(1))
        device = known[0] if known else next(name for name in names if name not in self.devices)
        self._models[device] = model
        axes = range(0 if pad else joystick.get_numaxes())
        parked = {axis for axis in axes if abs(joystick.get_axis(axis)) > PUSHED}
        return _Plugged(device, joystick, pad, parked)
