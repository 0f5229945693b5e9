"""The one loop, and the scene stack."""

from collections.abc import Callable
from typing import Protocol

import pygame

from ..input.inputs import Inputs
from ..input.intents import Intent
from .canvas import Canvas
from .routes import Route, ToHome
from .scene import Leave, Pop, Push, Quit, Replace, Reset, Scene
from .transitions import Wipe, frosted
from .window import Window

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.1  # seconds: after a stall, animations go on from where they were


class Surroundings(Protocol):
    """What the stage needs from its host: scenery, notices, and what to do on closing or errors."""

    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Return True to keep the intent from the scene."""

    def update(self, dt: float, scene: Scene) -> Leave | None:
        """Let time pass, before the scene does. The host too may leave the scene."""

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


class Stage:
    """Runs the stack of scenes: gives the top one input and time, and draws it."""

    def __init__(
        self,
        window: Window,
        inputs: Inputs,
        host: Surroundings,
        build: Callable[[Route], Scene],
        first: Route,
    ):
        self.window, self.inputs, self.host = window, inputs, host
        self.running = True
        self.scenes: list[Scene] = []  # only the last one is played
        self._build = build
        self._first = first
        self._canvas = Canvas()
        self._frozen: pygame.Surface | None = None  # the blurred picture under an overlay
        self._wipe: Wipe | None = None
        self._minimised = False
        self._rest = 0.0  # seconds to wait before starting again after an error

    def run(self) -> None:
        """Play frames in real time until `stop` is called."""
        clock = pygame.Clock()
        dt = 0.0
        while self.running:
            self.frame(dt)
            dt = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP)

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
        self.inputs.pointer.fit_window(self.window.size, self.window.density)
        intents = [intent for event in pygame.event.get() for intent in self._receive(event)]
        intents += self.inputs.update(dt)
        if self._rest > 0:
            return
        if not self.scenes:
            self.scenes = [self._build(self._first)]
        for intent in intents:
            if not self.host.intercept(intent, self.scenes[-1]):
                self.go(self.scenes[-1].handle(intent))
        self.go(self.host.update(dt, self.scenes[-1]))
        self.go(self.scenes[-1].update(dt))
        if self._wipe and not self._wipe.advance(dt, self.window.size):
            self._wipe = None
        if not self._minimised:
            self._draw()

    def _receive(self, event: pygame.Event) -> list[Intent]:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self.host.may_close():
            self.stop()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised = False
            self._canvas.invalidate()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._canvas.invalidate()
        return self.inputs.translate(event)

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
                whole_screens[-1].draw(canvas)
            canvas.paint(surface)
            self._frozen = frosted(surface)
            canvas.backdrop(self._frozen)
        scene.draw(canvas)
        self.host.draw_over(canvas)
        if self._wipe:
            self._wipe.draw(canvas)
        if canvas.paint(surface):
            self.window.flip()
