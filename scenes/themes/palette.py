"""The colours that a theme lends to plates and buttons."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from .files import colour

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class Palette:
    """A theme's four colours."""

    panel: Rgb = (26, 16, 64)  # the dark fill of plates and buttons
    line: Rgb = (84, 64, 160)  # their quiet outline
    accent: Rgb = (255, 61, 154)  # focus, and the main button
    glow: Rgb = (46, 230, 255)  # the second accent


COLOURS = tuple(field.name for field in fields(Palette))


def read_palette(properties: Mapping[str, str]) -> Palette:
    """Returns the colours among a map's properties, with defaults for the rest."""
    return Palette(
        **{
            name: colour(text, f"the map's property {name!r}")[:3]
            for name, text in properties.items()
        }
    )
