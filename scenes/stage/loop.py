"""The one loop, and the scene stack."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

import pygame

from ..input.inputs import Inputs
from ..input.intents import Action, Intent
from .canvas import Canvas
from .double_taps import DoubleTaps
from .pace import Pace
from .routes import Route, ToHome
from .scene import Leave, Pop, Push, Quit, Replace, Reset, Scene
from .transitions import Wipe, frosted
from .window import Window

WARM_UP_UNTIL = 0.004  # seconds into a frame; one that took longer has no time to spare
_OPPOSITES = {Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}


class Surroundings(Protocol):
    """What the stage needs from its host: scenery, notices, and what to do on closing or errors."""

    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Return True to keep the intent from the scene."""

    def update(self, dt: float, scene: Scene) -> Leave | None:
        """Let time pass, before the scene does. The host too may leave the scene."""

    def warm_up(self, until: float) -> None:
        """Make images that will be wanted soon, until that `time.perf_counter`."""

    def while_minimised(self, dt: float) -> None:
        """Called in place of all else, while the game stands still."""

    def scene_changed(self) -> Wipe | None:
        """Called before the new scene is drawn. Returns the transition to play, if any."""

    def draw_under(self, canvas: Canvas) -> None:
        """Draw the scenery."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies on top of every scene."""

    def may_close(self) -> bool:
        """Return whether the window's close button ends the program."""

    def recover(self, error: Exception) -> float:
        """Return how many seconds to rest before starting again at home, or raise."""


class PhoneService(Protocol):
    def serve(self, scenes: Sequence[Scene], dt: float) -> Leave | None:
        """Act on what phones have said."""

    def show(self, scenes: Sequence[Scene]) -> None:
        """Send every phone whose page has changed its new one."""


