"""The cache of images."""

from pygame import Surface

from scenes.kit.cache import ImageCache


def test_cheap_images_of_every_size_are_forgotten_and_others_are_kept():
    cache = ImageCache()
    text = cache.cheap(lambda side: Surface((side, side)))
    card = cache(lambda side: Surface((side, side)))
    made = {side: (text(side), card(side)) for side in (4, 400)}
    for side, (its_text, its_card) in made.items():
        assert text(side) is its_text and card(side) is its_card
    cache.forget_cheap()
    for side, (its_text, its_card) in made.items():
        assert card(side) is its_card and text(side) is not its_text
