"""Announcements of achievements and personal bests, which slide in over any screen."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from .. import particles
from ..colours import GOLD, INK, MIST, PAPER, mix
from ..pen import Pen
from ..rects import centred, inset, rows, split_square
from ..shapes import disc
from ..style import BODY, LABEL, Style
from ..text.words import names_in_a_row, say, shown_name
from ..timeline import Tween, overshoot

SECONDS, HURRIED_SECONDS = 4.0, 2.5  # on screen: alone, and while others are waiting
SLIDE_SECONDS, SPARK_SECONDS = 0.35, 0.9
MOST_NAMED = 2  # of those who share an announcement; any more are counted


@dataclass
class _Announcement:
    kind: str  # `achievement` or `best`
    title: str
    icon: str
    names: list[str]  # everyone who earned it


class NewsQueue:
    """Shows one announcement at a time."""

    def __init__(self) -> None:
        self._waiting: list[_Announcement] = []
        self._age: float | None = None  # of the first one; None while it is not on screen
        self._due = 0  # how many of them the scene on show has had its chance to announce
        self.place: Rect | None = None  # where the scene on show has room for it

    def add(self, kind: str, title: str, icon: str, name: str) -> None:
        """Queue an announcement. Players who earn the same thing share one."""
        for waiting in self._waiting:
            if waiting.title == title:
                if name not in waiting.names:
                    waiting.names.append(name)
                return
        self._waiting.append(_Announcement(kind, title, icon, [name]))

    def update(self, dt: float, hold: bool, play_sound: Callable[[str], None]) -> None:
        """Let time pass. With `hold`, no new announcement begins."""
        if self._age is not None:
            self._age += dt
            if self._age > (HURRIED_SECONDS if len(self._waiting) > 1 else SECONDS):
                del self._waiting[0]
                self._age = None
        elif self._waiting and not hold:
            self._age = 0.0
            play_sound("award")
        self._due = 0 if hold else len(self._waiting)

    def leave_behind(self) -> None:
        """Drop what belongs to a screen that has been left."""
        if self._due:
            del self._waiting[: self._due]
            self._due, self._age = 0, None

    def draw(self, pen: Pen) -> None:
        if self._age is None:
            return
        news = self._waiting[0]
        box = Rect(self.place or news_corner(pen.style))
        moves = not pen.style.reduced_motion
        if moves:
            box.y -= round(box.bottom * (1 - Tween(0, SLIDE_SECONDS, overshoot).at(self._age)))
        pen.glow(box, GOLD, 0.8)
        pen.plate(box, pen.palette.panel, GOLD, bold=True)
        medal, words = split_square(inset(box, pen.px(1.1)), pen.px(1))
        draw_medal(pen, news.icon, medal)
        who, title = rows(words, (3, 4))
        key = f"news.{news.kind}_shared" if len(news.names) > MOST_NAMED else f"news.{news.kind}"
        names = names_in_a_row(map(shown_name, news.names))
        pen.text(say(key, name=names, n=len(news.names)), who, BODY, left=True)
        pen.headline(news.title, title, LABEL, GOLD, left=True)
        sparks = (self._age - SLIDE_SECONDS) / SPARK_SECONDS
        if moves and 0 < sparks < 1:
            particles.burst(pen, "spark", GOLD, medal.center, pen.px(14), sparks, 6)


def news_corner(style: Style) -> Rect:
    return Rect(style.px(1.5), style.px(1.5), style.px(36), style.px(9.5))


def draw_medal(pen: Pen, icon: str, box: Rect, earned: bool = True) -> None:
    """Draw an icon on a gold disc or, if it is still to be earned, dimly on a dark one."""
    side, dim = min(box.size), pen.palette.line
    fill, rim, ink = (GOLD, PAPER, INK) if earned else (INK, dim, mix(dim, MIST, 0.3))
    pen.image(disc(side, fill, rim, max(1, side // 18)), box.center)
    pen.icon(icon, centred(box.center, side * 0.58, side * 0.58), ink)
