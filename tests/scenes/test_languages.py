"""Choosing a language, and what the screens then show."""

from dataclasses import replace

import pygame
import pytest

from game.play import Seat
from game.refusal import Refusal
from game.room.seating import default_seats
from game.text.breaks import NEVER_FIRST
from scenes.input.intents import Action
from scenes.kit.text import fonts, language, system_fonts
from scenes.kit.text.fonts import PLACEHOLDER, Face
from scenes.kit.text.labels import Labels, key_in_words
from scenes.kit.text.lettering import fit, forget_measurements, lettering
from scenes.kit.text.words import say, shown_names
from scenes.stage.routes import ToNaming, ToOptions, ToReplay, ToResults, ToTable
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode
from tests.translating import install, po_text
from tools.gallery import POSITIONS, match_after, played_out
from tools.layout import drawn_texts, faults

WHITE = (255, 255, 255)
RUSSIAN = {
    "common.back": "Назад",
    "influence.life": "ЖИЗНЬ",
    "bot.shark.name": "Акула",
    "emblem.n1": "Молния",
    "setting.guesses": "Угадывать исход, пока ходят другие",
    "table.turn": "Сейчас ходит {name}",
    "key.space": "ПРОБЕЛ",
    "key_at.left": "{key} СЛЕВА",
    "key_mark.comma": "ЗАПЯТАЯ",
}


@pytest.fixture(autouse=True)
def translations(monkeypatch, tmp_path):
    hebrew, japanese = {"common.back": "חזרה"}, {"common.back": "もどる"}
    arabic = {"table.cards": "أوراق"}
    install(monkeypatch, tmp_path / "text", ru=RUSSIAN, he=hebrew, ja=japanese, ar=arabic)


@pytest.fixture
def system_has(monkeypatch):
    """Takes the Japanese extra away, and gives the system these fonts only."""

    def forget():
        fonts._our_font.cache_clear()
        forget_measurements()

    def system_has(**files):
        monkeypatch.setattr(fonts, "japanese_font", lambda: None)
        monkeypatch.setattr(system_fonts, "installed_fonts", lambda: files)
        monkeypatch.setattr(fonts, "_search", system_fonts.FontSearch(fonts.has_glyph))
        forget()

    yield system_has
    forget()


def shown(rig):
    return [" ".join(text.fit.lines) for text, _ in drawn_texts(rig)]


def test_the_globe_opens_the_picker_and_the_choice_is_remembered(start):
    rig = start()
    choose(rig, "language")
    assert {"English", "Русский", "עברית"} <= set(shown(rig))
    choose(rig, "ru")
    assert rig.name == "Menu" and say("common.back") == "Назад"
    start()
    assert say("common.back") == "Назад"


