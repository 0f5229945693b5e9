"""The sponsor's colours and words on the kiosk's screens."""

import socket
from itertools import product

import pygame
import pytest

from main import main
from scenes.kiosk.livery import palette_of
from scenes.kit.colours import INK, SEATS, WHITE
from scenes.kit.style import Style
from scenes.themes.palette import CONTRAST, contrast
from tests.scenes.playing import on_screen


def snapshot(tmp_path, settings, screen="title"):
    (tmp_path / "settings.yaml").write_text(settings)
    options = ["--size", "800x480", "--data-dir", str(tmp_path), "--out", str(tmp_path / "a.png")]
    assert main(["snapshot", "--screen", screen, *options]) == 0
    return pygame.image.load(tmp_path / "a.png")


def exactly(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1, 255)).count()


@pytest.mark.parametrize(
    ("colours", "screen"),
    [(["#e4002b"], "title"), (["#001f5b"], "scores"), (["#808080", "#ffd400"], "table")],
)
def test_the_brands_own_colours_appear_exactly(tmp_path, colours, screen):
    picture = snapshot(tmp_path, f"kiosk: {{colours: {colours}}}", screen)
    assert all(exactly(picture, colour) > 1000 for colour in colours)


def test_text_is_readable_whatever_the_brand():
    for colour in product((0, 64, 119, 160, 255), repeat=3):
        palette = palette_of((colour,))
        ink = Style((800, 480), palette, brand=(colour,)).ink_on(colour)
        assert palette.accent == colour
        # White has a dark outline too, which makes up for the rest on the worst of greys.
        assert max(contrast(ink, colour), contrast(colour, ink)) > 4.3
        assert all(contrast(text, palette.panel) >= CONTRAST for text in (*SEATS, palette.glow))
        assert min(contrast(palette.glow, INK), contrast(WHITE, palette.line)) >= CONTRAST


def test_a_snapshot_has_the_qr_code_and_opens_no_port(tmp_path, monkeypatch):
    bound = []
    monkeypatch.setattr(socket.socket, "bind", lambda _, address: bound.append(address))
    corner = (660, 330, 140, 150)
    without = snapshot(tmp_path, "phones: {enabled: false}").subsurface(corner)
    with_code = snapshot(tmp_path, "phones: {enabled: true, address: 127.0.0.1}").subsurface(corner)
    assert exactly(with_code, WHITE) > 2000 > exactly(without, WHITE) and not bound


@pytest.mark.parametrize(("language", "line"), [("de", "Ein Hut"), ("fr", "A hat")])
def test_the_message_is_in_the_screens_language_or_else_the_first(start, language, line):
    config = f"{{language: {language}, kiosk: {{message: {{en: A hat, de: Ein Hut}}}}}}"
    assert line in on_screen(start("kiosk", config=config))
