"""Scenes describe the whole of every frame, and the canvas repaints only what has changed.

Images are compared by identity, so a cached image that has not moved costs nothing to draw again.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import filterfalse, zip_longest
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

SPARE_PIXELS = 6000  # repainting so many more costs about as much as one more region

Box = tuple[int, int, int, int]  # left, top, width, height
Point = tuple[float, float]


class Item(NamedTuple):
    """One image in a frame."""

    image: Surface | None  # None darkens what is below
    box: Box
    alpha: int = 255  # from 0, unseen, to 255, solid
    crop: tuple[int, int] = (0, 0)  # the point of the image that goes to the box's corner


class Written(NamedTuple):
    """A text that was drawn, for speech and for the checks of the layout."""

    text: str
    box: Rect  # the room that it was given
    font: Path
    sizes: tuple[int, ...]  # those that it could be set in, in pixels
    image: Surface


class Sketch(NamedTuple):
    """What a drawing function put on the canvas."""

    items: list[Item]
    inner: "dict[Hashable, Sketch]"  # the sketches that it is made of


class Canvas:
    """Collects the images of a frame, and paints those parts that differ from the last frame."""

    def __init__(self) -> None:
        self.items: list[Item] = []  # this frame so far, from the bottom up
        self.offset = (0, 0)  # moves whatever is put from now on
        self.mirror_width = 0  # of the window, while left and right are swapped; otherwise 0
        self._flipped: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        self.transcript: list[Written] | None = None  # while it is a list, the pen adds each text
        # For a wipe: this frame paints only these areas, and the old picture stays in the rest.
        self.only_within: list[Rect] | None = None
        self._painted: list[Item] = []
        self._backdrop: Surface | None = None
        self._stale: list[Rect] = []
        self._sketches: dict[Hashable, Sketch] = {}
        self._last_sketches: dict[Hashable, Sketch] = {}

    def backdrop(self, image: Surface, changed: Iterable[Rect] = ()) -> None:
        """Set the opaque picture under everything. `changed` is where it was redrawn in place."""
        self._stale += changed if image is self._backdrop else [image.get_rect()]
        self._backdrop = image

    def put(
        self,
        image: Surface,
        topleft: Point,
        alpha: int = 255,
        area: Rect | None = None,
        readable: bool = False,
    ) -> None:
        """Add an image, or that `area` of it, on top of what is there.

        While mirroring, the image changes sides, and is flipped unless it must stay `readable`.
        """
        if alpha > 0:
            x, y = round(topleft[0]) + self.offset[0], round(topleft[1]) + self.offset[1]
            size, crop = (image.size, (0, 0)) if area is None else (area.size, area.topleft)
            if self.mirror_width:
                x = self.mirror_width - x - size[0]
                if not readable:
                    image, crop = self._flip(image), (image.width - crop[0] - size[0], crop[1])
            self.items.append(Item(image, (x, y, *size), min(alpha, 255), crop))

    @contextmanager
    def mirroring(self, width: int) -> Iterator[None]:
        """Swap left and right for all that is drawn inside, in a window so wide. 0 does not."""
        before, self.mirror_width = self.mirror_width, width
        try:
            yield
        finally:
            self.mirror_width = before

    @contextmanager
    def in_one_piece(self, middle: float) -> Iterator[None]:
        """While mirroring, move a picture of several images as one. `middle` is its centre's x."""
        x, y = self.offset
        if self.mirror_width:
            self.offset = self.mirror_width - round(2 * middle) - x, y
        with self.mirroring(0):
            yield
        self.offset = x, y

    def _flip(self, image: Surface) -> Surface:
        if image not in self._flipped:
            self._flipped[image] = pygame.transform.flip(image, True, False)
        return self._flipped[image]

    def shade(self, rect: Rect, darkness: float) -> None:
        """Darken what is already in the rectangle. Darkness is from 0 to 1."""
        if darkness > 0:
            x = self.mirror_width - rect.right if self.mirror_width else rect.x
            self.items.append(Item(None, (x, rect.y, rect.w, rect.h), round(darkness * 255)))

    def sketch(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Put what `draw` would, without calling it if the last frame had the same key."""
        key = key, self.offset, self.mirror_width
        sketch = self._last_sketches.get(key)
        if sketch is None:
            start, outer, self._sketches = len(self.items), self._sketches, {}
            draw()
            sketch, self._sketches = Sketch(self.items[start:], self._sketches), outer
        else:
            self.items += sketch.items
        self._sketches[key] = sketch
        self._sketches |= sketch.inner  # for when only a part of it changes

    def invalidate(self) -> None:
        """Drop the frame so far, and repaint everything next time."""
        self._backdrop = None
        self.items, self.offset = [], (0, 0)

    def paint(self, target: Surface) -> bool:
        """Bring the target up to date and start a new frame. Return whether any pixel changed."""
        items, before = self.items, self._painted
        self.items, self._painted, self.offset = [], items, (0, 0)
        self._sketches, self._last_sketches = {}, self._sketches
        if self.only_within is None:
            self._stale += map(Rect, {item.box for item in _differences(before, items)})
            dirty, self._stale = regions_for(self._stale), []
        else:
            dirty, self.only_within = self.only_within, None
            self._stale = [target.get_rect()]  # the next frame cannot build on this one
        if not dirty or self._backdrop is None:
            return False
        boxes = [Rect(item.box) for item in items]
        for region in dirty:
            target.set_clip(region)
            target.blit(self._backdrop, region, region)
            for index in region.collidelistall(boxes):
                _blit(target, items[index])
        target.set_clip(None)
        return True


def _differences(before: list[Item], after: list[Item]) -> set[Item]:
    changed = set(before) ^ set(after)
    kept_before = list(filterfalse(changed.__contains__, before))
    kept_after = list(filterfalse(changed.__contains__, after))
    if kept_before != kept_after:  # the same things, stacked in another order
        for old, new in zip_longest(kept_before, kept_after):
            if old != new:
                changed.update(item for item in (old, new) if item is not None)
    return changed


def _blit(target: Surface, item: Item) -> None:
    image, box, alpha, crop = item
    if image is None:
        target.fill((255 - alpha,) * 3, target.get_clip().clip(box), pygame.BLEND_RGB_MULT)
    elif alpha == 255:
        target.blit(image, box, (*crop, *box[2:]))
    else:
        image.set_alpha(alpha)
        target.blit(image, box, (*crop, *box[2:]))
        image.set_alpha(255)


def regions_for(changed: Iterable[Rect]) -> list[Rect]:
    """Join overlapping rectangles, unless the join would be mostly empty."""
    joined: list[Rect] = []
    for rect in sorted(changed, key=_area, reverse=True):
        for index in rect.collidelistall(joined):
            other = joined[index]
            union, covered = other.union(rect), _area(other) + _area(rect) - _area(other.clip(rect))
            if _area(union) <= covered + SPARE_PIXELS:
                joined[index] = union
                break
        else:
            joined.append(rect)
    return joined


def _area(rect: Rect) -> int:
    return rect.w * rect.h
