"""Nothing clipped, overlapping or tiny, on any screen, at any of the sizes that we promise."""

from itertools import combinations, pairwise
from math import atan2, tau
from pathlib import Path

import pytest

from scenes.kit.style import Style
from scenes.table.layout import STRIP, TableLayout
from scenes.themes import load_theme
from tools.gallery import WIDEST_NAMES, screens
from tools.layout import faults
from tools.phone import LOOPBACK

SLOW = pytest.mark.slow
SIZES = [(1024, 768), (1280, 720), (1920, 1080), (3840, 2160), (2560, 1080), (1080, 1920)]
OWN_LAYOUT = next((Path(__file__).parents[1] / "data" / "released").rglob("*.tmx"))
ODD_NAMES = [
    "",
    "No",
    "No",
    "{}",
    "%s",
    "../..",
    "中文",
    "\u200b",
    "a\0b\nc",
    "x" * 300,
    "Ζωή",
    "\u0301",
]


@pytest.fixture(scope="module", params=["neon", str(OWN_LAYOUT)], ids=["stage", "ring"])
def theme(request):
    return load_theme(request.param)


@pytest.mark.parametrize("size", SIZES)
def test_the_tables_rectangles(theme, size):
    style = Style(size, theme.palette)
    for seats in range(2, 13):
        layout = TableLayout(theme, style, seats)
        cells = [place.cell for place in layout.seats]
        parts = [*cells, *layout.tiles, layout.caption, layout.top_of_bank, layout.meter]
        parts += [layout.row, layout.prompts, layout.counter, layout.actor, layout.actor_name]
        parts += [layout.pause, layout.corner]
        assert len(layout.seats) == seats and all(map(style.screen.contains, parts))
        assert not any(a.colliderect(b) for a, b in combinations(parts, 2))
        # On screen y grows downwards, so counter-clockwise is a falling angle, once round in all.
        middle = layout.row if cells[0].y == cells[-1].y else cells[0].unionall(cells)
        angles = [atan2(c.centery - middle.centery, c.centerx - middle.centerx) for c in cells]
        assert sum(
            (a - b) % tau for a, b in zip(angles, angles[1:] + angles[:1], strict=True)
        ) == pytest.approx(tau)
    for count in (1, 5, 12, 35, 215):
        slots = [layout.slot(index, count) for index in range(count)]
        assert all(map(layout.row.inflate(2, 2).contains, slots))
        assert all(b.y > a.y or b.x - a.x >= STRIP * a.w - 1 for a, b in pairwise(slots))


@pytest.mark.parametrize(
    ("size", "names", "options"),
    [
        *[
            pytest.param(size, WIDEST_NAMES[:seats], "", id=f"{size}-{seats}", marks=SLOW)
            for size in SIZES
            for seats in (2, 12)
        ],
        pytest.param((1280, 720), ODD_NAMES, "", id="odd names", marks=SLOW),
        pytest.param(
            (1024, 768), WIDEST_NAMES, "larger_text: true\nhigh_contrast: true", id="larger text"
        ),
        pytest.param(
            (1080, 1920), WIDEST_NAMES, "larger_text: true", id="larger text, portrait", marks=SLOW
        ),
    ],
)
def test_every_screen(tmp_path, size, names, options):
    (tmp_path / "settings.yaml").write_text(options)
    found = [
        f"{name}: {fault}"
        for name, rig in screens(tmp_path, "{}x{}".format(*size), names)
        for fault in faults(rig)
    ]
    assert found == []


def test_the_lobbys_title_stays_on_screen_in_tall_letters(start):
    pytest.importorskip("noto_cjk_sans_jp_bold", reason="needs the Japanese font")
    options = f"{LOOPBACK}larger_text: true"
    rig = start("party", "--size", "1024x768", "--language", "ja", config=options)
    rig.wait(1, 0.5)
    assert list(faults(rig)) == []
