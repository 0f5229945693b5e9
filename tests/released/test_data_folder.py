"""A data folder written by version 1.0.0 opens whole, judged by what the game shows and does."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import yaml

from game.storage.records import read_records
from tests.scenes.playing import on_screen, way_to

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests" / "data" / "released"
CONTINUED = json.loads((RELEASED / "continued.json").read_text("utf-8"))
# Ada's key was rebound on screen, and Зоя's in settings.yaml.
DRAW_KEYS = {"shared keys": ["space"], "house rules": ["z"], "second round": ["z", "n"]}


@pytest.fixture(autouse=True)
def folder(tmp_path):
    """A copy of the released folder, in the place where `start` looks for its data."""
    shutil.copytree(RELEASED / "folder", tmp_path, dirs_exist_ok=True)
    yield tmp_path
    assert not list(tmp_path.rglob("*damaged*"))


@pytest.fixture
def shown(monkeypatch):
    """Returns all the text on the screen, in lower case, once the screen has settled."""

    def shown(rig):
        rig.wait(2)
        return " | ".join(on_screen(rig)).lower()

    return shown


def command(folder, *argv):
    program = [sys.executable, ROOT / "main.py", *argv, "--data-dir", folder]
    result = subprocess.run(program, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def click(rig, key):
    rig.wait(1)
    for step in way_to(rig, key):
        rig.click(rig.button(step))
        rig.wait(1)


def flat(settings, prefix=""):
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def test_config_has_the_settings_and_the_remembered_choices(folder):
    then = dict(flat(yaml.safe_load((RELEASED / "config.yaml").read_text("utf-8"))))
    now = dict(flat(yaml.safe_load(command(folder, "config"))))
    assert {key: now.get(key) for key in then} == then


def test_the_referee_reads_every_game_and_save(folder):
    files = [*sorted(folder.glob("games/*")), *sorted(folder.glob("saves/*"))]
    assert command(folder, "referee", *files) == (RELEASED / "referee.txt").read_text("utf-8")


def test_a_hand_made_theme_is_drawn(folder):
    save = folder / "saves" / CONTINUED["shared keys"]["file"]
    theme, out = folder / "lagoon" / "lagoon.tmx", folder / "table.png"
    command(folder, "snapshot", save, "--theme", theme, "--size", "640x480", "--out", out)
    picture = pygame.image.load(out)
    left = pygame.transform.average_color(picture, (0, 0, 8, 480))
    right = pygame.transform.average_color(picture, (632, 0, 8, 480))
    assert left[1] > 2 * left[0], "the map's left half is green"
    assert right[0] > 2 * right[1], "the map's right half is red"


@pytest.mark.parametrize("kind", CONTINUED)
def test_continue_deals_the_cards_that_were_coming(kind, folder, start, shown):
    expected = CONTINUED[kind]
    save = folder / "saves" / expected["file"]
    for other in set(folder.glob("saves/*")) - {save}:
        other.unlink()
    (before,) = read_records(save)

    def new_moves():
        (record,) = read_records(save)
        return [str(move) for move in record.moves[len(before.moves) :]]

    rig = start()
    click(rig, "continue")
    text = shown(rig)
    assert all(name.lower() in text for name in expected["names"])
    for _ in range(100):
        if len(new_moves()) >= len(expected["next"]):
            break
        rig.press(*DRAW_KEYS[kind])
        rig.wait(1, dt=0.25)
    assert new_moves()[: len(expected["next"])] == expected["next"]
    (after,) = read_records(save)
    assert (after.match, after.rules, after.seed) == (before.match, before.rules, before.seed)


def test_a_save_keeps_its_devices_stand_in_latecomer_and_earlier_round(folder):
    (record,) = read_records(folder / "saves" / CONTINUED["second round"]["file"])
    notes = record.match
    assert [(seat.name, seat.look, seat.bot, seat.device, seat.away) for seat in notes.seats] == [
        ("Ada", 4, None, "keys1", False),
        ("Зоя", 7, None, "keys2", False),
        ("Cy", 9, None, "keys3", True),
        ("Shark", 2, "shark", None, False),
    ]
    assert [(seat.name, seat.device) for seat in notes.waiting] == [("Di", "keys4")]
    assert [(past.piles, past.winners) for past in notes.earlier] == [((13, 13, 17, 11), (4,))]
    assert notes.rounds == 3


@pytest.mark.parametrize("lost", [None, "games", "statistics.json"])
def test_the_statistics_count_each_game_once(lost, folder, start, shown):
    if lost == "games":
        shutil.rmtree(folder / lost)
    elif lost:
        (folder / lost).unlink()
    rig = start()
    click(rig, "stats")
    rows = {
        "007": (1, 1, 27, 3, 1),
        "Shark": (2, 1, 11, 15, 1),
        "Зоя": (2, 1, 49, 6, 2),
        "Cy": (1, 0, 17, 6, 1),
        "No": (1, 0, 25, 4, 1),
        "Ada": (2, 0, 13, 6, 2),
    }
    names_and_piles = {str(part).lower() for name in rows for part in (name, rows[name][2])}

    def both_pages():
        first = shown(rig)
        rig.press("right")
        return {*first.split(" | "), *shown(rig).split(" | ")}

    rig.until(lambda: names_and_piles <= both_pages(), seconds=1)
    # `on_screen` lists a repeated figure once, so the small figures are read from the store.
    assert rows == {
        row.name: (row.games, row.wins, row.best_pile, row.longest_row, row.busts)
        for row in rig.context.store.statistics_so_far()
    }


def test_the_replays_are_listed_and_play(start, shown):
    rig = start()
    click(rig, "replays")
    text = shown(rig)
    assert all(win in text for win in ("shark won with 11", "007 won with 27", "зоя won with 49"))
    click(rig, "game0")
    text = shown(rig)
    assert all(name in text for name in ("ada", "зоя", "cy", "shark"))


def test_the_lobby_has_the_last_line_up(start, shown):
    rig = start()
    assert "tutorial" not in [button.key for button in rig.scene.buttons()], "it was seen"
    click(rig, "friends")
    text = shown(rig)
    assert all(name in text for name in ("ada", "зоя", "shark"))


def test_the_kiosk_shows_the_high_scores(start):
    rig = start("kiosk")
    rig.until(lambda: rig.name == "HighScores", seconds=600, dt=1)
    rig.wait(3)
    text = " | ".join(on_screen(rig))
    assert all(row in text for row in ("ADA | 31", "ZOY | 27", "007 | 19"))
    assert "SIX" not in text, "that score is on the board of another table"
