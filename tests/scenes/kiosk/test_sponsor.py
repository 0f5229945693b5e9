"""The sponsor's files, as people export them."""

import struct
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from itertools import product
from pathlib import Path
from zlib import compress, crc32

import pygame
import pytest
from PIL import ExifTags, Image

from game.commands.arguments import KIOSK_SCREENS
from game.settings.settings import KioskSettings
from main import main
from scenes.kiosk import pictures
from scenes.kiosk.pictures import read_picture
from scenes.kiosk.previews import show_screen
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


def deep_png(depth, kind, pixel, **chunks):
    """A PNG of a sort that Pillow cannot write. Its left half is `pixel`, and the rest is ones."""

    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", crc32(name + body))

    half = pixel * (64 if depth >= 8 else 8 * depth)
    parts = {"IHDR": struct.pack(">IIB B3x", 128, 128, depth, kind), **chunks}
    parts |= {"IDAT": compress((b"\0" + half + b"\xff" * len(half)) * 128), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(k.encode(), v) for k, v in parts.items())


def profile(space, tags):
    """An ICC profile with these tags."""
    start, table, bodies = 132 + 12 * len(tags), b"", b""
    for name, body in tags.items():
        table += struct.pack(">4sII", name.encode(), start + len(bodies), len(body))
        bodies += body + bytes(-len(body) % 4)
    header = struct.pack(">I4xI", start + len(bodies), 0x02100000) + space + bytes(12) + b"acsp"
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + bodies


def xyz(*values):
    return b"XYZ " + struct.pack(">4x3i", *(round(65536 * value) for value in values))


LINEAR = b"curv" + bytes(8)
LINEAR_GREY = profile(b"mntrGRAYXYZ ", {"kTRC": LINEAR})
RED_FOR_BLUE = profile(
    b"mntrRGB XYZ ",
    {"bXYZ": xyz(0.436, 0.2225, 0.0139), "gXYZ": xyz(0.385, 0.7169, 0.0971)}
    | {"rXYZ": xyz(0.1431, 0.0606, 0.7141), "rTRC": LINEAR, "gTRC": LINEAR, "bTRC": LINEAR},
)
RAMP = bytes(range(256))
MIXES = b"\xff\x80\x80" + b"\x80" * 42 + b"\0\x80\x80"  # paper, greys of L* = 50, and black
LOOKUP = b"mft1" + struct.pack(">4x4B36x", 4, 3, 2, 0) + RAMP * 4 + MIXES + RAMP * 3
GREY_PRESS = profile(b"prtrCMYKLab ", {"A2B0": LOOKUP})


def flat(mode, colour, kind="PNG", **options):
    picture = Image.new("RGB" if mode == "P" else mode, (128, 128), colour).convert(mode)
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def embedding(data, kind="png"):
    link = f"data:image/{kind};base64,{b64encode(data).decode()}"
    return svg(f'<image width="40" height="10" preserveAspectRatio="none" href="{link}"/>')


def styled(css, attributes=""):
    return svg(f"<style>{css}</style>" + BOX.format(attributes))


@pytest.fixture
def read(load, tmp_path):
    def read(data):
        (tmp_path / "picture").write_bytes(data)
        return read_picture(tmp_path / "picture")

    return read


