"""The language of the screen. There is one at a time, and `say` speaks it."""

import os
import sys

import pygame

from game.refusal import Refusal
from game.text import locales
from game.text.catalogue import IN_ENGLISH, Catalogue, catalogue_for, shipped
from game.text.languages import AUTO, Language, code_of, first_offered, wanted_by

from . import fonts

_current = IN_ENGLISH


def current() -> Catalogue:
    return _current


def use(catalogue: Catalogue) -> None:
    """Say everything from this catalogue. `Host.use_language` also has the screen redrawn."""
    global _current
    _current = catalogue


def right_to_left() -> bool:
    return _current.language.right_to_left


def chosen(setting: str) -> Catalogue:
    """Return the catalogue for a value of the `language` setting. May raise a `Refusal`."""
    return catalogue_for(system_language() if setting == AUTO else setting)


def installed(code: str) -> Catalogue:
    """Return a shipped language's catalogue, or English if its file is broken."""
    try:
        return catalogue_for(code)
    except Refusal:
        return IN_ENGLISH


def system_language() -> str:
    """Return the code of the shipped language that the system asks for, or else English's."""
    return first_offered(_system_locales(), shipped())


def first_weekday() -> int:
    """Return the day that starts the week where the language in use is spoken, with Monday as 0."""
    system = _system_locales()
    if _current.code == system_language():  # then the system's way with dates counts too
        system.insert(0, os.environ.get("LC_ALL") or os.environ.get("LC_TIME", ""))
    else:
        system = [tag for tag in system if code_of(tag) == _current.code]
    return locales.first_weekday([_current.language.tag, *system], _current.code)


def _system_locales() -> list[str]:
    wanted = wanted_by(os.environ)
    # Windows and macOS keep the user's languages elsewhere, and a terminal's LANG may be missing.
    if not wanted and sys.platform in ("win32", "darwin"):
        preferred = pygame.system.get_pref_locales()
        return [f"{each['language']}_{each['country'] or ''}" for each in preferred]
    return wanted


def has_font(language: Language, wait: bool = False) -> bool:
    """Whether a language can be drawn. With `wait`, the system's fonts are searched to the end."""
    if language.latin:
        return True
    pygame.font.init()
    sample = language.name + language.letters[0]
    lacking = [letter for letter in sample if not fonts.can_draw(letter)]  # starts a search
    if lacking and wait:
        fonts.finish_search()
    return all(map(fonts.can_draw, lacking))
