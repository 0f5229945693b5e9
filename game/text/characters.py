"""Characters that have no shape of their own, and names as people type and paste them."""

import re
import unicodedata
from functools import lru_cache

LONGEST_NAME = 12  # letters, each with its accents
_LONGEST_SPELLING = 4 * LONGEST_NAME  # characters, as there is no end to the accents on a letter

# The two joiners, the grapheme joiner, and the selectors that pick a form of the letter before.
_SHAPERS = re.compile("[\u200c\u200d\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What Unicode says to ignore besides its controls and format characters, such as Korean's fillers.
_BLANKS = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u2065\u3164\uffa0\ufff0-\ufff8\ufffc\U000e0000-\U000e0fff]"
)
_BRAILLE_SPACE = "\u2800"


def is_space(character: str) -> bool:
    """Whether it leaves a gap: a space of any width, a tab or the end of a line."""
    return character.isspace() or character == _BRAILLE_SPACE


def is_shaper(character: str) -> bool:
    """Whether it is unseen but changes the letters beside it, as Persian's non-joiner does."""
    return _SHAPERS.match(character) is not None


def is_invisible(character: str) -> bool:
    """Whether it has neither a shape nor a width."""
    if unicodedata.category(character) in ("Cc", "Cf"):
        return not is_space(character)
    return is_shaper(character) or _BLANKS.match(character) is not None


@lru_cache(maxsize=4096)
def is_attached(character: str) -> bool:
    """Whether it belongs to the letter before it: an accent, a vowel sign or a shaper."""
    return unicodedata.category(character)[0] == "M" or is_shaper(character)


def letters_of(text: str) -> list[str]:
    """Split text into its letters, each with whatever is attached to it.

    >>> letters_of("सीता")
    ['सी', 'ता']
    """
    letters: list[str] = []
    for character in text:
        if letters and is_attached(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def as_spelled(name: str) -> str:
    r"""Return a name with plain spaces, and only those invisible characters that its script needs.

    >>> as_spelled("\u202aAda\u200d\u00a0L\u200b")
    'Ada L'
    """
    kept = ""
    for character in name[: 10 * _LONGEST_SPELLING]:
        if is_space(character):
            kept += " "
        elif not is_invisible(character) or (is_shaper(character) and _can_be_shaped(kept[-1:])):
            kept += character
    return unicodedata.normalize("NFC", kept).lstrip()[:_LONGEST_SPELLING]


def tidy_name(name: str) -> str:
    """Return a name as it is kept: on one line, and cut to the longest allowed."""
    # Our icons are private characters, and half of a surrogate pair cannot be saved.
    text = "".join(char for char in name if unicodedata.category(char) not in ("Co", "Cs"))
    letters = letters_of(" ".join(as_spelled(text).split()))
    return "".join(letters[:LONGEST_NAME]).rstrip()


def _can_be_shaped(before: str) -> bool:
    return not before.isascii() and (before.isalpha() or unicodedata.category(before)[0] == "M")
