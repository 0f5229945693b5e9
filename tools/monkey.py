"""Seeded random input of every kind, thrown at the real game.

The input repeats with the seed. While the disk is not sound, the writing thread's timing does not.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.bad_disk import Disk, changeable_disk
from tools.phone import LOOPBACK
from tools.rig import FRAME, SCANCODES, Rig, running

# isort: split
import pygame

SIZES = (
    (640, 480), (800, 480), (480, 640), (1024, 768), (540, 960), (1120, 480),
    (1, 1), (700, 2), (3, 500), (250, 240), (1280, 360),
)  # fmt: skip
LIKELY_KEYS = {
    "space": 5, "enter": 2, "up": 2, "down": 2, "left": 2, "right": 2,
    "escape": 1, "q": 1, "e": 1, "w": 1, "s": 1, "u": 1, "f11": 1, "backspace": 1,
}  # fmt: skip
WINDOW_EVENTS = (
    pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED,
    pygame.QUIT, pygame.WINDOWCLOSE, pygame.AUDIODEVICEREMOVED, pygame.KEYMAPCHANGED,
)  # fmt: skip
TEXTS = (*"aZ7 é{}%Жωß", "\0", "\u200b", "中", "😀", "../", "", "two\nlines", "x" * 500)
MODELS = (
    {},
    {},  # the same as the first, and at times its double
    {"mapped": False, "buttons": 16},
    {"mapped": False, "buttons": 16, "axes": 0, "hats": 0},
    {"vendor": 0x057E, "product": 0x2009, "name": b"Pro Controller"},
    {"mapped": False, "name": b"Pedals"},
)
# Without a PIN, in time it would find the operator's Quit.
CONFIG = "kiosk: {pin: '90210735'}\nignore_devices: [Pedals]\n"
STRETCH = 200  # events with one speed and one state of the disk
SPEEDS = (2, 30, 100)  # slow shows every effect, and fast reaches the ends of games
SAME_FRAME = 0.3  # the share of events that land in the same frame as the next
DESERT_EVERY = 1500  # events on average, after which the kiosk is left alone
LONGEST_DESERTION = 400  # seconds: each visitor's seat times out, and bots may finish the game


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextmanager
def no_logged_errors() -> Iterator[list[logging.LogRecord]]:
    """Fail if an error is logged. The kiosk heals itself, so its failures show only there."""
    errors, log = _Errors(), logging.getLogger("shliff_shloff")
    log.addHandler(errors)
    try:
        yield errors.records
    finally:
        log.removeHandler(errors)
        if errors.records:
            first = errors.records[0]
            cause = first.exc_info[1] if first.exc_info else None
            raise AssertionError(f"{len(errors.records)} errors were logged") from cause


def monkey(data: Path, kiosk: bool, events: int, seed: int) -> Counter[str]:
    """Throw so many events at the game, and return how many each screen received."""
    rng, seen = Random(seed), Counter[str]()
    config = data / "monkey.yaml"
    config.write_text(CONFIG + LOOPBACK)  # it may find the lobby's switch for phones
    command = ["kiosk"] if kiosk else []
    options = "--size", "640x480", "--speed", "2", "--seed", str(seed), "--config", str(config)
    with (
        no_logged_errors() as errors,
        running(data, *command, *options) as rig,
        changeable_disk(rig, data, seed) as disk,
    ):
        hands = _Hands(rig, rng)
        for count in range(1, events + 1):
            seen[rig.name] += 1
            if count % STRETCH == 0:
                rig.context.preferences.choose(speed=rng.choice(SPEEDS))
                disk.become(Disk.STATES[count // STRETCH % len(Disk.STATES)])
            hands.do_something()
            if rng.random() >= SAME_FRAME:
                rig.frame(rng.choice((FRAME, 0.05, 0.1)))
            if kiosk and (rng.random() < 1 / DESERT_EVERY or count == events):
                _desert(rig)
                rig.wait(rng.uniform(0, 30), dt=0.5)
            assert rig.stage.running or not kiosk, "the kiosk exited"
            rig.stage.running = True  # the ordinary game may quit: carry on as if started again
            if errors:
                break
    return seen


def _desert(rig: Rig) -> None:
    """From any screen, with anything stuck down, the kiosk must find its way to attract mode."""
    rig.frame()
    rig.until(lambda: rig.scene.attract, LONGEST_DESERTION, dt=0.5)


class _Hands:
    """Everything that the monkey can do. It plugs in one device of each of MODELS."""

    def __init__(self, rig: Rig, rng: Random) -> None:
        self._rig, self._rng = rig, rng
        self._pads = [rig.plug(**model) for model in MODELS]
        self._how_often = {
            self._likely_key: 340, self._any_key: 50, self._text: 40, self._paste: 10,
            self._button: 190, self._doubled_button: 20, self._axis: 70, self._stuck_axis: 1,
            self._hat: 30, self._replug: 10, self._finger: 90, self._mouse_button: 60,
            self._double_click: 20, self._hover: 40, self._window_event: 10, self._minimise: 2,
            self._resize: 3,
        }  # fmt: skip

    def do_something(self) -> None:
        """Do one thing, chosen at random."""
        self._pick(self._how_often)()

    def _replug(self) -> None:
        pad = self._rng.choice(self._pads)
        if pad.instance is None:
            pad.replug()
        else:
            pad.unplug()

    def _pick(self, how_often: dict) -> object:
        return self._rng.choices(list(how_often), how_often.values())[0]

    def _chance(self, share: float = 0.5) -> bool:
        return self._rng.random() < share

    def _spot(self) -> tuple[int, int]:
        """A point in the window, or just outside it."""
        width, height = self._rig.stage.window.points
        return self._rng.randrange(-5, width + 5), self._rng.randrange(-5, height + 5)

    def _likely_key(self) -> None:
        name = self._pick(LIKELY_KEYS)
        self._rig.key(name, True, pygame.KMOD_ALT if self._chance(0.01) else 0)
        self._rig.key(name, self._chance(0.03))  # now and then it stays down

    def _any_key(self) -> None:
        name, character = self._rng.choice(list(SCANCODES)), self._rng.randrange(0x500)
        self._rig.key(name, self._chance(), key=character)

    def _text(self) -> None:
        self._rig.post(pygame.TEXTINPUT, text=self._rng.choice(TEXTS))

    def _paste(self) -> None:
        with patch("pygame.scrap.get_text", return_value=self._rng.choice(TEXTS)):
            self._rig.key("v", True, pygame.KMOD_LCTRL, pygame.K_v)
            self._rig.key("v", False)
            self._rig.frame()

    def _button(self) -> None:
        button = self._rng.choice((0, 0, 0, 1, 1, self._rng.randrange(16)))
        self._rng.choice(self._pads).set("Button", button, self._chance())

    def _doubled_button(self) -> None:
        button = self._rng.randrange(15)
        for down in (True, False):
            for pad in self._pads[:2]:
                pad.set("Button", button, down)
            self._rig.frame()

    def _axis(self) -> None:
        value = self._rng.choice((0, 0, 6000, -32768, 32767))
        self._rng.choice(self._pads).set("Axis", self._rng.randrange(3), value)

    def _stuck_axis(self) -> None:
        self._rng.choice(self._pads).set("Axis", self._rng.randrange(2), 32767)
        self._rig.wait(6, dt=0.5)

    def _hat(self) -> None:
        self._rng.choice(self._pads).set("Hat", 0, self._rng.choice((0, 0, 1, 2, 4, 8, 3)))

    def _finger(self) -> None:
        spot = self._spot()
        self._rig.finger(spot, True)
        self._rig.finger(spot, self._chance(0.1))

    def _mouse_button(self) -> None:
        kind = pygame.MOUSEBUTTONDOWN if self._chance() else pygame.MOUSEBUTTONUP
        self._rig.post(kind, pos=self._spot(), button=1, touch=False)

    def _double_click(self) -> None:
        spot = self._spot()
        self._rig.click(spot)
        self._rig.click(spot)

    def _hover(self) -> None:
        self._rig.post(pygame.MOUSEMOTION, pos=self._spot(), touch=False)

    def _window_event(self) -> None:
        self._rig.post(self._rng.choice(WINDOW_EVENTS))

    def _minimise(self) -> None:
        rig = self._rig
        rig.post(pygame.WINDOWMINIMIZED)
        rig.frame()
        before = rig.scene, rig.context.time
        for act in (self._likely_key, self._button, self._finger, self._replug):
            act()
            rig.frame(1)
        assert (rig.scene, rig.context.time) == before, "a minimised game played on"
        rig.post(pygame.WINDOWRESTORED)

    def _resize(self) -> None:
        self._rig.resize(self._rng.choice(SIZES))
