"""The screen trails the engine, and catches up exactly."""

import re
from dataclasses import replace

import pygame
import pytest

from game.bots import Reason
from game.play import Record
from game.room.seating import default_seats
from game.rules import Influence, Influences, Rules, Suit
from scenes.kit import props
from scenes.kit.colours import INK
from scenes.kit.text.words import catalogue
from scenes.stage.canvas import Canvas
from scenes.stage.routes import ToStill, ToTable
from scenes.stage.scene import Reset
from tests.cases import slow_but
from tests.scenes.flashes import FlashMeter
from tests.scenes.playing import NAMES, deal, mode, moves_of, on_screen, table


def test_a_chosen_card_slides_out_at_once_but_turns_over_only_when_saved(start, monkeypatch):
    rig = start()
    table(rig)
    board = mode(rig).board
    monkeypatch.setattr(rig.context.store, "is_kept", lambda record: False)
    rig.press("space")
    assert board.shown.row
    rig.wait(1)
    assert board.shown.row[0].flip.at(board.now) == 0
    monkeypatch.undo()
    rig.wait(0.3)
    assert board.shown.row[0].flip.at(board.now) == 1


@pytest.mark.parametrize("looks", slow_but([5], [5, 40]))
def test_repainting_only_changes_gives_the_same_picture_as_repainting_all(start, looks):
    rig = start("play", "--bots", "4", "--jokers", "--seed", "5", "--speed", "2")
    for _ in range(looks):
        rig.wait(0.9, dt=0.05)
        canvas, whole = Canvas(), pygame.Surface(rig.stage.window.size)
        rig.stage.host.draw_under(canvas)
        rig.scene.draw(canvas)
        canvas.paint(whole)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(
            rig.stage.window.surface, "RGB"
        )


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("draw 3S, draw 8S", "ARMED 21%"),
        ("draw 2H, draw 4C", "keep 3, next draws 3"),
        ("draw 2H, draw 4C, last 3S", "Bo draws 3, and keeps them unless the Ace comes."),
        ("draw 2H, draw 4C, last 3S", "Ace: 6%"),
        ("last 3D, name S", "Find a ♠ to keep the row: 26%"),
        ("last 2H, last 3H, draw AD, draw AD", "To win, Bo needs 1 more, or must empty the bank."),
    ],
)
def test_the_table_says_what_is_at_stake(start, position, said):
    rig = start()
    rig.stage.go(Reset(ToStill(Record(NAMES[:3], Rules(True), moves_of(position), 1))))
    assert said in on_screen(rig)


def test_the_tiles_follow_the_house_rules(start):
    rig = start()
    table(rig, rules=Rules(influences=Influences(*[Influence.LIFE] * 4)))
    assert not {"GIFT", "DEATH", "SUMMON"} & set(on_screen(rig))


def test_two_cards_in_the_bank_bring_a_warning(start):
    rig = start()
    cards = [
        rank + suit
        for suit in "SHCD"
        for rank in ("A", *"23456789", "10", *"JQK")
        if rank + suit != "AD"
    ]
    rules = Rules(influences=Influences(*[Influence.LIFE] * 4))
    table(rig, ", ".join(f"last {card}" for card in cards[:50]), rules=rules)
    assert any("2 cards left" in text for text in on_screen(rig))


@pytest.mark.parametrize("odds", [True, False])
def test_the_odds_can_be_hidden(start, odds):
    rig = start(config=f"odds: {odds}")
    table(rig)
    assert any("1 in 54" in text or "%" in text for text in on_screen(rig)) == odds


def test_a_tip_comes_once_even_across_launches(start):
    def tipped():
        rig = start()
        table(rig, "draw 3S")
        deal(rig, "draw 8S")
        rig.wait(1)
        return any("A pair arms" in text for text in on_screen(rig))

    assert [tipped(), tipped()] == [True, False]


@pytest.mark.parametrize(
    ("options", "dark"), [("", True), ("reduced_motion: true", False), ("speed: 10", False)]
)
def test_the_room_goes_dark_for_the_ace_unless_that_would_flash(start, options, dark):
    rig = start(config=options or "odds: true")
    table(rig)
    board = mode(rig).board
    deal(rig, "draw AD")
    hushed = False
    while not board.idle:
        rig.frame(0.02)
        hushed |= not board.shown.darkness.done(board.now)
    assert hushed == dark


def test_a_tip_is_on_screen_while_its_moment_is(start):
    rig = start()
    table(rig, "draw 3C")
    deal(rig, "last 8H")
    rig.until(lambda: any("LIFE: the player" in text for text in on_screen(rig)))
    assert len(mode(rig).board.shown.row) == 2
    rig.until(lambda: mode(rig).board.shown.actor == 2)
    assert not any("LIFE: the player" in text for text in on_screen(rig))


@pytest.mark.parametrize(("seats", "is_told"), [(2, False), (3, True)])
def test_a_lone_survivor_is_not_told_about_the_next_player(start, seats, is_told):
    rig = start()
    table(rig, "draw AD, draw 3C", devices=(None,) * seats)
    deal(rig, "last 8S")
    rig.until(lambda: mode(rig).board.shown.firing)
    assert any("the next player must" in text for text in on_screen(rig)) == is_told