def test_the_systems_language_is_the_default(start, monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANGUAGE", "fi:ru")
    start()
    assert say("common.back") == "Назад"
    start("--language", "en")
    assert say("common.back") == "Back"


def test_a_paused_game_changes_language_but_its_record_does_not(start):
    rig = start("play", "--seats", "human,shark,shark", "--seed", "1", "--speed", "100")
    match = mode(rig).match
    rig.wait(1)
    rig.press("escape")
    choose(rig, "options", "language", "ru", "back", "resume")
    rig.wait(1)
    assert {"Молния", "Акула", "Акула 2", "ЖИЗНЬ"} <= set(shown(rig))
    rig = start("play", "--seats", "human,shark,shark")
    assert mode(rig).match.record.players == match.record.players == ("Bolt", "Shark", "Shark 2")
    assert shown_names([Seat("Sharky")]) == ["Sharky"]


def test_a_mirrored_menu_does_what_it_looks_like(start):
    rig = start("--language", "he")
    choose(rig, "options")
    rig.wait(1)
    back = next(ink for text, ink in drawn_texts(rig) if text.asked == "חזרה")
    assert back.left > rig.stage.window.size[0] / 2
    rig.scene.cursor.key = "back"
    rig.press("left")
    assert rig.scene.cursor.key == "controls"
    rig.click(back.center)
    assert rig.name == "Menu"


def test_the_table_does_not_mirror(start):
    def places(code):
        rig = start("play", "--seats", "human,bull,mouse", "--seed", "1", "--language", code)
        rig.wait(0.5)
        return {text.asked: ink for text, ink in drawn_texts(rig)}

    assert places("he") == places("en")


def test_the_keys_on_screen_follow_the_language(start):
    rig = start("--language", "he")
    rig.stage.go(Push(ToNaming("Bolt", ())))
    for key in ("ד", "נ", "alphabet", "Q"):
        rig.wait(0.6)
        rig.click(rig.button(key))
    assert rig.scene.name == "דנq" and rig.button("Q")[0] < rig.button("W")[0]


def test_a_broken_file_is_refused_but_not_by_the_kiosk(start, tmp_path, capsys):
    path = tmp_path / "mine.po"
    path.write_text(po_text("es", {"common.back": 'A"'}))
    with pytest.raises(Refusal, match=r"mine\.po, line 9"):
        start("--language", str(path))
    assert start("kiosk", "--language", str(path)).name == "Title"
    assert "mine.po, line 9" in capsys.readouterr().err


def test_japanese_without_a_font_says_how_to_get_one(start, system_has):
    system_has()
    rig = start("--language", "ja")
    assert language.current().code == "en" and "pip install" in rig.context.notices[0]
    choose(rig, "language")
    assert "Japanese" in shown(rig) and PLACEHOLDER not in "".join(shown(rig))


def test_a_name_is_drawn_once_the_system_has_given_a_font(start, system_has):
    file = fonts.japanese_font() or pytest.skip("needs the japanese extra")
    system_has(arial=Face.TEXT.value, other=file)
    rig = start()
    rig.stage.go(Push(ToNaming("A한", ())))
    assert "A" in shown(rig)  # no frame waits, and no box shows meanwhile
    fonts._search._lister.join()
    rig.wait(0.5)
    assert "A한" in shown(rig)


def test_japanese_wraps_without_spaces(start):
    fonts.japanese_font() or pytest.skip("needs the japanese extra")
    start()
    text = "カードを引こう。「ラスト」と言えば、ターンは終わりです！"
    for width in range(100, 300, 10):
        lines = fit(text, Face.TEXT, (20,), width, 400).lines
        assert "".join(lines) == text and len(lines) > 1
        assert not any(line[0] in NEVER_FIRST for line in lines)


def test_arabic_letters_join_and_keep_their_tails(start):
    start()
    image = lettering.__wrapped__("سلمي", Face.HEAVY, (60,), WHITE, 500, 100, False, False)
    word, *dots = sorted(
        pygame.mask.from_surface(image).get_bounding_rects(), key=lambda part: -part.w
    )
    assert all(dot.w < word.w / 4 for dot in dots)
    assert image.get_rect().inflate(0, -2).contains(image.get_bounding_rect())


def test_a_kiosks_visitor_switches_in_one_press_and_the_kiosk_switches_back(start):
    rig = start("kiosk", config="kiosk: {languages: [en, ru, he], idle_seconds: 12}")
    rig.press("right")
    assert (rig.name, language.current().code) == ("Title", "ru")
    rig.wait(13, 1)
    assert language.current().code == "en"  # nobody came to play
    rig.press("space")
    rig.wait(0.3)
    rig.touch(next(ink.center for text, ink in drawn_texts(rig) if text.asked == "עברית"))
    assert (rig.name, language.current().code) == ("WalkUp", "he")
    rig.until(lambda: rig.scene.attract, dt=1, seconds=300)
    rig.frame()
    assert language.current().code == "en" and rig.context.settings.language == "auto"


def test_keys_are_named_in_the_screens_language(start):
    rig = start("--language", "ru")
    assert rig.context.labels.key_label("keyboard", Action.DRAW) == "ПРОБЕЛ"
    names = ["left_ctrl", "comma", "keypad_7", "keypad_divide", "num_lock", "ß"]
    words = ["CTRL СЛЕВА", "ЗАПЯТАЯ", "KEYPAD 7", "KEYPAD ÷", "NUM LOCK", "ß"]
    assert [key_in_words(name) for name in names] == words


def visit(rig, route):
    rig.stage.go(Push(route))
    rig.wait(0.5, 0.25)


def test_a_tall_arabic_letter_does_not_lower_its_word(start):
    start()

    def foot(text):
        image = lettering.__wrapped__(
            text, Face.TEXT, (100,), WHITE, 500, 200, left=False, outlined=False
        )
        return image.get_bounding_rect(128).bottom - image.height / 2

    assert foot("أب") == foot("دب")


def test_the_kiosks_results_mirror(start):
    rig = start("kiosk", "--language", "he")
    visit(rig, ToResults(played_out(match_after(default_seats(2, 1), (), rounds=1))))
    assert rig.scene.mirrored


def test_a_column_of_options_has_one_size_of_label(start):
    rig = start("--language", "ru")
    visit(rig, ToOptions())
    labels = {button.label for button in rig.scene.buttons() if button.step}
    assert len({text.fit.px for text, _ in drawn_texts(rig) if text.asked in labels}) == 1


@pytest.mark.parametrize("size", ["1024x768", "720x1280"])
def test_a_turns_headline_of_two_lines_keeps_off_the_device_to_take(start, size):
    rig = start("--language", "ru", "--size", size)
    seats = [replace(seat, name="Peggy-Peggy", device="keys1") for seat in default_seats(2, 0)]
    visit(rig, ToTable(match_after(seats, ())))
    assert "Take Keys 1" in shown(rig) and list(faults(rig)) == []


def test_the_counter_has_room_for_tall_arabic(start):
    rig = start("--language", "ar", "--size", "1024x768")
    visit(rig, ToTable(match_after(default_seats(4, 0), POSITIONS["joker"])))
    assert "أوراق" in shown(rig) and list(faults(rig)) == []


def test_a_small_replay_shows_long_key_names_whole(start, monkeypatch):
    monkeypatch.setattr(Labels, "key_label", lambda *_: "KEYPAD 7")
    rig = start("--size", "640x480")
    visit(rig, ToReplay(match_after(default_seats(2, 0), ["draw 2S"]).record))
    assert shown(rig).count("KEYPAD 7") == 5


@pytest.mark.parametrize("button", ["guide", "left_stick", "misc", "paddle_4", "touchpad"])
def test_a_pads_spare_buttons_are_named_in_the_screens_language(
    start, monkeypatch, tmp_path, button
):
    word = button.removeprefix("left_")
    install(monkeypatch, tmp_path / "other", ru={f"key.{word}": "КНОПКА"})
    rig = start("--language", "ru", config=f"controls: {{pad: {{draw: {button}}}}}")
    assert "КНОПКА" in rig.context.labels.key_label("pad1", Action.DRAW)
