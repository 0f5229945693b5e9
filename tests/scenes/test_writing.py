"""Invisible characters, joined scripts and the first day of the week."""

import sys
import unicodedata
from calendar import MONDAY, SATURDAY, SUNDAY
from datetime import date

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.text.direction import MARKS
from scenes.kit.text import fonts, runs
from scenes.kit.text.fonts import Face
from scenes.kit.text.lettering import fit, lettering
from scenes.kit.text.words import say, shown_name
from tests.scenes.playing import choose, on_screen
from tests.translating import po_text
from tools.layout import drawn_texts

FORMATS = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) == "Cf"]
INVISIBLE = [*FORMATS, *"\0\x7f\u034f\u115f\u1160\u17b4\u180b\u3164\ufe00\ufe0f\uffa0\U000e0100"]


@pytest.fixture(autouse=True)
def window(start):
    start()


def drawn(text, face=Face.TEXT, width=500):
    image = lettering.__wrapped__(
        text, face, (30,), (255, 255, 255), width, 80, left=False, outlined=True
    )
    return image.size, pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("face", Face)
def test_no_invisible_character_is_drawn(face):
    plain = drawn("Kartenspiel", face)
    assert [c for c in INVISIBLE if drawn(f"Karten{c}spiel", face) != plain] == []
    assert {shown_name(f"{c}A{c}da{c}") for c in INVISIBLE} == {"Ada"}


@pytest.mark.parametrize("face", Face)
def test_every_space_is_a_gap(face):
    def marks(text):
        image = lettering.__wrapped__(
            text, face, (30,), (255, 255, 255), 500, 40, left=False, outlined=False
        )
        return len(pygame.mask.from_surface(image).get_bounding_rects())

    spaces = [c for c in map(chr, range(0x3001)) if c.isspace() and c != "\n"]
    assert {marks(f"l{space}l") for space in [*spaces, "\u2800"]} == {2}


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    def lines(text, width):
        return fit(text, Face.TEXT, (20,), width, 100).lines

    assert lines("Spiel\xadkarten\xadstapel", 400) == ["Spielkartenstapel"]
    assert lines("Spiel\xadkarten\xadstapel", 130) == ["Spielkarten-", "stapel"]
    assert lines("Spiel\u200bkarten\u200bstapel", 130) == ["Spielkarten", "stapel"]
    assert lines("Spielkarten\xad stapel\xad", 130) == ["Spielkarten", "stapel"]


def test_joiners_change_the_shapes_of_persian():
    assert drawn("می\u200cخواهم") != drawn("میخواهم")
    assert len({drawn(text) for text in ("ه", "ه\u200d", "\u200dه")}) == 3


def test_a_decomposed_letter_looks_like_the_composed_one():
    assert drawn("Zoe\u0308", Face.HEADLINE) == drawn("Zoë", Face.HEADLINE)


def test_a_letter_beyond_the_basic_plane_has_its_font():
    file = fonts.japanese_font() or pytest.skip("needs the japanese extra")
    assert fonts.font_file("𠮷", Face.TEXT) == file and shown_name("𠮷田") == "𠮷田"


@pytest.mark.parametrize(
    ("label", "width", "lines"),
    [
        ("メニュー", 110, ["メニュー"]),
        ("言語設定", 110, ["言語設定"]),
        ("つづける", 110, ["つづける"]),
        ("次のラウンド", 125, ["次の", "ラウンド"]),
        ("メニューバー", 85, ["メ", "ニュー", "バー"]),
    ],
)
def test_a_japanese_label_shrinks_before_a_word_is_split(label, width, lines):
    fonts.japanese_font() or pytest.skip("needs the japanese extra")
    assert fit(label, Face.HEAVY, (30, 25), width, 100).lines == lines


