"""Runs through every screen, to measure the room that each line has or to check a language."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

from tools.gallery import screens  # first: it chooses the SDL drivers

# isort: split
import pygame

from game.text.catalogue import Catalogue
from game.text.languages import LANGUAGES
from scenes.kit.text import fonts
from scenes.kit.text.lettering import LEADING
from scenes.kit.text.runs import GLYPHS
from tools.layout import drawn_texts, faults

TIGHTEST, UPRIGHT, PICTURES = "1024x768", "720x1280", "1280x720"
# A wide name, and one in every script. They are as many as a table seats.
NAMES = (
    "Wolfgang-Max", "דנה", "ليلى", "さくら", "Жанна", "Zoë 2",
    "Ana", "יונתן", "عبد الرحمن", "山田太郎", "Ζωή", "Kim",
)  # fmt: skip
_LETTER_WIDTH = 0.53  # of an average Latin letter, as a share of the font's size
_COMFORTABLE_STEPS = 2  # text may shrink by so many sizes and still look as it was meant to
_SCREENS_NAMED = 3
_ACROSS, _DOWN, _TILE = 3, 4, (640, 360)  # of a contact sheet


def measure_rooms() -> dict[str, str]:
    """Return a note for each message that the gallery shows: where, and how long it may be."""
    keys_by_text: dict[str, str] = {}
    say, line = Catalogue.say, Catalogue.line

    def noting_say(words: Catalogue, key: str, /, **values: object) -> str:
        text = say(words, key, **values)
        keys_by_text[text] = key
        return text

    def noting_line(words: Catalogue, key: str, n: object = None) -> str:
        text = line(words, key, n)
        keys_by_text[text] = key
        return text

    rooms: dict[str, int] = {}
    seen_on: dict[str, dict[str, None]] = {}
    with patch.multiple(Catalogue, say=noting_say, line=noting_line):
        for name, rig in _screens(TIGHTEST, NAMES, "en"):
            for text, _ in drawn_texts(rig):
                if key := keys_by_text.get(text.asked):
                    px = text.sizes[: _COMFORTABLE_STEPS + 1][-1]
                    lines = max(1, int(text.height / (px * LEADING)))
                    room = max(len(text.asked), int(lines * text.width / (px * _LETTER_WIDTH)))
                    rooms[key] = min(room, rooms.get(key, room))
                    seen_on.setdefault(key, {})[name] = None
    return {
        key: f"about {room} Latin letters, on {', '.join(list(seen_on[key])[:_SCREENS_NAMED])}."
        for key, room in rooms.items()
    }


def undrawable(words: Catalogue) -> list[str]:
    """Return a fault for each message with a character that the game's fonts lack."""
    pygame.font.init()
    found = []
    for key, forms in words.translations.items():
        characters = set("".join(forms)).difference(GLYPHS)
        if lacking := [char for char in characters if not fonts.can_draw(char)]:
            found.append(f"{key}: no font has U+{ord(min(lacking)):04X}; use another character")
    return found


def layout_faults(language: str, size: str, names: Sequence[str] = NAMES) -> list[str]:
    """Return what is clipped, overlapping or tiny on any screen, in a language or a .po file."""
    return [
        f"{name} at {size}: {fault}"
        for name, rig in _screens(size, names, language)
        for fault in faults(rig)
    ]


def save_pictures(language: str, folder: Path) -> list[Path]:
    """Save a picture of every screen, and contact sheets of them. Return the sheets' paths."""
    (folder / "screens").mkdir(parents=True, exist_ok=True)
    tiles = []
    for name, rig in _screens(PICTURES, NAMES[:4], language):
        rig.stage.window.photograph(folder / "screens" / f"{name}.png")
        tile = pygame.transform.smoothscale(rig.stage.window.surface, _TILE)
        tile.blit(fonts.font(fonts.Face.TEXT, 13).render(name, True, "white", "black"))
        tiles.append(tile)
    sheets = []
    for first in range(0, len(tiles), _ACROSS * _DOWN):
        sheet = pygame.Surface((_ACROSS * _TILE[0], _DOWN * _TILE[1]))
        for place, tile in enumerate(tiles[first : first + _ACROSS * _DOWN]):
            sheet.blit(tile, (place % _ACROSS * _TILE[0], place // _ACROSS * _TILE[1]))
        sheets.append(folder / f"sheet_{len(sheets) + 1}.png")
        pygame.image.save(sheet, sheets[-1])
    return sheets


def _screens(size: str, names: Sequence[str], language: str) -> Iterator:
    with tempfile.TemporaryDirectory() as data:
        every_language = ", ".join(LANGUAGES)
        Path(data, "settings.yaml").write_text(f"kiosk: {{languages: [{every_language}]}}")
        yield from screens(Path(data), size, names, "--language", language)
