"""Tables drawn in Tiled. A map gives the scenery, the colours and the places of things."""

from .limits import ThemeError
from .palette import Palette
from .scenery import Scenery
from .theme import Theme, builtin_themes, load_theme
from .zones import Zones

__all__ = ["Palette", "Scenery", "Theme", "ThemeError", "Zones", "builtin_themes", "load_theme"]
