"""The Tour, played through its screens."""

import os
from itertools import pairwise

import pygame
import pytest

from game.disk.places import ASSETS
from game.play import Seat
from game.play.seats import BOT_FACES, FACES
from game.rules import Move
from game.solo.profile import Profile
from game.solo.tour.goals import Measure
from game.solo.tour.road import CARD_BACKS, read_tour
from game.solo.tour.tables import CLOTHES, WORDS
from scenes.kit.cast import Pose, character_of, portrait
from scenes.kit.cast.layers import layers_of
from scenes.kit.colours import GOLD
from scenes.kit.text.words import catalogue
from scenes.solo.tour import road
from scenes.stage.routes import ToResults, ToTour
from scenes.stage.scene import Push, Reset
from tests.scenes.playing import choose, on_screen, ready, table
from tools.rig import DOWN, RIGHT, SOUTH

TOUR = read_tour()
# At Easy Street, seat 1 starts, collects twelve cards with three calls, and outlasts the others.
OPENING = "draw 2D, draw 2H, draw 2S"
THREE_CALLS = ", ".join(
    f"draw {a}S, draw {a}C, draw {a}D, last {a}H, last {b}H, last {b}S"
    for a, b in ((3, 6), (4, 7), (5, 8))
)
ALL_BUST = "draw AD, draw AD, draw AD"
FAST = "speed: 4\nreduced_motion: true\n"


def open_map(rig, name=None):
    rig.stage.go(Push(ToTour(name)))
    rig.wait(0.3)
    return rig


def give_stars(rig, tables):
    for stop in TOUR.road[:tables]:
        rig.context.progress.add(
            Profile(rig.context.player.name, stars={stop.name: frozenset((0, 1, 2))})
        )


def stars_of(rig):
    return rig.context.progress.of(rig.context.player.name).stars


def sit_down_and_play(rig, moves):
    """Presses Play, and puts these moves into the match before the table deals anything itself."""
    rig.stage.go(rig.scene.buttons()[0].press())
    match = rig.scene.mode.match
    for move in moves.split(", "):
        match.play(Move.parse(move))
    rig.context.store.flush()
    return match


def go_on_to_the_stars(rig, match, arrives_at="Stars"):
    rig.stage.go(Reset(ToResults(match)))
    rig.until(lambda: rig.name == "Results" and rig.scene.buttons(), dt=0.5)
    rig.wait(1, 0.5)
    choose(rig, "on")
    rig.wait(1, 0.5)
    assert rig.name == arrives_at


def test_the_map_shows_the_twist_the_host_and_the_stars_before_the_game(start):
    texts = on_screen(open_map(start()))
    assert {"1. Easy Street", "Mouse", "Win the game", "Collect 10 cards", "0 / 72"} <= set(texts)
    assert catalogue()["tour_table.easy_street.twist"] in texts


def test_a_table_stays_shut_until_there_are_stars_enough(start):
    rig = open_map(start())
    rig.press("right", "space")
    assert rig.name == "TourMap" and "Opens at 1 star" in on_screen(rig)
    give_stars(rig, 1)
    rig.press("space")
    assert rig.scene.mode.match.record.occasion == "tour gift_shop"


def test_stars_are_revealed_kept_and_lead_on(start):
    rig = open_map(start(config=FAST))
    go_on_to_the_stars(rig, sit_down_and_play(rig, f"{OPENING}, {THREE_CALLS}, {ALL_BUST}"))
    texts = on_screen(rig)
    assert {"NEW!", "Now open: 2. The Gift Shop", "New in your wardrobe: Party hat"} <= set(texts)
    assert catalogue()["rival.mouse.lost"] in texts
    rig.press("space")
    assert "2. The Gift Shop" in on_screen(rig)
    rig = open_map(start())
    assert stars_of(rig) == {"easy_street": {0, 1, 2}}
    rig.context.choose_player("Somebody else", 3)
    assert "0 / 72" in on_screen(rig)


def test_a_bot_that_stands_in_earns_no_stars(start):
    rig = open_map(start(config=FAST))
    match = sit_down_and_play(rig, OPENING)
    match.reseat(1, device=None, away=True)
    for move in f"{THREE_CALLS}, {ALL_BUST}".split(", "):
        match.play(Move.parse(move))
    go_on_to_the_stars(rig, match)
    assert catalogue()["tour.result.stood_in"] in on_screen(rig)
    assert stars_of(rig) == {}


