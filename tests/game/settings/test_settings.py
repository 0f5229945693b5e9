from dataclasses import replace
from pathlib import Path

import pytest

from game.disk.places import CONFIG, Places
from game.refusal import Refusal
from game.rules import Influence, Influences, Ranking, Rules
from game.settings import layers
from game.settings.preferences import Preferences
from game.settings.schema import values_of
from game.settings.settings import Settings
from game.settings.values import built_in_themes


@pytest.fixture
def load(tmp_path):
    def load(own=None, config=None, **options):
        for name, text in (("settings.yaml", own), ("extra.yaml", config)):
            if text is not None:
                (tmp_path / name).write_text(text, encoding="utf-8")
        return Preferences(
            Places(tmp_path), None if config is None else tmp_path / "extra.yaml", options
        ).settings

    return load


def test_the_shipped_defaults_are_the_documented_ones_and_reading_creates_nothing(load, tmp_path):
    settings = load()
    assert (settings.players, settings.bots, settings.rules, settings.turn_timer) == (
        4,
        0,
        Rules(),
        0,
    )
    assert (settings.kiosk.seats, settings.kiosk.attract_volume, settings.kiosk.pin) == (4, 0, "")
    assert not list(tmp_path.iterdir())


def test_the_later_layer_wins_key_by_key(load):
    own = "players: 5\nbots: 1\ndecks: 2\ninfluences: {hearts: gift, clubs: life}"
    settings = load(own, "players: 6\nbots: 2\ninfluences: {clubs: death}", players=7)
    assert (settings.players, settings.bots) == (7, 2)
    assert settings.rules == Rules(decks=2, influences=Influences(Influence.GIFT, Influence.DEATH))


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Music-Volume: '30'", "music_volume", 30),
        ("music volume: 30.0", "music_volume", 30),
        ("players: 010", "players", 10),
        ("Reduced Motion: ON", "reduced_motion", True),
        ("odds: no", "odds", False),
        ("ranking: Most Cards", "ranking", Ranking.MOST_CARDS),
        ("speed: '.5'", "speed", 0.5),
        ("turn_timer: Off", "turn_timer", 0),
        ("turn_timer: 5", "turn_timer", 5),
        ("ignore devices: [' USB Pedals', 007, No]", "ignore_devices", ("USB Pedals", "007", "No")),
        ("ignore_devices:", "ignore_devices", ()),
        ("format: 1\nrounds: 5", "rounds", 5),
        ("influences:\n  # hearts: gift", "influences", Influences()),
    ],
)
def test_values_as_people_type_them(load, text, field, value):
    assert getattr(load(text), field) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("players: 1", "line 1: players: .*2 to 12"),
        ("players: 4.5", "line 1: players: .*whole number"),
        ("players: " + "9" * 5000, "line 1: players: .*2 to 12"),
        ("players: [5]", "line 1: players: a list"),
        ("players:", "line 1: players: the value is missing"),
        ("jokers: 2", "line 1: jokers: .*true or false"),
        ("speed: 1,5", "line 1: speed: .*such as 1.5"),
        ("speed: nan", "line 1: speed: .*0.25 to 100"),
        ("rounds: 2", "line 1: rounds: .*1, 3 or 5"),
        ("turn_timer: 4", "line 1: turn_timer: .*5 to 120"),
        ("turn_timer: on", "line 1: turn_timer: .*5 to 120"),
        ("theme: no-such-table", "line 1: theme: .*.tmx file"),
        ("music_volume: 1\nMusic Volume: 2", "line 2: Music Volume: this key is already on line 1"),
        ("influences:\n  hearts: lfie", r"line 2: influences.hearts: .*did you mean life\?"),
        ("influences:\n  hearts:life", "line 2: influences.hearts: a space is missing"),
        ("influences: {hearts:life}", "line 1: influences.hearts: a space is missing"),
        ("influences:\nhearts: gift", "line 2: hearts: .*indent it under influences:"),
        ("kiosk:\n  jokers: true", "line 2: kiosk.jokers: .*left edge"),
        ("seats: 3", r"line 1: seats: .*did you mean players\?"),
        ("players: 3\nbots: 4", "line 2: bots: 4 bots do not fit in 3 seats"),
        ("bots: 5", "line 1: bots: 5 bots do not fit in 4 seats"),
        ("ignore_devices: {a: Pedals}", "line 1: ignore_devices: .*write a list"),
        ("ignore_devices: ['']", "line 1: ignore_devices: .*a joystick's name"),
        ("ignore_devices:\n- Wheel: pedals", "line 2: ignore_devices: .*in quotes"),
        ("solo:\n  name: Player #1", "line 2: solo.name: .*put the text in quotes"),
        ("ignore_devices:\n- USB Pad #2", "line 2: ignore_devices: .*put the text in quotes"),
        ("phones.port: 1\nphones: {port: 2}", "line 2: phones.port: this key is already on line 1"),
        ("phones.enabeld: on", r"line 1: phones.enabeld: .*did you mean phones.enabled\?"),
        ("phones.port:1", "line 1: phones.port: a space is missing"),
        ("kiosk:\n  phones.port: 1", "line 2: kiosk.phones.port: .*indent it under phones:"),
        ("kiosk: {players: 3}", r"line 1: kiosk.players: .*did you mean seats\?"),
        ("format: 2", "line 1: format: .*update the game"),
        (
            "kiosk: {idle_seconds: 5, countdown_seconds: 6}",
            "line 1: kiosk.countdown_seconds: .*5 at most",
        ),
        ("kiosk: {blocked_initials: [ABC DEF]}", "line 1: kiosk.blocked_initials: .*three letters"),
    ],
)
def test_a_fault_is_refused_with_file_line_key_and_fix(load, text, message):
    with pytest.raises(Refusal, match=rf"settings\.yaml, {message}"):
        load(text)


