"""The program as a process: what it prints, how it exits, and where it runs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
import yaml

import main
from game.storage.records import read_record
from tests.cases import slow_but

MAIN = Path(main.__file__)
RECORD = "format: 1\nplayers: [Ада, Bo, Cy]\nfirst: 1\nmoves: [draw 3S, draw 8S]\n"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "game.yaml").write_text(RECORD, "utf-8")

    def run(*argv, **environment):
        variables = {
            key: value for key, value in (os.environ | environment).items() if value is not None
        }
        command = [sys.executable, MAIN, *argv]
        return subprocess.run(
            command,
            cwd=tmp_path,
            env=variables,
            capture_output=True,
            text=True,
            timeout=60,
            errors="replace",
        )

    return run


def one_message(result, status, *words):
    assert (result.returncode, result.stdout) == (status, "")
    assert len(result.stderr.splitlines()) == 1 and all(word in result.stderr for word in words), (
        result.stderr
    )


def test_snapshot_needs_no_display_prints_nothing_and_stores_nothing(run, tmp_path):
    result = run(
        "snapshot",
        "game.yaml",
        "--out",
        "t.png",
        "--size",
        "900x600",
        "--data-dir",
        "data",
        SDL_VIDEODRIVER=None,
        DISPLAY=None,
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    picture = pygame.image.load(tmp_path / "t.png")
    paper = pygame.mask.from_threshold(picture, (255, 248, 236), (2, 2, 2, 255))
    assert picture.size == (900, 600) and paper.count() > 4000  # the cards' borders
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_snapshot_refusals(run, tmp_path):
    one_message(
        run("snapshot", "game.yaml", "--out", "no/t.png", "--data-dir", "."),
        2,
        "t.png",
        "cannot be written",
    )
    one_message(
        run("snapshot", "game.yaml", "--out", "t.png", "--theme", "game.tmx", "--data-dir", "."),
        2,
        "game.tmx",
    )
    (tmp_path / "game.yaml").write_text(RECORD.replace("8S", "3S"), "utf-8")
    one_message(
        run("snapshot", "game.yaml", "--out", "t.png", "--data-dir", "."), 1, "not in the bank"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("runtime", [None, "/tmp"])
def test_with_no_display_it_says_so_and_exits(run, runtime):
    result = run(
        "--data-dir",
        ".",
        SDL_VIDEODRIVER=None,
        DISPLAY=None,
        WAYLAND_DISPLAY=None,
        XDG_RUNTIME_DIR=runtime,
    )
    one_message(result, 2, "no display", "DISPLAY")


def test_plain_pygame_is_named_with_the_fix(run, tmp_path):
    (tmp_path / "shadow").mkdir()
    (tmp_path / "shadow" / "pygame.py").touch()
    one_message(
        run("--data-dir", ".", PYTHONPATH=str(tmp_path / "shadow")),
        2,
        "pip uninstall -y pygame pygame-ce",
    )


@pytest.mark.slow
def test_a_non_ascii_home_in_a_non_utf_8_locale(run, tmp_path):
    home = tmp_path / "Дом é"
    home.mkdir()
    (home / "game.yaml").write_text(RECORD, "utf-8")
    locale = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "HOME": str(home),
        "XDG_DATA_HOME": None,
    }
    result = run("snapshot", home / "game.yaml", "--out", home / "t.png", **locale)
    assert (result.returncode, result.stderr) == (0, "") and (home / "t.png").exists()


def test_an_unexpected_error_leaves_the_game_saved_and_names_the_log(tmp_path, monkeypatch, capsys):
    from scenes.table.view import tiles

    real = tiles.outlook
    monkeypatch.setattr(
        tiles, "outlook", lambda state, suit: 1 / 0 if state.row else real(state, suit)
    )
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert (
        main.main(
            [
                "play",
                "--bots",
                "4",
                "--speed",
                "100",
                "--size",
                "640x480",
                "--data-dir",
                str(tmp_path),
            ]
        )
        == 2
    )
    (log,) = (tmp_path / "logs").iterdir()
    message = capsys.readouterr().err
    assert (
        str(log) in message
        and "Traceback" not in message
        and "ZeroDivisionError" in log.read_text()
    )
    assert len(list((tmp_path / "saves").iterdir())) == 1


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", slow_but(["SIGTERM"], ["SIGTERM", "SIGINT", "SIGHUP"]))
def test_signals_stop_the_kiosk_cleanly(tmp_path, stop):
    heard = tmp_path / "sound.raw"
    environment = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    command = [sys.executable, MAIN, "kiosk", "--size", "640x480", "--data-dir", tmp_path]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as kiosk:
        wait_for(lambda: heard.exists() and heard.stat().st_size > 300_000)
        kiosk.send_signal(getattr(signal, stop))
        assert kiosk.wait(30) == 0 and "Traceback" not in kiosk.stderr.read()
    assert not any(heard.read_bytes())  # attract mode is silent


# Runs main.py, and sends it a signal as it imports a module.
SIGNAL_AT_IMPORT = """
import os, sys
module, number, path = sys.argv[1:4]
def send(event, details):
    if event == "import" and details[0] == module:
        os.kill(os.getpid(), int(number))
