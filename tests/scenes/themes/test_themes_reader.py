"""Maps as users save them: the ordinary variations look the same, and as Tiled draws them."""

import base64
import gzip
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pygame
import pytest

from scenes.themes import Palette, Scenery, builtin_themes, load_theme

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ROOT = Path(__file__).parents[3]
SIZE = (200, 200)
# Ten by ten tiles, with every flip. Tile 4 is animated.
GIDS = [cell % 5 and cell % 5 | cell // 5 % 8 << 29 for cell in range(100)]
PACKED = struct.pack("<100I", *GIDS)
DATA = f'<data encoding="csv">{",".join(map(str, GIDS))}</data>'
LAYER = f'<layer name="wall" width="10" height="10">{DATA}</layer>'
ANIMATION = (
    '<animation><frame tileid="3" duration="100"/><frame tileid="0" duration="300"/></animation>'
)
IMAGE = '<image source="sheet.png" width="40" height="40"/>'
TILESET = f"""<tileset firstgid="1" name="set" tilewidth="20" tileheight="20">{IMAGE}
<tile id="3">{ANIMATION}</tile></tileset>"""
PICTURE = (
    '<imagelayer name="picture" offsetx="50" offsety="30"><image source="sheet.png"/></imagelayer>'
)
BANK = '<object name="bank" x="30" y="50" width="24" height="60"/>'
OBJECTS = f"""<object name="seats" x="2" y="2" width="196" height="196"/>{BANK}
<object name="message" x="30" y="30" width="140" height="20"/>
<object name="row" x="54" y="50" width="116" height="60"/>
<object name="tiles" x="30" y="110" width="140" height="30"/>
<object name="prompts" x="30" y="150" width="140" height="20"/>"""
MAP = f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal"
renderorder="right-down" width="10" height="10" tilewidth="20" tileheight="20"
infinite="0" backgroundcolor="#203040">
<properties><property name="accent" type="color" value="#ffffa030"/></properties>
{TILESET}{PICTURE}{LAYER}
<objectgroup name="landscape">{OBJECTS}</objectgroup>
<objectgroup name="portrait">{OBJECTS}</objectgroup></map>"""


@pytest.fixture
def save(tmp_path):
    """Writes the map above, with each old text replaced by the new, beside the files it may use."""
    rng = random.Random(1)
    sheet = pygame.Surface((40, 40), pygame.SRCALPHA)
    for x in range(0, 40, 4):
        for y in range(0, 40, 5):
            sheet.fill([*rng.randbytes(3), rng.choice((0, 128, 255, 255))], (x, y, 4, 5))
    sheet.fill("#ff00ff", (4, 5, 4, 5))
    spaced = pygame.Surface((48, 48), pygame.SRCALPHA)
    for index, (x, y) in enumerate(((0, 0), (20, 0), (0, 20), (20, 20))):
        spaced.blit(sheet, (3 + x * 1.1, 3 + y * 1.1), (x, y, 20, 20))
        pygame.image.save(sheet.subsurface(x, y, 20, 20), tmp_path / f"{index}.png")
    pygame.image.save(spaced, tmp_path / "spaced.png")
    for suffix in ("png", "jpg", "bmp"):
        pygame.image.save(sheet, tmp_path / f"sheet.{suffix}")
    frames = [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 300}]
    as_json = {
        "image": "../sheet.png",
        "tilewidth": 20,
        "tileheight": 20,
        "tiles": [{"id": 3, "animation": frames}],
    }
    (tmp_path / "ø").mkdir()
    for name, text in {
        "set.tsx": TILESET.replace("sheet", "../sheet").replace(' firstgid="1"', ""),
        "set.tsj": json.dumps(as_json),
        "bank.tx": '<template><object name="bank" width="24" height="60"/></template>',
        "bank.tj": json.dumps({"object": {"name": "bank", "width": 24, "height": 60}}),
    }.items():
        (tmp_path / "ø" / name).write_text(text)

    def save(*edits):
        text = MAP
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "mine.tmx").write_text(text, encoding="utf-8")
        return str(tmp_path / "mine.tmx")

    return save


def encoded(packed, compression):
    text = base64.b64encode(packed).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def look(path):
    theme = load_theme(path)
    scenery = Scenery(theme, SIZE)
    first = pygame.image.tobytes(scenery.surface, "RGB")
    scenery.advance(0.2)
    return (
        first,
        pygame.image.tobytes(scenery.surface, "RGB"),
        theme.zones(SIZE),
        theme.zones((50, 99)),
        theme.palette,
    )


def difference(one, other):
    """The largest difference in any channel of any pixel."""
    gap, rest = one.copy(), other.copy()
    gap.blit(other, special_flags=pygame.BLEND_RGB_SUB)
    rest.blit(one, special_flags=pygame.BLEND_RGB_SUB)
    gap.blit(rest, special_flags=pygame.BLEND_RGB_MAX)
    left = pygame.image.tobytes(gap, "RGB").translate(None, bytes(range(4)))
    return max(left, default=3)


COLLECTION = "".join(
    f'<tile id="{n}"><image source="{n}.png"/>{ANIMATION * (n == 3)}</tile>' for n in range(4)
)
SAME = {
    "base64": (DATA, encoded(PACKED, "")),
    "zlib": (DATA, encoded(zlib.compress(PACKED), "zlib")),
    "gzip": (DATA, encoded(gzip.compress(PACKED, mtime=0), "gzip")),
    "zstd": (DATA, encoded(zstd.compress(PACKED), "zstd")),
    "xml": (
        DATA,
        "<data>"
        + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
        + "</data>",
    ),
    "hexagonal flip bit": ('csv">0,1,', f'csv">0,{1 | 1 << 28},'),
    "tsx": (TILESET, '<tileset firstgid="1" source="ø/set.tsx"/>'),
    "tsj": (TILESET, '<tileset firstgid="1" source="ø/set.tsj"/>'),
    "collection": (
        TILESET,
        f'<tileset firstgid="1" tilewidth="20" tileheight="20">{COLLECTION}</tileset>',
    ),
    "margin": (
        IMAGE,
        '<image source="spaced.png"/>',
        'name="set"',
        'name="set" margin="3" spacing="2"',
    ),
    "stale image size": ('width="40" height="40"', 'width="80" height="20"'),
    "bmp": ("sheet.png", "sheet.bmp"),
    "class": ("<object name=", '<object name="" class='),
    "type": ("<object name=", '<object name="anything" type='),
    "letter case": ('"bank"', '"Bank "', '"portrait"', '"Portrait"', '"accent"', '"Accent"'),
    "template": (BANK, '<object template="ø/bank.tx" x="30" y="50"/>'),
    "json template": (BANK, '<object template="ø/bank.tj" x="30" y="50"/>'),
    "groups": (PICTURE, f"<group><group>{PICTURE}</group>", "</map>", "</group></map>"),
    "group offset": (
        PICTURE,
        '<group offsetx="20.25">' + PICTURE.replace("50", "29.75") + "</group>",
    ),
    "hidden group": ("</map>", f'<group visible="0">{PICTURE}</group></map>'),
    "hidden layout": ("<objectgroup", '<objectgroup visible="0"'),
    "empty image layer": (
        "</map>",
        '<imagelayer/><imagelayer><image source=""/></imagelayer></map>',
    ),
    "notes": (
        "</map>",
        '<objectgroup name="notes"><object name="bank"><point/></object></objectgroup></map>',
    ),
    "collision shapes": (
        ANIMATION,
        f'<objectgroup><object x="1"><polygon points="0,0"/></object></objectgroup>{ANIMATION}',
    ),
    "properties": (
        "<properties>",
        '<properties><property name="name" value="x"/>'
        '<property name="rotation" type="int" value="2"/>'
        '<property name="mood" type="class" propertytype="Mood"/>'
        '<property name="line" type="int" value="3"/><property name="glow" type="color" value=""/>',
    ),
    "unused tile with no image": (
        TILESET,
        f'<tileset firstgid="1">{COLLECTION}<tile id="7"><image source="gone.png"/></tile>'
        '<tile id="8"/></tileset>',
    ),
    "unused tilesets with no files": (
        TILESET,
        f'{TILESET}<tileset firstgid="9" source=":/automap-tiles.tsx"/>'
        '<tileset firstgid="50" tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>',
        "</map>",
        '<objectgroup><object gid="9" visible="0"/></objectgroup></map>',
    ),
    "image rects": (
        TILESET,
        '<tileset firstgid="1">'
        + "".join(
            f'<tile id="{n}" x="{n % 2 * 20}" y="{n // 2 * 20}" width="20" height="20">{IMAGE}'
            f"{ANIMATION if n == 3 else ''}</tile>"
            for n in range(4)
        )
        + "</tileset>",
    ),
    "layer with no data": ("</map>", '<layer width="10" height="10"/></map>'),
    "old image position": ('offsetx="50" offsety="30"', 'x="50" y="30"'),
    "backslash": ('"sheet.png"', r'".\sheet.png"'),
    "old doctype": ("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map '),
    "notepad": ("<?xml", "\ufeff<?xml", "\n", "\r\n"),
}


@pytest.mark.parametrize("edits", SAME.values(), ids=SAME)
def test_a_map_looks_the_same_however_it_was_saved(save, edits):
    assert look(save()) == look(save(*edits))


def test_a_frame_may_be_a_tile_that_the_map_only_uses_flipped(save):
    data = (DATA, f'<data encoding="csv">{1 | 1 << 31},4{",0" * 98}</data>')
    assert look(save(*data)) == look(save(*data, *SAME["collection"]))


def test_the_palette_has_defaults(save):
    assert load_theme(save()).palette == Palette(accent=(0xFF, 0xA0, 0x30))


def test_layout_layers_carry_their_offset(save):
    assert load_theme(save("<objectgroup", '<objectgroup offsetx="2"')).zones(SIZE).bank == (
        32,
        50,
        24,
        60,
    )


def test_frames_last_their_time_and_one_of_no_length_stops_the_animation(save):
    looping = Scenery(load_theme(save()), SIZE)
    assert [bool(looping.advance(time)) for time in (0.09, 0.1, 0.39, 0.4)] == [
        False,
        True,
        False,
        True,
    ]
    stopping = Scenery(load_theme(save('duration="300"', 'duration="0"')), SIZE)
    assert [bool(stopping.advance(time)) for time in (0.09, 0.1, 0.4, 99)] == [
        False,
        True,
        False,
        False,
    ]


def test_nothing_is_read_after_loading(save, tmp_path):
    theme = load_theme(save())
    shutil.rmtree(tmp_path)
    assert Scenery(theme, SIZE).advance(0.2)


@pytest.mark.parametrize(
    "size", [(1, 1), (7, 300), (199, 201), (201, 113), (333, 777), (1366, 768)]
)
def test_scenery_covers_any_window_with_no_gaps(save, size):
    surface = Scenery(load_theme(save(LAYER, "", PICTURE, "")), size).surface
    flat = surface.copy()
    flat.fill("#203040")
    assert surface.size == size
    assert difference(surface, flat) <= (4 if min(size) > 1 else 64)


def test_a_last_patch_of_one_pixel_is_enlarged(save):
    tiles = (
        '10" height="10" tilewidth="20" tileheight="20"',
        '1" height="1" tilewidth="193" tileheight="193"',
    )
    surface = Scenery(load_theme(save(LAYER, "", *tiles, '"196"', '"190"')), (900, 900)).surface
    assert surface.get_at((899, 899)) == pygame.Color("#203040")


def test_scenery_is_centred(save):
    theme = load_theme(save())
    whole = Scenery(theme, SIZE).surface
    for part in (pygame.Rect(0, 50, 200, 100), pygame.Rect(70, 0, 60, 200)):
        assert difference(Scenery(theme, part.size).surface, whole.subsurface(part)) <= 3


def test_enlarged_scenery_has_no_seams(save, tmp_path):
    slope = pygame.Surface((200, 200))
    for x in range(200):
        slope.fill(
            (min(240, max(0, x - 61) * 40), 0, 0), (x, 0, 1, 200)
        )  # it climbs across the edge of a patch
    pygame.image.save(slope, tmp_path / "slope.png")
    path = save(LAYER, "", PICTURE, '<imagelayer><image source="slope.png"/></imagelayer>')
    surface = Scenery(load_theme(path), (2000, 10)).surface
    assert all(
        3 <= surface.get_at((x + 1, 5)).r - surface.get_at((x, 5)).r <= 5 for x in range(615, 665)
    )


def rasterized(path, folder, milliseconds=0):
    if not shutil.which("tmxrasterizer"):
        pytest.skip("needs tmxrasterizer, which comes with Tiled")
    hidden = [
        "--hide-layer",
        "landscape",
        "--hide-layer",
        "portrait",
        "--advance-animations",
        str(milliseconds),
    ]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(folder)}
    subprocess.run(
        ["tmxrasterizer", *hidden, path, folder / "tiled.png"],
        env=env,
        check=True,
        capture_output=True,
    )
    drawn = pygame.image.load(folder / "tiled.png")
    on_black = pygame.Surface(drawn.size, 0, 32)  # it leaves the map's background out
    on_black.blit(drawn)
    return on_black


@pytest.mark.slow
@pytest.mark.parametrize("name", builtin_themes())
def test_built_in_themes_match_tiled(name, tmp_path):
    expected = rasterized(ROOT / f"assets/themes/{name}/{name}.tmx", tmp_path, 5025)
    scenery = Scenery(load_theme(name), expected.size)
    scenery.advance(5.025)
    assert difference(scenery.surface, expected) <= 5


DRAWN = {
    "flips": (),
    "image above": (PICTURE, "", LAYER, LAYER + PICTURE),
    "parallax": ('"picture"', '"picture" parallaxx="0.5" parallaxy="2"'),
    "half-pixel offset": ('offsetx="50" offsety="30"', 'offsetx="50.5" offsety="30.5"'),
    "repeat from an offset": ('offsetx="50"', 'repeatx="1" offsetx="50"'),
    "group offset": (LAYER, f'<group offsetx="7" offsety="13">{LAYER}</group>'),
    "layer position": ('"wall"', '"wall" x="2" y="1"'),
    "jpeg": ("sheet.png", "sheet.jpg"),
    "opacity": (LAYER, f'<group opacity="0.5">{LAYER}</group>', '"wall"', '"wall" opacity="0.7"'),
    "tint": (
        LAYER,
        f'<group tintcolor="#80ffc0">{LAYER}</group>',
        '"picture"',
        '"picture" tintcolor="#ff8040"',
    ),
    "transparent colour": ('"sheet.png"', '"sheet.png" trans="ff00ff"'),
    "tile offset": (IMAGE, f'<tileoffset x="3" y="-7"/>{IMAGE}'),
    "repeat": ('offsetx="50" offsety="30"', 'repeatx="1" repeaty="1"'),
    "oblong tiles": (
        '"set" tilewidth="20" tileheight="20"',
        '"set" tilewidth="40" tileheight="10"',
    ),
    "render order": (
        '"set" tilewidth="20" tileheight="20"',
        '"set" tilewidth="40" tileheight="10"',
        "right-down",
        "left-up",
    ),
}


@pytest.mark.parametrize("edits", DRAWN.values(), ids=DRAWN)
def test_drawing_matches_tiled(save, tmp_path, edits):
    path = save("#203040", "#000000", *edits)
    expected = rasterized(path, tmp_path).subsurface((0, 0), SIZE)  # it grows to hold offsets
    assert difference(Scenery(load_theme(path), SIZE).surface, expected) <= 5
