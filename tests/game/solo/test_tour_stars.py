"""What each goal counts, and which stars a game earns."""

import pytest

from game.play import Match, Record, Seat
from game.play.record import MatchNotes
from game.play.stand_ins import hand_over
from game.room.playing import take_back
from game.room.room import Room
from game.rules import DRAW, Move, Rules
from game.solo.earnings import earnings
from game.solo.tour.goals import Goal, GoalCounter, Measure
from game.solo.tour.stars import judge
from game.solo.tour.tables import Rival, TourTable
from game.storage.records import read_records, to_yaml

NAMES = ("Ada", "Bo", "Cy")
GOALS = Goal(Measure.HAUL, 2), Goal(Measure.PILE, 4)
DUEL = TourTable("duel", "neon", Rules(), (Rival("cat", "steady"),), GOALS)


def measures_of(record):
    counter = GoalCounter()
    for step in record.steps():
        counter.add(step)
    return counter.reached


def moves_of(text):
    return tuple(Move.parse(move) for move in text.split(", ") if move)


def record_of(moves, players=3):
    return Record(NAMES[:players], Rules(jokers=True), moves_of(moves), first=1)


@pytest.mark.parametrize(
    ("measure", "moves", "reached"),
    [
        ("row", "draw 2H, draw 2S, last 2C", 3),
        ("row", "draw 2H, draw AD", 1),
        ("row", "last 2D, name H, draw 3S", 1),
        ("haul", "draw 2S, last 2D, name H, draw 3H", 3),
        ("haul", "last 2H, draw 2S, draw 3H, last 2C, give 1", 1),
        ("pile", "last 2H, draw 2S, draw 3H, last 2C, give 1", 4),
        ("lead", "draw 2S, draw 2C, last 2H, last 3H, draw 3S, last 4H", 3),
        ("lead", "last 2C, give 2", 0),
        ("streak", "last 2H, last 3H, last 4H, last 5H, last 6H, last 7H, last 2C, give 2", 2),
        ("streak", "last 2H, last 3H, last 4H, last 2C, give 2, last 6H, last 7H, last 8H", 1),
        ("calls", "last 2H, last 3H, last 4H, last 2C, give 2", 1),
        ("calls", "draw 2H, draw 3H, draw 4H", 0),
        ("armed", "draw 2H, draw 3H, draw 4H", 1),
        ("armed", "draw 2H, draw 3H, last 4H", 0),
        ("gifts", "last 2H, draw 2S, last 2C, give 1, last 3C, give 2", 2),
        ("gifts", "last 2H, draw 2S, draw 3H, draw AD", 0),
        ("death", "draw 2H, last 2S", 2),
        ("death", "last 2H, draw 3H, last 2S", 0),
        ("survive", "last 2H, last 3H, last 2S, draw 4H", 1),
        ("survive", "last 2H, last 3H, last 2S, draw AD", 0),
        ("summons", "last 2D, name H, draw 3H", 1),
        ("summons", "last 2D, name H, draw 3S", 0),
        ("jokers", "draw RJ, last 2H", 1),
        ("jokers", "draw RJ, last 2C, give 2", 0),
        ("nerve", "draw 2S, last 2H", 0),
        ("outlast", "last 2H, draw AD, last 3H, draw AD, draw AD", 1),
        ("above", "last 2H, draw AD, last 3H, draw AD, draw AD", 1),
        ("above", "last 2H, draw AD", 1),
        ("above", "last 2H, draw 3S, last 3H, last 4H, last 5H, draw AD", 0),
    ],
)
def test_what_a_measure_counts(measure, moves, reached):
    assert measures_of(record_of(moves))[Measure(measure)] == reached


def test_nerve_counts_safe_draws_from_the_last_twelve_cards():
    ranks = [*map(str, range(2, 11)), "J", "Q", "K", "A"]
    cards = [rank + suit for suit in "HSCD" for rank in ranks if rank + suit != "AD"]
    all_life = Rules(influences=Rules().influences._make(["life"] * 4))
    moves = moves_of(", ".join(f"last {card}" for card in cards[:44]) + ", draw AD")
    # Ada draws with 12 and 10 cards in the bank, and then meets the Ace.
    assert measures_of(Record(NAMES[:2], all_life, moves, first=1))[Measure.NERVE] == 2


def test_the_opening_draw_counts_for_nothing():
    record = Record(NAMES[:2], moves=moves_of("draw 2D, draw 2H"))
    assert not +measures_of(record)


def test_goals_can_be_had_in_a_loss():
    ada = "draw 2S, draw 2C, draw 3S, last 2H"
    bo = "draw 4S, draw 4C, draw 5S, draw 5C, last 3H"
    verdict = judge(DUEL, record_of(f"{ada}, {bo}, draw AD, draw AD", players=2))
    assert verdict == ({1, 2}, (4, 4), False)


def test_a_shared_win_is_a_win():
    assert judge(DUEL, record_of("draw AD, draw AD", players=2)).stars == {0}


def tour_match(moves, occasion="tour rooftop_duel"):
    notes = MatchNotes("test", (Seat("Ada"), Seat("Bo", 1, "steady")))
    return Match(Record(NAMES[:2], Rules(), moves_of(moves), 1, 1, None, notes, occasion))


def play(match, moves):
    for move in moves_of(moves):
        match.play(move)


def test_nothing_counts_from_a_stand_ins_first_choice_even_in_a_saved_game(tmp_path):
    match = tour_match("draw 2S, last 2H, last 3H")
    hand_over(match, 1)
    play(match, "draw 3S, last 4H")
    take_back(Room(), match, 1, "keyboard")
    (tmp_path / "game.yaml").write_text(to_yaml(match.record))
    match = Match(*read_records(tmp_path / "game.yaml"))
    play(match, "draw AD, draw AD")
    assert match.state.winners() == (1,)
    assert judge(DUEL, match.record) == ({1}, (2, 2), True)


def test_a_stand_in_who_had_no_choice_to_make_costs_nothing():
    match = tour_match("draw 2C, last 2H, last 2S")
    hand_over(match, 1)
    match.play(DRAW.dealt("3H"))  # the one card of a DEATH
    take_back(Room(), match, 1, "keyboard")
    play(match, "draw AD, last 4H, draw AD")
    assert judge(DUEL, match.record) == ({0, 1, 2}, (2, 4), False)


def test_a_win_that_was_certain_before_the_stand_in_counts():
    match = tour_match("last 2H, draw AD")
    hand_over(match, 1)
    play(match, "draw 2S, last 3H, draw AD")
    assert judge(DUEL, match.record).stars == {0}


@pytest.mark.parametrize(("table", "stars"), [(DUEL, [{DUEL.name: {0}}]), (None, [])])
def test_a_finished_game_is_credited_to_its_table(table, stars):
    record = tour_match("last 2H, draw AD, draw AD").record
    assert [profile.stars for profile in earnings(record, "game", table) if profile.stars] == stars
