"""Scenes describe the whole frame, every frame. The canvas repaints only what differs from the frame before.

Images are compared by identity, so an image from a cache that has not moved costs nothing to "draw" again.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]


class Item(NamedTuple):
    image: Surface | None  # None darkens what is below
    box: Box
    alpha: int = 255
    crop: tuple[int, int] = (0, 0)  # the point of the image that goes to the box's corner


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.offset = (0, 0)  # moves whatever is put from now on
        self._painted: list[Item] = []
        self._backdrop: Surface | None = None
        self._stale: list[Rect] = []
        self._sketches: dict[Hashable, list[Item]] = {}
        self._last_sketches: dict[Hashable, list[Item]] = {}

    def backdrop(self, image: Surface, changed: Iterable[Rect] = ()) -> None:
        """The opaque picture under everything, and the parts of it that were redrawn in place."""
        self._stale += changed if image is self._backdrop else [image.get_rect()]
        self._backdrop = image

    def put(
        self,
        image: Surface,
        topleft: tuple[float, float],
        alpha: int = 255,
        area: Rect | None = None,
    ) -> None:
        if alpha > 0:
            x, y = round(topleft[0]) + self.offset[0], round(topleft[1]) + self.offset[1]
            size, crop = (image.size, (0, 0)) if area is None else (area.size, area.topleft)
            self.items.append(Item(image, (x, y, *size), min(alpha, 255), crop))

    def shade(self, rect: Rect, darkness: float) -> None:
        if darkness > 0:
            self.items.append(Item(None, (rect.x, rect.y, rect.w, rect.h), round(darkness * 255)))

    def sketch(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Put what `draw` would, without calling it if the last frame had the same key."""
        key = key, self.offset
        items = self._last_sketches.get(key)
        if items is None:
            start = len(self.items)
            draw()
            items = self.items[start:]
        else:
            self.items += items
        self._sketches[key] = items

    def invalidate(self) -> None:
        self._backdrop = None
        self.items, self.offset = [], (0, 0)

    def paint(self, target: Surface) -> bool:
        """Bring the target up to date and start a new frame. Returns whether any pixel was touched."""
        items, before = self.items, self._painted
        self.items, self._painted, self.offset = [], items, (0, 0)
        self._sketches, self._last_sketches = {}, self._sketches
        dirty, self._stale = self._stale, []
        if items != before:
            dirty += [Rect(item.box) for item in _differences(before, items)]
        if not dirty or self._backdrop is None:
            return False
        boxes = [Rect(item.box) for item in items]
        for region in _merged(dirty):
            target.set_clip(region)
            target.blit(self._backdrop, region, region)
            for index in region.collidelistall(boxes):
                _blit(target, items[index])
        target.set_clip(None)
        return True


def _differences(before: list[Item], after: list[Item]) -> set[Item]:
    changed = set(before) ^ set(after)
    kept_before, kept_after = (
        [item for item in frame if item not in changed] for frame in (before, after)
    )
    if kept_before != kept_after:  # the same things, stacked in another order
        shared = min(len(kept_before), len(kept_after))
        changed.update(kept_before[shared:], kept_after[shared:])
        changed.update(
            item
            for pair in zip(kept_before, kept_after, strict=False)
            if pair[0] != pair[1]
            for item in pair
        )
    return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Join overlapping rectangles, except where the join would be mostly empty."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        for index in rect.collidelistall(merged):
            other = merged[index]
            union = other.union(rect)
            if union.w * union.h <= other.w * other.h + rect.w * rect.h + 4000:
                merged[index] = union
                break
        else:
            merged.append(rect)
    return merged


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
