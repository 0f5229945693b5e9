"""One cache, of limited size, for every image that the game makes. Use it as `@cached`."""

import time
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
Key = tuple[Hashable, ...]  # the function that made an image, then its arguments
PIXEL_BYTES = 4
OVERHEAD = 1024  # bytes for an entry's key and header, so that tiny images are bounded too
SMALL_SHARE = 270  # an image is small if this many fit on its shelf


class Shelf:
    """A part of the cache with its own budget. Images are in order of their last use."""

    def __init__(self, budget: int) -> None:
        self.budget = budget  # bytes
        self.used = 0
        self.images: OrderedDict[Key, Surface] = OrderedDict()
        # Dropped images that are still on screen. They cost nothing more, and may be wanted again.
        self._dropped: WeakValueDictionary[Key, Surface] = WeakValueDictionary()

    def find(self, key: Key) -> Surface | None:
        """Return the image with this key, if there is one, and count that as a use."""
        if (image := self.images.get(key)) is not None:
            self.images.move_to_end(key)
        return image

    def take_back(self, key: Key) -> Surface | None:
        """Return an image that was dropped but still exists, and keep it again."""
        if (image := self._dropped.pop(key, None)) is not None:
            self.add(key, image)
        return image

    def add(self, key: Key, image: Surface) -> None:
        """Keep an image, and drop the least recently used ones until the rest fit the budget."""
        self.images[key] = image
        self.used += _bytes(image)
        while self.used > self.budget and len(self.images) > 1:
            its_key, oldest = self.images.popitem(last=False)
            self._dropped[its_key] = oldest
            self.used -= _bytes(oldest)

    def drop(self, makers: Container[Hashable]) -> None:
        self._dropped.clear()
        for key in [key for key in self.images if key[0] in makers]:
            self.used -= _bytes(self.images.pop(key))


class ImageCache:
    """Keeps images on three shelves, so that one kind cannot push out another.

    Without that, one card would displace a hundred glyphs, and a stream of captions every card.
    """

    def __init__(self) -> None:
        self._cheap_makers: set[Hashable] = set()
        self.fit_window((1280, 720))

    def fit_window(self, size: tuple[int, int]) -> None:
        """Empty the cache, and give it room for five windows' worth of pixels."""
        window = PIXEL_BYTES * size[0] * size[1]
        self._small, self._large = Shelf(window), Shelf(window * 9 // 4)
        self._cheap = Shelf(window * 7 // 4)
        self.shelves = self._cheap, self._small, self._large

    def forget_cheap(self) -> None:
        """Drop the images that are quick to make again."""
        for shelf in self.shelves:
            shelf.drop(self._cheap_makers)

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function whose image depends only on its arguments.

        The image is shared between callers, so copy it before you draw on it.
        """
        return self._decorate(make, is_cheap=False)

    def cheap(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """The same, for images that are quick to make again, such as text, if they are large."""
        lookup = self._decorate(make, is_cheap=True)
        self._cheap_makers.add(lookup)
        return lookup

    def _decorate(self, make: Callable[P, Surface], is_cheap: bool) -> Callable[P, Surface]:
        @wraps(make)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (lookup, args, *kwargs.items())
            small, large = self._small, self._cheap if is_cheap else self._large
            image = small.find(key) or large.find(key)
            image = image or small.take_back(key) or large.take_back(key)
            if image is None:
                image = make(*args, **kwargs)
                (small if _bytes(image) * SMALL_SHARE < small.budget else large).add(key, image)
            return image

        return lookup


class WarmUp:
    """A queue of images to make before they are wanted, so that fewer frames have to.

    Nothing ever waits for it: a frame that needs an image sooner makes the image itself.
    """

    def __init__(self) -> None:
        self._steps: Iterator[object] = iter(())

    def plan(self, steps: Iterator[object]) -> None:
        """Replace what is left to do. Each step of the iterator makes an image or two."""
        self._steps = steps

    def work(self, until: float) -> None:
        """Take steps until that `time.perf_counter`, or until there are none left."""
        if time.perf_counter() < until:
            for _ in self._steps:
                if time.perf_counter() >= until:
                    break


def _bytes(image: Surface) -> int:
    return image.width * image.height * PIXEL_BYTES + OVERHEAD


cached = ImageCache()
