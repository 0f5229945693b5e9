"""Tables drawn in Tiled: a map gives the scenery, the palette and the places of things on screen."""

from .limits import ThemeError
from .palette import Palette
from .scenery import Scenery
from .theme import Theme, builtin_themes, load_theme
from .zones import Zones

__all__ = ["Palette", "Scenery", "Theme", "ThemeError", "Zones", "builtin_themes", "load_theme"]
