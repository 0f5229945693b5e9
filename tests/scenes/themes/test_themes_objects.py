"""Tile objects and text are drawn where Tiled draws them, and what is not drawn is reported."""

import base64
import json

import pygame
import pytest
from PIL import Image

from scenes.themes import Scenery, load_theme
from tests.scenes.themes import test_themes_reader
from tests.scenes.themes.test_themes_reader import (
    IMAGE,
    LAYER,
    PICTURE,
    SIZE,
    TILESET,
    difference,
    look,
    rasterized,
)

save = test_themes_reader.save

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SLOGAN = """<object x="20" y="40" width="160" height="100">
<text pixelsize="20" color="#ffffff">Win a prize</text></object>"""


def tile(gid=1, x=80, y=100, **more):
    attributes = " ".join(f'{key}="{value}"' for key, value in more.items())
    return f'<object gid="{gid}" x="{x}" y="{y}" {attributes}/>'


@pytest.fixture
def with_objects(save):
    """Saves a black map that holds only these objects."""

    def with_objects(objects, *edits):
        layer = f'<objectgroup name="things">{objects}</objectgroup>'
        return save("#203040", "#000000", PICTURE, "", LAYER, layer, *edits)

    return with_objects


def drawn(path):
    return Scenery(load_theme(path), SIZE).surface


def lit(surface):
    """The pixels that are not black."""
    mask = pygame.mask.from_threshold(surface, "black", (12, 12, 12))
    mask.invert()
    return mask


def bounds(surface):
    first, *rest = lit(surface).get_bounding_rects()
    return first.unionall(rest)


def mean_difference(one, other):
    """Over the channels of the pixels that either picture draws."""
    area = bounds(one).union(bounds(other))
    ours, theirs = (pygame.image.tobytes(each.subsurface(area), "RGB") for each in (one, other))
    return sum(abs(a - b) for a, b in zip(ours, theirs, strict=True)) / len(ours)