class Narration(Protocol):
    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Return True to keep the intent from the host and the scene."""

    def update(self, dt: float, scene: Scene) -> None:
        """Let time pass, after the scene has."""


class Stage:
    """Runs the stack of scenes: gives the top one input and time, and draws it.

    While the window is minimised, no scene gets either, so the whole game stands still.
    """

    def __init__(
        self,
        window: Window,
        inputs: Inputs,
        host: Surroundings,
        build: Callable[[Route], Scene],
        first: Route,
    ):
        self.window, self.inputs, self.host = window, inputs, host
        self.phones: PhoneService | None = None
        self.narrator: Narration | None = None
        self.running = True
        self.scenes: list[Scene] = []  # only the last one is played
        self._build = build
        self._first = first
        self._canvas = Canvas()
        self._frozen: pygame.Surface | None = None  # the blurred picture under an overlay
        self._wipe: Wipe | None = None
        self._double_taps = DoubleTaps()
        self._minimised = False
        self._rest = 0.0  # seconds to wait before starting again after an error

    def run(self) -> None:
        """Play frames in real time until `stop` is called."""
        pace, dt = Pace(), 0.0
        while self.running:
            self.frame(dt)
            dt = pace.wait(dozing=bool(self.scenes) and self.scenes[-1].dozes)

    def stop(self) -> None:
        """End `run` after this frame."""
        self.running = False

    def frame(self, dt: float) -> None:
        """Play one frame of `dt` seconds. After an error, the host decides whether to go on."""
        self._rest -= dt
        try:
            self._frame(dt)
        except Exception as error:
            if self._rest <= 0:
                self._rest = self.host.recover(error)
            self.scenes, self._first, self._frozen, self._wipe = [], ToHome(), None, None
            self._canvas.invalidate()

    def _frame(self, dt: float) -> None:
        began = time.perf_counter()
        intents = self._read_input(dt)
        if self._rest > 0:
            return
        if not self.scenes:
            self.scenes = [self._build(self._first)]
        if self._minimised:
            self.host.while_minimised(dt)
            return
        for intent in intents:
            self._deliver(intent)
        if self.phones:
            self.go(self.phones.serve(self.scenes, dt))
        self._double_taps.update(dt)
        self.go(self.host.update(dt, self.scenes[-1]))
        self.go(self.scenes[-1].update(dt))
        if self.phones:
            self.phones.show(self.scenes)
        if self.narrator:
            self.narrator.update(dt, self.scenes[-1])
        self.inputs.keys.set_typing(self.scenes[-1].takes_text)
        if self._wipe and not self._wipe.advance(dt, self.window.size):
            self._wipe = None
        self._draw()
        self.host.warm_up(until=began + WARM_UP_UNTIL)

    def _read_input(self, dt: float) -> list[Intent]:
        """Events are read even while the window is minimised, as pads still come and go."""
        self.inputs.pointer.fit_window(self.window.size, self.window.points)
        events: list[pygame.Event] = []
        for event in pygame.event.get():
            events.append(event)
            was_minimised = self._minimised
            self._follow_window(event)
            if was_minimised and not self._minimised:
                self.inputs.read(events, 0)
                self.inputs.let_go()
                events = []
        return self.inputs.read(events, dt)

    def _deliver(self, intent: Intent) -> None:
        scene = self.scenes[-1]
        if intent.action is Action.TYPE and not scene.takes_text:
            return
        tapped = intent.action is Action.TAP
        if tapped and not self._double_taps.allows(intent.pos, self.window.size):
            return
        if self.narrator and self.narrator.intercept(intent, scene):
            return
        if not self.host.intercept(intent, scene):
            leave = scene.handle(mirror(intent, self.window.size[0]) if scene.mirrored else intent)
            if intent.action is not Action.HOVER:  # hovering may light a button, and no more
                self.go(leave)

    def _follow_window(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self.host.may_close():
            self.stop()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised = False
            self._canvas.invalidate()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._canvas.invalidate()

    def go(self, leave: Leave | None) -> None:
        """Leave the top scene in this way. None stays."""
        if leave is None:
            return
        left = self.scenes[-1]
        match leave:
            case Quit():
                self.stop()
                return
            case Push(route):
                self.scenes.append(self._build(route))
                self.scenes[-1].theme = self.scenes[-1].theme or left.theme
            case Replace(route):
                self.scenes[-1] = self._build(route)
            case Reset(route):
                self.scenes = [self._build(route)]
            case Pop(answer) if len(self.scenes) > 1:
                self.scenes.pop()
                self.scenes[-1].resume(answer)
            case Pop():
                self.scenes = [self._build(ToHome())]
        self._frozen = self._wipe = None
        self._double_taps.scene_changed()
        if not (self.scenes[-1].overlay or (left.overlay and isinstance(leave, Pop))):
            self._wipe = self.host.scene_changed()

    def _draw(self) -> None:
        canvas, surface, scene = self._canvas, self.window.surface, self.scenes[-1]
        if not scene.overlay:
            self.host.draw_under(canvas)
        elif self._frozen and self._frozen.size == surface.size:
            canvas.backdrop(self._frozen)
        else:
            self.host.draw_under(canvas)
            if whole_screens := [below for below in self.scenes if not below.overlay]:
                self._draw_scene(whole_screens[-1])
            canvas.paint(surface)
            self._frozen = frosted(surface)
            canvas.backdrop(self._frozen)
        self._draw_scene(scene)
        self.host.draw_over(canvas)
        if self._wipe:
            self._wipe.draw(canvas)
        if canvas.paint(surface):
            self.window.flip()

    def _draw_scene(self, scene: Scene) -> None:
        with self._canvas.mirroring(self.window.size[0] if scene.mirrored else 0):
            scene.draw(self._canvas)


def mirror(intent: Intent, width: int) -> Intent:
    """Swap left and right, for a mirrored scene that thinks it is laid out from left to right."""
    if intent.action in (Action.TAP, Action.HOVER):
        x, y = intent.pos
        return replace(intent, pos=(width - 1 - x, y))
    return replace(intent, action=_OPPOSITES.get(intent.action, intent.action))
