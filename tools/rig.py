"""Runs the real game on a fake clock, with real SDL events. The tests and tools share it."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ["LANGUAGE"] = "en"  # whatever the machine's language; --language still wins

import pygame

from game.commands.arguments import parse
from game.settings.buttons import KEYS
from main import open_stage
from scenes.stage.loop import Stage
from scenes.stage.scene import Scene

FRAME = 1 / 60
SCANCODES = {name: code for code, name in KEYS.items()}
SOUTH, EAST, START, LEFT_SHOULDER, RIGHT_SHOULDER = 0, 1, 6, 9, 10  # SDL's numbers for pad buttons
UP, DOWN, LEFT, RIGHT = 11, 12, 13, 14
HAT = {UP: pygame.HAT_UP, DOWN: pygame.HAT_DOWN, LEFT: pygame.HAT_LEFT, RIGHT: pygame.HAT_RIGHT}


class Rig:
    """A running game, and the means to work it as a player would."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.context = stage.host.context
        self.pads: list[VirtualPad] = []
        # Set this to False to let the writing thread race the frames, as it does in real play.
        self.instant_disk = True

    @property
    def scene(self) -> Scene:
        """The top scene."""
        return self.stage.scenes[-1]

    @property
    def name(self) -> str:
        """The top scene's class or, for the table, its mode's."""
        return self.scene.label if self.stage.scenes else ""

    def frame(self, dt: float = FRAME) -> None:
        """Play one frame."""
        if self.instant_disk:
            self.context.store.flush()
        self.stage.frame(dt)

    def wait(self, seconds: float, dt: float = 0.1) -> None:
        """Play frames for so long."""
        for _ in range(max(1, round(seconds / dt))):
            self.frame(dt)

    def until(self, done: Callable[[], object], seconds: float = 120, dt: float = 0.1) -> float:
        """Play frames until `done()` is true, and return how long that took."""
        for frames in range(round(seconds / dt) + 1):
            if done():
                return frames * dt
            self.frame(dt)
        raise AssertionError(f"still waiting after {seconds} s, in {self.name}")

    def post(self, kind: int, **attributes: object) -> None:
        """Queue an SDL event for the next frame."""
        pygame.event.post(pygame.Event(kind, attributes))

    def key(self, name: str, down: bool, mod: int = 0, key: int = 0) -> None:
        """Queue a key going down or up. `key` is the character that the layout has there."""
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, scancode=SCANCODES[name], key=key, mod=mod)

    def press(self, *names: str) -> None:
        """Press and release each key, a frame for each."""
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.frame()

    def type(self, text: str) -> None:
        """Type the text, a frame for each character."""
        for character in text:
            self.post(pygame.TEXTINPUT, text=character)
            self.frame()

    def click(self, pos: tuple[int, int]) -> None:
        """Click the mouse, and play a frame."""
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pos, button=1, touch=False)
        self.frame()

    def finger(self, pos: tuple[int, int], down: bool) -> None:
        """Queue a finger going down or up."""
        width, height = self.stage.window.size
        kind = pygame.FINGERDOWN if down else pygame.FINGERUP
        self.post(kind, x=pos[0] / width, y=pos[1] / height)

    def touch(self, pos: tuple[int, int]) -> None:
        """Tap the screen, and play a frame."""
        self.finger(pos, True)
        self.finger(pos, False)
        self.frame()

    def button(self, key: str) -> tuple[int, int]:
        """Where the top scene's button is."""
        x, y = next(button.box.center for button in self.scene.buttons() if button.key == key)
        return (self.stage.window.size[0] - 1 - x, y) if self.scene.mirrored else (x, y)

    def resize(self, size: tuple[int, int]) -> None:
        """Force a size on the window, as a window manager may, and play a frame."""
        self.stage.window._window.minimum_size = 1, 1
        self.stage.window.resize(size)
        self.frame()

    def plug(self, mapped: bool = True, **model: object) -> "VirtualPad":
        """Plug in a new pad or, if it is not `mapped`, a stick. `model` sets fields of `_Model`."""
        self.pads.append(VirtualPad(self, mapped, **model))
        return self.pads[-1]


@contextmanager
def running(data: Path, *argv: str) -> Iterator[Rig]:
    """The game, started with these arguments, after its first frame."""
    with open_stage(parse([*argv, "--data-dir", str(data)])) as stage:
        pygame.event.clear()
        rig = Rig(stage)
        try:
            rig.frame()
            yield rig
        finally:
            for pad in rig.pads:
                pad.detach()


def sdl() -> ctypes.CDLL | None:
    """The SDL library inside pygame-ce's Linux wheel."""
    found = next((Path(pygame.__file__).parents[1] / "pygame_ce.libs").glob("libSDL2-2*"), None)
    if found is None:
        return None
    library = ctypes.CDLL(str(found))
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return library


class _Model(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((field, ctypes.c_uint16) for field in ("version", "type", "axes", "buttons", "hats")),
        *((field, ctypes.c_uint16) for field in ("vendor", "product", "padding")),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


_PAD = {"version": 1, "type": 1, "axes": 6, "buttons": 15}
_STICK = {"version": 1, "type": 0, "axes": 2, "buttons": 8, "hats": 1}


class VirtualPad:
    """One of SDL's own virtual devices: a mapped pad, or an unmapped stick with a hat."""

    def __init__(self, rig: Rig, mapped: bool, **model: object) -> None:
        self._rig, self._mapped, self._sdl = rig, mapped, sdl()
        self._model = _Model(**(_PAD if mapped else _STICK) | model)
        self.instance: int | None = None
        self.replug()

    def replug(self) -> None:
        """Plug it in, and play a frame."""
        self.attach()
        self._rig.frame()

    def attach(self) -> None:
        """Plug it in, without playing a frame."""
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._model))
        self.instance = self._sdl.SDL_JoystickGetDeviceInstanceID(index)

    def detach(self) -> None:
        """Pull it out, without playing a frame."""
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                self._sdl.SDL_JoystickDetachVirtual(index)
        self.instance = None

    def unplug(self) -> None:
        """Pull it out, and play a frame."""
        self.detach()
        self._rig.frame()

    def set(self, part: str, number: int, value: int) -> None:
        """Move one part, without playing a frame. `part` is Button, Axis or Hat."""
        if handle := self._sdl.SDL_JoystickFromInstanceID(self.instance):
            getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(
                ctypes.c_void_p(handle), number, value
            )

    def hold(self, button: int, down: bool) -> None:
        """Hold or release a button or a direction, and play a frame."""
        if self._mapped or button < UP:
            self.set("Button", button, down)
        else:
            self.set("Hat", 0, HAT[button] if down else pygame.HAT_CENTERED)
        self._rig.frame()

    def press(self, *buttons: int) -> None:
        """Press and release each button."""
        for button in buttons:
            self.hold(button, True)
            self.hold(button, False)
