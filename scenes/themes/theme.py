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
from .stamps import Stamp, read_stamps
from .tidy import Tidier
from .zones import LAYOUTS, Layout, Zones, fit, read_layout

FOLDER = ASSETS / "themes"
INK = "#0d0821"


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    palette: Palette
    size: tuple[int, int]  # of the map, in its own pixels
    background: Rgb
    stamps: list[Stamp] = field(repr=False)
    layouts: dict[str, Layout] = field(repr=False)

    def zones(self, size: tuple[int, int]) -> Zones:
        width, height = size
        return fit(self.layouts["portrait" if height > width else "landscape"], size)


def builtin_themes() -> tuple[str, ...]:
    """The names that the settings accept, starting from the default."""
    names = built_in_themes()
    first = next((index for index, name in enumerate(names) if name == DEFAULT_THEME), 0)
    return (*names[first:], *names[:first])


def load_theme(name_or_path: str) -> Theme:
    """Loads a built-in theme by name, or any Tiled map by path. Needs no window. Raises only ThemeError."""
    name = name_or_path.strip().lower()
    try:
        with about(name_or_path):
            path = FOLDER / name / f"{name}.tmx" if name in builtin_themes() else Path(name_or_path)
            if not path.suffix:
                raise ThemeError(
                    f"no such theme. Choose {', '.join(builtin_themes())}, or the path of a .tmx file."
                )
        with about(path):
            return _load(path)
    except ThemeError as error:
        # The message quotes the file's own words, which may hold line breaks or terminal codes.
        raise ThemeError(
            "".join(char if char.isprintable() else "?" for char in str(error))
        ) from None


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
