"""All the input devices together: SDL events in, intents out."""

import pygame

from game.settings.controls import Controls

from . import pads, pointer
from .holds import Holds
from .intents import KEYBOARD, POINTER, Intent
from .keys import Keys


class Inputs:
    """Turns SDL's events into intents, whichever device they come from."""

    def __init__(self, controls: Controls) -> None:
        self.holds = Holds()
        self.keys = Keys(self.holds)
        self.pads = pads.Pads(self.holds)
        self.pointer = pointer.Pointer()
        self.latest = KEYBOARD  # the device pressed last: prompts for "anyone" show its buttons
        self._bind(controls)

    def rebind(self, controls: Controls) -> None:
        """Use these controls from now on."""
        if controls != self.controls:
            self.holds.release()  # or a key that is down now could never come up
            self._bind(controls)

    def connected(self, device: str) -> bool:
        """Return whether the device can be used now."""
        return device == POINTER or device in self.controls.key_sets or device in self.pads.devices

    def translate(self, event: pygame.Event) -> list[Intent]:
        """Return what the event means. Most events mean nothing."""
        intents: list[Intent] = []
        if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            intents = self.keys.translate(event)
        elif event.type in pads.EVENTS:
            intents = self.pads.translate(event)
        elif event.type in pointer.EVENTS:
            intents = self.pointer.translate(event)
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            self.pointer.down = False
            for device in (KEYBOARD, *self.controls.key_sets):
                self.holds.release(device)
        if intents and intents[-1].is_press and self.connected(intents[-1].device):
            self.latest = intents[-1].device
        return intents

    def update(self, dt: float) -> list[Intent]:
        """Let time pass, and return the intents that come from holding something down."""
        self.pointer.update(dt)
        return self.holds.update(dt)

    def _bind(self, controls: Controls) -> None:
        self.controls = controls
        self.keys.bind(controls)
        self.pads.bind(controls)
