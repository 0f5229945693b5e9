"""A theme that we cannot use gets one message with the fix, whatever is wrong with it."""

import gzip
import os
import re
import struct
import tracemalloc
import zlib
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scenes.themes import Scenery, ThemeError, load_theme
from tests.scenes.themes import test_themes_reader
from tests.scenes.themes.test_themes_objects import EXACT, RESAMPLED, SLOGAN
from tests.scenes.themes.test_themes_reader import (
    ANIMATION,
    BANK,
    DATA,
    DRAWN,
    IMAGE,
    LAYER,
    MAP,
    PACKED,
    SAME,
    TILESET,
    encoded,
    zstd,
)

save = test_themes_reader.save

ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><map '
CHUNK = '<chunk x="{}" y="0" width="1" height="1">1</chunk>'
WIDE = '<layer width="256" height="256">{}</layer>'
EMPTY = WIDE.format(encoded(zlib.compress(bytes(4 * 65536)), "zlib"))
REFUSED = {
    "Orientation to Orthogonal": ("orthogonal", "isometric"),
    r"gone\.png: there is no such file.*Image": ("sheet.png", "gone.png"),
    r"gone\.tsx: there is no such file": (TILESET, '<tileset firstgid="1" source="gone.tsx"/>'),
    r"gone\.tx: .*Detach": (BANK, '<object template="gone.tx"/>'),
    "not a Tiled tileset": (TILESET, '<tileset firstgid="1" source="mine.tmx"/>'),
    "not a PNG": ("sheet.png", "mine.tmx"),
    "two objects are called 'bank'": (BANK, BANK * 2),
    "'bank' is too small.*8%": ('width="24"', 'width="4"'),
    "'bank' and 'row' overlap": ('width="24"', 'width="25"'),
    "'seats' reaches outside": ('x="2"', 'x="-5"'),
    r"5\.0% of the map at the left.*Move 'bank'": ('x="30" y="50"', 'x="12" y="50"'),
    "at the bottom.*Move 'prompts'": ('y="150"', 'y="175"'),
    "Rotation to 0": ('"bank"', '"bank" rotation="10"'),
    "x is 'nan'": ('x="2"', 'x="nan"'),
    "tilewidth is '0'": ('tilewidth="20"', 'tilewidth="0"'),
    "'accent' is 'pink'": ("#ffffa030", "pink"),
    "'wall': it uses a tile that is in no tileset": ('csv">0,', 'csv">99,'),
    "in no tileset": ('tileid="0"', 'tileid="77"'),
    "does not hold the 100 tiles": ('csv">0,', 'csv">'),
    "damaged.*Tile Layer Format": ('csv">0,', 'csv">-1,'),
    "damaged": (DATA, encoded(b"nonsense", "zstd")),
    "'lzma' is unknown": (DATA, encoded(PACKED, "lzma")),
    "Image Rect": (
        TILESET,
        '<tileset firstgid="1"><tile id="0" x="25"><image source="0.png"/></tile></tileset>',
    ),
    "not valid XML.*line": ("</map>", ""),
    "not valid XML": ("UTF-8", "Klingon"),
    "not a Tiled map": (MAP, '{"name": "a package"}'),
    "not valid JSON": (MAP, '{"layers": ['),
    "not valid JSON.*recursion": (MAP, '{"text":' * 20_000 + "{}" + "}" * 20_000),
    "stored inside the map: it is not a PNG": (IMAGE, '<image format="png"><data/></image>'),
    "1,024 text objects and zones": (BANK, BANK * 1024),
    "32,768 characters": (BANK, f"<object><text>{'a' * 40_000}</text></object>"),
    "resized or rotated": (BANK, '<object gid="1" y="200" width="8000" height="8000"/>'),
    "over 8192 pixels long": (BANK, '<object gid="1" y="9" width="99999" height="1"/>'),
    "over 256 cells apart": (
        DATA,
        f'<data encoding="csv">{CHUNK.format(0)}{CHUNK.format(999)}</data>',
    ),
    "1,024 files": (
        BANK,
        "".join(
            f'<object template="ø/{"./" * (n // 32)}{"/" * (n % 32)}bank.tx"/>' for n in range(1024)
        ),
    ),
    "entities": ("<map ", ENTITIES),
    "more than 128 layers": (LAYER, "<group>" * 5000 + "</group>" * 5000),
    "4,194,304 bytes": (LAYER, " " * 5_000_000),
    "100,000 XML": (LAYER, "<a/>" * 100_000),
    "128 layers": (LAYER, "<group/>" * 129),
    "131,072 cells": (LAYER, EMPTY * 3),
    "width is over 256 tiles.*Resize Map": ('down" width="10"', 'down" width="257"'),
    "8192 pixels": ('height="10" tilewidth="20"', 'height="10" tilewidth="820"'),
    "under 128 pixels": ('height="10" tilewidth="20"', 'height="10" tilewidth="1"'),
    "32,768 different": (LAYER, WIDE.format(encoded(struct.pack("<65536I", *range(65536)), ""))),
    "16,384 tiles": (ANIMATION, ANIMATION * 9000),
}


