from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.art import pictures

ART = Path(__file__).resolve().parents[2] / "assets" / "art"
NAMES = sorted(path.stem for path in ART.glob("*.svg"))
GLYPHS = [name for name in NAMES if not name.startswith(("card_", "logo_", "platform_", "icon"))]
SUITS = ["spades", "hearts", "diamonds", "clubs"]


def render(name, size):
    return pygame.image.load_sized_svg(ART / f"{name}.svg", size)


def colours(surface):
    width, height = surface.get_size()
    return [surface.get_at((x, y)) for x in range(width) for y in range(height)]


@pytest.mark.slow
def test_the_files_are_what_the_generator_writes():
    written = pictures()
    assert {path.name for path in ART.iterdir()} == set(written)
    stale = [name for name, text in written.items() if (ART / name).read_text("utf-8") != text]
    assert stale == []


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_loads_and_is_not_blank(name):
    drawn = pygame.mask.from_surface(render(name, (100, 100)))
    width, height = drawn.get_size()
    assert drawn.count() > width * height / 10


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_uses_only_what_the_renderer_draws(name):
    for element in ElementTree.parse(ART / f"{name}.svg").iter():
        assert element.tag.partition("}")[2] in {
            "svg",
            "g",
            "path",
            "defs",
            "linearGradient",
            "radialGradient",
            "stop",
        }
        assert not {"clip-path", "mask", "filter", "style"} & set(element.attrib)


@pytest.mark.parametrize("name", GLYPHS)
def test_a_glyph_is_white_so_that_it_can_be_tinted(name):
    # The renderer rounds a little where it blends an edge.
    assert (
        min(min(colour[:3]) for colour in colours(render(name, (48, 48))) if colour.a > 64) >= 248
    )


@pytest.mark.parametrize("suit", SUITS)
def test_a_card_leaves_bare_paper_for_its_rank(suit):
    corner = render(f"card_{suit}", (250, 350)).subsurface((8, 12, 46, 46))
    assert {tuple(colour) for colour in colours(corner)} == {(0xFF, 0xF8, 0xEC, 0xFF)}


@pytest.mark.parametrize("card", ["card", "card_joker"])
@pytest.mark.parametrize("suit", SUITS)
def test_the_left_strip_shows_the_colour_of_the_suit(card, suit):
    pip = render(f"{card}_{suit}", (250, 350)).get_at((30, 84))
    assert pip == pygame.Color("#f0224f" if suit in ("hearts", "diamonds") else "#1b1440")


@pytest.mark.parametrize("card", ["card", "card_joker"])
@pytest.mark.parametrize("suit", SUITS)
def test_the_corner_for_the_influences_icon_is_plain_and_in_the_suits_colour(card, suit):
    own = {
        "hearts": (255, 77, 121),
        "diamonds": (255, 146, 43),
        "clubs": (38, 214, 190),
        "spades": (166, 124, 255),
    }
    corner = render(f"{card}_{suit}", (250, 350)).subsurface((8, 283, 48, 50))
    assert pygame.mask.from_threshold(corner, own[suit], (3, 3, 3, 255)).count() == 48 * 50
