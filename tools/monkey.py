"""Seeded random input of every kind, thrown at the real game.

The input repeats with the seed. The timing of the phones and of an unsound disk does not.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from unittest.mock import patch

from tools.bad_disk import Disk, changeable_disk
from tools.monkey_phones import Guests
from tools.phone import LOOPBACK
from tools.rig import FRAME, SCANCODES, Rig, running

# isort: split
import pygame

from game.solo.daily import local_today
from scenes.stage import routes
from scenes.stage.scene import Push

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
PIN = "90210735"  # without one, in time it would find the operator's Quit
CONFIG = f"""
kiosk: {{pin: '{PIN}', colours: ['#e6007e', '#00a0a0'], link: 'https://example.com'}}
ignore_devices: [Pedals]
"""
# Each part of the game: its command, and its own settings.
PARTS = {
    "game": ([], LOOPBACK),  # it may find the lobby's switch for phones
    "solo": ([], LOOPBACK),
    "party": (["party"], LOOPBACK + "teams: 2\nevening: 3\n"),
    "kiosk": (["kiosk"], "phones: {enabled: true, address: 127.0.0.1, port: 0}\n"),
}
# Where the monkey heads from the main menu, since chance alone seldom gets far into these.
HEADS_FOR = {
    "solo": (
        routes.ToDescent(), routes.ToDescent(), routes.ToCollection(), routes.ToTour(),
        routes.ToCalendar(local_today()), routes.ToQuickGame(),
    ),
    "party": (routes.ToLobby("keyboard"), routes.ToEvening()),
}  # fmt: skip
STRETCH = 200  # events with one speed and one state of the disk
SPEEDS = (2, 30, 100)  # slow shows every effect, and fast reaches the ends of games
SAME_FRAME = 0.3  # the share of events that land in the same frame as the next
LONGEST_PROPER_PLAY = 60  # presses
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


def monkey(data: Path, part: str, events: int, seed: int) -> Counter[str]:
    """Throw so many events at one of PARTS, and return how many each screen received."""
    rng, seen, kiosk = Random(seed), Counter[str](), part == "kiosk"
    command, settings = PARTS[part]
    config = data / "monkey.yaml"
    config.write_text(CONFIG + settings)
    options = "--size", "640x480", "--speed", "2", "--seed", str(seed), "--config", str(config)
    with (
        no_logged_errors() as errors,
        redirect_stdout(StringIO()),  # `party` prints its address
        running(data, *command, *options) as rig,
        changeable_disk(rig, data, seed) as disk,
        closing(Guests(rig, rng)) as guests,
    ):
        hands = _Hands(rig, rng, guests)
        for count in range(1, events + 1):
            seen[rig.name] += 1
            if count % STRETCH == 0:
                rig.context.preferences.choose(speed=rng.choice(SPEEDS))
                if part == "party":  # it is quick to switch the evening off
                    rig.context.preferences.choose(evening=3)
                disk.become(Disk.STATES[count // STRETCH % len(Disk.STATES)])
            if part in HEADS_FOR and rig.scene.is_main_menu and rng.random() < 0.2:
                rig.stage.go(Push(rng.choice(HEADS_FOR[part])))
            hands.do_something()
            if rng.random() >= SAME_FRAME:
                rig.frame(rng.choice((FRAME, 0.05, 0.1)))
            if not rig.stage.running:
                assert not kiosk or _is_unlocked(rig), "the kiosk exited"
                rig.stage.running = True  # carry on as if started again
            if kiosk and (rng.random() < 1 / DESERT_EVERY or count == events):
                _desert(rig)
                rig.wait(rng.uniform(0, 30), dt=0.5)
            if errors:
                break
    return seen


def _is_unlocked(rig: Rig) -> bool:
    return any(scene.label == "Operator" and not scene.locked for scene in rig.stage.scenes)


def _desert(rig: Rig) -> None:
    """From any screen, with anything stuck down, the kiosk must find its way to attract mode."""
    rig.frame()
    rig.until(lambda: rig.scene.attract, LONGEST_DESERTION, dt=0.5)


class _Hands:
    """Everything that the monkey can do. It plugs in one device of each of MODELS."""

    def __init__(self, rig: Rig, rng: Random, guests: Guests) -> None:
        self._rig, self._rng, self._guests = rig, rng, guests
        self._pads = [rig.plug(**model) for model in MODELS]
        self._how_often = {
            self._likely_key: 340, self._any_key: 50, self._text: 40, self._paste: 10,
            self._button: 190, self._doubled_button: 20, self._axis: 70, self._stuck_axis: 1,
            self._hat: 30, self._replug: 10, self._finger: 90, self._mouse_button: 60,
            self._double_click: 20, self._hover: 40, self._window_event: 10, self._minimise: 2,
            self._resize: 3, self._compose: 10, self._long_press: 5, self._aimed_tap: 40,
            self._listen: 10, self._play_properly: 8, self._operate: 2, guests.do_something: 150,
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

    def _compose(self) -> None:
        """Type through an input method, which may never finish."""
        text = self._rng.choice(("に", "にほん", "", "x" * 31))
        self._rig.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)

    def _long_press(self) -> None:
        name = self._pick(LIKELY_KEYS)
        self._rig.key(name, True)
        self._rig.wait(2, dt=0.5)
        self._rig.key(name, False)

    def _aimed_tap(self) -> None:
        """Tap one of the screen's buttons, and not just anywhere."""
        if buttons := getattr(self._rig.scene, "buttons", list)():
            self._rig.touch(self._rig.button(self._rng.choice(buttons).key))

    def _listen(self) -> None:
        """Ask for the screen in words, as speech does."""
        assert all(isinstance(line, str) for line in self._rig.scene.read_all())

    def _play_properly(self) -> None:
        """Get on with the scene until it ends. Mashing counts as hurrying, or it quits first."""
        rig, scene = self._rig, self._rig.scene
        if rig.name == "Lobby":  # a dozen devices are never all ready by chance
            self._guests.play()
            for device in set(scene.lineup.devices) - set(scene.lineup.ready):
                scene.lineup.set_ready(device)
            rig.wait(4, dt=0.5)
            return
        for _ in range(LONGEST_PROPER_PLAY if hasattr(scene, "mode") else 3):
            if rig.scene is not scene:
                return
            rig.wait(1, dt=0.5)
            rig.press(self._rng.choice(("space", "space", "enter")), "q", "u")
            for pad in self._pads:
                pad.set("Button", 0, True)
            rig.frame()
            for pad in self._pads:
                pad.set("Button", 0, False)
            self._guests.play()

    def _operate(self) -> None:
        """Open a kiosk's panel, with its PIN. The ordinary game only pauses."""
        self._rig.key("escape", True)
        self._rig.wait(6, dt=0.5)
        self._rig.key("escape", False)
        self._rig.type(PIN)
        if self._rig.name == "Operator":
            self._aimed_tap()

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
