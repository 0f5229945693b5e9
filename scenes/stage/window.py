"""The window."""

import os
import sys
from io import BytesIO
from pathlib import Path

import pygame

from game.refusal import Refusal

Size = tuple[int, int]

SMALLEST = (480, 480)
_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # pads work without the focus
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM would look like a click on the close button
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
_UNSEEN = ("dummy", "offscreen", "evdev")
_NO_DISPLAY = (
    "there is no display to open a window on ({cause}). Start the game from a desktop, or set "
    "DISPLAY. The referee, simulate, config and snapshot commands need no display."
)


class Window:
    """The game's one window. With no size given, it picks one that suits the desktop."""

    def __init__(self, title: str, size: Size | None, fullscreen: bool) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        chosen = os.environ.get("SDL_VIDEODRIVER")
        if sys.platform == "linux" and not chosen and not os.environ.get("XDG_RUNTIME_DIR"):
            # Trying Wayland would only print an error of its own.
            os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN and not chosen:
                raise pygame.error("SDL found no screen")
            self._window = pygame.Window(
                title,
                size or _comfortable_size(),
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=fullscreen,
            )
            self._window.get_surface()
        except pygame.error as error:
            raise Refusal(_NO_DISPLAY.format(cause=error)) from error
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self._fullscreen = fullscreen

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It is a new surface after each change of size."""
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """In real pixels, which a high-density screen has more of than the window's points."""
        return self.surface.size

    @property
    def density(self) -> float:
        """How many real pixels make one of the window's points."""
        return self.size[0] / self._window.size[0]

    def resize(self, size: Size) -> None:
        """Ask for this size, in points."""
        self._window.size = size

    def set_icon(self, icon: pygame.Surface) -> None:
        """Set the picture for the title bar and the task bar."""
        self._window.set_icon(icon)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the desktop, or go back to being a window."""
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def photograph(self, path: Path) -> None:
        """Save what is on screen as a PNG file."""
        png = BytesIO()
        pygame.image.save(self.surface, png, "png")
        try:
            path.write_bytes(png.getvalue())
        except OSError as error:
            fix = "name a file in a folder that you can write to"
            raise Refusal(f"{path}: cannot be written ({error.strerror}); {fix}") from error

    def flip(self) -> None:
        """Show what has been drawn."""
        self._window.flip()

    def close(self) -> None:
        """Remove the window from the screen."""
        self._window.destroy()


def _comfortable_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    return (1600, 900) if width >= 1920 and height >= 1080 else (min(1280, width), min(720, height))
