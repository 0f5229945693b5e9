"""The built-in themes, and the scenery made from them."""

import dataclasses
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from scenes.themes import Scenery, ThemeError, builtin_themes, load_theme

ROOT = Path(__file__).parents[3]
SIZES = [
    (1024, 768),
    (1280, 720),
    (1366, 768),
    (1920, 1080),
    (3840, 2160),
    (3440, 1440),
    (1080, 1920),
]


@pytest.fixture(scope="module", params=builtin_themes())
def theme(request):
    return load_theme(request.param)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_there_are_three_tables_with_palettes_of_their_own():
    themes = [load_theme(name.upper()) for name in builtin_themes()]
    assert [theme.name for theme in themes] == ["neon", "reef", "ember"]
    assert len({theme.palette for theme in themes}) == 3


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ThemeError, match=r"noen: .*neon, reef, ember"):
        load_theme("noen")


def test_a_theme_loads_and_bakes_with_no_display_zstd_or_pillow(tmp_path):
    script = (
        "import sys, pygame; from scenes.themes import *; Scenery(load_theme('neon'), (64, 48));"
        "assert not pygame.display.get_init() and not {'backports.zstd', 'PIL'} & {*sys.modules}"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert run.returncode == 0


def test_zones_are_proportions_of_the_window(theme):
    assert theme.zones((1000, 1000)).row == (280, 240, 570, 345)
    assert theme.zones((2000, 1000)).bank == (300, 240, 240, 345)
    assert theme.zones((1000, 2000)).row == (190, 620, 620, 480)


@pytest.mark.parametrize("size", SIZES)
def test_zones_lie_apart_inside_the_seats(theme, size):
    seats, *inner = dataclasses.astuple(theme.zones(size))
    assert pygame.Rect((0, 0), size).contains(seats)
    assert all(seats.contains(zone) for zone in inner)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(inner, 2))


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_white_text_stands_out_anywhere_in_the_middle(theme, size):
    surface = Scenery(theme, size).surface
    middle = surface.subsurface(surface.get_rect().scale_by(0.5))
    blurred = pygame.transform.smoothscale(middle, (middle.width // 5, middle.height // 5))
    brightest = max(
        luminance(blurred.get_at((x, y)))
        for x in range(blurred.width)
        for y in range(blurred.height)
    )
    assert 1.05 / (brightest + 0.05) > 7


def test_animation_is_sparse(theme):
    scenery = Scenery(theme, (1920, 1080))
    areas = [sum(rect.w * rect.h for rect in scenery.advance(frame / 60)) for frame in range(1800)]
    assert 0 < max(areas) < 0.03 * 1920 * 1080
    assert areas.count(0) > 0.6 * len(areas)


def test_nothing_flashes(theme):
    """No tile turns from brightening to dimming more than twice in any second."""
    for tile in {stamp.tile for stamp in theme.stamps if len(stamp.tile.frames) > 1}:
        light = {
            frame: sum(pygame.image.tobytes(frame, "RGBA")[3::4]) // 2000 for frame in tile.frames
        }
        levels = [(time, light[tile.frame_at(time)]) for time in range(0, 30_000, 50)]
        steps = [next(run) for _, run in itertools.groupby(levels, key=lambda level: level[1])]
        peaks = [
            b[0] for a, b, c in zip(steps, steps[1:], steps[2:], strict=False) if a[1] < b[1] > c[1]
        ]
        assert all(later - first >= 1000 for first, later in zip(peaks, peaks[2:], strict=False))


@pytest.mark.parametrize("size", [(683, 384), (400, 720), (2700, 1100)])
def test_the_rectangles_returned_hold_every_change(theme, size):
    stepped, jumped = Scenery(theme, size), Scenery(theme, size)
    screen, before = stepped.surface.copy(), pixels(stepped.surface)
    for seconds in (0.1, 0.4, 9.0, 604_800.3, 2.2):
        for rect in stepped.advance(seconds):
            assert screen.get_rect().contains(rect)
            screen.blit(stepped.surface, rect, rect)
    jumped.advance(2.2)
    assert pixels(screen) == pixels(jumped.surface) != before
    assert jumped.advance(2.2) == []


def test_the_assets_are_small():
    assert sum(path.stat().st_size for path in (ROOT / "assets/themes").rglob("*.*")) < 4_000_000
