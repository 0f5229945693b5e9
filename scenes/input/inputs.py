"""All the input devices together: SDL events in, intents out."""

from collections.abc import Iterable, Sequence

import pygame

from game.play import Seat
from game.settings.controls import Controls

from . import keys, pads, pointer
from .holds import Holds
from .intents import KEYBOARD, POINTER, Intent


class Inputs:
    def __init__(self, controls: Controls) -> None:
        self.holds = Holds()
        self.keys = keys.Keys(self.holds)
        self.pads = pads.Pads(self.holds)
        self.pointer = pointer.Pointer()
        self.latest = KEYBOARD  # the device pressed last: prompts for "anyone" show its buttons
        self.is_used = False  # whether anything has been pressed since launch
        self._bind(controls)

    def rebind(self, controls: Controls) -> None:
        if controls != self.controls:
            self.holds.release()  # or a key that is down now could never come up
            self._bind(controls)

    @property
    def is_touch(self) -> bool:
        """Whether the last press was a finger's on the screen."""
        return self.latest == POINTER and self.pointer.touch

    @property
    def devices(self) -> set[str]:
        """The keys, pads and pointer that can be used now."""
        return {POINTER, *self.controls.key_sets, *self.pads.devices}

    def ignore(self, products: Iterable[str]) -> None:
        """Leave alone the joysticks with these names, as the setting `ignore_devices` asks."""
        self.pads.ignore(products)

    def set_seats(self, seats: Sequence[Seat], asked_for: str | None = None) -> None:
        """Say who is at the table, so that a pad that is plugged in goes to a seat that waits.

        It is cheap enough for every frame. `asked_for` is a missing device that the screen names.
        """
        self.pads.names.set_seats(seats, asked_for)

    def read(self, events: list[pygame.Event], dt: float) -> list[Intent]:
        """Return what one frame's events mean, and what comes of holding something for `dt`."""
        self.keys.start_frame()
        intents = [intent for event in events for intent in self._translate(event)]
        intents += self.pads.read(events, dt, self.controls)
        for intent in intents:
            if intent.is_press and intent.device in self.devices:
                self.latest, self.is_used = intent.device, True
        self.pointer.update(dt)
        repeats = self.holds.update(dt)
        return intents + [each for each in repeats if not self.pads.doubles.is_copy(each.device)]

    def show_candidates_at(self, box: pygame.Rect) -> None:
        """Say where text is typed, so that an input method can offer its words beside it."""
        pygame.key.set_text_input_rect(self.pointer.in_points(box))

    def let_go(self) -> None:
        """Forget every key, button and finger that is down."""
        self.holds.release()
        self.pointer.down = False

    def _translate(self, event: pygame.Event) -> list[Intent]:
        if event.type in keys.EVENTS:
            return self.keys.translate(event)
        if event.type in pointer.EVENTS:
            return self.pointer.translate(event)
        if event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            self.pointer.down, self.keys.composition = False, ""
            for device in (KEYBOARD, *self.controls.key_sets):
                self.holds.release(device)
        return []

    def _bind(self, controls: Controls) -> None:
        self.controls = controls
        self.keys.bind(controls)
