"""Made-up languages, for trying the screens before a real translation exists."""

import re
from string import ascii_lowercase

import polib

from game.text.languages import LANGUAGES
from game.text.po import plurals_of

from .files import fill, merged

LONGER = 4 / 3
_ACCENTED = str.maketrans("aeiouAEIOU", "äéîöüÄÉÎÖÜ")
_WORD = re.compile(r"\{\w+\}|[A-Za-z]+")  # a placeholder, or a word


def pseudo_translation(code: str) -> polib.POFile:
    """Return the English in a language's letters. In Latin or Cyrillic it is a third longer."""
    file = merged(code)
    plurals = plurals_of(file.metadata["Plural-Forms"])
    for entry in file:
        line = _WORD.sub(lambda word: _disguised(word[0], code), entry.msgid_plural or entry.msgid)
        if code == "ja" and "|" not in line:
            line = line.replace(" ", "").replace(".", "。").replace(",", "、") or line
        fill(entry, (line,), plurals)
        entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
    return file


def _disguised(word: str, code: str) -> str:
    language = LANGUAGES[code]
    if word.startswith("{"):
        return word
    if code == "ja":
        word = word[: (len(word) + 1) // 2]  # its letters are twice as wide
    elif not language.right_to_left:
        word = (word * 2)[: round(len(word) * LONGER)]
    if language.latin:
        return word.translate(_ACCENTED)
    letters = "".join(language.letters[ascii_lowercase.index(each)] for each in word.lower())
    return letters if word.isupper() else letters.lower()
