"""Infinite maps and JSON maps load like their finite and XML twins."""

import base64
import json
import os
import shutil
import struct
import subprocess
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenes.themes import Scenery, ThemeError, load_theme
from tests.scenes.themes import test_themes_reader
from tests.scenes.themes.test_themes_objects import RESAMPLED, SLOGAN, tile
from tests.scenes.themes.test_themes_reader import (
    DATA,
    GIDS,
    LAYER,
    MAP,
    PACKED,
    PICTURE,
    SAME,
    difference,
    look,
    rasterized,
)
from tests.scenes.themes.test_themes_refusals import FUZZ, use

save = test_themes_reader.save

NO_LAYOUT = (MAP[MAP.index('<objectgroup name="landscape"') :], "</map>")
INFINITE = ('infinite="0"', 'infinite="1"', *NO_LAYOUT)
FRAMES = [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 300}]
SHEET = {"firstgid": 1, "image": "sheet.png", "tilewidth": 20, "tileheight": 20}
WALL = {"type": "tilelayer", "width": 10, "height": 10, "data": GIDS, "visible": True}
IMAGE_LAYER = {"type": "imagelayer", "image": "sheet.png", "offsetx": 50, "offsety": 30}
JSON_MAP = {
    "width": 10,
    "height": 10,
    "tilewidth": 20,
    "tileheight": 20,
    "infinite": False,
    "backgroundcolor": "#203040",
    "properties": [{"name": "accent", "type": "color", "value": "#ffffa030"}],
    "tilesets": [SHEET | {"tiles": [{"id": 3, "animation": FRAMES}]}],
    "layers": [IMAGE_LAYER, WALL],
}
ZLIB = {"encoding": "base64", "compression": "zlib"}
ZLIB["data"] = base64.b64encode(zlib.compress(PACKED)).decode()
JSON_CHANGES = {
    "plain": {},
    "zlib": {"layers": [IMAGE_LAYER, WALL | ZLIB]},
    "numbers with a point": {"layers": [IMAGE_LAYER, WALL | {"data": [*map(float, GIDS)]}]},
    "external tileset": {"tilesets": [{"firstgid": 1, "source": "ø/set.tsj"}]},
    "groups": {
        "layers": [
            {"type": "group", "layers": [IMAGE_LAYER, WALL]},
            {"type": "group", "layers": [IMAGE_LAYER], "visible": False},
            {"type": "imagelayer", "image": ""},
        ]
    },
    "before Tiled 1.2": {
        "properties": {"accent": "#ffffa030", "glow": True},
        "tilesets": [SHEET | {"tiles": {"3": {"animation": FRAMES}}}],
    },
}


def chunks(*places):
    cells = ",".join(map(str, GIDS))
    each = [f'<chunk x="{x}" y="{y}" width="10" height="10">{cells}</chunk>' for x, y in places]
    return f'<data encoding="csv">{"".join(each)}</data>'


@pytest.mark.parametrize("change", JSON_CHANGES.values(), ids=JSON_CHANGES)
@pytest.mark.parametrize(
    ("name", "encoding"), [("a.tmj", "utf-8"), ("a.json", "utf-8-sig"), ("a.JSON", "utf-16")]
)
def test_a_json_map_looks_like_its_xml_twin(save, tmp_path, change, name, encoding):
    (tmp_path / name).write_text(json.dumps(JSON_MAP | change), encoding)
    assert look(str(tmp_path / name)) == look(save(*NO_LAYOUT))


@pytest.mark.parametrize(
    ("text", "message"),
    [("// mine\n{}", "not valid JSON"), ("", "not valid JSON"), ("[]", "not a Tiled map")],
)
def test_a_broken_json_map_is_not_taken_for_xml(tmp_path, text, message):
    (tmp_path / "a.tmj").write_text(text)
    with pytest.raises(ThemeError, match=message):
        load_theme(str(tmp_path / "a.tmj"))


EXPORTED = {
    "layout": (),
    "collection": SAME["collection"],
    "transparent colour": ('"sheet.png"', '"sheet.png" trans="ff00ff"'),
    "objects": (PICTURE, f"<objectgroup>{SLOGAN}{''.join(RESAMPLED.values())}</objectgroup>"),
    "infinite": (*INFINITE, DATA, chunks((-12, -3), (4, 2))),
}


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize("edits", EXPORTED.values(), ids=EXPORTED)
def test_json_written_by_tiled_looks_like_the_xml(save, tmp_path, edits):
    path, exported = save(*edits), str(tmp_path / "exported.tmj")
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    env = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tiled", "--export-map", "json", path, exported]
    subprocess.run(command, env=env, check=True, capture_output=True)
    assert look(exported) == look(path)


@pytest.mark.parametrize("places", [[(0, 0)], [(-12, -3), (20, 2)], [(35, 50)]], ids=str)
def test_an_infinite_map_matches_tiled(save, tmp_path, places):
    x, y = places[0]
    logo = f"<objectgroup>{tile(2, x=x * 20 + 33, y=y * 20 + 47)}</objectgroup>"
    edits = (PICTURE, "", LAYER, LAYER + logo, DATA, chunks(*places), "#203040", "#000000")
    path = save(*INFINITE, *edits)
    theme, expected = load_theme(path), rasterized(path, tmp_path)
    assert theme.size == expected.size
    assert difference(Scenery(theme, theme.size).surface, expected) <= 5


def test_an_infinite_map_of_whole_chunks_looks_like_a_finite_one(save):
    cells = base64.b64encode(struct.pack("<256I", *(GIDS * 3)[:256])).decode()
    common = ('width="10" height="10"', 'width="16" height="16"', PICTURE, "")
    finite = look(save(*common, *NO_LAYOUT, DATA, f'<data encoding="base64">{cells}</data>'))
    chunk = f'<chunk x="-32" y="16" width="16" height="16">{cells}</chunk>'
    assert look(save(*common, *INFINITE, DATA, f'<data encoding="base64">{chunk}</data>')) == finite


def test_an_infinite_map_with_no_tiles_keeps_its_stated_size(save):
    assert look(save(*INFINITE, DATA, '<data encoding="csv"/>')) == look(
        save(*NO_LAYOUT, LAYER, "")
    )


def containers(value):
    """Every JSON object inside a value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from containers(item)


@FUZZ
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_fuzzed_json(save, tmp_path, rng):
    text = {"width": 90, "height": 30, "text": {"text": "Hello", "wrap": True, "pixelsize": 9}}
    objects = {"type": "objectgroup", "objects": [{"gid": 1, "y": 50, "rotation": 9}, text]}
    chunk = {"x": -4, "y": 0, "width": 10, "height": 10, "data": GIDS}
    layers = [IMAGE_LAYER, objects, {"type": "tilelayer", "chunks": [chunk]}]
    fields = json.loads(json.dumps(JSON_MAP | {"layers": layers, "infinite": True}))
    values = [None, True, 0, -1, 0.4, 1e99, 8192, 999_999, "", "\0", "\ud800", [], {}, [[]], [{}]]
    for _ in range(rng.randint(1, 2)):
        holder = rng.choice(list(containers(fields)))
        holder[rng.choice([*holder, "layers"])] = json.loads(json.dumps(rng.choice(values)))
    (tmp_path / "fuzzed.tmj").write_text(json.dumps(fields))
    use(str(tmp_path / "fuzzed.tmj"))
