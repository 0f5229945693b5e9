"""Finds a theme and loads all of it, so that nothing can go wrong with it later."""

from dataclasses import dataclass, field
from pathlib import Path

import pytmx

from game.disk.places import ASSETS
from game.settings.settings import DEFAULT_THEME
from game.settings.values import built_in_themes

from .files import about, colour
from .images import Images
from .limits import Budget, ThemeError
from .palette import Palette, Rgb, read_palette
from .stamps import read_stamps
from .tidy import Tidier
from .tiles import Stamp
from .zones import LAYOUTS, Layout, Zones, fit, read_layout

FOLDER = ASSETS / "themes"
INK = "#0d0821"


@dataclass(frozen=True, eq=False)
class Theme:
    """A loaded map. It holds everything it needs, and never reads its files again."""

    name: str
    palette: Palette
    size: tuple[int, int]  # of the map, in its own pixels
    background: Rgb
    stamps: list[Stamp] = field(repr=False)
    layouts: dict[str, Layout] = field(repr=False)

    def zones(self, size: tuple[int, int]) -> Zones:
        """Returns the parts of the table in a window of this size."""
        width, height = size
        return fit(self.layouts["portrait" if height > width else "landscape"], size)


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
                raise ThemeError(f"no such theme. Choose {names}, or the path of a .tmx file.")
        with about(path):
            return _load(path)
    except ThemeError as error:
        # The message quotes the file's own words, which may hold line breaks or terminal codes.
        printable = "".join(char if char.isprintable() else "?" for char in str(error))
        raise ThemeError(printable) from None


def _load(path: Path) -> Theme:
    budget = Budget()
    images = Images(budget)
    tiled = pytmx.TiledMap(load_all=False)
    tiled.filename = ""  # images go by their keys, with no folder in front
    tiled.parse_xml(Tidier(path, images, budget).tidy())
    return Theme(
        name=path.stem,
        palette=read_palette(tiled.properties),
        size=(tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight),
        background=colour(tiled.background_color or INK, "the map's Background Color")[:3],
        layouts={name: read_layout(tiled, name) for name in LAYOUTS},
        stamps=read_stamps(tiled, images.decode(), budget),
    )
