import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.disk.files import Notice
from game.disk.places import Places
from game.play import Seat
from game.refusal import Refusal
from game.rules import Influence, Influences
from game.settings.controls import Control
from game.settings.preferences import Preferences
from game.settings.remembered import Choice, memory_file
from game.storage.folder import DataFolder

LINEUP = (Seat("No", 4, device="keys1"), Seat("../007 {}", 1), Seat("Shark", 2, bot="shark"))
Z = 29


@pytest.fixture
def places(tmp_path):
    return Places(tmp_path)


@pytest.fixture
def launch(places):
    """Start the game again, after writing `own` to the user's settings."""

    def launch(own=None, config=None, folder=None, **options):
        extra = places.data / "extra.yaml"
        if own is not None:
            places.settings.write_text(own, "utf-8")
        if config is not None:
            extra.write_text(config, "utf-8")
        return Preferences(places, extra if config else None, options, folder)

    return launch


def table(preferences):
    return preferences.settings.players, preferences.settings.bots


def test_choices_apply_at_once_and_come_back(launch, places):
    game = launch("# mine\ndecks: 2\n")
    controls = game.settings.controls.rebound("keys1", Control.DRAW, Z).rebound(
        "stick", Control.LAST, 5
    )
    game.choose(
        decks=None, speed=1.25, influences=Influences(clubs=Influence.LIFE), controls=controls
    )
    assert (game.settings.decks, game.settings.speed, game.settings.controls) == (
        None,
        1.25,
        controls,
    )
    assert launch().settings == game.settings
    assert places.settings.read_text() == "# mine\ndecks: 2\n"


def test_a_choice_beats_an_option_in_its_own_run_only(launch):
    game = launch(jokers=False)
    game.choose(jokers=True)
    assert game.settings.jokers
    assert not launch(jokers=False).settings.jokers
    assert not launch(config="jokers: no").settings.jokers
    assert launch().settings.jokers


def test_an_edit_drops_that_choice_for_good_and_keeps_the_others(launch):
    launch("music_volume: 10").choose(music_volume=20, jokers=True)
    assert launch("music_volume: 30").settings.music_volume == 30
    settings = launch("music_volume: 10").settings
    assert (settings.music_volume, settings.jokers) == (10, True)


def test_writing_out_the_default_is_an_edit_too(launch):
    launch().choose(jokers=True)
    assert not launch("jokers: false").settings.jokers


def test_a_group_is_remembered_key_by_key(launch):
    game = launch(config="influences: {spades: life}")
    game.choose(
        influences=game.settings.influences._replace(hearts=Influence.DEATH, clubs=Influence.DEATH)
    )
    assert launch("influences: {clubs: summon}").settings.influences == Influences(
        Influence.DEATH, Influence.SUMMON
    )


def test_a_binding_in_yaml_beats_remembered_ones_in_its_way(launch):
    game = launch()
    usual = game.settings.controls
    game.choose(controls=usual.rebound("keys1", Control.DRAW, Z).rebound("keys1", Control.LAST, 20))
    yaml, expected = (
        "controls: {standard: {keys2: {draw: z}}}",
        usual.rebound("keys2", Control.DRAW, Z),
    )
    assert launch(config=yaml).settings.controls == expected
    assert launch().settings.controls == game.settings.controls
    assert launch(yaml).settings.controls == expected
    assert launch("").settings.controls == usual


def test_lowering_the_seats_keeps_one_for_a_person(launch):
    launch().choose(bots=3)
    assert table(launch(players=3)) == (3, 2)
    assert table(launch(config="players: 2")) == (2, 1)
    assert table(launch()) == (4, 3)
    assert table(launch("players: 3")) == (3, 2)
    game = launch("bots: 3")
    game.choose(players=2)
    assert table(game) == table(launch()) == (2, 1)


def test_more_bots_beat_a_remembered_small_table(launch):
    launch().choose(players=2)
    assert table(launch(bots=3)) == (4, 3)
    assert table(launch()) == (2, 0)
    assert table(launch("bots: 3")) == (4, 3)


