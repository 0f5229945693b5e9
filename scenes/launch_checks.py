"""Checks the theme and the language at launch, and reports what is wrong."""

import logging

from game.commands.console import complain
from game.refusal import Refusal
from game.settings.preferences import Preferences
from game.text.languages import is_po_file

from .kit.text import language, words
from .themes import Theme, ThemeError, builtin_themes, load_theme

log = logging.getLogger("shliff_shloff")


def first_theme(preferences: Preferences, kiosk: bool) -> Theme:
    """Load the theme. A broken one is refused only if a person named it, and never in the kiosk."""
    try:
        preferences.require_theme_file()
        theme = load_theme(preferences.settings.theme)
    except (Refusal, ThemeError) as error:
        if preferences.skip_remembered_theme():
            log.warning("The remembered theme cannot be loaded: %s", error)
            return first_theme(preferences, kiosk)
        if not kiosk:
            raise Refusal(str(error)) from error
        log.warning("Using the built-in theme: %s", error)
        complain(f"{error} The kiosk uses the built-in theme meanwhile.")
        return load_theme(builtin_themes()[0])
    for warning in theme.warnings:
        complain(f"{preferences.settings.theme}: {warning}")
    return theme


def check_language(setting: str, kiosk: bool) -> None:
    """Report a translation's mistakes. A file that a person named must be readable."""
    try:
        translation = language.chosen(setting)
    except Refusal as refusal:
        if is_po_file(setting) and not kiosk:
            raise
        complain(f"{refusal}. The game is in English meanwhile.")
        return
    for problem in translation.problems:
        complain(f"{problem}. That message is in English meanwhile.")
    if not language.has_font(translation.language, wait=True):
        complain(words.say("language.get_font"))