BLUE, HALF_BLUE = (0, 0, 255, 255), (0, 0, 255, 128)
COLOURS = {
    "press": (flat("CMYK", (255, 0, 0, 0), "JPEG", icc_profile=GREY_PRESS), (119, 119, 119, 255)),
    "grey profile": (flat("LA", (128, 99), icc_profile=LINEAR_GREY), (188, 188, 188, 99)),
    "rgb profile": (flat("RGBA", (255, 0, 0, 128), icc_profile=RED_FOR_BLUE), HALF_BLUE),
    "palette": (flat("P", "red", icc_profile=RED_FOR_BLUE), BLUE),
    "gamma": (deep_png(8, 0, b"\x80", gAMA=(100000).to_bytes(4)), (188, 188, 188, 255)),
    "deep grey": (deep_png(16, 0, b"\x40\0"), (64, 64, 64, 255)),
    "deep clear": (deep_png(16, 2, b"\x40\0" * 3, tRNS=b"\x40\0" * 3), (64, 64, 64, 0)),
    "shallow clear": (deep_png(2, 0, b"\x55", tRNS=b"\0\1"), (85, 85, 85, 0)),
    "embedded": (embedding(flat("RGB", "red", icc_profile=RED_FOR_BLUE)), BLUE),
    "variables": (
        styled(
            ":root{--a:blue;--b:var(--a)} rect{--c:1;fill:var(--d, var(--b))}"
            "@media (prefers-color-scheme: dark){:root{--a:red}}"
        ),
        BLUE,
    ),
}
MORE_COLOURS = {
    "nested": (embedding(styled("rect{fill:blue}"), "svg+xml"), BLUE),
    "slash": (styled("@media screen{rect{FILL:hsl(240deg 100% 50% / 50%)}}"), HALF_BLUE),
    "figma": (styled("", 'style="fill:blue;fill:color(display-p3 0 0 1)"'), BLUE),
    "print": (styled("", 'fill="#00f icc-color(press, 1, 1, 0, 0)"'), BLUE),
    "current": (styled("svg{color:light-dark(blue, red)}", 'fill="currentcolor"'), BLUE),
    "ground": (styled("svg{background:blue}", 'fill="transparent"'), BLUE),
    "use": (svg("<defs>" + BOX.format('id="a"') + '</defs><use href="#a" fill="blue"/>'), BLUE),
}


@pytest.mark.parametrize(
    "case", [*COLOURS, *(pytest.param(case, marks=pytest.mark.slow) for case in MORE_COLOURS)]
)
def test_a_picture_has_the_colours_that_a_browser_gives_it(read, case):
    data, colour = (COLOURS | MORE_COLOURS)[case]
    picture, warnings = read(data)
    assert tuple(picture.get_at((20, 20))) == pytest.approx(colour, abs=3) and warnings == []


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photograph_is_turned_as_its_camera_says(read, kind):
    picture, exif = Image.new("RGB", (200, 100)), Image.Exif()
    picture.paste("lime", (0, 0, 100, 100))
    exif[ExifTags.Base.Orientation] = 6
    picture.save(file := BytesIO(), kind, exif=exif)
    upright, _ = read(file.getvalue())
    assert upright.size == (100, 200) and upright.get_at((50, 50)).g > 200


def test_text_is_drawn_and_a_missing_font_is_named(read):
    picture, (warning,) = read(svg('<text y="9" font-size="9" font-family="Acme Bold">Hi</text>'))
    assert picture.get_bounding_rect().h > 150 and "font Acme Bold is not installed" in warning


@pytest.mark.slow
def test_a_missing_font_is_replaced_by_a_sans_serif(read):
    text = '<text y="9" font-size="9" {}>Hi</text>'
    fonts = 'font-family="Acme"', 'style="font-family: Acme"', 'font-family="sans-serif"'
    pictures = {pygame.image.tobytes(read(svg(text.format(font)))[0], "RGBA") for font in fonts}
    assert len(pictures) == 1


def test_an_svg_shows_no_other_file(read, tmp_path):
    (private := tmp_path / "private.png").write_bytes(flat("RGB", LIME))
    links = f'<image width="9" height="9" xlink:href="{private}"/>'
    links += f'<filter id="f"><feImage href="{private}"/></filter>' + BOX.format('filter="url(#f)"')
    inner = embedding(svg(links), "svg+xml").decode()
    picture, warnings = read(svg(BOX.format("") + links + inner))
    assert pixels(picture, LIME) == 0 and "private.png is left out" in warnings[0]


