"""A scene, and the ways to leave one."""

from dataclasses import dataclass

from pygame import Rect

from ..input.intents import Intent
from .canvas import Canvas
from .routes import Route

# Shares of the window. A frame that repaints less has time to spare, and one over this has none.
LIGHT_FRAME, HEAVY_FRAME = 0.09, 0.18
SHORT_FRAME = 1 / 40  # seconds; after a longer one, nothing is put off until the next


@dataclass(eq=False)
class Push:
    """Open a scene on top of this one."""

    route: Route


@dataclass(eq=False)
class Replace:
    """Open a scene in place of this one."""

    route: Route


@dataclass(eq=False)
class Reset:
    """Replace the whole stack."""

    route: Route


@dataclass(eq=False)
class Pop:
    """Close this scene, and give the answer to the `resume` of the one below."""

    answer: str | None = None


@dataclass(eq=False)
class Quit:
    """End the program."""


Leave = Push | Replace | Reset | Pop | Quit


class Scene:
    """One screen of the game. To leave it, return a `Leave` from `handle` or `update`."""

    overlay = False  # the scene below stays in sight, frozen
    self_timed = False  # it moves on by itself, so the kiosk need not time it out
    attract = False  # part of the kiosk's attract mode
    dozes = False  # almost nothing happens in it, so it gets few frames
    theme: str | None = None  # a built-in theme to show it in, whatever the player's option

    @property
    def mirrored(self) -> bool:
        """Whether the stage swaps left and right, both in what it draws and in what it is told."""
        return False

    @property
    def takes_text(self) -> bool:
        """Whether text is typed here now. Only then does the scene get TYPE intents."""
        return False

    @property
    def takes_any_button(self) -> bool:
        """Whether it is waiting for a new key or button, so that speech must leave its own."""
        return False

    @property
    def keeps_a_secret(self) -> bool:
        """Whether the scene is building up to something that an announcement could give away."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether this frame has much to draw, so that whatever can wait should."""
        return False

    @property
    def room_for_news(self) -> Rect | None:
        """Where an announcement would hide nothing. None is the top left corner."""
        return None

    @property
    def label(self) -> str:
        """What tests and tools call this scene."""
        return type(self).__name__

    def handle(self, intent: Intent) -> Leave | None:
        """Act on one intent."""
        return None

    def update(self, dt: float) -> Leave | None:
        """Let `dt` seconds pass."""
        return None

    def resume(self, answer: str | None) -> None:
        """Carry on, now that the scene above has closed with this answer."""

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame. Changes nothing."""

    def prepare(self, repainted: float) -> bool:
        """Do a piece of work for later, after a frame that `repainted` this share of the window.

        Return True if the frame has no time left for anybody else's.
        """
        return False
