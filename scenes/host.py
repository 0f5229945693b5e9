"""What surrounds the scenes: the scenery, the notices, and the options taking effect."""

import logging
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.disk.files import Notice
from game.refusal import Refusal
from game.settings.settings import Settings
from game.text.catalogue import IN_ENGLISH

from .input.intents import Action, Intent
from .kit.cache import cached
from .kit.colours import GOLD
from .kit.context import Context
from .kit.pen import Pen
from .kit.rects import inset
from .kit.style import HIGH_CONTRAST, Style
from .kit.text import fonts, language
from .kit.text.fonts import drawable
from .kit.text.lettering import forget_measurements
from .kit.text.words import say
from .stage.canvas import Canvas
from .stage.scene import Leave, Scene
from .stage.transitions import Wipe
from .stage.window import Window
from .themes import Scenery, Theme, ThemeError, load_theme

NOTICE_SECONDS = 6
ABOUT_FILES = ("damaged", "damaged_in_place", "newer", "unreadable")  # notices that can be counted
log = logging.getLogger("shliff_shloff")


def style_for(size: tuple[int, int], theme: Theme, settings: Settings) -> Style:
    palette = HIGH_CONTRAST if settings.high_contrast else theme.palette
    return Style(
        size, palette, settings.high_contrast, settings.larger_text, settings.reduced_motion
    )


