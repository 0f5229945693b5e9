"""A scene, and the ways to leave one."""

from dataclasses import dataclass

from pygame import Rect

from game.phones.messages import View

from ..input.intents import Intent
from .canvas import Canvas
from .reading import Reading, written_by
from .routes import Route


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


class Responder:
    """Whatever answers presses, time and phones: a scene, or the mode that drives a table."""

    attract = False  # part of the kiosk's attract mode

    def handle(self, intent: Intent) -> Leave | None:
        return None

    def update(self, dt: float) -> Leave | None:
        return None

    def resume(self, answer: str | None) -> None:
        """Carry on, now that the scene above has closed with this answer."""

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Return what this phone shows beside the scene. None leaves that to the scene below.

        Only a scene that `is_on_top` may offer a button that leaves it.
        """
        return None


class Scene(Responder):
    """One screen of the game. To leave it, return a `Leave` from `handle` or `update`."""

    overlay = False  # the scene below stays in sight, frozen
    self_timed = False  # it moves on by itself, so the kiosk need not time it out
    dozes = False  # almost nothing happens in it, so it gets few frames
    is_main_menu = False  # the one place where a pad may switch speech
    spoken_at_once = False  # speech looks at it in every frame, and not just now and then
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
    def room_for_news(self) -> Rect | None:
        """Where an announcement would hide nothing. None is the top left corner."""
        return None

    @property
    def label(self) -> str:
        """What tests and tools call this scene."""
        return type(self).__name__

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame. Changes nothing."""

    def read(self) -> Reading:
        """Return the scene in words, for speech. By default, that is all the text that it draws."""
        return Reading([each.text for each in written_by(self.draw)])

    def read_all(self) -> list[str]:
        """Return what to say when the player asks for everything."""
        reading = self.read()
        return [*reading.text, *reading.focus, *reading.more]
