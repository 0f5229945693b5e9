"""Finds a theme and loads all of it, so that nothing can go wrong with it later."""

from dataclasses import dataclass, field
from functools import cache
from math import dist
from pathlib import Path

import pytmx

from game.disk.places import ASSETS
from game.settings.settings import DEFAULT_THEME
from game.settings.values import built_in_themes

from .files import about, colour
from .images import Images
from .limits import Budget, ThemeError
from .palette import Palette, Rgb, read_palette
from .simplify import simplify_map
from .stamps import Stamper
from .tiles import Stamp
from .zones import DEFAULT_LAYOUTS, MapLayout, Zones, in_pixels, read_layout

FOLDER = ASSETS / "themes"
SAME_PLACE = 0.2  # percent of the map: rounding, not a move
INK = "#0d0821"


@dataclass(frozen=True, eq=False)
class Theme:
    """A loaded map. It holds everything it needs, and never reads its files again."""

    name: str
    palette: Palette
    size: tuple[int, int]  # of the map, in its own pixels
    background: Rgb
    warnings: tuple[str, ...]  # a sentence for each thing in the map that is not shown as it is
    stamps: list[Stamp] = field(repr=False)  # what is drawn, from the bottom up
    layouts: dict[str, MapLayout] = field(repr=False)  # by orientation

    def zones(self, size: tuple[int, int]) -> Zones:
        """Returns the parts of the table in a window of this size: the map's own, or defaults."""
        return Zones(**in_pixels(self._layout(size).full, size))

    def has_layout(self, size: tuple[int, int]) -> bool:
        """Whether the map places anything itself, in a window of this shape.

        Maps that were copied from the first built-in themes hold the default zones, which say
        nothing of what their author wanted.
        """
        defaults = DEFAULT_LAYOUTS["portrait" if size[1] > size[0] else "landscape"]
        own = self._layout(size).own
        return any(dist(box, defaults[name]) > SAME_PLACE for name, box in own.items())

    def _layout(self, size: tuple[int, int]) -> MapLayout:
        width, height = size
        return self.layouts["portrait" if height > width else "landscape"]


def builtin_themes() -> tuple[str, ...]:
    """The names that the settings accept, starting from the default."""
    names = built_in_themes()
    first = names.index(DEFAULT_THEME) if DEFAULT_THEME in names else 0
    return (*names[first:], *names[:first])


def load_theme(name_or_path: str) -> Theme:
    """Loads a built-in theme by name, or a Tiled map by path. It needs no window.

    Raises ThemeError, and nothing else, if the theme cannot be used.
    """
    name = name_or_path.strip().lower()
    try:
        with about(name_or_path):
            path = FOLDER / name / f"{name}.tmx" if name in builtin_themes() else Path(name_or_path)
            if not path.suffix:
                names = ", ".join(builtin_themes())
                raise ThemeError(f"no such theme. Choose {names}, or the path of a Tiled map.")
        with about(path):
            return _load(path)
    except ThemeError as error:
        # The message quotes the file's own words, which may hold line breaks or terminal codes.
        printable = "".join(char if char.isprintable() else "?" for char in str(error))
        raise ThemeError(printable) from None


def _load(path: Path) -> Theme:
    budget = Budget()
    images = Images(budget)
    warnings: list[str] = []
    tiled = pytmx.TiledMap(load_all=False, invert_y=False)
    tiled.filename = ""  # images go by their keys, with no folder in front
    # pytmx asks this for every cell, and most cells repeat a tile.
    tiled.register_gid_check_flags = cache(tiled.register_gid_check_flags)
    tiled.parse_xml(simplify_map(path, images, budget, warnings))
    layouts = {name: read_layout(tiled, name, warnings) for name in DEFAULT_LAYOUTS}
    stamps = list(Stamper(tiled, images.by_key, budget, warnings).stamps())
    red, green, blue, _ = colour(tiled.background_color or INK, "the map's Background Color")
    return Theme(
        name=path.stem,
        palette=read_palette(tiled.properties),
        size=(tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight),
        background=(red, green, blue),
        warnings=tuple(dict.fromkeys(warnings)),
        stamps=stamps,
        layouts=layouts,
    )
