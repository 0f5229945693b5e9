"""The window."""

import os
import sys
from io import BytesIO
from pathlib import Path

import pygame

from game.refusal import Refusal

from .system_libraries import why_no_window

Size = tuple[int, int]

SMALLEST = 480  # points each way; a window manager is asked to keep to this, but need not
SMALLEST_PICTURE = 240  # pixels each way; for a smaller window, the picture is shrunk to fit
WIDEST = 32 / 9  # such a picture's long side is at most so many times its short one
USUAL, LARGE, LARGE_DESKTOP = (1280, 720), (1600, 900), (1920, 1080)
DESKTOP_MARGIN = 72  # points on each side of the first window, for its title bar and a task bar
_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # pads work without the focus
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM would look like a click on the close button
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the candidates of an input method
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Or on a scaled screen, Windows stretches a small picture. With SDL_WINDOWS_DPI_SCALING, SDL
    # would measure the window in points but the desktop in pixels, and the window would not fit.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
_UNSEEN = ("dummy", "offscreen", "evdev")


class Window:
    """The game's one window. With no size given, it picks one that suits the desktop.

    `display` is the monitor that it opens on, counted from 1.
    """

    def __init__(self, title: str, size: Size | None, fullscreen: bool, display: int = 1) -> None:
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
            desktop = _desktop_size(display)
            size = size or first_size(desktop)
            centre = pygame.WINDOWPOS_CENTERED + display - 1  # SDL's way to name a monitor
            self._window = pygame.Window(
                title,
                size,
                (centre, centre),
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=fullscreen,
            )
            self._window.get_surface()
        except pygame.error as error:
            raise Refusal(why_no_window(error, chosen)) from error
        pygame.font.init()
        self._window.minimum_size = min(SMALLEST, size[0]), min(SMALLEST, size[1])
        self._stand_in: pygame.Surface | None = None  # drawn on in place of too small a window
        self._fullscreen = fullscreen

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It is a new surface after each change of size."""
        real = self._window.get_surface()
        if min(real.size) >= SMALLEST_PICTURE:
            return real
        size = _enlarged(real.size)
        if self._stand_in is None or self._stand_in.size != size:
            self._stand_in = pygame.Surface(size, 0, real)
        return self._stand_in

    @property
    def size(self) -> Size:
        """The picture's size in pixels. A high-density screen has more of those than points."""
        return self.surface.size

    @property
    def points(self) -> Size:
        """The window's size as the desktop and the mouse measure it."""
        width, height = self._window.size
        return max(1, width), max(1, height)

    def resize(self, size: Size) -> None:
        """Ask for this size, in points."""
        self._window.size = size

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def photograph(self, path: Path) -> None:
        png = BytesIO()
        pygame.image.save(self.surface, png, "png")
        try:
            path.write_bytes(png.getvalue())
        except OSError as error:
            fix = "name a file in a folder that you can write to"
            raise Refusal(f"{path}: cannot be written ({error.strerror}); {fix}") from error

    def flip(self) -> None:
        real, picture = self._window.get_surface(), self.surface
        if picture is self._stand_in:
            real.blit(pygame.transform.smoothscale(picture, real.size))
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _desktop_size(display: int) -> Size:
    sizes = pygame.display.get_desktop_sizes()
    if display > len(sizes):
        found = ", ".join(f"{n} ({w}x{h})" for n, (w, h) in enumerate(sizes, 1))
        raise Refusal(f"--display: there is no monitor {display}; plug it in, or choose {found}")
    return sizes[display - 1]


def first_size(desktop: Size) -> Size:
    """Return the size of a window that fits in the middle of this desktop."""
    large = desktop[0] >= LARGE_DESKTOP[0] and desktop[1] >= LARGE_DESKTOP[1]
    width, height = LARGE if large else USUAL
    room_across, room_down = (max(side - 2 * DESKTOP_MARGIN, side // 2) for side in desktop)
    return min(width, room_across), min(height, room_down)


def _enlarged(size: Size) -> Size:
    """The smallest picture of about this shape that every screen can be laid out in."""
    shape = min(max(size) / max(1, min(size)), WIDEST)
    long_side = round(SMALLEST_PICTURE * shape)
    return (long_side, SMALLEST_PICTURE) if size[0] > size[1] else (SMALLEST_PICTURE, long_side)