def test_a_table_has_its_own_rules_theme_and_music_and_is_continued_with_them(start, monkeypatch):
    options = "theme: ember\njokers: true\nplayers: 9\nrounds: 3\nturn_timer: 10\n"
    rig = start(config=FAST + options)
    give_stars(rig, 8)
    open_map(rig, "deep_water").press("space")
    ready(rig)
    rig = start(config=FAST + options)
    rig.wait(0.3)
    assert rig.context.theme.name == "ember"
    choose(rig, "continue")
    tunes = []
    monkeypatch.setattr(rig.context.audio, "music", lambda *wanted: tunes.append(wanted[-1]))
    ready(rig)
    match = rig.scene.mode.match
    position = len(match.record.moves)
    rig.wait(30, 5)
    assert len(match.record.moves) == position, "the timer played a move"
    assert match.record.rules == TOUR.table("deep_water").rules and match.notes.rounds == 1
    assert [seat.name for seat in match.seats[1:]] == ["Bubbles", "Old Salt", "Mouse"]
    assert character_of(match.seats[1]).body == "emblem_11"
    assert (rig.context.theme.name, tunes[-1], rig.context.settings.theme) == (
        "reef",
        "reef",
        "ember",
    )
    rig.press("escape")
    assert "join" not in [button.key for button in rig.scene.buttons()]
    assert "Win the game" in on_screen(rig)
    choose(rig, "quit")
    rig.wait(0.2)
    assert rig.context.theme.name == "ember"


def test_the_wardrobe_gives_only_what_is_unlocked_and_it_shows_at_any_table(start):
    rig = start()
    rig.context.choose_player("Bo", 0)
    give_stars(rig, 2)
    open_map(rig).press("down", "space")
    for prize in ("party_hat", "sunset", "horns", "gold"):
        rig.wait(0.6, 0.6)
        rig.click(rig.button(prize))
    rig = start(config=FAST)
    match = table(rig)
    assert [character_of(seat).wears for seat in match.seats] == [None, "party_hat", None]
    assert rig.scene.mode.board.card_back == "sunset"


def test_a_players_table_is_played_and_a_wrong_one_says_what_to_fix(start, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "a.yaml").write_text("rivals: [kat]\ngoals: {row: 2, pile: 9}")
    own = "title: '{n} & <b>'\nrivals: [{face: demon, name: Gran}]\ngoals: {row: 2, pile: 9}"
    name = "b #no" if os.name == "nt" else "b: no"  # YAML must quote it; Windows allows no colon
    (tmp_path / "tables" / f"{name}.yaml").write_text(own)
    rig = open_map(start(config=FAST), "a")
    rig.press("space")
    assert "a.yaml, line 1: rivals: 'kat' will not do; did you mean cat?" in on_screen(rig)
    assert "Correct it, then open the map again." in on_screen(rig)
    rig.press("right")
    assert {"{n} & <b>", "Gran", "Your tables"} <= set(on_screen(rig))
    match = sit_down_and_play(rig, "draw 2D, draw 2H, draw 3S, last 3H, draw AD, draw AD")
    go_on_to_the_stars(rig, match)
    assert stars_of(open_map(start())) == {name: {0, 1}}


def test_touch_reaches_any_table(start):
    rig = start()
    give_stars(rig, 24)
    open_map(rig, "easy_street").wait(1)
    rig.touch(rig.button("later"))
    rig.touch((740, 150))  # the last platform
    rig.touch(rig.button("play"))
    assert rig.scene.mode.match.record.occasion == "tour feeding_time"


@pytest.mark.pads
@pytest.mark.parametrize(("size", "along"), [("800x480", RIGHT), ("480x800", DOWN)])
def test_a_stick_follows_the_road(start, size, along):
    rig = start("--size", size)
    give_stars(rig, 1)
    stick = open_map(rig, "easy_street").plug(mapped=False)
    stick.press(along, SOUTH)
    assert rig.scene.mode.match.record.occasion == "tour gift_shop"


def test_everything_has_its_words_and_pictures():
    keys = [f"tour_table.{stop.name}.{what}" for stop in TOUR.road for what in WORDS]
    keys += [f"tour.goal.{measure}{one}" for measure in Measure for one in ("", "_one")]
    keys += [f"wardrobe.prize.{prize.name}" for prize in TOUR.prizes]
    for face in FACES:
        speaker = "bot" if face in BOT_FACES else "rival"
        keys += [f"rival.{face}.{what}" for what in ("name", "won", "lost")]
        keys += [f"{speaker}.{face}.{what}" for what in ("glee", "gloom", "taunt", "bust")]
    assert [key for key in keys if key not in catalogue()] == []
    assert all((ASSETS / "art" / f"card_back_{name}.svg").exists() for name in CARD_BACKS)


@pytest.mark.parametrize("thing", CLOTHES)
def test_a_thing_to_wear_shows_on_everyone_and_stays_in_their_box(start, thing):
    start()
    for look in range(12):
        bare, dressed = (character_of(Seat("", look, wears=wears)) for wears in (None, thing))
        pictures = (pygame.image.tobytes(portrait(each, 60), "RGBA") for each in (bare, dressed))
        assert len(set(pictures)) == 2
        worn = [
            top for layer, (_, top) in layers_of(dressed, 100, Pose()) if thing in layer.parts[0]
        ]
        assert worn and min(worn) >= -1


def test_the_roads_centre_line_is_evenly_dashed(start):
    ends, width = ((0, 50), (950, 50)), 40
    image = road._road((950, 100), ends, 2, width, start().context.style.palette)
    is_gold = [image.get_at((x, 50))[:3] == GOLD for x in range(950)]
    dashes = [x for x in range(1, 950) if is_gold[x] and not is_gold[x - 1]]
    assert len(dashes) >= 20 and all(28 <= b - a <= 48 for a, b in pairwise(dashes))
