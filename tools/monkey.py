"""Seeded random input of every kind, thrown at the real game."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tools.rig import SCANCODES, Rig, running

# isort: split
import pygame

SIZES = ((640, 480), (800, 480), (480, 640), (1024, 768), (540, 960), (1120, 480))
LIKELY_KEYS = (
    ("space",) * 5
    + ("enter", "up", "down", "left", "right") * 2
    + ("escape", "q", "e", "w", "s", "u", "f11")
)
WINDOW_EVENTS = (
    pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED,
    pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED, pygame.QUIT, pygame.WINDOWCLOSE, pygame.AUDIODEVICEREMOVED,
)  # fmt: skip
TEXTS = (*"aZ7 é{}%Жω", "\0", "\u200b", "中", "😀", "../")
DESERT_EVERY = 1500  # events on average, after which the kiosk is left alone
LONGEST_DESERTION = (
    400  # seconds: each visitor's seat times out, and bots may finish the game for a busted one
)


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextmanager
def no_logged_errors() -> Iterator[list[logging.LogRecord]]:
    """The kiosk heals itself, so its failures show only in the log."""
    errors, log = _Errors(), logging.getLogger("shliff_shloff")
    log.addHandler(errors)
    try:
        yield errors.records
    finally:
        log.removeHandler(errors)
        if errors.records:
            first = errors.records[0]
            raise AssertionError(f"{len(errors.records)} errors were logged") from (
                first.exc_info or [0, None]
            )[1]


def monkey(data: Path, kiosk: bool, events: int, seed: int) -> Counter[str]:
    """Returns how many events each screen received."""
    rng, seen = Random(seed), Counter[str]()
    config = data / "monkey.yaml"
    config.write_text("kiosk: {pin: '90210735'}\n")  # or in time it would find the operator's Quit
    arguments = (
        *["kiosk"] * kiosk,
        "--size",
        "640x480",
        "--speed",
        "2",
        "--seed",
        str(seed),
        "--config",
        str(config),
    )
    with no_logged_errors() as errors, running(data, *arguments) as rig:
        for mapped in (True, True, False):
            rig.plug(mapped)
        for count in range(1, events + 1):
            seen[rig.name] += 1
            if count % 200 == 0:  # slow shows every effect, and fast reaches the ends of games
                rig.context.preferences.choose(speed=rng.choice((2, 30, 100)))
            _throw(rig, rng)
            if rng.random() < 0.7:  # otherwise the next event lands in the same frame
                rig.frame(rng.choice((1 / 60, 0.05, 0.1)))
            if kiosk and (rng.random() < 1 / DESERT_EVERY or count == events):
                _desert(rig)
                rig.wait(rng.uniform(0, 30), dt=0.5)
            assert rig.stage.running or not kiosk, "the kiosk exited"
            rig.stage.running = (
                True  # the ordinary game may quit; carry on as if it had been started again
            )
            if errors:
                break
    return seen


def _throw(rig: Rig, rng: Random) -> None:
    width, height = rig.stage.window.size
    pos = rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)
    pad, down, roll = rng.choice(rig.pads), rng.random() < 0.5, rng.random()
    if roll < 0.36:
        name = rng.choice(LIKELY_KEYS)
        rig.key(name, True, pygame.KMOD_ALT * (rng.random() < 0.01))
        rig.key(name, rng.random() < 0.03)
    elif roll < 0.42:
        rig.key(rng.choice(list(SCANCODES)), down, key=rng.randrange(0x500))
    elif roll < 0.62:
        pad.set("Button", rng.choice((0, 0, 0, 1, 1, rng.randrange(15))), down)
    elif roll < 0.70:
        pad.set("Axis", rng.randrange(3), rng.choice((0, 0, 6000, -32768, 32767)))
    elif roll < 0.73:
        pad.set("Hat", 0, rng.choice((0, 0, 1, 2, 4, 8, 3)))
    elif roll < 0.83:
        rig.finger(pos, True)
        rig.finger(pos, rng.random() < 0.1)
    elif roll < 0.90:
        rig.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=pos, button=1, touch=False
        )
    elif roll < 0.94:
        rig.post(pygame.MOUSEMOTION, pos=pos, touch=False)
    elif roll < 0.98:
        rig.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
    elif roll < 0.988:
        pad.replug() if pad.instance is None else pad.unplug()
    elif roll < 0.998:
        rig.post(rng.choice(WINDOW_EVENTS))
    else:
        rig.stage.window.resize(rng.choice(SIZES))


def _desert(rig: Rig) -> None:
    """Whatever screen it is on, and whatever is stuck down, the kiosk must find its way back to attract mode."""
    rig.frame()
    rig.until(lambda: rig.scene.attract, LONGEST_DESERTION, dt=0.5)
