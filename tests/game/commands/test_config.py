import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from game.commands import run
from game.commands.arguments import parse
from game.commands.config import run as print_config
from game.refusal import Refusal
from game.settings.settings import Settings

SAMPLES = Path(__file__).parents[2] / "data/settings"


@pytest.fixture
def config(tmp_path, capsys):
    def config(*options):
        assert run(parse(["config", "--data-dir", str(tmp_path / "data"), *map(str, options)])) == 0
        return capsys.readouterr().out

    return config


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("same-*")), ids=lambda path: path.stem)
def test_a_variation_prints_what_the_clean_file_prints(config, path):
    assert config("--config", path) == config("--config", SAMPLES / "clean.yaml") != config()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("boolean", "line 1: players: .*whole number"),
        ("range", "line 1: players: .*2 to 12"),
        ("twice", "line 3: players: .*remove one"),
        ("typo", r"line 2: joker: .*did you mean jokers\?"),
    ],
)
def test_a_faulty_sample_is_refused(config, name, message):
    with pytest.raises(Refusal, match=f"refuse-{name}.yaml, {message}"):
        config("--config", SAMPLES / f"refuse-{name}.yaml")


def test_the_output_is_sorted_and_means_the_same_to_any_yaml_reader(config):
    printed = yaml.safe_load(config("--players", 7, "--jokers"))
    assert yaml.safe_dump(printed, sort_keys=False) == yaml.safe_dump(printed, sort_keys=True)
    assert (printed["players"], printed["jokers"], printed["decks"]) == (7, True, "auto")
    assert printed["influences"] == {
        "hearts": "life",
        "clubs": "gift",
        "spades": "death",
        "diamonds": "summon",
    }


def test_the_output_can_be_fed_back(config, tmp_path):
    path = tmp_path / "mine.yaml"
    text = "speed: 0.3\ncontrols: {mame: {keys1: {up: 1, down: n}}}\n"
    text += "ignore_devices: ['Wheel: 2, é']\nkiosk: {blocked_initials: [no, 007, ÉЖ]}"
    path.write_text(text, encoding="utf-8")
    printed = config("--config", path)
    path.write_text(printed, encoding="utf-8")
    assert "ÉЖ" in printed
    assert config("--config", path) == printed
    assert yaml.safe_load(printed)["kiosk"]["blocked_initials"] == ["NO", "007", "ÉЖ"]


def test_a_notice_of_any_kind_is_told_and_the_settings_are_still_printed(capsys):
    preferences = SimpleNamespace(
        settings=Settings(),
        require_theme_file=lambda: None,
        take_notices=lambda: [SimpleNamespace(kind="unheard of", path="remembered.yaml")],
    )
    assert print_config(preferences) == 0
    out, err = capsys.readouterr()
    assert "players: 4" in out
    assert err.startswith("remembered.yaml: the file could not be used")


def test_a_warning_comes_after_the_settings(config, tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text("kiosk: {logo: gone.png}")
    monkeypatch.setattr(sys, "stderr", sys.stdout)
    assert "no such file" in config("--config", tmp_path / "mine.yaml").splitlines()[-1]


def test_the_output_holds_no_path_and_no_pin(config, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("kiosk: {pin: 4711}\ntheme: secret.tmx\nlanguage: secret.po")
    with pytest.raises(Refusal, match="line 2: theme: there is no file"):
        config("--config", path)
    (tmp_path / "secret.tmx").touch()
    printed = config("--config", path)
    assert not any(part in printed for part in ("4711", "secret", "/"))
