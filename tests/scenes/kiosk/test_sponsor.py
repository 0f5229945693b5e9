"""The sponsor's files, as people export them."""

import struct
from io import BytesIO
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.commands.arguments import KIOSK_SCREENS
from game.settings.settings import KioskSettings
from main import main
from scenes.kiosk.pictures import read_picture
from scenes.kiosk.sponsor import Sponsor
from scenes.kit.style import Style
from scenes.stage import routes
from scenes.stage.scene import Push
from scenes.table.layout import TableLayout
from scenes.themes import load_theme
from tests.scenes.playing import on_screen
from tests.scenes.test_layout import OWN_LAYOUT, SIZES

DATA = Path(__file__).parents[2] / "data" / "kiosk"
LIME, NAVY = (0, 255, 0), (0, 0, 128)
BOX = '<rect width="40" height="10" {}/>'


def svg(body, size='viewBox="0 0 40 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>".encode()


def encoded(picture, kind):
    file = BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()


def mark(colour, size=(400, 200)):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour, picture.get_rect().scale_by(0.5))
    return picture


def pixels(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (12, 12, 12, 255)).count()


@pytest.fixture
def load(tmp_path):
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()

    def load(data):
        (tmp_path / "logo.png").write_bytes(data)
        return Sponsor(KioskSettings(logo=str(tmp_path / "logo.png")))

    yield load
    window.destroy()


@pytest.mark.parametrize(
    "data",
    [
        encoded(mark(NAVY), "png"),
        encoded(mark(NAVY, (3000, 1500)), "png"),
        (DATA / "cmyk.jpg").read_bytes(),
        (DATA / "progressive.jpg").read_bytes(),
        svg(BOX.format('fill="navy"')),
        svg(BOX.format('fill="#000080"'), 'width="100%" height="5cm" viewBox="0 0 40 10"'),
        svg("<style>.a, .st0 {fill: navy;}</style>" + BOX.format('class="st0"')),
        svg(BOX.format('fill="navy"')).decode().encode("utf-16"),
        svg(
            '<linearGradient id="a"><stop stop-color="navy"/><stop offset="1" stop-color="navy"/>'
            '</linearGradient><linearGradient id="b" xlink:href="#a"/>'
            + BOX.format('fill="url(#b)"')
        ),
    ],
    ids=["clear", "big", "cmyk", "progressive", "svg", "cm", "classes", "utf-16", "gradient"],
)
def test_a_logo_keeps_its_colour_whatever_its_file_is_called(load, data):
    sponsor = load(data)
    image = sponsor.logo.image
    assert sponsor.failures == sponsor.warnings == []
    assert pixels(image, NAVY) > 0.6 * image.width * image.height and image.width <= 1000


def test_a_dark_logo_stands_on_white_and_a_white_one_on_a_dark_plate(load):
    assert min(load(encoded(mark(NAVY), "png")).logo.ground) == 255
    assert max(load(encoded(mark("white"), "png")).logo.ground) < 50


