"""One cache for every image that we make, bounded in bytes. The least recently used goes first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
OVERHEAD = 1024  # bytes for an entry's key and header, so that tiny images are bounded too
SMALL_SHARE = 75  # an image is small if this many fit on its shelf


class Shelf:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self.images: OrderedDict[Hashable, Surface] = OrderedDict()

    def add(self, key: Hashable, image: Surface) -> None:
        self.images[key] = image
        self.used += _weight(image)
        while self.used > self.budget and len(self.images) > 1:
            self.used -= _weight(self.images.popitem(last=False)[1])


class ImageCache:
    """Small images have a shelf of their own, or one card would push out a hundred glyphs and numbers."""

    def __init__(self) -> None:
        self.fit_window((1280, 720))

    def fit_window(self, size: tuple[int, int]) -> None:
        """Start afresh, with room for two and a half windows' worth of pixels."""
        window = 4 * size[0] * size[1]
        self.shelves = Shelf(window * 3 // 4), Shelf(window * 7 // 4)

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function whose image depends on its arguments alone. Callers must not draw on the image."""

        @wraps(make)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (make, args, *kwargs.items())
            for shelf in self.shelves:
                if (image := shelf.images.get(key)) is not None:
                    shelf.images.move_to_end(key)
                    return image
            image = make(*args, **kwargs)
            small, large = self.shelves
            (small if _weight(image) * SMALL_SHARE < small.budget else large).add(key, image)
            return image

        return lookup


def _weight(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


cached = ImageCache()
