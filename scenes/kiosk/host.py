"""Around the kiosk's scenes: time-outs, opening hours, the operator's way in, and errors."""

import logging
from dataclasses import replace
from functools import lru_cache
from math import ceil, cos, sin

import pygame

from game.disk.files import Notice
from game.play.visit_pace import visit_timer
from game.refusal import Refusal
from game.settings.settings import Settings
from game.settings.values import is_map_file
from game.storage.folder import DataFolder

from ..host import Host
from ..input.intents import Action, Intent
from ..kit import art
from ..kit.colours import GOLD, INK
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import inset
from ..kit.style import HEADING
from ..kit.text.words import say
from ..stage.canvas import Canvas
from ..stage.routes import ToClosed, ToHome, ToOperator
from ..stage.scene import Leave, Push, Reset, Scene
from ..stage.window import Window
from ..themes import builtin_themes, load_theme
from . import livery
from .attract import Closed, HighScores
from .closing import Closing
from .languages import LanguageStrip
from .panel import Panel
from .sponsor import CornerLogo, Sponsor
from .visits import Visits

log = logging.getLogger("shliff_shloff")

POINTER_SHOWS = 4  # seconds after the mouse last moved
CORNER = 12  # the operator's corner of a touch screen, in hundredths of the short side
SAME_TROUBLE = 60  # an error within this many seconds of the last is a repeat
FIRST_REST, LONGEST_REST = 0.25, 60  # seconds between an error and the next try
# Attract mode drifts round a small circle, so that nothing burns into the screen.
ORBIT = 1.0  # its radius, in hundredths of the short side
ORBIT_EVERY = 2  # seconds between two steps
ORBIT_STEP = 0.4  # radians


_darkness = lru_cache(maxsize=1)(pygame.Surface)  # a black screen of this size


