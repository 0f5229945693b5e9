"""What a stand-in does earns the person nothing, and what the person does still counts."""

from dataclasses import replace
from random import Random

import pytest

from game.play import Match, Record, Seat
from game.play.flow import Flow
from game.play.record import MatchNotes
from game.play.stand_ins import hand_over
from game.play.timer import Timer
from game.room.playing import take_back
from game.room.room import Room
from game.rules import Move, Rules
from game.solo.achievements import achievements_of
from game.solo.earnings import earnings
from game.solo.judge import judged
from game.solo.profile import Profile, merged
from game.storage.records import read_record, to_save, to_yaml
from game.storage.statistics import result_of

SEATS = (Seat("Ada"), Seat("Bo", 1, "bull"))
DAILY, BEGAN = "daily 2026-03-14", "2026-03-14T12:00:00+00:00"
SEVEN = "draw 2S, draw 6H, draw 2D, draw 2C, draw 3S, draw 7H, draw 3D"


def scripted(script):
    """Ada starts. Between the moves, `away` and `back` hand her seat over and take it back."""
    match = Match(Record(("Ada", "Bo"), first=1, seed=1, match=MatchNotes("test", SEATS)))
    for word in script.split(", "):
        if word == "away":
            hand_over(match, 1)
        elif word == "back":
            take_back(Room(), match, 1, "keyboard")
        else:
            match.play(Move.parse(word))
    return match


def ada_after(record):
    profile = Profile("Ada")
    for earned in earnings(record, "game"):
        profile = merged(profile, earned)
    return profile


def rows_of_ada(record):
    return [row for row in result_of(record).players if row.name == "Ada"]


def run(flow, before_each_move=lambda: None):
    while not flow.is_over:
        before_each_move()
        flow.update(10)
        flow.take_moves()
        flow.caught_up()
    return flow.match.record


@pytest.mark.parametrize("how", ["handed over", "out of time", "never there"])
@pytest.mark.parametrize("seed", range(12))
def test_a_person_who_makes_no_move_earns_nothing(how, seed, tmp_path):
    rng, path = Random(seed), tmp_path / "game.yaml"
    seats = (replace(SEATS[0], away=how == "never there"), SEATS[1])
    match = Match.begin(seats, Rules(), seed=seed, occasion=DAILY if seed % 2 else None)
    match.record = replace(match.record, date=BEGAN)

    def come_and_go():
        if how == "handed over":
            if rng.random() < 0.3:
                take_back(Room(), match, 1, "keyboard")
            hand_over(match, 1)

    run(Flow(match, Timer(seconds=5)), come_and_go)
    take_back(Room(), match, 1, "keyboard")
    path.write_text(to_yaml(match.record))
    record = read_record(path)
    ada = ada_after(record)
    assert record == match.record and len(ada.days) == seed % 2
    assert (achievements_of(ada), ada.games, ada.wins, ada.streak_days) == ([], 0, 0, frozenset())
    assert all(result.place > 1 for result in ada.days.values())
    assert not any(row.games or row.wins or row.busts for row in rows_of_ada(record))
    if how != "out of time":  # someone who is at the table does get what rivals give them
        assert not ada.bests and not rows_of_ada(record)
        assert all(result.pile == 0 for result in ada.days.values())


@pytest.mark.parametrize(
    ("script", "row", "haul", "is_long"),
    [
        (f"{SEVEN}, last 9H", 8, 8, True),
        (f"away, back, {SEVEN}, last 9H", 8, 8, True),
        (f"away, {SEVEN}, back, last 9H", 0, 0, False),
        (f"{SEVEN}, away, last 9H, back", 7, 0, False),
        (f"away, last 2H, back, last 3H, {SEVEN}, last 9H", 8, 8, True),
        (f"last 2H, last 3H, away, {SEVEN}, last 9H, back, last 4H, last 5H", 1, 1, False),
    ],
)
def test_only_the_persons_own_part_counts(script, row, haul, is_long):
    earned = judged(scripted(script).record).earned(1)
    assert (earned.bests["row"], earned.bests["haul"]) == (row, haul)
    assert ("long_row" in earned.feats) == is_long


def test_a_win_on_a_stand_ins_cards_is_not_the_persons():
    record = scripted(f"away, {SEVEN}, last 9H, back, draw AD, last 2H, draw AD").record
    assert record.state().winners() == (1,)
    assert (ada_after(record).wins, ada_after(record).bests["pile"]) == (0, 1)
    [row] = rows_of_ada(record)
    assert (row.wins, row.best_pile, row.longest_row) == (0, 1, 1)


def test_finishing_fast_keeps_the_win_and_adds_nothing():
    flow = Flow(scripted("last 2H, draw AD"))
    flow.finish_fast([1])
    record = run(flow)
    ada = ada_after(record)
    assert record.state().pile(1) > 1
    assert (ada.games, ada.wins, ada.bests) == (1, 1, {"row": 1, "haul": 1, "pile": 1})


def test_an_absence_outlives_a_kill_but_not_its_round(tmp_path):
    saves = []
    match = Match.begin(SEATS, Rules(), 3, 1, saves.append)
    hand_over(match, 1)

    def has_saved_every_move_of_the_stand_in():
        steps = list(match.record.steps())
        assert not steps or steps[-1].before.player != 1 or saves[-1] == match.record

    run(Flow(match), has_saved_every_move_of_the_stand_in)
    take_back(Room(), match, 1, "keyboard")
    (tmp_path / "save.yaml").write_text(to_save(saves[-1]))
    match = Match(read_record(tmp_path / "save.yaml", strict=True))
    assert match.record.absences() == ((1, 0, len(match.record.moves)),)
    match.next_round()
    assert match.record.absences() == ()
