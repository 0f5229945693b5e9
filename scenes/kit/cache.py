"""One cache, of limited size, for every image that the game makes. Use it as `@cached`."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
PIXEL_BYTES = 4
OVERHEAD = 1024  # bytes for an entry's key and header, so that tiny images are bounded too
SMALL_SHARE = 75  # an image is small if this many fit on its shelf


class Shelf:
    """A part of the cache with its own budget. Images are in order of their last use."""

    def __init__(self, budget: int) -> None:
        self.budget = budget  # bytes
        self.used = 0
        self.images: OrderedDict[Hashable, Surface] = OrderedDict()

    def add(self, key: Hashable, image: Surface) -> None:
        """Keep an image, and drop the least recently used ones until the rest fit the budget."""
        self.images[key] = image
        self.used += _bytes(image)
        while self.used > self.budget and len(self.images) > 1:
            _, oldest = self.images.popitem(last=False)
            self.used -= _bytes(oldest)


class ImageCache:
    """Keeps small and large images apart, so that one card cannot push out a hundred glyphs."""

    def __init__(self) -> None:
        self.fit_window((1280, 720))

    def fit_window(self, size: tuple[int, int]) -> None:
        """Empty the cache, and give it room for two and a half windows' worth of pixels."""
        window = PIXEL_BYTES * size[0] * size[1]
        self.shelves = Shelf(window * 3 // 4), Shelf(window * 7 // 4)  # small images, large ones

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function whose image depends only on its arguments.

        The image is shared between callers, so copy it before you draw on it.
        """

        @wraps(make)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (make, args, *kwargs.items())
            for shelf in self.shelves:
                if (image := shelf.images.get(key)) is not None:
                    shelf.images.move_to_end(key)
                    return image
            image = make(*args, **kwargs)
            small, large = self.shelves
            shelf = small if _bytes(image) * SMALL_SHARE < small.budget else large
            shelf.add(key, image)
            return image

        return lookup


def _bytes(image: Surface) -> int:
    return image.width * image.height * PIXEL_BYTES + OVERHEAD


cached = ImageCache()