def test_a_photograph_is_turned_as_its_camera_says(load, tmp_path):
    picture = pygame.Surface((200, 100))
    picture.fill("lime", (0, 0, 100, 100))
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHH", 42, 8, 1, 0x112, 3, 1, 6, 0)
    jpeg = encoded(picture, "jpg")
    load(jpeg[:2] + struct.pack(">HH", 0xFFE1, len(exif) + 2) + exif + jpeg[2:])
    upright, _ = read_picture(tmp_path / "logo.png")
    assert upright.size == (100, 200) and upright.get_at((50, 50)).g > 200


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (svg(BOX.format("") + "<text>ACME</text>"), "text cannot be drawn; convert text to paths"),
        (svg(BOX.format('id="a"') + '<use xlink:href="#a"/>'), "<use> cannot be drawn"),
        (encoded(mark(NAVY, (32, 16)), "png"), "32x16 it will be blurred"),
    ],
    ids=["text", "use", "tiny"],
)
def test_what_cannot_be_shown_well_is_reported(load, data, warning):
    sponsor = load(data)
    assert sponsor.logo and warning in sponsor.warnings[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG, JPEG or SVG"),
        (b"%PDF-1.7", "not a PNG, JPEG or SVG"),
        (encoded(mark(NAVY), "png")[:80], "not a PNG, JPEG or SVG"),
        (b"\x89PNG" + bytes(12) + struct.pack(">II", 30000, 30000), "30000x30000 is too big"),
        (encoded(mark((0, 0, 0, 0)), "png"), "blank"),
        (svg("<text>ACME</text>"), "text cannot be drawn"),
        (b"<svg><rect", "damaged"),
        (b"<html></html>", "web page"),
    ],
    ids=["empty", "pdf", "cut", "vast", "blank", "only text", "damaged", "page"],
)
def test_a_bad_logo_gets_its_cause_and_a_fix(load, data, cause):
    sponsor = load(data)
    (message,) = sponsor.failures
    assert sponsor.logo is None and cause in message and "export it as a PNG" in message


def test_a_message_is_shown_and_only_its_emoji_is_reported(start, capsys):
    rig = start("kiosk", config='kiosk: {message: "Cafe\\u0301 {n} 12\\U0001F389"}')
    assert "Café {n} 12" in on_screen(rig)
    assert capsys.readouterr().err == "kiosk.message: 🎉 cannot be drawn; leave it out\n"


def test_a_bad_picture_stops_a_snapshot_but_never_the_kiosk(start, tmp_path, capsys):
    rig = start("kiosk", config="kiosk: {logo: gone.png}")
    assert rig.name == "Title" and "gone.png: there is no such file" in capsys.readouterr().err
    rig.stage.go(Push(routes.ToOperator()))
    assert any("no such file" in text for text in on_screen(rig))
    files = ["--config", str(tmp_path / "config.yaml"), "--data-dir", str(tmp_path)]
    assert main(["snapshot", "--screen", "title", "--out", str(tmp_path / "a.png"), *files]) == 2
    assert "kiosk.logo" in capsys.readouterr().err


@pytest.mark.parametrize("screen", KIOSK_SCREENS)
def test_snapshot_shows_each_screen_with_the_sponsor_at_any_hour(tmp_path, screen):
    (tmp_path / "logo.svg").write_bytes(svg(BOX.format('fill="lime"')))
    (tmp_path / "back.svg").write_bytes(svg(BOX.format('fill="#804000"')))
    sponsor = "kiosk: {logo: logo.svg, card_back: back.svg, hours: 03:00-03:01}"
    (tmp_path / "settings.yaml").write_text(sponsor)
    out = tmp_path / "out.png"
    options = ["--size", "480x800", "--data-dir", str(tmp_path), "--out", str(out)]
    assert main(["snapshot", "--screen", screen, *options]) == 0
    picture = pygame.image.load(out)
    assert (pixels(picture, LIME) > 1000) == (screen not in ("seats", "initials", "operator"))
    assert (pixels(picture, "#804000") > 1000) == (screen in ("demo", "table"))
    assert not (tmp_path / "scores.json").exists() and not (tmp_path / "visits").exists()


@pytest.mark.parametrize("name", ["neon", str(OWN_LAYOUT)], ids=["stage", "ring"])
def test_the_logo_has_a_place_of_its_own_on_every_table(name):
    theme = load_theme(name)
    for size, seats in product(SIZES, range(2, 13)):
        style = Style(size, theme.palette, has_logo=True)
        layout = TableLayout(theme, style, seats)
        others = [*(place.cell for place in layout.seats), *layout.tiles, layout.pause, layout.row]
        others += [layout.caption, layout.prompts, layout.counter, layout.actor, layout.meter]
        assert style.screen.contains(layout.logo) and layout.logo.collidelist(others) == -1
        assert min(layout.logo.size) >= style.px(7)
