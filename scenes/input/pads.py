"""Mapped gamepads, and the sticks and arcade encoders that SDL has no mapping for."""

import os
from collections.abc import Iterable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.settings.controls import Controls

from .doubles import Doubles
from .holds import Holds
from .intents import Intent
from .joystick import PAD_EVENTS, STICK_EVENTS, Joystick
from .names import PadNames


class Pads:
    def __init__(self, holds: Holds) -> None:
        # Go by position on Nintendo's pads too, so that the bottom button is always south.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
        pygame.joystick.init()
        controller.init()
        self.names = PadNames()
        self.doubles = Doubles(holds)
        self._holds = holds
        self._plugged: dict[int, Joystick] = {}  # by SDL's instance id, new after every replug
        self._ignored: set[str] = set()
        self._open_all()

    @property
    def devices(self) -> dict[str, Joystick]:
        """Those that are plugged in, by our names for them."""
        return {joystick.device: joystick for joystick in self._plugged.values()}

    def ignore(self, products: Iterable[str]) -> None:
        """Leave alone the joysticks that the system calls by these names."""
        ignored = {_plain(product) for product in products}
        if ignored != self._ignored:
            for instance in list(self._plugged):
                self._close(instance)
            self._ignored, self.names = ignored, PadNames()  # so that the rest count from 1
            self._open_all()

    def rumble(self, device: str, strength: float, seconds: float) -> None:
        """Shake the device, if it is plugged in and can. Strength is from 0 to 1."""
        if joystick := self.devices.get(device):
            joystick.rumble(strength, seconds)

    def read(self, events: list[pygame.Event], dt: float, controls: Controls) -> list[Intent]:
        """Return the presses among one frame's events, and note what was plugged in or out."""
        intents = []
        for event in events:
            if event.type == pygame.JOYDEVICEREMOVED:
                self._close(event.instance_id)
        for event in events:  # after the removals, so that a quick replug finds its name free
            if event.type == pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            elif event.type in (*PAD_EVENTS, *STICK_EVENTS) and event.instance_id in self._plugged:
                intents += self._plugged[event.instance_id].translate(event, controls)
        for joystick in self._plugged.values():
            joystick.update(dt)
        return self.doubles.sift(intents, dt, self.names.seated)

    def _open_all(self) -> None:
        # SDL counts each opening, and a device that was opened twice could never be closed.
        if pygame.display.get_init():
            pygame.event.clear(pygame.JOYDEVICEADDED)
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # it may have gone again already
            opened = pygame.joystick.Joystick(index)
            instance = opened.get_instance_id()
            if instance in self._plugged:
                return
            joystick = Joystick(opened, index, self._holds)
            if _plain(joystick.product) in self._ignored:
                joystick.close()
                return
            joystick.device = self.names.take(joystick.kind, joystick.model)
            self.doubles.add(joystick.device)
            self._plugged[instance] = joystick

    def _close(self, instance: int) -> None:
        if joystick := self._plugged.pop(instance, None):
            self._holds.release(joystick.device)
            self.names.give_back(joystick.device)
            self.doubles.remove(joystick.device)
            joystick.close()


def _plain(product: str) -> str:
    """Systems pad a product's name with spaces, and people do not copy its capitals."""
    return " ".join(product.casefold().split())