sys.addaudithook(send)
sys.argv = sys.argv[3:]
sys.path.insert(0, os.path.dirname(path))
exec(compile(open(path, encoding="utf-8").read(), path, "exec"), {**globals(), "__file__": path})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("module", "stop", "status"),
    [
        ("logging", "SIGINT", -signal.SIGINT),
        ("game.rules", "SIGINT", -signal.SIGINT),
        ("pygame", "SIGINT", 0),
        ("scenes.kiosk.host", "SIGTERM", 0),
    ],
)
@pytest.mark.slow
def test_a_signal_during_launch_ends_it_in_silence(tmp_path, module, stop, status):
    number = str(getattr(signal, stop).value)
    command = [sys.executable, "-c", SIGNAL_AT_IMPORT, module, number, MAIN, "kiosk"]
    command += ["--size", "640x480", "--data-dir", tmp_path]
    result = subprocess.run(command, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (status, b"")


HUNG_DISK = """
import os, sys, time, main
from game.disk import worker
worker.CLOSING_TIME = 0.2
os.fsync = lambda descriptor: (print(flush=True), time.sleep(600))
sys.exit(main.main(["play", "--bots", "4", "--size", "640x480", "--data-dir", sys.argv[1]]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.slow
def test_sigterm_ends_the_game_while_the_disk_hangs(tmp_path):
    command = [sys.executable, "-c", HUNG_DISK, tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=MAIN.parent, **pipes) as game:
        try:
            game.stdout.readline()
            game.terminate()
            assert game.wait(30) == 0
        finally:
            game.kill()
        [message] = game.stderr.read().splitlines()
    assert "may not be saved" in message


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("a real window needs Xvfb and xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x720x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.mark.slow
def test_a_whole_game_in_a_real_window_with_no_audio_device(display, run, tmp_path):
    environment = os.environ | {
        "DISPLAY": display,
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_AUDIODRIVER": "none",
    }
    del environment["SDL_VIDEODRIVER"]

    def press_until_filed():
        # With no window manager, keys go to the window under the pointer.
        subprocess.run(
            ["xdotool", "mousemove", "300", "60", "key", "space"], env=environment, check=True
        )
        return list(tmp_path.glob("games/*.yaml"))

    command = [
        sys.executable,
        MAIN,
        "--jokers",
        "--seed",
        "4",
        "--speed",
        "30",
        "--data-dir",
        tmp_path,
    ]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as game:
        try:
            record, *_ = wait_for(press_until_filed, seconds=180)
        finally:
            game.terminate()
        assert (game.wait(30), game.stdout.read()) == (0, b"")
    verdict = json.loads(run("referee", record).stdout)
    assert verdict["phase"] == "over" and len(verdict["piles"]) == 4


@pytest.mark.parametrize(
    ("argv", "text", "fix"),
    [
        ("snapshot x.yaml --out x.yaml", RECORD, ".png"),
        (
            "simulate --games 1 --seats bull,bull --config x.yaml --records x.yaml",
            "jokers: true",
            "another file",
        ),
        ("config --config x.yaml", "kiosk:\n  pin:\n", "the value is missing"),
        ("config --config x.yaml", "kiosk:\n  players: 6\n", "did you mean seats?"),
        ("referee x.yaml", RECORD.replace("Bo,", "Bo\n "), "line 2: players: 'Bo Cy'"),
        ("referee x.yaml", RECORD.replace("Bo", "&Bo Jo"), "quotes"),
        ("referee x.yaml", RECORD.replace("first", "start"), "did you mean first?"),
    ],
)
def test_slips_that_would_lose_or_misread_something(tmp_path, monkeypatch, capsys, argv, text, fix):
    monkeypatch.chdir(tmp_path)
    Path("x.yaml").write_text(text, "utf-8")
    assert main.main([*argv.split(), "--data-dir", "data"]) == 2
    assert fix in capsys.readouterr().err and Path("x.yaml").read_text("utf-8") == text


def test_a_kiosk_file_beside_the_users_settings_is_read(tmp_path, capsys):
    (tmp_path / "kiosk.yaml").write_text("kiosk: {seats: 6}")
    assert main.main(["config", "--data-dir", str(tmp_path)]) == 0
    assert "seats: 6" in capsys.readouterr().out


def test_names_that_a_program_wrapped_over_a_line_end_are_kept(tmp_path):
    names = [f"The player in seat {number}" for number in range(12)]
    text = yaml.safe_dump({"format": 1, "players": names, "moves": []}, default_flow_style=None)
    (tmp_path / "x.yaml").write_text(text)
    assert any(name not in text for name in names)
    assert list(read_record(tmp_path / "x.yaml").players) == names
