"""The system libraries that SDL loads by itself on Linux. It does not say which one is missing."""

import ctypes
import os
import sys
from collections.abc import Mapping

# Each library, with the Debian package that holds it.
CONSOLE = {  # for drawing straight to the screen, with no desktop
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "libudev.so.1": "libudev1",
}
X11 = {"libX11.so.6": "libx11-6", "libXext.so.6": "libxext6"}
SOUND = {"libasound.so.2": "libasound2"}

_NO_SCREEN = (
    "SDL's kmsdrm driver found no screen that it can use ({cause}). Check that a screen is plugged "
    "in, that /dev/dri has a card, that this user is in the groups video and render, that no "
    "desktop is using the screen, and that the package libgl1-mesa-dri is installed."
)
_NO_DISPLAY = (
    "there is no display to open a window on ({cause}). Start the game from a desktop, or set "
    "DISPLAY. The referee, simulate, config and snapshot commands need no display."
)


def missing(libraries: Mapping[str, str]) -> str:
    """Return which of these libraries cannot be loaded and how to install them, or else ""."""
    if sys.platform != "linux":
        return ""
    absent = [name for name in libraries if not _loads(name)]
    if not absent:
        return ""
    packages = " ".join(libraries[name] for name in absent)
    problem = "a system library is missing" if len(absent) == 1 else "system libraries are missing"
    return f"{problem}: {', '.join(absent)}. On Debian, run: apt install {packages}"


def why_no_window(cause: Exception, driver: str | None) -> str:
    """Return the message for a window that SDL could not open. `driver` is the user's choice."""
    has_x11, has_wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if (driver or "").lower() == "kmsdrm":
        lack = missing(CONSOLE)
        return f"the screen cannot be used, as {lack}" if lack else _NO_SCREEN.format(cause=cause)
    if has_x11 and (lack := missing(X11)):
        return f"no window can be opened, as {lack}"
    if not (driver or has_x11 or has_wayland) and (lack := missing(CONSOLE)):
        return f"there is no display, as DISPLAY is not set. To draw without one, {lack}"
    return _NO_DISPLAY.format(cause=cause)


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
