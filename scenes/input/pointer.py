"""Mouse and touch screen, as one device."""

from math import dist, inf

import pygame

from .intents import POINTER, Action, Intent

_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERUP)
EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, *_FINGER_EVENTS)
ECHO_SECONDS, ECHO_PIXELS = 0.5, 40  # one tap can arrive as a finger and again as a mouse click


class Pointer:
    """Turns clicks and touches into taps, and the mouse's movement into hovering."""

    def __init__(self) -> None:
        self._size = self._points = (1, 1)
        self.touch = False  # whether the last tap was a finger's
        self.pos = (-1, -1)  # of the last tap
        self.down = False  # whether that tap is still held
        self.since_tap = self.since_mouse = inf  # seconds since a tap, and since a mouse was used

    def fit_window(self, size: tuple[int, int], points: tuple[int, int]) -> None:
        """Take the picture's size in pixels, and the window's in the points that the mouse uses."""
        self._size, self._points = size, points

    def in_points(self, box: pygame.Rect) -> pygame.Rect:
        """Return where a part of the picture is, as the desktop measures the window."""
        across, down = self._points[0] / self._size[0], self._points[1] / self._size[1]
        return pygame.Rect(box.x * across, box.y * down, box.w * across, box.h * down)

    def update(self, dt: float) -> None:
        self.since_tap += dt
        self.since_mouse += dt

    def translate(self, event: pygame.Event) -> list[Intent]:
        """Return what one of EVENTS means."""
        finger = event.type in _FINGER_EVENTS
        made_from_touch = getattr(event, "touch", False)
        button = getattr(event, "button", pygame.BUTTON_LEFT)
        if not finger and (made_from_touch or button != pygame.BUTTON_LEFT):
            return []
        if event.type in (pygame.FINGERUP, pygame.MOUSEBUTTONUP):
            self.down = False
            return []
        (width, height), (across, down) = self._size, self._points
        if finger:
            pos = int(event.x * width), int(event.y * height)
        else:
            pos = int(event.pos[0] * width / across), int(event.pos[1] * height / down)
        echo = self.since_tap < ECHO_SECONDS and dist(pos, self.pos) < ECHO_PIXELS
        if echo and finger != self.touch:
            return []
        self.since_mouse = inf if finger else 0
        if event.type == pygame.MOUSEMOTION:
            return [Intent(Action.HOVER, POINTER, pos)]
        self.touch, self.pos, self.down, self.since_tap = finger, pos, True, 0
        return [Intent(Action.TAP, POINTER, pos)]