def test_an_earlier_lineup_comes_back_unless_something_asks_for_another_table(launch, places):
    game = launch()
    assert game.lineup == ()
    game.choose(jokers=True)
    as_shipped = {"players": Choice(4, 4, False), "bots": Choice(0, 0, False)}
    earlier = memory_file(DataFolder(places, background=False))
    earlier.change(
        lambda memory: memory._replace(choices=memory.choices | as_shipped, lineup=LINEUP)
    )
    assert launch().lineup == launch(players=3).lineup == LINEUP
    assert table(game) == table(launch()) == (4, 0)
    assert launch(players=5).lineup == launch(config="bots: 2").lineup == ()
    edited = launch("jokers: false")
    assert (edited.lineup, edited.settings.jokers) == (LINEUP, False)
    edited = launch("players: 6")
    assert (edited.lineup, edited.settings.players) == ((), 6)


def test_what_was_seen_stays_seen(launch):
    launch().mark_seen("tip.ace")
    launch().mark_seen("no")
    assert launch().seen == {"tip.ace", "no"}


def test_a_value_that_no_file_could_hold_is_refused_and_changes_nothing(launch):
    game = launch()
    with pytest.raises(Refusal, match="speed"):
        game.choose(jokers=True, speed=0)
    assert game.settings == launch().settings
    assert not game.settings.jokers


def test_a_remembered_map_that_has_gone_is_forgotten(launch, tmp_path):
    usual, path = launch().settings.theme, tmp_path / "mine.tmx"
    path.touch()
    launch().choose(theme=str(path))
    assert launch().settings.theme == str(path)
    path.unlink()
    assert launch().settings.theme == usual


def test_in_a_read_only_folder_nothing_is_written(launch, places):
    launch().choose(jokers=True)
    before = places.remembered.read_bytes()
    game = launch(folder=DataFolder(places, background=False, writable=False))
    game.choose(odds=False)
    game.mark_seen("tutorial")
    assert (game.settings.jokers, game.settings.odds, game.seen) == (True, False, {"tutorial"})
    assert places.remembered.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 50,
        b"format: 1\nchoices: [",
        b"format: 1\nchoices: {players: {value: 99, over: 4, own_file: no}}",
    ],
)
def test_a_damaged_file_is_set_aside_and_the_game_goes_on(launch, places, damage):
    places.remembered.write_bytes(damage)
    game = launch()
    [notice] = game.take_notices()
    assert (notice.kind, notice.path.read_bytes(), game.take_notices()) == ("damaged", damage, [])
    game.choose(jokers=True)
    assert launch().settings.jokers


def test_a_newer_file_is_left_untouched(launch, places):
    places.remembered.write_text("format: 2\nwishes: []\n")
    game = launch()
    game.choose(jokers=True)
    assert game.settings.jokers
    assert game.take_notices() == [Notice("newer", places.remembered)]
    assert places.remembered.read_text() == "format: 2\nwishes: []\n"


def test_a_full_disk_gives_one_notice_and_the_choices_are_kept_once_there_is_room(
    launch, places, monkeypatch
):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    game = launch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        game.choose(jokers=True)
        game.mark_seen("tutorial")
    assert game.take_notices() == [Notice("unwritable", places.data)]
    game.choose(odds=False)
    assert (launch().settings, launch().seen) == (game.settings, {"tutorial"})


def test_copies_running_at_once_lose_nothing(launch):
    def use(game, field):
        for volume in range(10):
            game.choose(**{field: volume})
            game.mark_seen(f"{field} {volume}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(use, [launch(), launch()], ["music_volume", "effects_volume"]))
    game = launch()
    assert (game.settings.music_volume, game.settings.effects_volume, len(game.seen)) == (9, 9, 20)


def test_a_block_list_stays_when_its_config_file_cannot_be_read_again(launch, places):
    game = launch(config="kiosk: {blocked_initials: [“poo”]}")
    (places.data / "extra.yaml").unlink()
    assert game.read_block_list() == ("POO",)
