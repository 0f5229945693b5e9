"""The screen trails the engine, and catches up exactly."""

from collections import defaultdict
from itertools import product
from random import Random

import pygame
import pytest

from game.bots import Reason
from game.play import Match, Seat
from game.rules import Influence, Influences, Move, Phase, Rules
from game.text.narration import hint
from scenes.kit.words import catalogue
from scenes.stage.canvas import Canvas
from scenes.table.animation.shown import Shown
from scenes.table.board import Board
from tests.scenes.playing import deal, mode, on_screen, table


@pytest.mark.parametrize("seed", range(8))
def test_the_beats_alone_arrive_where_the_engine_is(start, monkeypatch, seed):
    rig, rng = start(), Random(seed)
    rules = Rules(
        jokers=True,
        influences=Influences(*rng.choices(list(Influence), k=4)) if seed % 2 else Influences(),
    )
    match = Match.begin(
        [Seat(f"P{n}", n, "random") for n in range(rng.choice((2, 3, 7)))], rules, seed=seed
    )
    board, settle, checked = Board(rig.context, match), Shown.settle, []

    def compare(shown, state):
        assert (shown.bank, shown.piles, shown.out) == (
            len(state.bank),
            list(map(len, state.piles)),
            state.out,
        )
        assert [sprite.card for sprite in shown.row] == list(state.row) and not shown.flying
        checked.append(state)
        settle(shown, state)

    monkeypatch.setattr(Shown, "settle", compare)
    while match.state.phase is not Phase.OVER:
        assert hint(match.state, board.names)[1]
        board.show(match.play(match.bot_move()))
        board.finish()
    assert len(checked) == len(match.record.moves)


def test_nothing_gives_the_ace_away_before_it_turns_over(start):
    """Up to the flip, every pixel is the same whichever card is coming."""

    def frames(card):
        rig = start()
        match = table(rig, "draw 3S, draw 5H")
        board = mode(rig).board
        board.show(match.play(Move.parse(f"draw {card}")))
        while len(board.shown.row) < 3 or board.shown.row[-1].flip.at(board.timeline.now) < 0.3:
            rig.frame(0.02)
            yield pygame.image.tobytes(rig.stage.window.surface, "RGB")

    ace = list(frames("AD"))
    assert len(ace) > 10 and ace == list(frames("9C"))


def test_a_chosen_card_slides_out_at_once_but_turns_over_only_when_saved(start, monkeypatch):
    rig = start()
    table(rig)
    board = mode(rig).board
    monkeypatch.setattr(rig.context.store, "is_kept", lambda record: False)
    rig.press("space")
    assert board.shown.row
    rig.wait(1)
    assert board.shown.row[0].flip.at(board.timeline.now) == 0
    monkeypatch.undo()
    rig.wait(0.3)
    assert board.shown.row[0].flip.at(board.timeline.now) == 1


def test_repainting_only_changes_gives_the_same_picture_as_repainting_all(start):
    rig = start("play", "--bots", "4", "--jokers", "--seed", "5", "--speed", "2")
    for _ in range(40):
        rig.wait(0.9, dt=0.045)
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
        (
            "draw 3S, draw 8S, draw 5H, draw KS",
            "Two ♠ in a row earlier, so this ♠ is DEATH. Ada gets 4.",
        ),
        ("draw 3S, draw 8S", "Two ♠ in a row: the next ♠ will be DEATH."),
        ("draw 2S, draw 3H, draw AD", "The Ace! Ada is busted with 0. The others get 1 each."),
        ("last 3D, name S, draw 4C", "No ♠ came, so the whole row goes back to the bank."),
        (
            "last 2H, last 3H, draw AD, draw AD",
            "Last one standing! Bo needs 1 more, or to survive the bank.",
        ),
        ("draw 2H, draw 4C", "keep 3\nBo draws 3"),
    ],
)
def test_the_table_says_what_happened_and_what_would(start, monkeypatch, position, said):
    rig = start()
    table(rig, position)
    assert said in on_screen(rig, monkeypatch)


def test_the_tiles_follow_the_house_rules(start, monkeypatch):
    rig = start()
    table(rig, rules=Rules(influences=Influences(*[Influence.LIFE] * 4)))
    assert not {"GIFT", "DEATH", "SUMMON"} & set(on_screen(rig, monkeypatch))


def test_two_cards_in_the_bank_bring_a_warning(start, monkeypatch):
    rig = start()
    cards = [
        rank + suit
        for suit in "SHCD"
        for rank in ("A", *"23456789", "10", *"JQK")
        if rank + suit != "AD"
    ]
    rules = Rules(influences=Influences(*[Influence.LIFE] * 4))
    table(rig, ", ".join(f"last {card}" for card in cards[:50]), rules=rules)
    assert any("Two cards left" in text for text in on_screen(rig, monkeypatch))


@pytest.mark.parametrize("odds", [True, False])
def test_the_odds_can_be_hidden(start, monkeypatch, odds):
    rig = start(config=f"odds: {odds}")
    table(rig)
    assert any("1 in 54" in text or "%" in text for text in on_screen(rig, monkeypatch)) == odds


def test_a_tip_comes_once_even_across_launches(start, monkeypatch):
    def tipped():
        rig = start()
        table(rig, "draw 3S")
        deal(rig, "draw 8S")
        rig.wait(1.5)
        return any("An armed suit" in text for text in on_screen(rig, monkeypatch))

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
        hushed |= not board.shown.darkness.done(board.timeline.now)
    assert hushed == dark


def test_every_reason_for_a_hint_has_words():
    assert {f"hint.why.{reason}" for reason in Reason} <= catalogue().keys()


@pytest.mark.parametrize("speed", ["1", "2", "3", "100"])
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
    extremes, rising, turns = {}, {}, defaultdict(list)
    while rig.name == "Live" and rig.context.time < 15:
        rig.frame()
        cells = pygame.transform.smoothscale(rig.stage.window.surface, (4, 4))
        for cell in product(range(4), repeat=2):
            level = cells.get_at(cell).grayscale().r / 255
            change = level - extremes.setdefault(cell, level)
            if (change > 0) == rising.get(cell):
                extremes[cell] = level
            elif abs(change) > 0.1:
                extremes[cell], rising[cell] = level, change > 0
                turns[cell].append(rig.context.time)
    assert turns
    assert (
        max(
            sum(0 <= other - time < 1 for other in times)
            for times in turns.values()
            for time in times
        )
        <= 6
    )