@pytest.mark.parametrize(
    ("own", "bots"), [("bots: 3", 1), ("bots: 1", 1), ("bots: 2", 2), ("bots: 4", 2)]
)
def test_fewer_seats_make_fewer_bots(load, own, bots):
    assert load(own, players=2).bots == bots


def test_a_later_layer_can_make_room_for_bots_but_not_overfill_the_table(load):
    assert load("bots: 6", players=8).bots == 6
    with pytest.raises(Refusal, match="--bots: 3 bots do not fit in 2 seats"):
        load("", players=2, bots=3)


def test_a_key_may_be_typed_with_dots_as_the_docs_name_it(load):
    nested = load("phones: {enabled: on, port: 1}\ncontrols: {standard: {keys1: {draw: z}}}")
    dotted = "Phones.Enabled: on\nphones: {port: 1}\ncontrols: {standard.keys1.draw: z}"
    assert load(dotted) == nested != load("")


def test_an_empty_name_is_no_name(load):
    assert load("solo:\n  name:").solo.name == ""


def test_kiosk_values(load):
    kiosk = load("kiosk: {PIN: 0070, idle seconds: 4, blocked-initials: [no, abc, 007]}").kiosk
    assert (kiosk.pin, kiosk.countdown_seconds, kiosk.blocked_initials) == (
        "0070",
        4,
        ("NO", "ABC", "007"),
    )
    assert "0070" not in repr(kiosk)


def test_a_bad_pin_is_not_repeated(load):
    with pytest.raises(Refusal, match=r"kiosk\.pin: write up to 12 digits") as refused:
        load("kiosk: {pin: 4711x}")
    assert "4711x" not in str(refused.value)


def test_a_theme_is_a_built_in_name_or_a_path_from_the_file_that_names_it(load, tmp_path):
    for name in built_in_themes():
        assert load(f"theme: {name.upper()}").theme == name
    assert load("theme: maps/My Table.tmx").theme == str(tmp_path / "maps/My Table.tmx")
    assert load(theme="here.tmx").theme == str(Path.cwd() / "here.tmx")


def test_a_misnamed_settings_file_is_not_passed_over(load, tmp_path):
    (tmp_path / "settings.yaml.txt").write_text("players: 5")
    with pytest.raises(Refusal, match=r"settings\.yaml\.txt: .*rename"):
        load()


def test_the_shipped_files_can_be_edited_down_to_any_subset(load, tmp_path, monkeypatch):
    whole = load()
    shipped = tmp_path / "config"
    shipped.mkdir()
    for path in CONFIG.iterdir():
        (shipped / path.name).write_text("players: 9" if path.name == "settings.yaml" else "")
    monkeypatch.setattr(layers, "CONFIG", shipped)
    assert load() == replace(whole, players=9, kiosk=replace(whole.kiosk, blocked_initials=()))


def test_what_the_shipped_files_say_agrees_with_the_declared_defaults(load):
    shipped = load()
    assert replace(shipped, kiosk=replace(shipped.kiosk, blocked_initials=())) == Settings()


def test_every_default_is_a_value_that_a_file_could_hold():
    defaults = values_of(Settings())
    read_back = layers.layer_of(defaults, on_screen=False)
    assert {key: assignment.value for key, assignment in read_back.items()} == defaults


def test_without_a_data_folder_nothing_is_beside_the_code():
    places = Places(None)
    assert not any(path.is_relative_to(CONFIG.parent) for path in vars(places).values())
