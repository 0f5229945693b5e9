"""Unpacks a download and plays with it, with none of this computer's Python in reach.

Usage: python -m tools.dist.trial [linux|windows|macos]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from math import dist
from pathlib import Path
from shutil import unpack_archive, which
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from PIL import Image, ImageCms

from game import __version__
from game.text.languages import LANGUAGES
from tools.phone import LOOPBACK, Phone

from . import PROGRAM, TITLE, wine
from .packing import archive_for
from .pythons import THIS_SYSTEM

MOST_SECONDS = 180  # for any one step
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" style="--brand: #00c800">
<rect width="20" height="10" style="fill: var(--brand)"/>
<text y="6" font-size="5">Acme</text></svg>"""
# The game imports neither of the first two modules. Each process that loads the bot leaves a file.
OWN_BOT = """
import filecmp, xml.dom.minidom
import os, pathlib, time
from shliff_shloff.game.bots import BOTS
from shliff_shloff.game.rules import LAST, Phase

pathlib.Path(f"{os.getpid()}.pid").touch()

def careful(state, rng):
    time.sleep(0.001)  # or the run would be too short to be worth sharing
    assert type(state.phase) is Phase
    return LAST if state.phase is Phase.TURN else BOTS["steady"](state, rng)
"""


class Download:
    """An unpacked download, and an empty folder to run it in."""

    def __init__(self, system: str, scratch: Path) -> None:
        self.system, self.home = system, scratch / "Дом é"
        unpack_archive(archive_for(system), self.home / "unpacked")
        (self._folder,) = (self.home / "unpacked").iterdir()
        self._launcher, self._environment = [], {"HOME": str(self.home), **UNSEEN}
        if system != THIS_SYSTEM:
            wines = {name: text for name, text in wine.environment().items() if "WINE" in name}
            self._launcher = [which("wine")]
            self._environment |= {**wines, "LC_ALL": "C.UTF-8"}
        elif system == "windows":
            self._environment |= {"SYSTEMROOT": os.environ["SYSTEMROOT"], "TEMP": str(scratch)}
            self._environment["USERPROFILE"] = str(self.home)

    def start(self, *arguments: str, program: str = PROGRAM) -> subprocess.Popen:
        """Start a command, with its files in the folder `data`."""
        file = self._folder / (f"{program}.exe" if self.system == "windows" else program)
        return subprocess.Popen(
            [*self._launcher, file, *arguments, "--data-dir", "data"],
            cwd=self.home,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(self, *arguments: str, program: str = PROGRAM) -> str:
        """Run a command that must succeed, and return what it printed."""
        with self.start(*arguments, program=program) as process:
            try:
                output, errors = process.communicate(timeout=MOST_SECONDS)
            finally:
                process.kill()
        assert process.returncode == 0, (arguments, process.returncode, errors)
        assert arguments[0] == "simulate" or not errors, (arguments, errors)  # that shows progress
        return output.decode()


def says_its_version(download: Download) -> None:
    assert download.run("--version").split() == [PROGRAM, __version__]


def plays_a_game_with_two_phones(download: Download) -> None:
    (download.home / "party.yaml").write_text(LOOPBACK + "speed: 100\n")
    with download.start("party", "--config", "party.yaml", "--size", "640x480") as game:
        try:
            address = game.stdout.readline().decode().strip()
            assert address, game.stderr.read()
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"<html" in page.read()
            link = urlsplit(address)
            with (
                closing(Phone(link.port, link.fragment)) as ann,
                closing(Phone(link.port, link.fragment)) as bob,
            ):
                _play({"Ann": ann, "Bob": bob}, download.home / "data" / "games")
        finally:
            game.kill()
        assert game.stderr.read() == b""
    assert json.loads(download.run("referee", "data/games/*.yaml"))["phase"] == "over"
    assert json.loads(download.run("review", "data/games/*.yaml"))["turning_point"] >= 1


def draws_every_language(download: Download) -> None:
    pictures = set()
    for code in LANGUAGES:
        download.run("snapshot", "data/games/*.yaml", "--out", "table.png", "--language", code)
        pictures.add((download.home / "table.png").read_bytes())
    assert len(pictures) == len(LANGUAGES)


def draws_the_kiosk_with_the_program_that_is_clicked(download: Download) -> None:
    clicked = TITLE if download.system == "windows" else PROGRAM
    download.run("snapshot", "--screen", "title", "--out", "kiosk.png", program=clicked)
    assert (download.home / "kiosk.png").read_bytes().startswith(b"\x89PNG")


def draws_a_jpeg_and_an_svg_for_a_sponsor(download: Download) -> None:
    """The JPEG needs Pillow's colour management, and the SVG a second process and a font."""
    orange, green = (255, 128, 0), (0, 200, 0)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.new("RGB", (500, 700), orange).save(download.home / "back.jpg", icc_profile=profile)
    (download.home / "logo.svg").write_text(LOGO)
    (download.home / "stand.yaml").write_text("kiosk: {logo: logo.svg, card_back: back.jpg}")
    download.run("snapshot", "--screen", "table", "--config", "stand.yaml", "--out", "stand.png")
    with Image.open(download.home / "stand.png") as screen:
        counts = screen.convert("RGB").getcolors(screen.width * screen.height)
    for wanted in (orange, green):
        assert sum(n for n, colour in counts if dist(colour, wanted) < 12) > 1000, wanted


def simulates_an_own_bot_in_several_processes(download: Download) -> None:
    (download.home / "mine.py").write_text(OWN_BOT)
    simulate = ["simulate", "--seats", "mine:careful,viper", "--games", "300", "--seed", "1"]
    results, processes = [], []
    for jobs in ("1", "2"):
        results.append(json.loads(download.run(*simulate, "--json", "--jobs", jobs)))
        processes.append(len(list(download.home.glob("*.pid"))))
    assert results[0] | {"seconds": 0} == results[1] | {"seconds": 0}, results
    assert processes[1] - processes[0] > 1, processes


def can_load_its_speech_library(download: Download) -> None:
    """A bot can import it without speaking, which not every computer could."""
    (download.home / "talker.py").write_text("import prism\n" + OWN_BOT)
    download.run("simulate", "--seats", "talker:careful,viper", "--games", "1")


def _play(phones: dict[str, Phone], games: Path) -> None:
    """Join, get ready, and make the first move on offer until a game has been stored."""
    for look, (name, phone) in enumerate(phones.items()):
        _wait_for(lambda phone=phone: phone.view)
        phone.send(do="join", name=name, look=look)
        _wait_for(lambda phone=phone: phone.button("Ready"))
    for phone in phones.values():
        _press(phone, phone.button("Ready"))

    def move_until_stored() -> bool:
        for phone in phones.values():
            if moves := phone.view.get("moves"):
                _press(phone, moves[-1])
        return any(games.glob("*.yaml"))

    _wait_for(move_until_stored)


def _press(phone: Phone, button: dict) -> None:
    phone.send(do="press", key=button["key"])


def _wait_for(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + MOST_SECONDS
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


STEPS = (
    says_its_version,
    plays_a_game_with_two_phones,
    draws_every_language,
    draws_the_kiosk_with_the_program_that_is_clicked,
    draws_a_jpeg_and_an_svg_for_a_sponsor,
    simulates_an_own_bot_in_several_processes,
    can_load_its_speech_library,
)

if __name__ == "__main__":
    system = sys.argv[1] if sys.argv[1:] else THIS_SYSTEM
    if not archive_for(system).exists():
        sys.exit("Build a download with `python -m tools.dist SYSTEM`, then name that system here.")
    with tempfile.TemporaryDirectory() as scratch:
        unpacked = Download(system, Path(scratch))
        for step in STEPS:
            step(unpacked)
            print(f"The download {step.__name__.replace('_', ' ')}.", flush=True)
