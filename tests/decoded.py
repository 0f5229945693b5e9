"""Decodes the game's own files once, because hundreds of tests start the game.

Every caller gets a copy of whatever can change. Other files are read each time, as tests edit them.
"""

from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import pygame

from game.disk.places import ASSETS
from game.settings import layers
from scenes import host
from scenes.kit.cache import Shelf
from scenes.themes import Scenery, theme

_pictures = Shelf(budget=200 * 2**20)
_one_thread = Lock()  # the game loads some pictures in the background
_Sound, _load, _load_sized_svg = pygame.mixer.Sound, pygame.image.load, pygame.image.load_sized_svg
_load_theme, _read_layer, _CONFIG = theme._load, layers.read_layer, layers.CONFIG
_own_theme, _own_layer = cache(_load_theme), cache(_read_layer)


def remember(patch):
    """Puts the functions below in the place of the real ones."""
    patch.setattr(pygame.mixer, "Sound", sound)
    patch.setattr(pygame.image, "load", load)
    patch.setattr(pygame.image, "load_sized_svg", load_sized_svg)
    patch.setattr(theme, "_load", load_theme)
    patch.setattr(layers, "read_layer", read_layer)
    patch.setattr(host, "Scenery", scenery)


def load_theme(path):
    return _own_theme(path) if _is_ours(path) else _load_theme(path)


def read_layer(path):
    return dict(_own_layer(path)) if path.parent == _CONFIG else _read_layer(path)


class PaintedOnce(Scenery):
    """Paints each patch once for each look that its animated tiles give it."""

    def __init__(self, its_theme, size, calm):
        self._key = None
        super().__init__(its_theme, size, calm=calm)
        self._key = its_theme, size, calm

    def _paint(self, patch):
        if self._key is None:
            return super()._paint(patch)
        area = patch.target.clip(self.surface.get_rect())
        key = self._key, area.topleft, *(self._showing[stamp.tile] for stamp in patch.stamps)
        paint = super()._paint
        return self.surface.blit(_copy_of(key, lambda: self._cut(paint(patch))), area)

    def _cut(self, area):
        return self.surface.subsurface(area).copy()


_own_scenery = lru_cache(8)(PaintedOnce)


def scenery(its_theme, size, calm):
    fresh = copy(_own_scenery(its_theme, size, calm=calm))
    for part in ("surface", "_showing", "_ends"):  # all that `advance` changes
        setattr(fresh, part, getattr(fresh, part).copy())
    return fresh


def sound(file=None, **others):
    if _is_ours(file):
        return _Sound(buffer=_samples(file, pygame.mixer.get_init()))
    return _Sound(**others) if file is None else _Sound(file)


def load(file, hint=""):
    if _is_ours(file):
        return _copy_of(file, lambda: _load(file))
    if hint == "shape.svg":
        return _copy_of(file.getvalue(), lambda: _load(file, hint))
    return _load(file, hint)


def load_sized_svg(file, size):
    if _is_ours(file):
        return _copy_of((file, *size), lambda: _load_sized_svg(file, size))
    return _load_sized_svg(file, size)


def _is_ours(file):
    return isinstance(file, Path) and file.is_relative_to(ASSETS)


@lru_cache(100)
def _samples(file, _mixer_format):
    return _Sound(file).get_raw()


def _copy_of(key, decode):
    with _one_thread:
        if (picture := _pictures.find(key)) is not None:
            return picture.copy()
    picture = decode()
    with _one_thread:
        if _pictures.find(key) is None:
            _pictures.add(key, picture.copy())
    return picture
