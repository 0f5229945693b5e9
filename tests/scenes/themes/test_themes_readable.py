"""Text stays readable with any palette, and over any map."""

import colorsys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.kit import colours
from scenes.themes import Palette, Scenery, builtin_themes, load_theme
from scenes.themes.palette import contrast, readable
from tests.scenes.themes import test_themes_reader
from tests.scenes.themes.test_themes_reader import LAYER, PICTURE, SIZE, difference

save = test_themes_reader.save

RGB = st.tuples(*[st.integers(0, 255)] * 3)
ON_THE_PANEL = (colours.WHITE, colours.PAPER, colours.MIST, colours.GOLD, *colours.SEATS)


def test_contrast_is_the_standard_ratio():
    assert contrast(colours.WHITE, colours.BLACK) == pytest.approx(21)
    assert contrast(colours.WHITE, (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.01)


@settings(max_examples=60, deadline=None)
@given(st.builds(Palette, RGB, RGB, RGB, RGB))
def test_every_pair_of_colours_that_the_game_writes_in_can_be_read(chosen):
    palette = readable(chosen)
    for text in (*ON_THE_PANEL, palette.accent, palette.glow):
        assert contrast(text, palette.panel) >= 4.5
    for fill in (palette.accent, palette.glow):
        assert contrast(fill, colours.INK) >= 4.5
    assert contrast(colours.WHITE, palette.line) >= 4.5
    assert readable(palette) == palette


def test_a_white_and_navy_brand_changes_no_more_than_it_must(save):
    brand = {"panel": "#ffffff", "line": "#003366", "accent": "#003366"}
    properties = "".join(f'<property name="{key}" value="{text}"/>' for key, text in brand.items())
    palette = load_theme(save("</properties>", f"{properties}</properties>")).palette
    assert 4.5 <= min(contrast(seat, palette.panel) for seat in colours.SEATS) < 4.6
    assert 4.5 <= contrast(palette.accent, palette.panel) < 4.6
    hue, _, _ = colorsys.rgb_to_hsv(*palette.accent)
    assert hue * 360 == pytest.approx(210, abs=1)
    assert (palette.line, palette.glow) == ((0x00, 0x33, 0x66), Palette().glow)


@pytest.mark.parametrize("name", builtin_themes())
@pytest.mark.parametrize("size", [(640, 360), (360, 640), (860, 360), (400, 400)])
def test_calming_leaves_the_built_in_themes_alone(name, size):
    theme = load_theme(name)
    calmed, plain = Scenery(theme, size, calm=True).surface, Scenery(theme, size).surface
    assert pygame.image.tobytes(calmed, "RGB") == pygame.image.tobytes(plain, "RGB")


def test_a_yellow_map_is_dimmed_just_enough_and_only_when_asked(save):
    theme = load_theme(save("#203040", "#ffff00", LAYER, "", PICTURE, ""))
    assert Scenery(theme, SIZE).surface.get_at((100, 100)) == pygame.Color("yellow")
    dimmed = Scenery(theme, SIZE, calm=True).surface.get_at((100, 100))
    assert 4.5 <= contrast(colours.WHITE, dimmed) < 4.7


def test_a_busy_map_is_dimmed_though_it_is_dark_on_average(save, tmp_path):
    dots = pygame.Surface((3, 3))
    dots.set_at((0, 0), "yellow")
    pygame.image.save(dots, tmp_path / "dots.png")
    layer = '<imagelayer repeatx="1" repeaty="1"><image source="dots.png"/></imagelayer>'
    surface = Scenery(load_theme(save(LAYER, "", PICTURE, layer)), SIZE, calm=True).surface
    assert 4.5 <= contrast(colours.WHITE, surface.get_at((99, 99))) < 4.7


@pytest.mark.parametrize(("layer", "is_kept"), [("Our Logo", True), ("picture", False)])
def test_a_white_map_takes_the_brands_colour_and_its_logo_is_kept(save, tmp_path, layer, is_kept):
    logo = pygame.Surface((40, 20))
    logo.fill("orange")
    pygame.image.save(logo, tmp_path / "logo.png")
    picture = PICTURE.replace("picture", layer).replace("sheet", "logo")
    navy = '<property name="line" value="#003366"/></properties>'
    theme = load_theme(
        save("#203040", "#ffffff", LAYER, "", PICTURE, picture, "</properties>", navy)
    )
    surface = Scenery(theme, (400, 400), calm=True).surface
    assert surface.get_at((200, 200)) == pygame.Color("#003366")
    assert (surface.get_at((140, 80)).r > 250) == is_kept


def test_calmed_scenery_stays_calm_as_it_moves(save):
    scenery = Scenery(load_theme(save("#203040", "#ffffff")), (333, 250), calm=True)
    start = scenery.surface.copy()
    assert scenery.advance(0.2) and scenery.advance(0.4)
    assert difference(scenery.surface, start) <= 3
