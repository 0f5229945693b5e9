"""What the name of a locale says about the direction of its writing and the start of its week."""

import re
import unicodedata
from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY
from collections.abc import Iterable
from typing import NamedTuple

from .direction import has_right_to_left

# These tables follow the Unicode CLDR. Scripts go by the four letters that start their names.
_RIGHT_TO_LEFT_SCRIPTS = "arab aran hebr syrc thaa nkoo adlm rohg mand samr yezi"
_RIGHT_TO_LEFT_LANGUAGES = "ar dv fa he iw ji ks ps sd ug ur yi ara ckb fas heb syr urd"
_WRITTEN_BOTH_WAYS = "az ff ha kk ku ky ms pa tg tk uz"
# The regions in capitals, and in small letters the languages that are mostly spoken in them.
_FIRST_WEEKDAYS = {
    FRIDAY: "MV dv",
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY ar ckb fa ps",
    SUNDAY: (
        "AG AO AS BD BR BS BT BW BZ CA CO CV DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA "
        "MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG ST SV TH TL TT TW UM US VE VI WS YE "
        "ZA ZW af am as bn dz fil gu he hi id is iw ja jv km kn ko ks lo ml mr mt my ne or pa pt "
        "sd su ta te th ti ur xh zu"
    ),
}
_SCRIPT_MODIFIERS = ("arabic", "cyrillic", "devanagari", "hebrew", "latin")  # as in sd@devanagari


class Locale(NamedTuple):
    """The parts of a locale's name. Those that it leaves out are empty."""

    language: str
    script: str
    region: str


def locale_of(tag: str) -> Locale:
    """Read a name as a browser, a system or gettext spells it.

    >>> locale_of("uz-Arab-af")
    Locale(language='uz', script='arab', region='AF')
    >>> locale_of("ks_IN.UTF-8@devanagari")
    Locale(language='ks', script='deva', region='IN')
    """
    name, _, modifier = tag.strip().lower().partition("@")
    language, *parts = re.split(r"[-_ ]", re.split(r"[.;,]", name)[0])
    script = next((part for part in parts if len(part) == 4 and part.isalpha()), "")
    region = next((part.upper() for part in parts if len(part) == 2), "")
    return Locale(language, modifier[:4] if modifier in _SCRIPT_MODIFIERS else script, region)


def is_right_to_left(tag: str, sample: str) -> bool:
    """Whether a language is written from right to left. If its name leaves doubt, `sample` decides.

    >>> is_right_to_left("fa-IR", ""), is_right_to_left("ku", "یاری"), is_right_to_left("ku", "Yek")
    (True, True, False)
    """
    language, script, _ = locale_of(tag)
    if script:
        return script in _RIGHT_TO_LEFT_SCRIPTS.split()
    if language in _RIGHT_TO_LEFT_LANGUAGES.split():
        return True
    if len(language) == 2 and language not in _WRITTEN_BOTH_WAYS.split():
        return False
    letters = [char for char in sample if unicodedata.category(char)[0] == "L"]
    return 2 * sum(map(has_right_to_left, letters)) > len(letters)


def first_weekday(tags: Iterable[str], language: str) -> int:
    """Return the day that starts the week, with Monday as 0.

    The first of the locales that names a region decides, and without one the language does.

    >>> first_weekday(["es", "es_MX"], "es"), first_weekday([], "es"), first_weekday([], "ar")
    (6, 0, 5)
    """
    regions = (locale_of(tag).region for tag in tags)
    place = next(filter(None, regions), locale_of(language).language)
    return next((day for day, places in _FIRST_WEEKDAYS.items() if place in places.split()), MONDAY)
