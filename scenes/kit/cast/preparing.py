"""Rasterising a character a little at a time."""

from ..cache import cached
from .characters import Character
from .layers import image_of, layers_of
from .moods import Pose


def is_prepared(character: Character, side: int, pose: Pose) -> bool:
    """Whether this pose can be drawn without rasterising anything."""
    return all(cached.holds(image_of, layer) for layer, _ in layers_of(character, side, pose))


def prepare_a_piece(character: Character, side: int, pose: Pose) -> bool:
    """Rasterise one missing layer of this pose. Return False if none was missing."""
    for layer, _ in layers_of(character, side, pose):
        if not cached.holds(image_of, layer):
            image_of(layer)
            return True
    return False