class KioskHost(Host):
    """A host that cannot be closed, and returns to attract mode when idle or after an error."""

    def __init__(
        self, context: Context, window: Window, folder: DataFolder, fullscreen: bool
    ) -> None:
        super().__init__(context, window)
        kiosk = context.settings.kiosk
        self.visits, self.sponsor = Visits(folder, kiosk.block_list), Sponsor(kiosk)
        self.scores = self.visits.scores
        self._worker = folder.worker
        self.hours = kiosk.hours
        self._timer = visit_timer(kiosk.idle_seconds, kiosk.countdown_seconds, kiosk.visit_seconds)
        self._corner_logo = CornerLogo(self.sponsor)
        art.replace_usual_back(self.sponsor.back_maker())
        self._fullscreen = fullscreen
        self._languages = LanguageStrip(kiosk.languages, context.settings.phones.enabled)
        self._language_chosen_at: float | None = None  # None while it is the kiosk's own
        context.notices.clear()  # any about the language: the operator has been told in the log
        self._scene: Scene | None = None  # the one on top
        self._idle = 0.0
        self._attracting, self._is_dark = True, False
        self._failures, self._failed_at = 0, float("-inf")
        pygame.display.set_allow_screensaver(False)

    def close(self) -> None:
        """Log the visit that is under way, and give the cards their usual back."""
        self.visits.end()
        art.replace_usual_back(None)

    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Note that someone is there, follow their language, and ignore the fullscreen key."""
        if intent.is_press:
            self._idle = 0
        if code := self._languages.choice(intent, scene, self.context.style):
            self.use_language(code)
            self._language_chosen_at = self.context.time
            self.context.audio.play("move")
            return True
        if intent.is_press and not isinstance(scene, Panel):
            self.visits.note_press(self.context.time)
        return intent.action is Action.FULLSCREEN and not scene.attract

    def update(self, dt: float, scene: Scene) -> Leave | None:
        """Open the operator's panel on a long hold, keep the hours, and go home when idle."""
        if scene is not self._scene and isinstance(scene, HighScores | Closing | Panel):
            self.scores.refresh()
            self._worker.do(self._follow_block_list)
        context, self._scene = self.context, scene
        if scene.attract != self._attracting:
            self._attracting = scene.attract
            self.apply(context.settings)
            if scene.attract:
                self.visits.end()
                context.room.clear()
                self._forget_language(after=0)
        if scene.attract:
            self._forget_language(after=context.settings.kiosk.idle_seconds)
        if door := context.phones.kiosk_door:
            door.update(dt, context.room.phones, context.phones.lines)
        super().update(dt, scene)
        pygame.mouse.set_visible(context.inputs.pointer.since_mouse < POINTER_SHOWS)
        if self._operator_is_holding() and not isinstance(scene, Panel):
            self._idle = 0
            return Push(ToOperator())
        is_open = self.hours.include(self.visits.clock().time())
        self._is_dark = scene.attract and not is_open
        if self._is_dark != isinstance(scene, Closed):
            return Reset(ToClosed() if self._is_dark else ToHome())
        self._idle = 0 if scene.self_timed else self._idle + dt
        if self._idle < self._timer.seconds:
            return None
        self._idle = 0
        return Reset(ToHome())

    def apply(self, settings: Settings) -> None:
        """Put the settings into effect, more quietly in attract mode."""
        share = settings.kiosk.attract_volume / 100 if self._attracting else 1
        music = round(settings.music_volume * share)
        effects = round(settings.effects_volume * share)
        settings = replace(settings, music_volume=music, effects_volume=effects)
        super().apply(replace(settings, fullscreen=self._fullscreen))
        style = replace(self.context.style, has_logo=self.sponsor.logo is not None)
        if (colours := self.sponsor.colours) and not style.high_contrast:
            style = replace(style, palette=livery.palette_of(colours), brand=colours)
        self.context.style = style

    def tell(self, notice: Notice) -> None:
        """Show nothing: visitors can do nothing about a file, and the log already has it."""

    def draw_under(self, canvas: Canvas) -> None:
        """Draw the scenery, and drift the picture in attract mode."""
        style = self.context.style
        if self._is_dark:
            canvas.backdrop(_darkness(style.size))
            return
        if style.brand and not is_map_file(self.context.settings.theme):
            canvas.backdrop(livery.scenery(style.brand, style.size))
        else:
            super().draw_under(canvas)
        if self._attracting:  # so that no edge stays on the same pixels
            angle, radius = self.context.time // ORBIT_EVERY * ORBIT_STEP, style.px(ORBIT)
            canvas.offset = round(radius * cos(angle)), round(radius * sin(angle))

    def draw_over(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.context.style)
        if self._scene:
            self._languages.draw(pen, self._scene, self.context.inputs.is_touch)
            if not self._scene.attract:
                self._corner_logo.draw(pen, self._scene)
        left = self._timer.seconds - self._idle
        if self._idle and left <= self._timer.countdown:
            box = pen.style.area(3, 1, 94, 9 if pen.style.portrait else 14.5)
            pen.lit_plate(box, GOLD)
            key = "kiosk.still_there_tap" if self.context.inputs.is_touch else "kiosk.still_there"
            words = say(key, n=ceil(left))
            pen.headline(words, inset(box, pen.px(2), pen.px(1)), HEADING, INK)

    def may_close(self) -> bool:
        """Never: only the operator's panel or a signal ends the kiosk."""
        return False

    def recover(self, error: Exception) -> float:
        """Log the error, and return the seconds to rest, which double while it repeats."""
        log.error("Unexpected error; returning to attract mode", exc_info=error)
        repeated = self.context.time - self._failed_at < SAME_TROUBLE
        self._failures, self._failed_at = self._failures + 1 if repeated else 0, self.context.time
        self._idle = 0
        if self._failures == 2:  # the theme is the one part that the operator may have changed
            self.use_theme(load_theme(builtin_themes()[0]))
        return min(LONGEST_REST, FIRST_REST * 2 ** min(self._failures, 10))

    def _follow_block_list(self) -> None:
        """A job for the disk's thread, so that a word can be banned without a restart."""
        try:
            self.scores.block(self.context.preferences.read_block_list())
        except Refusal as refusal:
            log.warning("The block list stays as it was: %s", refusal)

    def _forget_language(self, after: float) -> None:
        """Go back to the kiosk's own language, if a visitor chose one so many seconds ago."""
        chosen_at = self._language_chosen_at
        if chosen_at is not None and self.context.time - chosen_at >= after:
            self._language_chosen_at = None
            self.use_language(self.context.settings.language)
            self.context.notices.clear()

    def _operator_is_holding(self) -> bool:
        """Both buttons of any device, Esc or Start, or a finger in the top left corner."""
        holds, pointer = self.context.inputs.holds, self.context.inputs.pointer
        in_corner = pointer.down and max(pointer.pos) < self.context.style.px(CORNER)
        buttons, pause = holds.longest(Action.DRAW, Action.LAST), holds.longest(Action.PAUSE)
        held = max(buttons, pause, pointer.since_tap if in_corner else 0)
        return held >= self.context.settings.kiosk.operator_hold_seconds
