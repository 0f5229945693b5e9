"""Draws every picture in assets/art/. Run `python -m tools.art` after a change."""

from .backs import backs
from .cards import cards, icon
from .cast import cast
from .emblems import BOTS, EMBLEMS, INFLUENCES
from .logo import logos
from .platforms import platforms
from .signs import DEVICES, SIGNS
from .suits import SUITS
from .svg import document, solid


def pictures() -> dict[str, str]:
    """The text of every file, by file name."""
    suits = {f"suit_{name}": solid(outline) for name, outline in SUITS.items()}
    glyphs = suits | INFLUENCES | EMBLEMS | BOTS | SIGNS | DEVICES
    drawn = (
        {name: document(100, 100, body) for name, body in glyphs.items()}
        | cards()
        | backs()
        | logos()
        | platforms()
        | {"icon": icon()}
    )
    return {f"{name}.svg": text for name, text in drawn.items()} | {"cast.json": cast()}
