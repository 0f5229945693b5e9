"""Decodes the game's own sounds and pictures once, because hundreds of tests start the game.

Every caller gets a copy. Files outside `assets/` are read each time, as tests change those.
"""

from functools import lru_cache
from pathlib import Path
from threading import Lock

import pygame

from game.disk.places import ASSETS
from scenes.kit.cache import Shelf

_pictures = Shelf(budget=200 * 2**20)
_one_thread = Lock()  # the game loads some pictures in the background
_Sound, _load, _load_sized_svg = pygame.mixer.Sound, pygame.image.load, pygame.image.load_sized_svg


def remember(patch):
    """Puts the functions below in the place of pygame's."""
    patch.setattr(pygame.mixer, "Sound", sound)
    patch.setattr(pygame.image, "load", load)
    patch.setattr(pygame.image, "load_sized_svg", load_sized_svg)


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