EXACT = {
    "own size": tile() + tile(2, x=120, width=20, height=20),
    "flips": "".join(tile(1 | flips << 29, x=flips * 24) for flips in range(8)),
    "quarter turns": "".join(tile(2, x=30 + turn // 2, rotation=turn) for turn in (90, 180, 270)),
    "lower ones in front": tile(1, y=105) + tile(2, x=85) + tile(3, x=75),
    "hidden": tile() + tile(2, x=20, visible=0),
    "over the edge": tile(x=-7, y=9) + tile(x=190, y=210),
}
RESAMPLED = {
    "doubled": tile(width=40, height=40),
    "stretched": tile(width=90, height=33),
    "halved": tile(width=10, height=10),
    "rotated": tile(width=60, height=40, rotation=30),
    "rotated back and flipped": tile(2 | ACROSS, x=170, width=60, height=80, rotation=-115.5),
    "turned and stretched": tile(2 | DOWN, width=60, height=40, rotation=90),
    "diagonal and stretched": tile(2 | DIAGONAL, width=60, height=20),
    "negative width": tile(width=-40, height=40),
}
LAYERS = {
    "plain": (),
    "manual order": ('"things"', '"things" draworder="index"'),
    "faded, tinted and moved": (
        '"things"',
        '"things" opacity="0.6" tintcolor="#ff8040" offsetx="9" offsety="4"',
    ),
    "tile offset": (IMAGE, f'<tileoffset x="4" y="-20"/>{IMAGE}'),
}


@pytest.mark.parametrize("layer", LAYERS.values(), ids=LAYERS)
@pytest.mark.parametrize("objects", EXACT.values(), ids=EXACT)
def test_tile_objects_match_tiled(with_objects, tmp_path, objects, layer):
    path = with_objects(objects, *layer)
    expected = rasterized(path, tmp_path).subsurface((0, 0), SIZE)
    assert difference(drawn(path), expected) <= 5


@pytest.mark.parametrize("layer", list(LAYERS)[2:])
@pytest.mark.parametrize("objects", RESAMPLED.values(), ids=RESAMPLED)
def test_resized_and_rotated_objects_are_close_to_tiled(with_objects, tmp_path, objects, layer):
    path = with_objects(objects, *LAYERS[layer])
    expected = rasterized(path, tmp_path).subsurface((0, 0), SIZE)
    assert mean_difference(drawn(path), expected) <= 5


@pytest.mark.parametrize("place", [(80.4, 99.5), (80.5, 100.7)])
def test_an_object_between_pixels_covers_the_same_ones_as_in_tiled(with_objects, tmp_path, place):
    path = with_objects(tile(1, *place, width=33.3, height=41.5))
    assert bounds(drawn(path)) == bounds(rasterized(path, tmp_path))


@pytest.mark.parametrize(
    "alignment", ["topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright"]
)
def test_object_alignment_matches_tiled(with_objects, tmp_path, alignment):
    aligned = ('name="set"', f'name="set" objectalignment="{alignment}"')
    path = with_objects(tile() + tile(2, x=140, rotation=90), *aligned)
    assert difference(drawn(path), rasterized(path, tmp_path)) <= 5


def test_an_objects_own_opacity_counts_like_its_layers(with_objects):
    faded = look(with_objects(tile(opacity=0.5)))
    assert faded == look(with_objects(tile(), '"things"', '"things" opacity="0.5"'))
    assert faded != look(with_objects(tile()))


def test_a_resized_object_is_animated(with_objects):
    first, later, *_ = look(with_objects(tile(4, width=50, height=50)))
    assert first != later == look(with_objects(tile(1, width=50, height=50)))[0]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [("", (0, 0, 20, 20)), ('fillmode="preserve-aspect-fit"', (0, 5, 20, 10))],
)
def test_tiles_may_be_drawn_at_the_size_of_the_grid(with_objects, tmp_path, settings, expected):
    white = pygame.Surface((80, 40))
    white.fill("white")
    pygame.image.save(white, tmp_path / "white.png")
    tileset = f"""<tileset firstgid="1" tilerendersize="grid" {settings}>
    <tile id="0"><image source="white.png"/></tile></tileset>
    <layer width="1" height="1"><data encoding="csv">1</data></layer>"""
    assert bounds(drawn(with_objects("", TILESET, tileset))) == expected


def test_an_image_may_be_stored_inside_the_map(save, tmp_path):
    text = base64.b64encode((tmp_path / "sheet.png").read_bytes()).decode()
    stored = f'<image format="png"><data encoding="base64">{text}</data></image>'
    assert look(save(IMAGE, stored)) == look(save())


@pytest.mark.parametrize(
    ("name", "mode", "colour"),
    [("a.jpg", "CMYK", (0, 255, 255, 0)), ("a.bmp", "RGBA", (255, 0, 0, 9))],
)
def test_inks_and_a_spare_byte_are_read_as_tiled_reads_them(save, tmp_path, name, mode, colour):
    Image.new(mode, (8, 8), colour).save(tmp_path / name)
    path = save(LAYER, "", PICTURE, f'<imagelayer><image source="{name}"/></imagelayer>')
    assert drawn(path).get_at((0, 0)) == pygame.Color("red")


def test_an_image_may_be_a_gif(save, tmp_path):
    one_red_pixel = (
        "474946383961 0100 0100 800000 ff0000 000000 2c 00000000 01000100 00 02024401003b"
    )
    (tmp_path / "red.gif").write_bytes(bytes.fromhex(one_red_pixel))
    path = save(LAYER, "", PICTURE, '<imagelayer><image source="red.gif"/></imagelayer>')
    assert drawn(path).get_at((0, 0)) == pygame.Color("red")


@pytest.mark.parametrize("visible", [True, False])
@pytest.mark.parametrize("name", ["logo.tx", "logo.tj"])
@pytest.mark.parametrize("edits", [(), (TILESET, '<tileset firstgid="40" source="ø/set.tsx"/>')])
def test_a_template_gives_its_tile_and_its_visibility(with_objects, tmp_path, name, visible, edits):
    fields = {"gid": 6 | ACROSS, "width": 40, "height": 30, "visible": visible}
    template = {"object": fields, "tileset": {"firstgid": 5, "source": "set.tsx"}}
    (tmp_path / "ø/logo.tj").write_text(json.dumps(template))
    (tmp_path / "ø/logo.tx").write_text(
        '<template><tileset firstgid="5" source="set.tsx"/>'
        f'<object gid="{6 | ACROSS}" width="40" height="30" visible="{visible:d}"/></template>'
    )
    expected = look(with_objects(tile(2 | ACROSS, width=40, height=30) if visible else ""))
    assert look(with_objects(f'<object template="ø/{name}" x="80" y="100"/>', *edits)) == expected


@pytest.mark.parametrize(
    ("settings", "point", "place"),
    [
        ("", "topleft", (20, 45)),
        ('halign="center" valign="center"', "center", (100, 90)),
        ('halign="right" valign="bottom" bold="1"', "bottomright", (180, 140)),
    ],
)
def test_text_is_drawn_in_its_box(with_objects, settings, point, place):
    path = with_objects(SLOGAN, "<text ", f"<text {settings} ")
    written = bounds(drawn(path))
    assert pygame.Vector2(getattr(written, point)).distance_to(place) <= 4
    assert 90 < written.width < 120
    assert load_theme(path).warnings == ()


def test_text_wraps_or_shrinks_so_that_none_is_cut_off(with_objects):
    longer = ("Win a prize", "Win a prize at booth twelve")
    shrunk = bounds(drawn(with_objects(SLOGAN, *longer)))
    wrapped = bounds(drawn(with_objects(SLOGAN, *longer, "<text ", '<text wrap="1" ')))
    assert shrunk.height < 20 < 35 < wrapped.height
    assert max(shrunk.right, wrapped.right) < 180


@pytest.mark.parametrize("wrap", [0, 1])
@pytest.mark.parametrize(
    ("alignment", "side", "x"),
    [("left", "left", 20), ("center", "centerx", 100), ("right", "right", 180)],
)
def test_each_line_of_a_text_is_aligned(with_objects, wrap, alignment, side, x):
    settings = f'<text wrap="{wrap}" halign="{alignment}" '
    surface = drawn(with_objects(SLOGAN, "Win a prize", "Win a prize\nnow", "<text ", settings))
    for top in (40, 64):
        assert abs(getattr(bounds(surface.subsurface(0, top, 200, 24)), side) - x) <= 3


def test_a_long_word_is_shrunk_and_not_broken(with_objects):
    edits = ("Win a prize", "Gewinnspielteilnahme", "<text ", '<text wrap="1" ')
    assert bounds(drawn(with_objects(SLOGAN, *edits))).height < 20


def test_text_takes_its_colour_opacity_and_rotation(with_objects):
    edits = ("#ffffff", "#00ff00", '"things"', '"things" opacity="0.5"')
    surface = drawn(with_objects(SLOGAN.replace('x="20"', 'x="120" rotation="90"'), *edits))
    pixels = pygame.image.tobytes(surface, "RGB")
    assert max(pixels[0::3]) == 0 and 124 <= max(pixels[1::3]) <= 130
    assert pygame.Rect(95, 40, 25, 120).contains(bounds(surface))


WARNED = {
    "'展示会' is not drawn, because the game's font has no '展'": ("Win a prize", "展示会"),
    "is not drawn, because it does not fit": ('width="160"', 'width="5"'),
    "font 'Comic Sans MS' is drawn in the game's own": (
        "<text ",
        '<text fontfamily="Comic Sans MS" ',
    ),
    "shapes": (SLOGAN, '<object x="5" y="5" width="9" height="9"><ellipse/></object>' * 2),
    "'things' is drawn without its Blend Mode": ('"things"', '"things" mode="multiply"'),
}


@pytest.mark.parametrize("words", WARNED)
def test_what_cannot_be_drawn_gets_one_warning(with_objects, words):
    (warning,) = load_theme(with_objects(SLOGAN, *WARNED[words])).warnings
    assert words in warning


@pytest.mark.parametrize("words", WARNED)
def test_what_is_hidden_gets_no_warning(with_objects, words):
    hidden = ('name="things"', 'name="things" visible="0"')
    assert load_theme(with_objects(SLOGAN, *WARNED[words], *hidden)).warnings == ()
