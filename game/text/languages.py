"""The languages that the game knows, and which of them a system or a phone asks for."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from .locales import locale_of

AUTO = "auto"  # the setting that follows the system
ENGLISH = "en"

_ONE_AND_OTHERS = "nplurals=2; plural=(n != 1);"
_ZERO_IS_SINGULAR = "nplurals=2; plural=(n > 1);"
_NO_PLURAL = "nplurals=1; plural=0;"
_RUSSIAN = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0"
    " : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
)
_HEBREW = "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);"
_ARABIC = (
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2"
    " : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"
)
_KATAKANA = (
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"
    "ガギグゲゴザジズゼゾダデドバビブベボパピプペポヴァィゥェォャュョッー"
)


class Language(NamedTuple):
    """What the game has to know about a language, apart from its words."""

    name: str  # in the language itself
    english_name: str
    plural_forms: str = _ONE_AND_OTHERS  # gettext's rule, for the header of a new .po file
    letters: str = ""  # for spelling names: its own alphabet, or what it adds to A to Z
    latin: bool = True  # whether it is written in Latin letters
    right_to_left: bool = False
    tag: str = ""  # as the header of its .po file spells it, perhaps with a region


LANGUAGES = {
    ENGLISH: Language("English", "English"),
    "es": Language("Español", "Spanish", letters="ÑÁÉÍÓÚÜ"),
    "fr": Language("Français", "French", _ZERO_IS_SINGULAR, "ÉÈÊËÀÂÇÎÏÔ"),
    "de": Language("Deutsch", "German", letters="ÄÖÜ"),
    "pt_BR": Language("Português", "Brazilian Portuguese", _ZERO_IS_SINGULAR, "ÃÁÂÇÉÊÍÕÓÔÚ"),
    "ru": Language("Русский", "Russian", _RUSSIAN, "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", False),
    "he": Language("עברית", "Hebrew", _HEBREW, "אבגדהוזחטיכךלמםנןסעפףצץקרשת", False, True),
    "ar": Language(
        "العربية", "Arabic", _ARABIC, "ابتثجحخدذرزسشصضطظعغفقكلمنهويةىأإآءؤئ", False, True
    ),
    "ja": Language("日本語", "Japanese", _NO_PLURAL, _KATAKANA, False),
}
_OTHER_CODES = {"pt": "pt_BR", "iw": "he"}  # Portugal gets Brazil's; iw is Hebrew's old code


def is_po_file(choice: str) -> bool:
    """Whether the `language` setting is a file's path, and not a code."""
    return choice.lower().endswith(".po")


def code_of(tag: str) -> str | None:
    """Return our code for the name of a locale, or None if the game lacks that language.

    >>> code_of("de_AT.UTF-8"), code_of("pt-br"), code_of("fi_FI")
    ('de', 'pt_BR', None)
    """
    language = locale_of(tag).language
    return language if language in LANGUAGES else _OTHER_CODES.get(language)


def first_offered(tags: Iterable[str], offered: Collection[str]) -> str:
    """Return the first of the wanted locales that is on offer, or else English."""
    return next((code for code in map(code_of, tags) if code and code in offered), ENGLISH)


def wanted_by(environment: Mapping[str, str]) -> list[str]:
    """Return the locales that the environment asks for, best first. It may ask for none."""
    if environment.get("LC_ALL") in ("C", "POSIX"):  # the usual way to ask for no translation
        return [ENGLISH]
    locales = [environment.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    in_force = next(filter(None, locales), "")
    return [tag for tag in (*environment.get("LANGUAGE", "").split(":"), in_force) if tag]
