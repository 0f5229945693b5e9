"""Checks the kiosk's boot recipe in a minimal Debian. It needs root, and takes some minutes.

    debootstrap --variant=minbase bookworm /tmp/debian
    python -m tools.boot_check /tmp/debian

It installs the packages that docs/kiosk.md lists, and the game, in that folder. Run it with the
version of Python that the folder's Debian has. The folder has no screen and no sound card, so it
shows that SDL loads what it needs, and not that a picture appears.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scenes.stage.system_libraries import CONSOLE, SOUND

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = "/opt/shliff-shloff"
KIOSK = (f"{VENV}/bin/shliff-shloff", "kiosk", "--data-dir", "/tmp/kiosk")
# A kmsdrm window is drawn through EGL and OpenGL ES. SDL's offscreen driver can do so too.
DRAW_THROUGH_EGL = """
import pygame
from pygame._sdl2.video import Renderer, get_drivers
pygame.display.init()
index = [driver.name for driver in get_drivers()].index("opengles2")
renderer = Renderer(pygame.Window(size=(64, 64)), index)
renderer.draw_color = "red"
renderer.clear()
assert renderer.to_surface().get_at((1, 1))[:3] == (255, 0, 0)
"""
OPEN_ALSA = "import pygame; pygame.mixer.init(); assert pygame.mixer.get_driver() == 'alsa'"


def listed_packages() -> list[str]:
    """Return the packages that the recipe installs."""
    page = (CHECKOUT / "docs" / "kiosk.md").read_text("utf-8").replace("\\\n", "")
    (line,) = re.findall(r"^apt install --no-install-recommends (.*)", page, re.MULTILINE)
    return line.split()


def inside(root: Path, *command: str, **variables: str) -> subprocess.CompletedProcess[str]:
    """Run a command in the folder, with no variables but these."""
    environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", **variables}
    return subprocess.run(
        ["chroot", root, *command], env=environment, capture_output=True, text=True, check=False
    )


def install(root: Path) -> None:
    """Follow the recipe. The wheels are fetched outside, so the folder needs no settings of pip."""
    apt = ("apt-get", "install", "-y", "--no-install-recommends", *listed_packages())
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["chroot", root, *apt], env=environment, check=True)
    wheels = (sys.executable, "-m", "pip", "wheel", "-q", "-w", root / "tmp/wheels", CHECKOUT)
    subprocess.run(wheels, check=True)
    inside(root, "python3", "-m", "venv", VENV).check_returncode()
    from_wheels = ("--force-reinstall", "--no-index", "--find-links", "/tmp/wheels")
    inside(root, f"{VENV}/bin/pip", "install", *from_wheels, "shliff-shloff").check_returncode()


@contextmanager
def without(root: Path, library: str) -> Iterator[None]:
    """Hide a library in the folder for a while."""
    (path,) = (root / "usr" / "lib").glob(f"*/{library}")
    hidden = path.rename(path.with_name("hidden"))
    try:
        yield
    finally:
        hidden.rename(path)


def checks(root: Path) -> Iterator[tuple[str, bool, str]]:
    """Yield what was checked, whether it held, and what the program said."""
    python = f"{VENV}/bin/python", "-c"
    card = root / "dev" / "dri" / "card0"  # SDL loads its libraries once it can open one
    card.parent.mkdir(exist_ok=True)
    card.touch()
    start = "import pygame; pygame.display.init()"
    said = inside(root, *python, start, SDL_VIDEODRIVER="kmsdrm", LD_DEBUG="libs").stderr
    for library in ("libdrm.so.2", "libgbm.so.1"):
        yield f"kmsdrm loads {library}", bool(re.search(f"calling init: .*{library}", said)), ""
    egl = {"SDL_VIDEODRIVER": "offscreen", "EGL_PLATFORM": "surfaceless"}
    run = inside(root, *python, DRAW_THROUGH_EGL, **egl)
    yield "SDL draws through EGL and OpenGL ES", run.returncode == 0, run.stderr
    run = inside(root, *python, OPEN_ALSA, SDL_AUDIODRIVER="alsa", AUDIODEV="null")
    yield "SDL opens ALSA's null device", run.returncode == 0, run.stderr

    said = inside(root, *KIOSK, SDL_VIDEODRIVER="kmsdrm").stderr
    is_right = "found no screen" in said and "missing" not in said
    yield "with every library, only the screen is lacking", is_right, said
    for library, package in (CONSOLE | SOUND).items():
        with without(root, library):
            said = inside(root, *KIOSK, SDL_VIDEODRIVER="kmsdrm").stderr
        is_right = library in said and f"apt install {package}" in said and "desktop," not in said
        yield f"without {library}, the message names {package}", is_right, said


def main(folder: str) -> int:
    """Install and check, and return the exit status."""
    root = Path(folder).resolve()
    if root == Path(root.anchor) or not (root / "etc" / "debian_version").exists():
        sys.exit(f"{root} is not a folder that debootstrap made")
    install(root)
    failures = 0
    for what, held, said in checks(root):
        print(f"ok      {what}" if held else f"FAILED  {what}\n{said}")
        failures += not held
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 2 else __doc__)
