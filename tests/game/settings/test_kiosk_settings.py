from datetime import time
from pathlib import Path

import pytest

from game.commands.config import to_yaml
from game.disk.places import Places
from game.refusal import Refusal
from game.settings.preferences import Preferences


@pytest.fixture
def load(tmp_path):
    def load(line):
        (tmp_path / "settings.yaml").write_text(f"kiosk:\n  {line}\n", encoding="utf-8")
        return Preferences(Places(tmp_path), None, {}).settings

    return load


@pytest.mark.parametrize(
    "text",
    ["09:00-18:00", "9-18", "9:00 – 18:00", "9.00 to 18.00", "9am-6 PM", "0900-1800", "9h-18h00"],
)
def test_hours_are_read_as_people_write_them(load, text):
    hours = load(f"hours: {text}").kiosk.hours
    assert str(hours) == "09:00-18:00"
    moments = time(8, 59), time(9), time(17, 59), time(18)
    assert [hours.include(moment) for moment in moments] == [False, True, True, False]


@pytest.mark.parametrize(
    ("text", "open_at"),
    [("22:00-02:00", [0, 1, 22, 23]), ("22:00-00:00", [22, 23]), ("always", list(range(24)))],
)
def test_hours_may_run_over_midnight(load, text, open_at):
    hours = load(f"hours: {text}").kiosk.hours
    assert [hour for hour in range(24) if hours.include(time(hour))] == open_at


@pytest.mark.parametrize(
    "text",
    ["9-5", "9:00-5:30", "1-5pm", "09:00", "9-25", "9:70-18", "9-9", "0-0", "9-12-18", "[9]"],
)
def test_unclear_hours_are_refused_with_an_example(load, text):
    with pytest.raises(Refusal, match=r"line 2: kiosk.hours: .*always"):
        load(f"hours: {text}")


def test_a_logo_lies_beside_its_settings_file_and_config_hides_its_path(load, tmp_path):
    settings = load("logo: art/our logo.png")
    assert settings.kiosk.logo == str(tmp_path / "art" / "our logo.png")
    assert str(tmp_path) not in to_yaml(settings) and "kiosk.logo is a file" in to_yaml(settings)
    assert load("logo: None").kiosk.logo == load("logo:").kiosk.logo == ""


def test_a_message_is_one_short_line(load):
    assert load("message: |\n    Stand 12:\n    {win}!").kiosk.message == "Stand 12: {win}!"
    with pytest.raises(Refusal, match="120 at most"):
        load(f"message: {'x' * 121}")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ('"Stand #12" #ours', "Stand #12"),
        ("Win a hat # for the fair", "Win a hat"),
        ("Win a hat    #for the fair", "Win a hat"),
        ("none #for now", ""),
        ("null", ""),
    ],
)
def test_a_plain_comment_after_a_message_is_left_out(load, written, message):
    assert load(f"message: {written}").kiosk.message == message


def test_a_path_may_start_from_home_with_either_slash(load):
    for slash in "/\\":
        assert load(f"logo: ~{slash}logo.png").kiosk.logo == str(Path.home() / "logo.png")


def test_also_blocked_initials_add_to_the_shipped_list(load):
    assert {"POO", "ASS"} <= set(load("also_blocked_initials: [poo]").kiosk.block_list)


def test_the_brand_is_read_as_people_write_it_and_config_gives_it_back(load, tmp_path):
    lines = 'colours: ["#E4002B", fff]', "link: acme.example/hat", "message: {en: Hat, pt-BR: Boné}"
    settings = load("\n  ".join(lines))
    assert settings.kiosk.colours == ("#e4002b", "#ffffff")
    assert settings.kiosk.link == "https://acme.example/hat"
    assert dict(settings.kiosk.message) == {"en": "Hat", "pt_BR": "Boné"}
    (tmp_path / "settings.yaml").write_text(to_yaml(settings), encoding="utf-8")
    assert Preferences(Places(tmp_path), None, {}).settings == settings


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("colours: #e4002b", "comment; put it in quotes"),
        ("colours: [#e4002b]", "comment; put the colour in quotes"),
        ("colours:\n    - #e4002b", "comment; put it in quotes"),
        ("colours: red", "six hex digits"),
        ("colours: [111, 222, 333]", "one or two"),
        ("message: {en: Win, now}", "in quotes if it holds a comma"),
        ("message: {xx: Win}", "write en, es"),
        ("message: {de: Hut, German: Hut}", "already"),
        ("message: Visit stand #12", "#12 for the start of a comment; put the text in quotes"),
        ("message: #1 prize", "#1 for the start of a comment"),
        ("message:\n    en: Win a hat #AcmeExpo", "#AcmeExpo for the start of a comment"),
        ("link: our stand", "web address"),
    ],
)
def test_a_mistake_in_the_brand_gets_advice(load, line, advice):
    with pytest.raises(Refusal, match=advice):
        load(line)