def refusal(path):
    with pytest.raises(ThemeError) as caught:
        load_theme(path)
    assert str(caught.value).isprintable()
    return str(caught.value)


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_file_and_the_fix(save, message):
    path = save(*REFUSED[message])
    assert re.match(f"{re.escape(path)}: .*{message}", refusal(path))


@pytest.mark.parametrize(
    "name",
    ["gone.tmx", "folder.tmx", "a\0b.tmx", "x" * 5000 + ".tmx", "\udcff.tmx", "\ud800.tmx"],
    ids=range(6),
)
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    (tmp_path / "folder.tmx").mkdir()
    assert re.search("no such file|cannot be read", refusal(str(tmp_path / name)))


@pytest.mark.parametrize(
    ("compression", "pack"),
    [("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstd.compress)],
)
def test_tile_data_is_not_unpacked_beyond_the_size_of_the_layer(save, compression, pack):
    path = save(DATA, encoded(pack(bytes(20_000_000), 1), compression))
    tracemalloc.start()
    message = refusal(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "does not hold" in message
    assert peak < 2_000_000


@pytest.mark.parametrize(
    ("side", "message"),
    [(60_000, "8192 pixels a side"), (5000, "16,777,216 pixels"), (41, "damaged")],
)
def test_an_image_is_judged_by_its_header(save, tmp_path, side, message):
    png = (tmp_path / "sheet.png").read_bytes()
    (tmp_path / "sheet.png").write_bytes(png[:16] + struct.pack(">II", side, side) + png[24:])
    assert re.search(rf"sheet\.png: .*{message}", refusal(save()))


def test_an_image_that_was_cut_short_gets_only_our_message(save, tmp_path, capfd):
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:200])
    assert "sheet.png: it is damaged" in refusal(save())
    assert capfd.readouterr().err == ""


def test_a_huge_tile_cannot_be_painted_in_every_cell(save, tmp_path):
    pygame.image.save(pygame.Surface((2000, 2000)), tmp_path / "0.png")
    assert "laid on the map" in refusal(save(*SAME["collection"], LAYER, LAYER * 4))


# For a long run, set THEME_FUZZ=6000.
FUZZ = settings(
    max_examples=int(os.environ.get("THEME_FUZZ", 120)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
VALUES = [
    "",
    "0",
    "1",
    "-1",
    "3",
    "0.4",
    "8192",
    "999999",
    "1e99",
    "nan",
    "9" * 5000,
    "٣",
    "a\nb",
    ".",
    "0.png",
    "#123",
]
KEYS = [
    "source",
    "template",
    "gid",
    "id",
    "margin",
    "offsetx",
    "opacity",
    "tintcolor",
    "trans",
    "repeatx",
    "parent",
    "rotation",
    "width",
    "infinite",
]


ZONES = ("seats", "message", "bank", "row", "tiles", "prompts")
FUZZED_OBJECTS = [
    (LAYER, f"<objectgroup>{objects}</objectgroup>")
    for objects in [*EXACT.values(), *RESAMPLED.values(), SLOGAN]
]


def use(path):
    """A theme is refused in one line, or else it works."""
    try:
        theme = load_theme(path)
    except ThemeError as error:
        assert str(error).startswith(path) and str(error).isprintable()
    else:
        scenery = Scenery(theme, (90, 250))
        assert all(scenery.surface.get_rect().contains(rect) for rect in scenery.advance(0.2))
        assert theme.zones((640, 480)).row.width > 0


@FUZZ
@given(
    st.sampled_from([*SAME.values(), *DRAWN.values(), *FUZZED_OBJECTS]),
    st.randoms(use_true_random=True),
)
def test_fuzzed_structure(save, edits, rng):
    path = save(*edits)
    tree = ElementTree.parse(path)
    for _ in range(rng.randint(1, 3)):
        nodes = list(tree.iter())
        node, other = (
            rng.choice(
                [node for node in nodes if node.get("name") not in ZONES or rng.random() < 0.2]
            ),
            rng.choice(nodes),
        )
        key, change = rng.choice([*node.attrib] * 3 + KEYS), rng.randrange(8)
        if change == 0:
            node.attrib.pop(key, None)
        elif change == 1:
            node.tag = other.tag
        elif change == 2:
            node[:] = rng.sample(list(node), max(0, len(node) - 1))
        elif change == 3:
            node.append(ElementTree.fromstring(ElementTree.tostring(other)))
        else:
            node.set(key, rng.choice(VALUES))
    tree.write(path)
    use(path)


FILES = {
    "mine.tmx": "zstd",
    "sheet.png": "zlib",
    "sheet.bmp": "bmp",
    "sheet.jpg": "jpeg",
    "ø/set.tsj": "tsj",
}


@FUZZ
@given(st.sampled_from(list(FILES)), st.randoms(use_true_random=True))
@pytest.mark.slow
def test_fuzzed_bytes(save, tmp_path, name, rng):
    path = save(*(SAME | DRAWN)[FILES[name]])
    original = (tmp_path / name).read_bytes()
    content = bytearray(original)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(rng.choice((60, len(original))))
        content[at : at + rng.choice((1, 1, 1, 4, 9999))] = rng.choice(
            (rng.randbytes(1), b"\0", b"\xff", b"1", b"[]")
        )
    (tmp_path / name).write_bytes(content)
    try:
        use(path)
    finally:
        (tmp_path / name).write_bytes(original)
