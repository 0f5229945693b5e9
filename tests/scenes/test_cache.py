"""The cache of images."""

from pygame import Surface

from scenes.kit.cache import ImageCache


def test_cheap_images_of_every_size_are_forgotten_and_others_are_kept():
    cache = ImageCache()
    text = cache.cheap(lambda side: Surface((side, side)))
    card = cache(lambda side: Surface((side, side)))
    for side in (4, 400):
        assert text(side) is text(side) and card(side) is card(side)
    cache.forget_cheap()
    for side in (4, 400):
        assert cache.holds(card, side) and not cache.holds(text, side)