class Host:
    """The stage calls it before and after the top scene, in every frame."""

    def __init__(self, context: Context, window: Window) -> None:
        self.context = context
        self.window = window
        self._applied: Settings | None = None
        self._theme_name = context.settings.theme
        self._own_theme = context.theme  # the player's, which a scene may put aside for another
        self._other_theme = cache(load_theme)  # for those that scenes ask for
        self._language_setting = context.settings.language  # the one that was last put into effect
        self._scenery: Scenery | None = None
        self._notice_age = 0.0
        self._scene_label = ""  # of the last frame's scene
        self._banners: dict[str, tuple[str, set[Path]]] = {}  # each kind's last words and files
        cached.fit_window(window.size)
        self.use_language(context.settings.language, wait=True)

    def intercept(self, intent: Intent, scene: Scene) -> bool:
        """Handle the fullscreen key. Return True to keep the intent from the scene."""
        if intent.action is Action.FULLSCREEN:
            self.context.preferences.choose(fullscreen=not self.context.settings.fullscreen)
        return intent.action is Action.FULLSCREEN

    def update(self, dt: float, scene: Scene) -> Leave | None:
        """Follow changes to the settings and the window, and move the notices on."""
        context = self.context
        context.time += dt
        context.audio.update(dt)
        context.preferences.catch_up()
        context.phones.note_seated(context.room.phones)
        if context.room_file:
            context.room_file.update()
            context.evening.follow(context.room)
        if context.settings is not self._applied:
            self._applied = context.settings
            self.apply(context.settings)
        self._show_theme(scene.theme)
        if fonts.continue_search():
            self._letter_afresh()
        # This comes after the settings, because going fullscreen can resize the window at once.
        if self.window.size != context.style.size:
            cached.fit_window(self.window.size)
            self._scenery, context.style = None, replace(context.style, size=self.window.size)
        for notice in context.store.take_notices():
            self.tell(notice)
        place = context.news.place = scene.room_for_news
        if place and scene.mirrored:
            place.right = self.window.size[0] - place.left
        if scene.label != self._scene_label and not (
            place or scene.overlay or scene.keeps_a_secret
        ):
            context.news.leave_behind()  # this screen has no room for another's announcements
        self._scene_label = scene.label
        context.news.update(dt, scene.keeps_a_secret or bool(context.notices), context.audio.play)
        self._notice_age = self._notice_age + dt if context.notices else 0
        if self._notice_age > NOTICE_SECONDS:
            del context.notices[0]
            self._notice_age = 0
        return None

    def warm_up(self, until: float) -> None:
        self.context.warm_up.work(until)

    def while_minimised(self, dt: float) -> None:
        """Silence the music."""
        self.context.audio.duck(dt)
        self.context.audio.update(dt)

    def apply(self, settings: Settings) -> None:
        context = self.context
        if settings.theme != self._theme_name:
            self._theme_name = settings.theme
            try:
                self.use_theme(load_theme(settings.theme))
            except ThemeError:  # it was fine at launch, and has been edited since
                self.tell(Notice("theme", Path(settings.theme)))
        if settings.language != self._language_setting:
            self._language_setting = settings.language
            self.use_language(settings.language)
        self.window.set_fullscreen(settings.fullscreen)
        context.inputs.rebind(settings.controls)
        context.audio.set_volumes(settings.music_volume / 100, settings.effects_volume / 100)
        context.style = style_for(context.style.size, context.theme, settings)

    def use_language(self, setting: str, wait: bool = False) -> None:
        """Change the language at once. One that is unusable gives English, and a notice.

        With `wait`, a font for the language is looked for now, however long that takes.
        """
        before = language.current()
        try:
            words = language.chosen(setting)
        except Refusal as refusal:
            log.warning("Using English: %s", refusal)
            words, file = IN_ENGLISH, drawable(Path(setting).with_suffix(".po").name)
            self.context.notices.append(words.say("language.unreadable", file=file))
        if not language.has_font(words.language, wait):
            words = IN_ENGLISH
            self.context.notices.append(words.say("language.get_font"))
        if words is not before:
            language.use(words)
            self._letter_afresh()

    def _letter_afresh(self) -> None:
        forget_measurements()
        cached.forget_cheap()
        self.context.style = replace(self.context.style)  # drawings are remembered by their style

    def use_theme(self, theme: Theme) -> None:
        """Change the scenery and the palette from the next frame on."""
        self._own_theme = theme
        self.context.theme, self._scenery, self._applied = theme, None, None

    def _show_theme(self, name: str | None) -> None:
        """Show the built-in theme that the scene asks for or, with None, the player's own."""
        context, theme = self.context, self._own_theme
        if name and name != self._theme_name:
            theme = self._other_theme(name)
        if theme is not context.theme:
            context.theme, self._scenery = theme, None
            context.style = style_for(context.style.size, theme, context.settings)

    def tell(self, notice: Notice) -> None:
        """Show the player a notice. It merges with one of its kind that is still waiting."""
        waiting = self.context.notices
        earlier, files = self._banners.get(notice.kind, ("", set()))
        if earlier not in waiting:
            files = set()
        files.add(notice.path)
        if len(files) > 1 and notice.kind in ABOUT_FILES:
            words = say(f"notice.{notice.kind}_many", n=len(files))
        else:
            words = say(f"notice.{notice.kind}", file=drawable(notice.path.name))
        self._banners[notice.kind] = words, files
        if earlier in waiting:
            waiting[waiting.index(earlier)] = words
        else:
            waiting.append(words)

    def scene_changed(self) -> Wipe | None:
        """Return the transition to the new scene, if there is to be one."""
        if self.context.style.reduced_motion:
            return None
        self.context.audio.play("whoosh")
        return Wipe(self.window.size, self.context.style.palette.accent)

    def draw_under(self, canvas: Canvas) -> None:
        context = self.context
        self._scenery = self._scenery or Scenery(context.theme, context.style.size, calm=True)
        still = context.style.reduced_motion or context.style.high_contrast
        changed = () if still else self._scenery.advance(context.time)
        canvas.backdrop(self._scenery.surface, changed)
        if context.style.high_contrast:
            canvas.shade(self._scenery.surface.get_rect(), 0.88)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw the first waiting notice or, if there is none, the announcement that is due."""
        pen = Pen(canvas, self.context.style)
        if not self.context.notices:
            self.context.news.draw(pen)
        else:
            box = pen.style.area(10, 1, 80, 6 if pen.style.portrait else 9)
            pen.plate(box, pen.palette.panel, GOLD, bold=True)
            pen.text(self.context.notices[0], inset(box, pen.px(2), pen.px(0.8)))

    def may_close(self) -> bool:
        return True

    def recover(self, error: Exception) -> float:
        """Raise the error again: outside the kiosk, an unexpected error ends the game."""
        raise error