def test_an_svg_that_would_take_hours_is_given_up(load, monkeypatch):
    monkeypatch.setattr(pictures, "SVG_SECONDS", 1)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="200"/></filter>'
    (failure,) = load(svg(noise + BOX.format('filter="url(#f)"') * 1000)).failures
    assert "too much time or memory" in failure


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (styled("rect{fill:oklch(0.6 0.2 30)}"), "oklch"),
        (styled("svg{--a:red} g{--a:blue} rect{fill:var(--a)}"), "parts differ on --a"),
        (styled("rect{rx:4px}"), "style rx cannot be drawn"),
        (svg(BOX.format("") + "<foreignObject/>"), "HTML cannot be drawn"),
        (flat("RGB", NAVY, icc_profile=b"damaged"), "colours may be off"),
        (encoded(mark(NAVY, (32, 16)), "png"), "32x16 it will be blurred"),
    ],
    ids=["colour", "variable", "style", "html", "profile", "tiny"],
)
def test_what_cannot_be_shown_well_is_reported(load, data, warning):
    sponsor = load(data)
    assert sponsor.logo and warning in sponsor.warnings[0] and "logo.png" in sponsor.warnings[0]


def claiming(side):
    header = b"IHDR" + struct.pack(">IIB4x", side, side, 8)
    png = flat("L", 0)
    return png[:12] + header + struct.pack(">I", crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG, JPEG or SVG"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "not a PNG, JPEG or SVG"),
        (encoded(mark(NAVY), "png")[:80], "damaged"),
        (claiming(10000), "10000x10000 is too big"),
        (claiming(30000), "too many pixels"),
        (embedding(claiming(30000)), "too many pixels"),
        (encoded(mark((0, 0, 0, 0)), "png"), "blank"),
        (b"<svg><rect", "damaged"),
        (b"<html></html>", "web page"),
    ],
    ids=["empty", "eps", "cut", "big", "vast", "vast inside", "blank", "damaged", "page"],
)
def test_a_bad_logo_gets_its_cause_and_a_fix(load, data, cause):
    sponsor = load(data)
    (message,) = sponsor.failures
    assert sponsor.logo is None and cause in message and "export it as a PNG" in message


@pytest.mark.slow
def test_a_kiosk_without_pictures_imports_neither_library(tmp_path):
    script = (
        "import sys, main; main.main(sys.argv[1:]); print({'PIL', 'resvg_py'} & {*sys.modules})"
    )
    snapshot = [
        "snapshot",
        "--screen",
        "title",
        "--data-dir",
        tmp_path,
        "--out",
        tmp_path / "a.png",
    ]
    said = subprocess.check_output([sys.executable, "-c", script, *snapshot], cwd=DATA.parents[2])
    assert said.split()[-1] == b"set()" and (tmp_path / "a.png").exists()


def test_a_snapshot_of_the_operators_panel_is_past_the_pin(start):
    rig = start("kiosk", config="kiosk: {pin: '7'}")
    show_screen(rig.stage, "operator")
    assert "Check a claim code" in on_screen(rig)


def test_a_message_is_shown_and_only_its_emoji_is_reported(start, capsys, monkeypatch):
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


@pytest.mark.parametrize(
    "screen",
    [
        pytest.param(name, marks=() if name == "table" else pytest.mark.slow)
        for name in KIOSK_SCREENS
    ],
)
def test_snapshot_shows_each_screen_with_the_sponsor_at_any_hour(tmp_path, screen):
    (tmp_path / "logo.svg").write_bytes(svg(BOX.format('fill="lime"')))
    (tmp_path / "back.svg").write_bytes(svg(BOX.format('fill="#804000"')))
    sponsor = "kiosk: {logo: logo.svg, card_back: back.svg, hours: 03:00-03:01}"
    (tmp_path / "settings.yaml").write_text(sponsor)
    out = tmp_path / "out.png"
    options = ["--size", "480x800", "--data-dir", str(tmp_path), "--out", str(out)]
    assert main(["snapshot", "--screen", screen, *options]) == 0
    picture = pygame.image.load(out)
    assert pixels(picture, LIME) > 1000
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
