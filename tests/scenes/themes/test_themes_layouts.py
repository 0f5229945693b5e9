"""A map may set all of the table's zones, some of them, or none."""

import dataclasses
import itertools

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scenes.themes import builtin_themes, load_theme
from scenes.themes.zones import SMALLEST, in_pixels
from tests.scenes.themes import test_themes_reader
from tests.scenes.themes.test_themes_reader import BANK, OBJECTS

save = test_themes_reader.save

WIDE, TALL = (2000, 1000), (1000, 2000)
LANDSCAPE = f'<objectgroup name="landscape">{OBJECTS}</objectgroup>'


@pytest.fixture(scope="module")
def default():
    return load_theme("neon").zones


def zone(name, x, y, width, height):
    """An object from percentages: the map is 200 pixels a side."""
    return (
        f'<object name="{name}" x="{x * 2}" y="{y * 2}" width="{width * 2}" height="{height * 2}"/>'
    )


def own_zones(theme, size):
    return in_pixels(theme.layouts["portrait" if size[1] > size[0] else "landscape"].own, size)


def assert_usable(theme, size):
    zones = dataclasses.asdict(theme.zones(size))
    assert own_zones(theme, size).items() <= zones.items()
    for name, rect in zones.items():
        assert rect.w >= SMALLEST[name][0] * size[0] / 100 - 1
        assert rect.h >= SMALLEST[name][1] * size[1] / 100 - 1
    seats = zones.pop("seats")
    assert pygame.Rect((0, 0), size).contains(seats)
    room = seats.inflate(2 - 0.12 * size[0], 2 - 0.12 * size[1])
    assert all(room.contains(rect) for rect in zones.values())
    assert not any(a.colliderect(b) for a, b in itertools.combinations(zones.values(), 2))


@pytest.mark.parametrize("name", builtin_themes())
def test_built_in_themes_set_no_zones_and_have_no_warnings(name):
    theme = load_theme(name)
    assert (own_zones(theme, WIDE), own_zones(theme, TALL), theme.warnings) == ({}, {}, ())


def test_an_orientation_that_is_left_out_gets_the_default(save, default):
    theme = load_theme(save(LANDSCAPE, ""))
    assert (theme.zones(WIDE), own_zones(theme, WIDE), theme.warnings) == (default(WIDE), {}, ())
    assert own_zones(theme, TALL) == dataclasses.asdict(theme.zones(TALL))
    assert theme.zones(TALL).bank == (150, 500, 120, 600)


def test_a_zone_in_nobodys_way_changes_no_other(save, default):
    theme = load_theme(save(OBJECTS, zone("row", 30, 30, 50, 20)))
    row = pygame.Rect(600, 300, 1000, 200)
    assert own_zones(theme, WIDE) == {"row": row}
    assert theme.zones(WIDE) == dataclasses.replace(default(WIDE), row=row)


@pytest.mark.parametrize("size", [WIDE, TALL])
@pytest.mark.parametrize(
    "own",
    [
        ("row", 20, 20, 60, 50),
        ("prompts", 20, 8, 60, 12),
        ("bank", 45, 45, 10, 10),
        ("message", 6, 80, 88, 14),
        ("seats", 5, 20, 90, 78),
    ],
    ids=lambda own: own[0],
)
def test_the_defaults_make_room_for_a_maps_own_zone(save, own, size):
    theme = load_theme(save(OBJECTS, zone(*own)))
    assert list(own_zones(theme, size)) == [own[0]]
    assert theme.warnings == ()
    assert_usable(theme, size)


PLACE, SIDE = st.integers(0, 60), st.integers(5, 80)


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.dictionaries(
        st.sampled_from(list(SMALLEST)), st.tuples(PLACE, PLACE, SIDE, SIDE), max_size=5
    )
)
def test_any_partial_layout_gives_usable_zones_or_says_why_not(save, boxes):
    theme = load_theme(save(OBJECTS, "".join(zone(name, *box) for name, box in boxes.items())))
    for size in (WIDE, TALL):
        assert_usable(theme, size)
        assert own_zones(theme, size).keys() == boxes.keys() or theme.warnings


ORDINARY = {
    "a tile": '<object name="bank" gid="1" x="40" y="90" width="30" height="30"/>',
    "a point": '<object name="row" x="40" y="90"><point/></object>',
    "a polygon": '<object type="bank" x="40" y="90"><polygon points="0,0 9,9 0,9"/></object>',
    "text": '<object name="message" x="40" y="40" width="90" height="30"><text>Hi</text></object>',
    "a small rectangle": zone("bank", 3, 3, 2, 2),
    "two of a name": zone("row", 10, 10, 40, 20) + zone("row", 10, 50, 40, 20),
}


@pytest.mark.parametrize("layer", ["landscape", "village"])
@pytest.mark.parametrize("objects", ORDINARY.values(), ids=ORDINARY)
def test_ordinary_objects_with_a_zones_name_are_not_zones(save, default, layer, objects):
    theme = load_theme(save(LANDSCAPE, f'<objectgroup name="{layer}">{objects}</objectgroup>'))
    assert (theme.zones(WIDE), own_zones(theme, WIDE)) == (default(WIDE), {})


def test_a_tile_called_bank_does_not_clash_with_the_zone(save):
    theme = load_theme(save(BANK, BANK + ORDINARY["a tile"]))
    assert theme.zones(WIDE).bank == (300, 250, 240, 300)


@pytest.mark.parametrize(
    ("own", "words"),
    [(("bank", 30, 30, 2, 2), "'bank' is too small"), (("row", 6, 6, 88, 88), "leave no room")],
)
def test_a_zone_that_cannot_be_used_gets_a_warning(save, default, own, words):
    theme = load_theme(save(LANDSCAPE, f'<objectgroup name="landscape">{zone(*own)}</objectgroup>'))
    (warning,) = theme.warnings
    assert words in warning and "'landscape'" in warning
    assert theme.zones(WIDE) == default(WIDE)
