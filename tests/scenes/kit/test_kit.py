import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play import Seat
from scenes.kit.cache import ImageCache, WarmUp
from scenes.kit.text.fonts import PLACEHOLDER, Face, can_draw
from scenes.kit.text.lettering import lettering
from scenes.kit.text.words import catalogue, say, shown_name, shown_names
from scenes.kit.timeline import Clock, Timeline
from scenes.kit.widgets.screen import stepped

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True, scope="module")
def window():
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield
    window.destroy()


@pytest.mark.parametrize("dt", [0.001, 1 / 60, 0.37, 10])
def test_a_script_keeps_its_own_time_at_any_frame_rate(dt):
    clock = Clock()
    timeline, beats = Timeline(clock), []

    def script():
        for wait in (0.2, 0, 0.5):
            yield wait
            beats.append(clock.now)

    timeline.add(script())
    timeline.add(script())
    while not timeline.idle:
        timeline.advance(dt)
    assert beats == pytest.approx([0.2, 0.2, 0.7, 0.9, 0.9, 1.4])


def test_the_cache_keeps_to_its_budget_and_to_what_is_in_use():
    cache = ImageCache()
    square = cache(lambda side, number: pygame.Surface((side, side)))
    kept = square(200, -1)
    for number in range(3000):
        square((10, 300)[number % 2], number)
        assert square(200, -1) is kept
    assert all(0 < shelf.used <= shelf.budget for shelf in cache.shelves[1:])


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.text(
        st.characters(exclude_categories=()) | st.sampled_from(" \n♥\u200b\u00ad\u0301\0"),
        max_size=80,
    ),
    st.sampled_from(Face),
)
def test_any_text_draws_within_its_box(text, face):
    image = lettering.__wrapped__(
        text, face, (30, 24, 20), (255, 255, 255), 200, 50, left=False, outlined=True
    )
    assert image.width <= 206 and image.height <= 60


def test_latin_greek_and_cyrillic_draw():
    blocks = (
        *range(0x21, 0x7F),
        *range(0xC0, 0x180),
        *range(0x391, 0x3A2),
        *range(0x3A3, 0x3CF),
        *range(0x400, 0x460),
    )
    assert all(can_draw(chr(code)) for code in blocks)
    assert all(map(can_draw, "ȘțếữҐӘ"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("No", "No"),
        ("", "(no name)"),
        ("A中\u200b\0\n\ue000", "A中 " + PLACEHOLDER),
        ("Ada 👩\u200d🚀❤\ufe0f", "Ada"),
        ("🎉", "(no name)"),
        ("Zoe\u0308", "Zoë"),
        ("x" * 5000, "x" * 11 + "…"),
    ],
)
def test_names_from_files(name, shown):
    assert shown_name(name) == shown


def test_namesakes_can_be_told_apart():
    assert shown_names([Seat("Al"), Seat("Bo"), Seat("Al")]) == ["Al 1", "Bo", "Al 3"]


def test_a_name_is_never_a_format_string():
    assert say("table.turn", name="{n} %s {") == "{n} %s {'s turn"


def test_a_value_between_two_steps_goes_to_its_neighbours():
    assert [stepped((1, 2, 5), 3.5, by) for by in (-1, 1)] == [2, 5]


def test_every_key_that_the_source_names_is_in_the_catalogue():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "scenes").rglob("*.py"))
    keys = set(re.findall(r'say\(\s*"([\w.]+)"', source))
    assert len(keys) > 100 and keys <= catalogue().keys()


def test_our_fonts_draw_the_whole_catalogue():
    assert {char for line in catalogue().values() for char in line if not can_draw(char)} <= set(
        "♠♥♦♣\n"
    )


def test_an_image_that_is_still_in_use_is_not_made_again():
    cache = ImageCache()
    cache.fit_window((100, 100))
    made = []
    square = cache(lambda number: made.append(number) or pygame.Surface((90, 90)))
    in_use = square(0)
    for number in range(1, 20):
        square(number)
    assert square(0) is in_use and made == list(range(20))
    square(1)
    assert made == [*range(20), 1]


def test_warming_up_stops_at_its_deadline_and_goes_on_from_there(monkeypatch):
    done, queue = [], WarmUp()
    monkeypatch.setattr("scenes.kit.cache.time", SimpleNamespace(perf_counter=lambda: len(done)))
    queue.plan(map(done.append, "abcde"))
    queue.work(until=2)
    queue.work(until=2)
    assert done == ["a", "b"]
    queue.work(until=9)
    assert done == list("abcde")