def test_a_japanese_sentence_breaks_between_its_words():
    fonts.japanese_font() or pytest.skip("needs the japanese extra")
    lines = fit(
        "各テーブルの目標を達成し、チャームを取り、魔王を倒そう。", Face.HEAVY, (20,), 330, 50
    ).lines
    assert lines == ["各テーブルの目標を達成し、", "チャームを取り、魔王を倒そう。"]


@pytest.mark.parametrize("language", ["ar", "he"])
def test_the_steering_keys_read_from_the_left_in_any_language(start, language):
    rig = start("--language", language, "--players", "2")
    rig.press("space")
    rig.wait(1)
    rig.press("q")
    assert any("WASD" in text for text in on_screen(rig))


def test_the_japanese_font_is_opened_twice_for_all_sizes_and_draws_the_same():
    file = fonts.japanese_font() or pytest.skip("needs the japanese extra")
    copies = set()
    for px, outline in ((40, 0), (40, 2), (20, 1), (20, 0), (60, 4), (40, 0)):
        shared, own = fonts.sized_font(file, px, outline, "", False), pygame.Font(file, px)
        own.outline = outline
        images = [font.render("最後の札", True, "white") for font in (shared, own)]
        assert len({(each.size, pygame.image.tobytes(each, "RGBA")) for each in images}) == 1
        assert shared.get_ascent() == own.get_ascent()
        copies.add(shared)
    assert len(copies) == 2


def test_a_joined_word_is_drawn_by_one_font_that_has_all_its_letters():
    word = "لەگەڵ"  # Kurdish, of whose letters our own Arabic font has only some
    fonts.can_draw("ە"), fonts.can_draw("ڵ")
    fonts.finish_search()
    if not (fonts.can_draw("ە") and fonts.can_draw("ڵ")):
        pytest.skip("needs a system font with Kurdish letters")
    assert [run.text for run in runs.runs_of(word, Face.TEXT, True)] == [word]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.text("aאس1 .(\n♥é\u0301\u064e\u200b\u200c\u200d\xad\u202e\ufe0f" + MARKS, max_size=12))
def test_any_mixture_of_marks_and_letters_keeps_to_its_box(text):
    (width, _), _ = drawn(text, width=60)
    assert width <= 66


@pytest.mark.parametrize(
    ("option", "system", "weekday"),
    [
        ("en", {}, MONDAY),
        ("he", {"LANG": "en_GB.UTF-8"}, SUNDAY),
        ("ar", {}, SATURDAY),
        ("de", {"LANG": "en_US.UTF-8"}, MONDAY),
        ("auto", {"LANG": "en_US.UTF-8"}, SUNDAY),
        ("auto", {"LANG": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, MONDAY),
        ("es", {"LANG": "es_MX.UTF-8"}, SUNDAY),
        ("es-MX.po", {}, SUNDAY),
    ],
)
def test_the_week_starts_on_the_locales_day(start, monkeypatch, tmp_path, option, system, weekday):
    for name in ("LC_ALL", "LC_MESSAGES", "LC_TIME", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    if option.endswith(".po"):
        option = tmp_path / option
        option.write_text(po_text("es-MX", {}, "nplurals=1; plural=0;"))
    rig = start("--language", str(option))
    choose(rig, "daily")
    rig.wait(1, 0.5)
    first = min((b for b in rig.scene.buttons() if b.key[0].isdigit()), key=lambda b: b.box.x)
    heading = next(
        ink for text, ink in drawn_texts(rig) if text.asked == say(f"weekday.n{weekday + 1}")
    )
    assert date.fromisoformat(first.key).weekday() == weekday
    assert heading.left < rig.button(first.key)[0] < heading.right


def test_no_short_word_is_left_alone_on_a_last_line():
    text = "Today's best score wins a drill at stand B12"
    width = fonts.font(Face.TEXT, 20).size(text)[0] - 1
    lines = fit(text, Face.TEXT, (20,), width, 100).lines
    assert lines == ["Today's best score wins a", "drill at stand B12"]
