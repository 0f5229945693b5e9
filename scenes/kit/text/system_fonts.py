"""Looks among the system's fonts for letters that ours lack, without holding up a frame.

A thread lists the fonts, which can take seconds. SDL opens fonts safely on one thread only, so
the frames then try them, one font in each.
"""

import unicodedata
import warnings
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import pygame

# Families that cover much, or are a system's usual choice for a script, as pygame spells them.
_LIKELY = (
    "notosanscjkjp", "notosansjp", "yugothic", "meiryo", "hiragino", "microsoftyahei", "pingfang",
    "malgungothic", "applesdgothic", "nirmala", "leelawadee", "segoeui", "dejavusans",
    "arialunicode", "notosans",
)  # fmt: skip
_UNUSABLE = ("emoji", "lastresort")  # pictures of one size, and a box for every letter
_SCALABLE = (".ttf", ".otf", ".ttc")


def installed_fonts() -> dict[str, Path]:
    """Return a file for each of the system's families, bold where there is a choice."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns on a system that has no list of fonts
        names = [name for name in pygame.font.get_fonts() if name]
        files = {name: Path(pygame.font.match_font(name, bold=True) or "") for name in names}
    return {
        name: file
        for name, file in files.items()
        if file.suffix.lower() in _SCALABLE and not any(word in name for word in _UNUSABLE)
    }


class FontSearch:
    """The search for a font for each letter that has been asked for."""

    def __init__(self, has_letter: Callable[[Path, str], bool]) -> None:
        self._has_letter = has_letter
        self._installed: dict[str, Path] = {}
        self._lister: Thread | None = None
        self._answers: dict[str, Path | None] = {}  # None: no font has the letter
        self._wanted: set[str] = set()  # the letters that the next pass will look for
        self._sought: set[str] = set()  # those that this pass is looking for
        self._untried: list[Path] = []  # what is left of this pass, the likeliest last
        self._has_news = False

    def font_for(self, letter: str) -> Path | None:
        """Return the font that was found for a letter. The first call starts the search."""
        if letter not in self._answers and letter not in self._sought:
            self._wanted.add(letter)
            if self._lister is None:
                self._lister = Thread(target=self._list, name="fonts", daemon=True)
                self._lister.start()
        return self._answers.get(letter)

    def is_seeking(self, letter: str) -> bool:
        return letter in self._wanted or letter in self._sought

    def take_news(self) -> bool:
        """Return whether any letter was settled, one way or the other, since the last call."""
        had_news, self._has_news = self._has_news, False
        return had_news

    def step(self) -> None:
        if not self._sought:
            if not self._wanted or self._lister is None or self._lister.is_alive():
                return
            self._sought, self._wanted = self._wanted, set()
            self._untried = self._by_likelihood(min(self._sought))
        file = self._untried.pop() if self._untried else None
        settled = {each for each in self._sought if file is None or self._has_letter(file, each)}
        self._answers |= dict.fromkeys(settled, file)
        self._sought -= settled
        if settled:
            self._has_news = True

    def finish(self) -> bool:
        """Search to the end, however long it takes. Return whether any letter was asked for."""
        if self._lister is None:
            return False
        self._lister.join()
        while self._wanted or self._sought:
            self.step()
        return True

    def _list(self) -> None:
        self._installed = installed_fonts()

    def _by_likelihood(self, letter: str) -> list[Path]:
        script = unicodedata.name(letter, "?").split()[0].lower()
        likely = (f"notosans{script}", *_LIKELY, script)

        def rank(name: str) -> tuple[int, int]:
            places = (place for place, family in enumerate(likely) if family in name)
            return next(places, len(likely)), len(name)

        return [self._installed[name] for name in sorted(self._installed, key=rank, reverse=True)]
