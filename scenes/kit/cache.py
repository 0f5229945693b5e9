"""One cache for every image that we make, bounded in bytes. The least recently used goes first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
OVERHEAD = 1024  # bytes for an entry's key and header, so that tiny images are bounded too


class ImageCache:
    def __init__(self) -> None:
        self.budget = 24_000_000
        self.used = 0
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def fit_window(self, size: tuple[int, int]) -> None:
        """Start afresh, with room for four windows' worth of pixels."""
        self._images.clear()
        self.used = 0
        self.budget = 4 * 4 * size[0] * size[1]

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function whose image depends on its arguments alone. Callers must not draw on the image."""

        @wraps(make)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (make, args, *kwargs.items())
            image = self._images.get(key)
            if image is not None:
                self._images.move_to_end(key)
                return image
            image = self._images[key] = make(*args, **kwargs)
            self.used += _weight(image)
            while self.used > self.budget and len(self._images) > 1:
                self.used -= _weight(self._images.popitem(last=False)[1])
            return image

        return lookup


def _weight(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


cached = ImageCache()
