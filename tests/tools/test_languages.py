"""The translators' tool, and the translations that are shipped."""

import shutil
import subprocess

import pytest

from game.text import catalogue
from game.text.catalogue import catalogue_for, po_file, shipped
from game.text.po import read_po
from tests.cases import slow_but
from tests.translating import install
from tools.languages import files, looks, messages
from tools.languages.__main__ import main
from tools.languages.pseudo import pseudo_translation

TRANSLATED = shipped()[1:]
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")


def msgfmt_complaints(path, tmp_path):
    command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", path]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.stderr if result.returncode else ""


@pytest.fixture
def nothing_shipped(monkeypatch, tmp_path):
    install(monkeypatch, tmp_path / "text")


@pytest.mark.parametrize("code", slow_but(["de", "ar"], TRANSLATED))
def test_a_shipped_translation_is_complete_and_can_be_drawn(code):
    assert files.faults(code) == []
    assert looks.undrawable(catalogue_for(code)) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_every_screen_in_a_shipped_language(code):
    assert looks.layout_faults(code, looks.TIGHTEST) == []


@needs_gettext
@pytest.mark.parametrize("code", TRANSLATED)
def test_gettext_accepts_a_shipped_translation(code, tmp_path):
    assert msgfmt_complaints(po_file(code), tmp_path) == ""


@needs_gettext
def test_gettext_accepts_what_the_tool_writes_and_checks_its_placeholders(
    nothing_shipped, tmp_path
):
    file = pseudo_translation("ar")
    files.save(file, po_file("ar"))
    assert msgfmt_complaints(po_file("ar"), tmp_path) == "" and files.faults("ar") == []
    file.find("table.turn", by="msgctxt").msgstr = "{nom}"
    files.save(file, po_file("ar"))
    assert "name" in msgfmt_complaints(po_file("ar"), tmp_path)
    assert "table.turn: '{nom}' is not a placeholder" in files.faults("ar")[0]


def test_a_translator_fills_in_a_worksheet(nothing_shipped, tmp_path, capsys):
    sheet = tmp_path / "ru.yaml"
    assert main(["todo", "ru", str(sheet)]) == 0
    text = sheet.read_text("utf-8")
    assert "# {name} is a player's name" in text and "# Default names, one for each" in text
    for key, blank, translation in (
        ("common.back", '""', "Назад"),
        ("results.rounds", '["", "", ""]', '["{n} раунд", "{n} раунда", "{n} раундов"]'),
        ("table.turn", '""', '"Ходит {имя}"'),
    ):
        text = text.replace(f"\n{key}: {blank}", f"\n{key}: {translation}")
    sheet.write_text(text, "utf-8")
    assert main(["todo", "ru", str(sheet)]) == 2  # and the work is still there
    assert main(["import", "ru", str(sheet)]) == 1
    assert "table.turn: '{имя}' is not a placeholder" in capsys.readouterr().out
    russian = catalogue_for("ru")
    assert set(russian.translations) == {"common.back", "results.rounds"}
    assert russian.say("results.rounds", n=22) == "22 раунда"
    assert "ru: table.turn: missing" in files.faults("ru")


def test_a_translation_turns_fuzzy_when_its_english_changes(monkeypatch, tmp_path):
    install(monkeypatch, tmp_path / "text", de={"common.back": "Zurück", "common.on": "An"})
    monkeypatch.setitem(catalogue.english(), "common.back", "Go back")
    files.save(files.merged("de"), po_file("de"))
    entry = read_po(po_file("de")).find("common.back", by="msgctxt")
    assert (entry.fuzzy, entry.previous_msgid, entry.msgstr) == (True, "Back", "Zurück")
    assert set(catalogue_for("de").translations) == {"common.on"}
    assert any("common.back: fuzzy" in fault for fault in files.faults("de"))


def test_a_note_says_what_a_placeholder_holds_in_that_message():
    notes = {entry.msgctxt: entry.comment for entry in messages.entries({})}
    assert "{name} is a player's name" in notes["news.achievement"]
    assert "{name} is an achievement's name" in notes["profile.earned"]
    assert "{goal} is a sentence" in notes["speech.screen.star_won"]
    assert "{goal} is a number" in notes["feat.long_row.about"]
