"""Real processes, as the streams' troubles show only there."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.commands import console

ROOT = Path(__file__).parents[3]
GAMES = "tests/data/conformance/games.yaml"
PROGRAM = """
import sys
from game.commands import run
from game.commands.arguments import parse
from game.commands.console import complain
from game.refusal import Refusal
try:
    status = run(parse(sys.argv[1:]))
except Refusal as refusal:
    complain(refusal)
    status = 2
assert "pygame" not in sys.modules
sys.exit(status)
"""


def launch(*words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
    command = [sys.executable, "-c", PROGRAM, *map(str, words)]
    return subprocess.run(
        command, stdout=stdout, stderr=stderr, cwd=ROOT, env=os.environ | environment
    )


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("words", [["referee", GAMES], ["--help"]])
def test_a_closed_pipe_ends_the_results_quietly(closed_pipe, words):
    done = launch(*words, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_refusal_keeps_its_status_when_nobody_reads_it(closed_pipe):
    assert launch("referee", "gone.yaml", stderr=closed_pipe).returncode == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("wb") as full:
        done = launch("referee", GAMES, stdout=full)
    assert done.returncode == 2
    assert done.stderr.startswith(b"the results cannot be written")
    assert done.stderr.count(b"\n") == 1


def test_an_ascii_locale_with_a_folder_and_a_key_beyond_it(tmp_path):
    folder = tmp_path / "Зоя"
    folder.mkdir()
    (folder / "settings.yaml").write_text("игроки: 5", encoding="utf-8")
    done = launch(
        "config", "--data-dir", folder, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"
    )
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"settings.yaml, line 1" in done.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1251"])
def test_config_prints_names_as_written_in_any_locale_and_reads_them_back(tmp_path, encoding):
    name, path = "Иван דנה 😀", tmp_path / "mine.yaml"
    path.write_text(f"solo: {{name: {name}}}", encoding="utf-8")
    words = ("config", "--data-dir", tmp_path, "--config", path)
    printed = launch(*words, PYTHONIOENCODING=encoding).stdout
    assert f"name: {name}\n" in printed.decode()
    path.write_bytes(printed)
    assert launch(*words, PYTHONIOENCODING=encoding).stdout == printed


@pytest.mark.parametrize(
    ("system", "error", "closed"),
    [
        ("win32", OSError(errno.EINVAL, "Invalid argument"), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "what?.yaml"), False),
        ("win32", OSError(errno.ENOSPC, "No space left on device"), False),
        ("win32", BrokenPipeError(), True),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
    ],
)
def test_each_systems_word_for_a_closed_pipe(monkeypatch, system, error, closed):
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform=system))
    assert console.is_closed_pipe(error) is closed


def test_with_no_standard_error_a_complaint_is_logged(monkeypatch, caplog):
    monkeypatch.setattr(sys, "stderr", None)
    console.complain("100% of the theme is missing")
    assert caplog.messages == ["100% of the theme is missing"]
