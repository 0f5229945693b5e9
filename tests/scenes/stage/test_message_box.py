"""Who is shown a box. tools/dist/trial.py sees the real one, in each download."""

import os
import sys
from types import SimpleNamespace

import pytest

import main
from game.commands import console
from scenes.stage import message_box


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(message_box, "show", shown.append)
    return shown


def pretend(monkeypatch, platform, stderr, *arguments, download=True):
    system = SimpleNamespace(platform=platform, stderr=stderr, argv=["game", *arguments])
    monkeypatch.setattr(message_box, "sys", system)
    monkeypatch.setattr(message_box, "IS_DOWNLOAD", download)


@pytest.mark.parametrize("windowed", [True, False])
def test_a_bad_setting_is_shown_if_there_is_no_console(monkeypatch, tmp_path, boxes, windowed):
    (tmp_path / "settings.yaml").write_text("players: 99")
    pretend(monkeypatch, "win32", None if windowed else sys.stderr)
    assert main.main(["config", "--data-dir", str(tmp_path)]) == 2
    assert ["settings.yaml, line 1" in box for box in boxes] == [True] * windowed


@pytest.mark.parametrize("word", ["config", "--help"])
def test_the_windowed_program_says_which_one_can_print(monkeypatch, boxes, word):
    pretend(monkeypatch, "win32", None)
    monkeypatch.setattr(console, "IS_DOWNLOAD", True)
    monkeypatch.setattr(sys, "stdout", None)
    assert main.main([word]) == 2
    assert ["shliff-shloff.exe" in box for box in boxes] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a rule of its own, tested above")
def test_on_linux_only_a_download_that_was_clicked_shows_a_box(monkeypatch, tmp_path):
    def is_needed(*situation, **options):
        pretend(monkeypatch, "linux", *situation, **options)
        return message_box.is_needed()

    reading, writing = os.pipe()
    with (tmp_path / "log").open("w") as log, os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        assert is_needed(log)
        assert not is_needed(pipe)
        assert not is_needed(log, "kiosk")
        assert not is_needed(log, download=False)
