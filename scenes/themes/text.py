"""Draws a map's text objects in the game's font, which is the same on every computer."""

import unicodedata

import fontpkg_fira_sans
import pygame
import pytmx
from pygame import Font, Surface

from game.text.characters import is_invisible

from .images import blank_surface
from .limits import OBJECT_PIXELS, Budget

REGULAR = fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf"
BOLD = fontpkg_fira_sans.ROOT / "files" / "FiraSans-ExtraBold.ttf"
NO_SUCH_CHARACTER = "\uffff"
# The box was sized for another font, so these shares of the Pixel Size are tried until one fits.
SHRINKING = (1, 0.9, 0.8, 0.7, 0.6, 0.45, 0.3)
# How much of the spare room goes before the text.
ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}


def draw_text(item: pytmx.TiledObject, budget: Budget, warnings: list[str]) -> Surface | None:
    """Returns a picture the size of the object's box, or else None and adds a warning."""
    visible = "".join(char for char in item.text if not is_invisible(char))
    text = unicodedata.normalize("NFC", visible).expandtabs(4)
    if not text.strip():
        return None
    subject = f"The text {' '.join(text.split())[:40]!r}"
    pygame.font.init()
    missing = _missing_character(text)
    if missing:
        warnings.append(
            f"{subject} is not drawn, because the game's font has no {missing!r}. "
            "Use an image of the text instead."
        )
        return None
    width, height = max(0, round(item.width)), max(0, round(item.height))
    budget.spend(OBJECT_PIXELS, width * height)
    for share in SHRINKING:
        font = _font(item, max(1, round(min(item.pixelsize, height) * share)))
        lines = _wrapped(text, font, width) if item.wrap else text.splitlines()
        widest = max(font.size(line)[0] for line in lines)
        if widest <= width and len(lines) * font.get_linesize() <= height:
            if item.fontfamily:
                family = item.fontfamily[:40]
                warnings.append(f"Text in the font {family!r} is drawn in the game's own font.")
            return _picture(item, lines, font, (width, height))
    warnings.append(f"{subject} is not drawn, because it does not fit. Make its box larger.")
    return None


def _missing_character(text: str) -> str | None:
    font = Font(REGULAR, 64)
    empty_box = font.metrics(NO_SUCH_CHARACTER)
    for character in dict.fromkeys("".join(text.split())):
        is_control = unicodedata.category(character).startswith("C")
        if is_control or character > NO_SUCH_CHARACTER or font.metrics(character) == empty_box:
            return character
    return None


def _font(item: pytmx.TiledObject, size: int) -> Font:
    font = Font(BOLD if item.bold else REGULAR, size)
    font.italic, font.underline, font.strikethrough = item.italic, item.underline, item.strikeout
    return font


def _wrapped(text: str, font: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.splitlines():
        # Words are measured one by one, because measuring ever longer lines would be slow.
        words: list[str] = []
        used = 0
        for word in paragraph.split():
            length, _ = font.size(f"{word} ")
            if words and used + length > width:
                lines.append(" ".join(words))
                words, used = [], 0
            words.append(word)
            used += length
        lines.append(" ".join(words))
    return lines


def _picture(
    item: pytmx.TiledObject, lines: list[str], font: Font, size: tuple[int, int]
) -> Surface:
    picture, colour = blank_surface(size), pygame.Color(item.color)
    y = (picture.height - len(lines) * font.get_linesize()) * ALIGNMENTS.get(item.valign, 0)
    for line in lines:
        if line.strip():
            written = font.render(line, True, colour.rgb)
            x = (picture.width - written.width) * ALIGNMENTS.get(item.halign, 0)
            picture.blit(written, (x, y))
        y += font.get_linesize()
    picture.fill((255, 255, 255, colour.a), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