@pytest.mark.parametrize(("cards", "size"), [(2, "small"), (5, "big"), (10, "huge")])
def test_payoffs_come_in_three_sizes(start, cards, size):
    rig = start()
    row = [f"draw {rank}{suit}" for rank in "234" for suit in "SHDC"][: cards - 1]
    table(rig, ", ".join(row))
    heard, seen = [], set()
    rig.context.audio.play = lambda name, pan=0: heard.append(name)
    deal(rig, "last KH")
    while not mode(rig).board.idle:
        rig.frame(0.3)
        seen.update(on_screen(rig))
    assert [name for name in heard if name.startswith("haul")] == [f"haul_{size}"]
    assert ("10 CARDS!" in seen) == (size == "huge")


@pytest.mark.parametrize("position", ["", "last 2H, draw 3S, draw 5C"])
def test_an_ordinary_turn_has_at_most_25_words(start, position):
    rig = start()
    table(rig, position, rounds=3)
    words = re.findall(r"[A-Za-z']+", " ".join(on_screen(rig)))
    assert 10 < len([word for word in words if not word.startswith(NAMES)]) <= 25


def test_a_match_shows_its_score_but_not_a_round_that_is_still_being_revealed(start, monkeypatch):
    rig = start()
    match = table(rig, "last 2H, draw AD", (None, None), rounds=3)
    deal(rig, "draw AD")
    trophies, outlined = [], props.outlined
    monkeypatch.setattr(props, "outlined", lambda *a: trophies.append(a[0]) or outlined(*a))
    assert "Round 1/3" in on_screen(rig) and "trophy" not in trophies
    match.next_round()
    rig.stage.go(Reset(ToTable(match)))
    rig.wait(0.5)
    assert "trophy" in trophies and "Round 2/3" in on_screen(rig)


def test_the_pause_menu_does_not_give_the_ace_away(start):
    def menu(card):
        rig = start()
        table(rig, "last 2H, draw AD, draw 2S", bots=(2,))
        deal(rig, f"draw {card}")
        rig.press("escape")
        return on_screen(rig)

    assert menu("AD") == menu("9C")


def test_every_reason_for_a_hint_has_words():
    assert {f"hint.why.{reason}" for reason in Reason} <= catalogue().keys()


@pytest.mark.parametrize("speed", slow_but(["100"], ["1", "2", "3", "100"]))
def test_no_part_of_the_screen_flashes_more_than_three_times_a_second(start, speed):
    """A flash is a rise and a fall of a tenth in brightness, over a sixteenth of the screen."""
    rig = start(
        "play",
        "--players",
        "2",
        "--bots",
        "2",
        "--seed",
        "3",
        "--speed",
        speed,
        config="decks: 4",
    )
    meter = FlashMeter()
    while rig.name == "Live" and rig.context.time < 15:
        rig.frame()
        meter.look(rig)
    assert meter.most_in_a_second <= 6


@pytest.mark.parametrize(
    ("speed", "moves", "drums"),
    [
        pytest.param("2", "last 2H", False, marks=pytest.mark.slow),
        pytest.param("1", "last 2H", False, marks=pytest.mark.slow),
        ("1", "last 2H", True),
        pytest.param("1", "draw AD", False, marks=pytest.mark.slow),
    ],
)
def test_nor_do_the_bots_brisk_turns_flash(start, speed, moves, drums):
    rig, meter = start("--speed", speed), FlashMeter()
    match = table(rig, moves, bots=(2, 3, 4), devices=(None,) * 4, rules=Rules(decks=2), seed=4)
    for number in (2, 3, 4):  # Bull draws the longest rows
        match.replace_seat(number, replace(match.seats[number - 1], bot="bull"))
    for frame in range(420):
        if rig.name != "Live" or mode(rig).choices:
            break
        rig.press("space") if drums and frame % 12 == 0 else rig.frame()
        meter.look(rig)
    assert meter.most_in_a_second <= 6


def test_the_heart_stands_out_on_its_own_lit_button(start):
    rig = start("--size", "1280x720")
    table(rig, "last 3D")
    prompts = mode(rig).prompts
    rig.until(lambda: rig.press("right") or prompts.selected.suit is Suit.HEARTS, seconds=1)
    boxes = {button.key: button.box for button in prompts.buttons(mode(rig).choices)}
    box = boxes[str(prompts.selected)]
    left_of_label = pygame.Rect(box.x + box.w // 6, box.centery, box.w // 6, box.h // 3)
    dark = pygame.mask.from_threshold(
        rig.stage.window.surface.subsurface(left_of_label), INK, (40, 40, 40)
    )
    assert dark.count() > left_of_label.w * left_of_label.h / 8


def test_the_table_says_which_game_of_the_evening_it_is(start):
    rig = start()
    evening = rig.context.evening
    rig.until(lambda: evening.begin(5) or evening.now.length)
    rig.stage.go(Reset(ToTable(evening.next_match(default_seats(2, 0), Rules(), 1))))
    assert "Game 1 of 5" in on_screen(rig) and "Game 1 of 5" in rig.scene.read_all()
