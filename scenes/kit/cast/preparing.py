"""Rasterising a character a little at a time."""

from collections.abc import Iterator

from ..cache import cached
from ..shapes import from_svg_in_bands
from .characters import Character
from .layers import fade, image_of, layers_of, svg_of
from .moods import Pose


def is_prepared(character: Character, side: int, pose: Pose) -> bool:
    """Whether this pose can be drawn without rasterising anything."""
    return all(cached.holds(image_of, layer) for layer, _ in layers_of(character, side, pose))


def prepare_pose(character: Character, side: int, pose: Pose, band: int) -> Iterator[bool]:
    """Rasterise the missing layers of a pose, and yield True after about every `band` pixels."""
    pixels = 0  # since the last yield
    for layer, _ in layers_of(character, side, pose):
        if cached.holds(image_of, layer):
            continue
        width, height = layer.size
        if width * height > 2 * band:
            image = yield from from_svg_in_bands(svg_of(layer), width, height, band)
            cached.keep(fade(image) if layer.fading else image, image_of, layer)
        else:
            image_of(layer)
        pixels += width * height
        if pixels > band / 2:
            pixels = 0
            yield True
    if pixels:
        yield True
