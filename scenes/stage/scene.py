"""A scene, and the ways to leave one."""

from dataclasses import dataclass

from ..input.intents import Intent
from .canvas import Canvas
from .routes import Route


@dataclass(eq=False)
class Push:
    route: Route


@dataclass(eq=False)
class Replace:
    route: Route


@dataclass(eq=False)
class Reset:
    """Replace the whole stack."""

    route: Route


@dataclass(eq=False)
class Pop:
    answer: str | None = None


@dataclass(eq=False)
class Quit:
    pass


Leave = Push | Replace | Reset | Pop | Quit


class Scene:
    overlay = False  # the scene below stays in sight, frozen
    self_timed = (
        False  # it moves on by itself when nobody presses, so the kiosk need not time it out
    )
    attract = False  # part of the kiosk's attract mode

    @property
    def label(self) -> str:
        """What tests and tools call this scene."""
        return type(self).__name__

    def handle(self, intent: Intent) -> Leave | None:
        return None

    def update(self, dt: float) -> Leave | None:
        return None

    def resume(self, answer: str | None) -> None:
        """The scene above has popped."""

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame. Changes nothing."""
